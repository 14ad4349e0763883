import type { Host } from './host.js'
import { configFolder, homeFolder, hostPaths, type Paths } from './paths.js'
import type { Project } from './project.js'

/** The project, the home folder and Claude Code's own, with their links resolved. */
export type Places = { paths: Paths; root: string; home: string; config: string }

/** Where an absolute path leads once every link is followed, also when its last names do not exist yet. */
export async function realPathOf($: Host, paths: Paths, path: string): Promise<string> {
  const stat = await $.fs.stat(path, { resolve: true }).catch(() => undefined)
  if (stat?.realPath) return paths.normalize(stat.realPath)
  const folder = paths.dirname(path)
  if (folder === path || !paths.isAbsolute(path)) return path
  return `${(await realPathOf($, paths, folder)).replace(/\/$/, '')}/${paths.basename(path)}`
}

/** `project` is the folder that names are shown from: the session's, unless one is given. */
export async function placesOf($: Host, project?: string): Promise<Places> {
  const paths = await hostPaths($)
  const real = async (folder: string | Promise<string>): Promise<string> =>
    realPathOf($, paths, paths.normalize(await folder))
  const [root, home, config] = await Promise.all([
    real(project ?? $.session.root()),
    real(homeFolder($)),
    real(configFolder($)),
  ])
  return { paths, root, home, config }
}

/** `placesOf` the project, which looks again only when that has changed. */
export function placesFinder($: Host, project: () => Promise<Project>): () => Promise<Places> {
  let found: { root: string; places: Places } | undefined
  return async () => {
    const { root } = await project()
    if (found?.root !== root) found = { root, places: await placesOf($, root) }
    return found.places
  }
}

/** A file as the user would write it: from the project, from `~`, or in full. */
export function shownPath({ paths, root, home }: Places, file: string): string {
  const inHome = paths.beneath(home, file)
  return paths.beneath(root, file) ?? (inHome === undefined ? file : `~/${inHome}`)
}

/** The inverse of `shownPath`. A relative name starts from `base`. */
export function resolveShown({ paths, root, home }: Places, name: string, base = root): string {
  return paths.resolve(
    base,
    name.replace(/^~(?=[/\\])/, () => home),
  )
}

/** Claude's plans and memory. */
export function isClaudesOwn({ paths, config }: Places, file: string): boolean {
  return ['plans', 'projects'].some(name => paths.beneath(`${config}/${name}`, file) !== undefined)
}

const TEMPORARY = ['/tmp', '/var/tmp', '/var/folders'].flatMap(path => [path, `/private${path}`])

/** The systems' usual folders for temporary files. */
export function temporaryFolders(home: string): string[] {
  return [...TEMPORARY, `${home}/AppData/Local/Temp`]
}

/** The project and the home folder are never temporary, wherever they lie. */
export function isTemporary(
  { paths, root, home }: Places,
  path: string,
  folders: readonly string[] = temporaryFolders(home),
): boolean {
  const holds = (folder: string, file: string): boolean => paths.beneath(folder, file) !== undefined
  if (holds(root, path) && root !== home) return false
  const folder = folders.find(each => holds(each, path))
  return (
    folder !== undefined &&
    !holds(path, root) &&
    !holds(path, home) &&
    !(holds(folder, home) && holds(home, path))
  )
}

/** Claude's plans and memory, and temporary files, are not part of anyone's task. */
export function isScratch(places: Places, file: string): boolean {
  return isClaudesOwn(places, file) || isTemporary(places, file)
}
