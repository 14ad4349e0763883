import { pathsFor } from '@modyard/kit'
import { proseOf } from '@modyard/markdown'

import { archivePathOf } from './archive.js'

/** The part of a link that names a file, and where that stands in the note. */
export type Link = { at: number; written: string; isWiki: boolean }

/** The home's files: each path, and the paths that end in each lower-case file name. */
export type Catalogue = { paths: ReadonlySet<string>; byName: ReadonlyMap<string, string[]> }

/** `[[this#part|name]]`, `[text](<this>)` and `[text](this#part "title")`. */
const FORMS = [
  /(?<=\[\[)(?<wiki>[^[\]|#^\n\\]{1,300})(?=(?:\\?[|#^][^[\]\n]{0,300})?\]\])/,
  /(?<=\]\(<)[^<>#\n]{1,300}(?=[#>])/,
  /(?<=\]\()(?:[^\s()<#]|\([^\s()]{0,50}\)){1,300}(?=[)#]| ["'])/,
]
const LINK = new RegExp(FORMS.map(form => form.source).join('|'), 'g')
const posix = pathsFor('linux')

/** In any other note, only a link to what a sync has archived is mended. */
function isDesksOwn(note: string): boolean {
  return /^(?:knowledge|projects)\//i.test(note)
}

export function linksIn(note: string): Link[] {
  if (!note.includes('](') && !note.includes(']]')) return []
  return [...proseOf(note).matchAll(LINK)]
    .map(({ 0: written, index, groups }) => ({
      at: index,
      written,
      isWiki: groups?.wiki !== undefined,
    }))
    .filter(({ written, isWiki }) => isWiki || !/^(?:[a-z][\w+.-]*:|[/~])/i.test(written))
}

function folded(path: string): string {
  return path.normalize().toLowerCase()
}

function nameKey(path: string): string {
  return folded(posix.basename(path))
}

export function catalogueOf(paths: readonly string[]): Catalogue {
  const byName = new Map<string, string[]>()
  for (const path of paths) {
    const namesakes = byName.get(nameKey(path)) ?? []
    namesakes.push(path)
    byName.set(nameKey(path), namesakes)
  }
  return { paths: new Set(paths), byName }
}

function decoded(written: string): string {
  try {
    return decodeURIComponent(written)
  } catch {
    return written
  }
}

/** Where a link leads as it is written, beneath the home or (from `..`) outside it. */
export function targetOf(link: Link, note: string): string {
  return posix.resolve(
    posix.dirname(note),
    link.isWiki ? link.written.trim() : decoded(link.written),
  )
}

function relative(note: string, path: string): string {
  const from = note.split('/').slice(0, -1)
  const to = path.split('/')
  const shared = from.findIndex((name, at) => name !== to[at])
  const common = shared < 0 ? from.length : shared
  return [...from.slice(common).map(() => '..'), ...to.slice(common)].join('/')
}

function spelt(link: Link, note: string, path: string): string {
  const encoded = relative(note, path).replace(
    /[% ()#]/g,
    mark => `%${mark.charCodeAt(0).toString(16)}`,
  )
  const target = link.isWiki ? path.replace(/^knowledge\//, '') : encoded
  return /\.md$/i.test(link.written) ? target : target.replace(/\.md$/i, '')
}

/**
 * The link as it should be written: itself if it works, as in Obsidian; another text if its file
 * has moved; `undefined` if the file is gone, or could be one of several.
 */
export function mended(link: Link, note: string, { paths, byName }: Catalogue): string | undefined {
  const target = targetOf(link, note)
  const fromHome = targetOf(link, 'note.md')
  if (paths.has(target) || paths.has(fromHome)) return link.written
  const namesakes = ['', '.md'].flatMap(ending => byName.get(nameKey(target) + ending) ?? [])
  const spellings = (path: string): string[] => [folded(path), `${folded(path)}.md`]
  const fileAt = (wanted: string): string | undefined =>
    namesakes.find(path => spellings(wanted).includes(folded(path)))
  // Obsidian finds a file by the end of its path.
  const isFound = namesakes.some(path =>
    spellings(fromHome).some(end => `/${folded(path)}`.endsWith(`/${end}`)),
  )
  if (link.isWiki && (isFound || fileAt(target))) return link.written

  const meant = targetOf(link, note.replace(/(?<=\/tasks)\/archive(?=\/)/i, ''))
  const archived = [meant, fromHome, `knowledge/${fromHome}`].map(archivePathOf)
  const moved = (
    isDesksOwn(note) ? [meant, ...archived] : archived.filter(path => path.includes('/archive/'))
  )
    .map(fileAt)
    .find(Boolean)
  if (moved) return spelt(link, note, moved)
  if (isFound || !isDesksOwn(note)) return link.written
  // Every folder may have a README or an index, so that name alone says nothing.
  const isTelling = !meant.startsWith('..') && !/^(?:readme|index)\b/.test(nameKey(target))
  const [only, other] = namesakes
  return isTelling && only && !other ? spelt(link, note, only) : undefined
}
