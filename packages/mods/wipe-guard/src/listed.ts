// What PowerShell's `Get-ChildItem` lists, for a `Remove-Item` that it feeds.
import { mapInBatches } from '@modyard/kit'
import { isKnown, matchesGlob, resolvePath } from '@modyard/shell'

import { fileStakes } from './file-stakes.js'
import type { Ports } from './ports.js'
import type { Stakes } from './stakes.js'

/** The entries of `folders` with a name that fits one of `patterns`, in any case. */
export type Listing = {
  folders: string[]
  patterns: string[]
  isDeep: boolean
  only?: 'files' | 'folders' | undefined
}

const PARAMETERS = ['path', 'literalpath', 'filter', 'include', 'erroraction']
const SWITCHES = ['recurse', 'force', 'file', 'directory']

/** `undefined` where a word is unknown, or a parameter narrows the listing in a way that is not read here. */
export function listingOf(args: readonly string[], cwd: string): Listing | undefined {
  if (![cwd, ...args].every(isKnown)) return undefined
  const given: Record<string, string[]> = {}
  let open = 'path'
  for (const arg of args) {
    const typed = /^-(\w+)$/.exec(arg)?.[1]?.toLowerCase()
    if (typed === undefined)
      (given[open] ??= []).push(...arg.replaceAll('\\', '/').split(',').filter(Boolean))
    else {
      const known = [...SWITCHES, ...PARAMETERS]
      const name = known.find(each => each.startsWith(typed))
      if (!name) return undefined
      given[name] ??= []
      open = SWITCHES.includes(name) ? 'path' : name
    }
  }
  const { path = [], literalpath = [], filter = [], include = [] } = given
  const wild = path.filter(word => /[*?]/.test(word))
  if (wild.some(word => /[*?].*\//.test(word))) return undefined
  const folders = [...path, ...literalpath].map(word =>
    resolvePath(cwd, word.replace(/[^/]*[*?][^/]*$/, '.')),
  )
  // `Get-ChildItem src *.md` has one folder, and a filter.
  const isFiltered = path.length === 2 && wild.length === 1 && !path[1]?.includes('/')
  const named = [...filter, ...include]
  const patterns = named.length > 0 ? named : wild.map(word => word.replace(/.*\//, ''))
  return {
    folders: folders.length === 0 ? [cwd] : isFiltered ? folders.slice(0, 1) : folders,
    patterns: patterns.length > 0 ? patterns.map(each => each.toLowerCase()) : ['*'],
    isDeep: 'recurse' in given,
    only: 'file' in given ? 'files' : 'directory' in given ? 'folders' : undefined,
  }
}

export async function listedStakes(ports: Ports, listing: Listing): Promise<Stakes> {
  const { folders, patterns, isDeep, only } = listing
  const fits = (name: string): boolean =>
    patterns.some(pattern => matchesGlob(pattern, name.toLowerCase()))
  async function matchesIn(folder: string): Promise<string[]> {
    const found = await mapInBatches(await ports.list(folder), async ({ name, kind, isLink }) => {
      const [path, isFolder] = [`${folder}/${name}`, kind === 'dir' && !isLink]
      if (name === 'node_modules') return []
      if (fits(name) && only !== (isFolder ? 'files' : 'folders')) return [path]
      return isFolder && isDeep && name !== '.git' ? matchesIn(path) : []
    })
    return found.flat()
  }
  const paths = await mapInBatches(folders, async named => {
    const path = await ports.realPath(named)
    return (await ports.stat(path))?.kind === 'dir' ? matchesIn(path) : [path]
  })
  return fileStakes(ports, paths.flat(), true)
}
