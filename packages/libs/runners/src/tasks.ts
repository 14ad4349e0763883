import { parseOptions, tableOf } from '@modyard/shell'

import type { Command } from './launchers.js'
import type { Kind } from './tools.js'

/**
 * Each runner's `valued` options, whose value is the next word; whether it `takesMany` tasks, where
 * the others take one and its arguments; and the task that it runs `byDefault`.
 */
const runnerOf = tableOf<'valued' | 'takesMany' | 'byDefault'>(`
  npm bun composer deno pdm hatch pixi mise
    | valued -w -F -d --workspace --prefix --filter --cwd --config
  pnpm yarn | valued -C -F --filter --dir --cwd
  make gmake ninja | valued -C -f -I -o -W --directory --file --makefile | takesMany | byDefault all
  turbo nx lerna just task rake mage invoke sbt lein
    | valued -F -f -d -p --filter --justfile --dir --scope --projects --concurrency | takesMany
  gradle gradlew gradlew.bat mvn mvnw
    | valued -x -p -f -D -P -T -pl --tests --exclude-task --project-dir --projects | takesMany
`)

const VERB = /^(?:run|run-script|run-many|affected|task|recursive)$/

/** The scripts or targets that a task runner is asked for, or `undefined` for any other program. */
export function tasksOf({ program, args }: Command): string[] | undefined {
  const runner = runnerOf(program)
  if (!runner) return undefined
  const { operands, dashes } = parseOptions(args, runner.valued)
  const words = operands.slice(0, dashes).filter(word => !/^\d+$|=/.test(word))
  if (words[0] === 'workspace') words.splice(0, 2)
  if (VERB.test(words[0] ?? '')) words.shift()
  if (words.length === 0 && runner.byDefault) return [runner.byDefault]
  return runner.takesMany ? words : words.slice(0, 1)
}

/** The first row with a word of the name decides, so `build:test` builds and `test:types` checks types. */
const TASK_WORDS: readonly (readonly [Kind | undefined, RegExp])[] = [
  [
    undefined,
    /\b(?:clean|deploy|publish|release|install|setup|seed|generate|gen|create|add|new)\b/i,
  ],
  ['types', /\b(?:typecheck|types?|tsc|mypy)\b/i],
  ['lint', /\b(?:lint|eslint|clippy|vet)\b/i],
  ['build', /\b(?:build|compile|assemble|bundle|package)\b/i],
  [
    'test',
    /\b(?:tests?|specs?|e2e|unit|unittests?|pytest|jest|vitest|coverage|checks?|verify|ci)\b/i,
  ],
]

/** What a script, target or file does, going by its name: `test:unit`, `:app:assembleDebug`. */
export function kindOfTask(name: string): Kind | undefined {
  if (name === 'all') return 'build'
  const words = name.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ')
  const kind = TASK_WORDS.find(([, pattern]) => pattern.test(words))?.[0]
  return kind && /\b(?:format|fmt|prettier|style|spell)\b/i.test(words) ? 'lint' : kind
}
