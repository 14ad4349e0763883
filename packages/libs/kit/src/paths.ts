import { type Paths, pathsFor } from '@modyard/paths'

import type { Host } from './host.js'

export { nameOf, type Paths, pathsFor } from '@modyard/paths'

const platform: { paths?: Paths } = {}

/** Asks the host only once. */
export async function hostPaths($: Host): Promise<Paths> {
  return (platform.paths ??= pathsFor((await $.session.info()).platform))
}

export async function homeFolder($: Host): Promise<string> {
  const { isWindows, normalize } = await hostPaths($)
  const home = (isWindows && (await $.env.get('USERPROFILE'))) || (await $.env.get('HOME'))
  if (!home) throw new Error('HOME is not set, so there is no home folder.')
  return normalize(home)
}

/** Claude Code's own folder: `~/.claude`, unless CLAUDE_CONFIG_DIR moves it. */
export async function configFolder($: Host): Promise<string> {
  return (await $.env.get('CLAUDE_CONFIG_DIR')) || `${await homeFolder($)}/.claude`
}
