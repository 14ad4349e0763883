import { configFolder, homeFolder, type Host, hostPaths, type Paths } from '@modyard/kit'

import { realPathOf } from './places.js'

/** The project, the home folder and Claude Code's own, with links resolved as in a change's path. */
export type Places = { paths: Paths; root: string; home: string; config: string }

/** Unlike the project's root, these two do not move in a session. */
const fixed: { home?: string; config?: string } = {}

export async function placesOf($: Host): Promise<Places> {
  const paths = await hostPaths($)
  const real = async (folder: Promise<string>): Promise<string> =>
    realPathOf($, paths, paths.normalize(await folder))
  const [root, home, config] = await Promise.all([
    real($.session.root()),
    fixed.home ?? real(homeFolder($)),
    fixed.config ?? real(configFolder($)),
  ])
  Object.assign(fixed, { home, config })
  return { paths, root, home, config }
}

/** A file as the user would write it: from the project, from `~`, or in full. */
export function shownPath({ paths, root, home }: Places, file: string): string {
  const inHome = paths.beneath(home, file)
  return paths.beneath(root, file) ?? (inHome === undefined ? file : `~/${inHome}`)
}

/** Claude's plans and memory. */
export function isClaudesOwn({ paths, config }: Places, file: string): boolean {
  return ['plans', 'projects'].some(name => paths.beneath(`${config}/${name}`, file) !== undefined)
}
