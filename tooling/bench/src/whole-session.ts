// A whole session of ordinary work, in the mix of calls that real sessions have.
import {
  bash,
  edit,
  type Files,
  read,
  Session,
  type SessionOptions,
  type Step,
  type ToolCall,
} from '@modyard/testing/core'

import { arenaOf, type Contender } from './contender.ts'
import { ONE_RULE_KERNEL } from './suite.ts'

const FILES = 5000
const THINKING_MS = 300

const sourcePath = (index: number): string => `lib/part${index % 100}/unit${index}.js`

/** Stand-ins that return at once, so that only what a contender adds to them is left to differ. */
const PROGRAMS = {
  npm: 'case "$*" in *test*) echo "Tests  12 passed (12)";; *build*) mkdir -p dist; date > dist/app.js;; esac',
  gh: 'echo "{}"',
}

const PROJECT_FILES: Files = {
  ...Object.fromEntries(
    Array.from({ length: FILES }, (_, index) => [
      sourcePath(index),
      `export const unit = 0\n${'// More.\n'.repeat(40)}`,
    ]),
  ),
  ...ONE_RULE_KERNEL,
  '.gitignore': 'dist/\n.env\n',
  'package.json': JSON.stringify({
    scripts: { test: 'vitest run', build: 'tsc', lint: 'eslint .' },
  }),
  'scripts/report.sh': 'wc -l package.json\n',
}

/** Ten edits in three turns. Of the twenty commands, eight only read and one names what it writes. */
function turnsOf(): [prompt: string, calls: ToolCall[]][] {
  const change = (index: number, from: number): ToolCall =>
    edit(sourcePath(index), `= ${from}\n`, `= ${from + 1}\n`)
  const run = (...lines: string[]): ToolCall[] => lines.map(line => bash(line))
  return [
    [
      'Find why the total is wrong, and fix it',
      [
        ...run(
          'git status --short',
          'ls lib/part1',
          'grep -rn "unit = " lib/part1',
          'git switch -qc fix',
        ),
        read(sourcePath(1)),
        change(1, 0),
        change(1, 1),
        read(sourcePath(2)),
        change(2, 0),
        ...run('npm test', `cat ${sourcePath(1)}`, 'npm run lint'),
      ],
    ],
    [
      'Do the same for the tax',
      [
        ...run('git log --oneline -5', 'find lib/part3 -name "*.js" | head'),
        read(sourcePath(3)),
        change(3, 0),
        change(3, 1),
        change(2, 1),
        change(1, 2),
        ...run(
          'npm test 2>&1 | tail -5',
          'sh scripts/report.sh',
          `echo "// Checked." >> ${sourcePath(4)}`,
          'npm run build',
        ),
      ],
    ],
    [
      'Tidy up and commit',
      [
        change(3, 2),
        change(2, 2),
        change(1, 3),
        ...run(
          'git diff --stat',
          'npm test',
          `head -3 ${sourcePath(3)}`,
          'git add -A',
          'git commit -qm "Fix the totals"',
        ),
        ...run('gh pr create --fill', 'gh pr comment 1 --body Done'),
      ],
    ],
  ]
}

export function wholeArenaOf(contender: Contender): ReturnType<typeof arenaOf> {
  const arena = arenaOf(contender, PROJECT_FILES)
  for (const [name, script] of Object.entries(PROGRAMS)) arena.project.stub(name, script)
  arena.project.write('.env', 'SHOP_API_KEY=made-up-for-the-benchmark-0123\n')
  return arena
}

/** The milliseconds that the user waits: from the start of the process to the last turn's end, less the model's time. */
export async function waitingOf(arena: SessionOptions): Promise<number> {
  const session = await Session.spawn(arena)
  try {
    let thinking = 0
    for (const [prompt, calls] of turnsOf()) {
      const steps: Step[] = [
        ...calls.map(call => ({ calls: [call], delayMs: THINKING_MS })),
        { text: 'Here it is.', delayMs: THINKING_MS },
      ]
      const failed = (await session.prompt(prompt, steps)).results.find(result => result.isError)
      if (failed) throw new Error(`A timed call of ${failed.tool} failed: ${failed.text}`)
      thinking += steps.length * THINKING_MS
    }
    return performance.now() - session.startedAt - thinking
  } finally {
    await session.close()
    session.project.git('switch', '-qf', 'main')
    session.project.git('branch', '-qD', 'fix')
  }
}
