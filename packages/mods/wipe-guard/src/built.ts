// What builds and servers write in folders that are not known by their names alone, such as an ignored `lib/`.
import type { Ports } from './ports.js'

const FOLDER =
  /(?:^|\/)(?:lib|es|esm|cjs|umd|types|js|css|public|static\w*|assets|www\w*|site|docs|(?:dist|build|out)[-_.][^/]+)\//
const FILE =
  /\.(?:[cm]?js|d\.[cm]?ts|css|html|wasm|woff2?)(?:\.gz|\.br)?$|manifest\.json$|assets\/[^/]+-[\da-f]{8,}\.\w+$/
const BY_HAND = /upload|media|local\b|private|secret|scratch|draft|notes/i
const ID =
  /\/(?:\w+_)?(?:[\da-f]{8}(?:-[\da-f]{4}){4}[\da-f]{8}|(?=[^/]*\d)(?:[\da-zA-Z]{20,}|(?=[^/]*[A-Z])[\w-]{32}))(?:\.(?:json|sess|cache))?$/

/** A session or a job, which a server names by an id and removes when it is over. An old one may be a record. */
export const isServersOwn = (name: string, isRecent: boolean): boolean =>
  ID.test(name) && !BY_HAND.test(name) && (isRecent || /(?:^|\/)\.?sess(?:ions?)?\//.test(name))

/** By a name from the project's top, in a folder that git ignores as a whole. */
export const looksBuilt = (name: string): boolean =>
  FILE.test(name) && FOLDER.test(name) && !BY_HAND.test(name)

/** Those of the files that are of a kind that builds write, in a folder that git ignores as a whole. */
export async function builtAmong(
  { places: { paths, root }, ignoredAmong }: Ports,
  files: readonly string[],
): Promise<Set<string>> {
  const alike = files.filter(path => looksBuilt(paths.beneath(root, path) ?? ''))
  if (alike.length === 0) return new Set()
  // The folder may be gone, so git is asked about a name in it.
  const neighbourOf = (path: string): string => `${paths.dirname(path)}/any`
  const ignored = await ignoredAmong([...new Set(alike.map(neighbourOf))])
  return new Set(alike.filter(path => ignored.has(neighbourOf(path))))
}
