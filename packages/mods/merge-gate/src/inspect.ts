import { type Move, mayMoveBranches, movesOf } from '@modyard/git'
import { type CommandCall, type Host, homeFolder } from '@modyard/kit'
import { readLine } from '@modyard/shell'

import { type Landing, landingsAmong, unreadLanding } from './landing.js'

const QUERY_TIMEOUT_MS = 4000

/** With `-C`, a missing folder is git's own failure. A git that hangs throws, and the call is denied. */
async function query(
  $: Host,
  [program = '', ...args]: readonly string[],
  cwd: string,
): Promise<string | undefined> {
  const isGit = program === 'git'
  const running = $.process.run([program, ...(isGit ? ['-C', cwd] : []), ...args], {
    timeoutMs: QUERY_TIMEOUT_MS,
  })
  const result = await (isGit ? running : running.catch(() => undefined))
  return result?.exitCode === 0 ? result.stdout : undefined
}

/** What a command line lands on the trunk. It asks the host nothing unless the line may move a branch. */
export async function landingsOf(
  $: Host,
  { command, dialect }: CommandCall,
  trunks: readonly string[],
): Promise<Landing[]> {
  let found = { moves: [] as Move[], line: readLine(command, { dialect }) }
  if (mayMoveBranches(found.line)) {
    const [cwd, home] = await Promise.all([$.session.cwd(), homeFolder($).catch(() => undefined)])
    found = await movesOf(command, { dialect, cwd, home }, (argv, folder) => query($, argv, folder))
  }
  const { moves, line } = found
  return landingsAmong(moves, line, trunks).concat(unreadLanding(command, line) ?? [])
}
