import { type Run, askGit, movesOf } from '@modyard/git'
import { type CommandCall, type Host, messageOf, readText } from '@modyard/kit'
import { type Line, readLine, type ReadOptions } from '@modyard/shell'

import { type Landing, landingsAmong, unreadLanding } from './landing.js'

const PATIENCE = { timeoutMs: 20_000 }
const OFFLINE = { GH_NO_UPDATE_NOTIFIER: '1', GH_TELEMETRY: 'false' }
const LONGEST_SCRIPT = 500_000

function runnerOf($: Host): Run {
  return async ([program = '', ...args], folder) => {
    if (program === 'git') return askGit($, folder, args, PATIENCE)
    // This is the only other query. Without gh there is no alias, and the command fails by itself.
    const ran = await $.process
      .run(['gh', 'alias', 'list'], { ...PATIENCE, env: OFFLINE })
      .catch(() => undefined)
    return ran?.exitCode === 0 ? ran.stdout : undefined
  }
}

/** What a command line lands on the trunk. git is asked only about a line that may move a branch. */
export async function landingsOf(
  $: Host,
  { command, dialect }: CommandCall,
  place: Pick<ReadOptions, 'cwd' | 'home'>,
  trunks: readonly string[],
): Promise<{ landings: Landing[]; isFirstPush: boolean; line: Line }> {
  const options = { dialect, ...place }
  // A program that is no script, or no text, is left to the watch.
  const read = (path: string): Promise<string | undefined> =>
    readText($, path, LONGEST_SCRIPT).catch(() => undefined)
  let silence: string | undefined
  const run: Run = async (argv, folder) => {
    if (silence) return undefined
    return runnerOf($)(argv, folder).catch((error: unknown) => void (silence = messageOf(error)))
  }
  const { moves, line } = await movesOf(command, options, run, read)
  const landings = landingsAmong(moves, line, trunks).concat(unreadLanding(command, line) ?? [])
  if (silence && landings.length === 0)
    landings.push({ kind: 'unread', via: silence, isCountless: true })
  return {
    landings,
    isFirstPush: moves.some(move => move.isFirst),
    line: readLine(command, options),
  }
}

/** The name of the repository that a landing is in, if that is not the project's own. */
export async function placeOf(
  $: Host,
  root: string,
  { gitFolder, slug }: Landing,
): Promise<string | undefined> {
  const ask = (...args: string[]): Promise<string | undefined> => askGit($, root, args, PATIENCE)
  if (slug !== undefined) {
    const remotes = (await ask('remote', '-v'))?.toLowerCase().replaceAll('.git ', ' ') ?? ''
    const name = slug.toLowerCase().split('/').slice(-2).join('/')
    return remotes.includes(`/${name} `) || remotes.includes(`:${name} `) ? undefined : slug
  }
  const own = gitFolder && (await ask('rev-parse', '--path-format=absolute', '--git-common-dir'))
  return own?.trim() === gitFolder ? undefined : gitFolder?.replace(/\/\.git$/, '')
}
