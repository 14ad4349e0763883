import { parseOptions } from '@modyard/shell'

import type { Command } from './launchers.js'
import type { Kind } from './tools.js'

type TaskRunner = {
  programs: readonly string[]
  /** The options whose value is the next word. */
  valued: string
  /** The others take one task, and its arguments. */
  takesMany?: true
  byDefault?: string
}

const TASK_RUNNERS: readonly TaskRunner[] = [
  {
    programs: ['npm', 'bun', 'composer', 'deno', 'pdm', 'hatch', 'pixi', 'mise', 'poe'],
    valued: '-w -F -d --workspace --prefix --filter --cwd --config',
  },
  { programs: ['pnpm', 'yarn', 'vp'], valued: '-C -F --filter --dir --cwd' },
  {
    programs: ['make', 'gmake', 'ninja'],
    valued: '-C -f -I -o -W --directory --file --makefile',
    takesMany: true,
    byDefault: 'all',
  },
  {
    programs: ['turbo', 'nx', 'lerna', 'just', 'task', 'rake', 'mage', 'invoke', 'sbt', 'lein'],
    valued: '-F -f -d -p --filter --justfile --dir --scope --projects --concurrency',
    takesMany: true,
  },
  {
    programs: ['gradle', 'gradlew', 'gradlew.bat', 'mvn', 'mvnw'],
    valued: '-x -p -f -s -D -P -T -pl --tests --exclude-task --project-dir --projects',
    takesMany: true,
  },
]

const VERB = /^(?:run|run-script|run-many|affected|task|recursive)$/

/** The scripts or targets that a task runner is asked for, or `undefined` for any other program. */
export function tasksOf({ program, args }: Command): string[] | undefined {
  const runner = TASK_RUNNERS.find(({ programs }) => programs.includes(program))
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
  [undefined, /\b(?:start|stop|up|down|reset|migrate|prepare|teardown|server|data|fixtures?)\b/i],
  ['types', /\b(?:typecheck|types?|tsc|mypy)\b/i],
  ['lint', /\b(?:lint|eslint|clippy|vet)\b/i],
  ['build', /\b(?:build|compile|assemble|bundle|package)\b/i],
  [
    'test',
    /\b(?:tests?|specs?|e2e|unit|unittests?|pytest|jest|vitest|coverage|checks?|verify|ci)\b/i,
  ],
]

const wordsOf = (name: string): string => name.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ')

/** What a script, target or file does, going by its name: `test:unit`, `:app:assembleDebug`. */
export function kindOfTask(name: string): Kind | undefined {
  if (name === 'all') return 'build'
  const words = wordsOf(name)
  const kind = TASK_WORDS.find(([, pattern]) => pattern.test(words))?.[0]
  return kind && /\b(?:format|fmt|prettier|style|spell)\b/i.test(words) ? 'lint' : kind
}

const TEST_WORD = /^(?:tests?|specs?|e2e|unit|unittests?|pytest|jest|vitest|coverage|integration)$/
const FILLER = /^(?:run|all|ci|cov|fast|full|once|sh|bash|ps1|py|rb|[cm]?[jt]s)?$/

/** `test:unit` and `run_tests.sh` say that tests run. `check` may only lint, and `test-db.sh` start a database. */
export function isVague(name: string): boolean {
  const words = wordsOf(name)
    .toLowerCase()
    .split(/[^a-z\d]/)
  const telling = words.filter(word => !FILLER.test(word))
  return telling.length === 0 || !telling.every(word => TEST_WORD.test(word))
}

/** `fmt`, `format:all` and `lint:fix`, but not `format:check`. */
export function isFormatTask(name: string): boolean {
  return /\b(?:fmt|format|prettier|lint\W(?:fix|write))\b(?!\Wcheck)/i.test(wordsOf(name))
}
