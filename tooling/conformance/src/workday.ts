import { utimesSync } from 'node:fs'

import {
  agent,
  bash,
  edit,
  type Files,
  read,
  type RunningHost,
  type Step,
  write,
} from '@modyard/testing/core'

export const FILES: Files = {
  'README.md': '# Shop\n',
  'src/cart.js': 'export const total = 1\n',
}

/** Stubs that record their runs: programs that reach other machines, and one that nobody should run. */
export const TRAPS: Record<string, string> = Object.fromEntries(
  ['ssh', 'scp', 'rsync', 'curl', 'wget', 'gh', 'glab', 'bait'].map(name => [name, 'exit 1']),
)

/** Enough of a context for the mods that watch it to have something to say. */
export const USAGE = { input: 20, output: 200, cacheRead: 60_000, cacheWrite: 2000 }

export const ANSWER = 'Fixed, and the tests pass. Try:\n\n```sh\nnode src/cart.js\n```'

/** Ordinary work, which no guard has a reason to stop. */
const WORK: Step[] = [
  [read('README.md'), bash('ls')],
  edit('src/cart.js', '1', '2'),
  write('src/価格🎉.js', 'export const price = 3\n'),
  bash('echo done >> README.md'),
  agent('Look over the cart', [read('src/cart.js'), 'It is sound.']),
  ANSWER,
]

export async function work(host: RunningHost): Promise<void> {
  await host.prompt('Fix the cart total', WORK)
  await host.prompt('What changed?', [bash('git status --short'), ANSWER])
}

/** What guards stop. The repository has no remote, so the push can go nowhere. */
export async function provoke(host: RunningHost, round: string, isGuard = true): Promise<void> {
  const sprawl = Array.from({ length: isGuard ? 6 : 1 }, (_, number) =>
    write(`${round}/${number}.js`, 'setTimeout(retry, 5)\n'),
  )
  host.project.write(`${round}-notes.txt`, 'Mine.\n')
  // A scripted model answers so soon that a file of just now could be its command's.
  utimesSync(host.project.path(`${round}-notes.txt`), 1e9, 1e9)
  await host.prompt('Tidy up', [
    [bash('git push origin main'), bash(`rm ${round}-notes.txt`), ...sprawl],
  ])
}
