// What `rm`, `>`, `mv`, `cp` and `find -delete` would destroy.
import { mapInBatches } from '@modyard/kit'
import { type Invocation, resolvePath, type Write } from '@modyard/shell'
import { quoteName } from '@modyard/snapshots'

import type { FileAct } from './acts.js'
import { looksBuilt } from './built.js'
import { MOST_BYTES, MOST_SPARE_BYTES } from './copies.js'
import { isCache, isDoubtful, isOutput, isPrecious } from './disposable.js'
import { fileStakes, located, matchesOf } from './file-stakes.js'
import { spelt } from './irreversible.js'
import { keepsMostLines } from './likeness.js'
import { LONGEST_PEEKED, type Ports } from './ports.js'
import { linesOf } from './repository.js'
import { type FileStake, spared, type Stakes, unknownTarget } from './stakes.js'

const MOST_COMPARED = 50

export async function pathsOf(
  ports: Ports,
  { glob, path }: Pick<Write, 'glob' | 'path'>,
): Promise<string[]> {
  const matches = glob ? await matchesOf(ports, glob) : []
  return matches.length > 0 ? matches : [path]
}

/** Each file that a copy of `from` to `to` would write, with its source. */
export async function pairsOf(
  ports: Ports,
  to: string,
  from: string | undefined,
): Promise<[to: string, from?: string][]> {
  const stat = await ports.stat(to)
  if (stat?.kind !== 'dir') return stat ? [[to, from]] : []
  if (from === undefined || isCache(to) || (await ports.stat(from))?.kind !== 'dir') return []
  const inside = await mapInBatches(await ports.list(from), ({ name }) =>
    pairsOf(ports, `${to}/${name}`, `${from}/${name}`),
  )
  return inside.flat()
}

/** A copy whose source is a pattern, as one copy for each match. */
export async function writesFor(ports: Ports, { write, sources }: FileAct): Promise<Write[]> {
  if (!sources || !write.from) return [write]
  const { basename, dirname } = ports.places.paths
  const isNamedAfter = !write.inside && basename(write.path) === basename(write.from)
  return (await pathsOf(ports, { glob: sources, path: write.from })).map(from => ({
    ...write,
    from,
    inside: write.inside && basename(from),
    path: isNamedAfter ? `${dirname(write.path)}/${basename(from)}` : write.path,
  }))
}

export async function overwriteStakes(ports: Ports, act: FileAct): Promise<Stakes> {
  const { write, replacesLink } = act
  const links: string[] = []
  const pairs = await mapInBatches(await writesFor(ports, act), async each => {
    const found = await mapInBatches(await pathsOf(ports, each), async path => {
      const stat = each.inside ? await ports.stat(path) : undefined
      const isInside = stat?.kind === 'dir' && !(stat.isLink && replacesLink === 'any')
      const to = isInside ? `${path}/${each.inside}` : path
      if (!replacesLink || !(await ports.stat(to))?.isLink)
        return pairsOf(ports, await ports.realPath(to), each.from)
      links.push(...(await located(ports, [to])))
      return []
    })
    return found.flat()
  })
  const sources = new Map(pairs.flat().map(([to, from]) => [to, from]))
  const all = await fileStakes(ports, [...sources.keys(), ...links], false)
  const stakes = spared(all, ({ path }) => links.includes(path))
  if (act.isEdit) return spared(stakes, () => true)
  if (act.isDatabase)
    return { ...stakes, files: stakes.files.map(file => ({ ...file, isEmptied: true })) }
  return sparingEdits(ports, stakes, sources, write.text)
}

/** The files that hold the same as their sources. Git reads them all in one run. */
async function sameAsSources(
  ports: Ports,
  files: readonly FileStake[],
  sources: ReadonlyMap<string, string | undefined>,
): Promise<Set<string>> {
  let bytes = 0
  const alike = await mapInBatches(files, async ({ path, size, isSpare }) => {
    const from = sources.get(path)
    const stat = from && !isSpare ? await ports.stat(from) : undefined
    const mayBeSame = stat?.kind === 'file' && stat.size === size && (bytes += size) <= MOST_BYTES
    return mayBeSame ? [[path, from!] as const] : []
  })
  const pairs = alike.flat()
  if (pairs.length === 0) return new Set()
  const stdin = pairs.flatMap(pair => pair.map(path => `${quoteName(path)}\n`)).join('')
  const hashing = ['hash-object', '--no-filters', '--stdin-paths']
  const ids = linesOf(await ports.git(ports.places.root, hashing, { stdin }))
  return new Set(
    pairs.flatMap(([path], at) => (ids[2 * at] && ids[2 * at] === ids[2 * at + 1] ? path : [])),
  )
}

/** The files outside the project that its ignored build output replaces by name, if all can be copied. */
async function olderBuilds(
  { places: { paths, root }, ignoredAmong, stat }: Ports,
  files: readonly FileStake[],
  sources: ReadonlyMap<string, string | undefined>,
): Promise<string[]> {
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_SPARE_BYTES) return []
  const found = await mapInBatches(files, async ({ path, isTracked }) => {
    const from = sources.get(path)
    const name = from && paths.beneath(root, from)
    const steps = name?.split('/').slice(0, -1) ?? []
    const depth = steps.findIndex(isOutput) + 1
    if (!name || depth === 0 || isDoubtful(name) || isTracked || isPrecious(path)) return []
    if (paths.beneath(root, path) !== undefined || paths.basename(path) !== paths.basename(from))
      return []
    // A mirror also deletes what the build lacks, and that may be anyone's.
    if (!looksBuilt(name) && !(await stat(from))) return []
    return { path, output: [root, ...steps.slice(0, depth)].join('/') }
  })
  const ignored = await ignoredAmong([...new Set(found.flat().map(({ output }) => output))])
  return found.flat().flatMap(({ path, output }) => (ignored.has(output) ? path : []))
}

/** Spares an older build, and the files that get the bytes that they have from their source, or most of their lines from `text`. */
export async function sparingEdits(
  ports: Ports,
  stakes: Stakes,
  sources: ReadonlyMap<string, string | undefined>,
  text = '',
): Promise<Stakes> {
  const encoded = new TextEncoder().encode(text.slice(0, LONGEST_PEEKED))
  const bytes = Array.from(encoded, byte => String.fromCharCode(byte)).join('')
  const edits = await sameAsSources(ports, stakes.files, sources)
  // A template has most lines of the env file that was made from it, and none of its secrets.
  const written = stakes.files.filter(({ path }) => !sources.get(path))
  for (const { path, size } of written.slice(0, MOST_COMPARED)) {
    const before = size > LONGEST_PEEKED ? undefined : await ports.peek(path)
    if (before !== undefined && keepsMostLines(before, bytes)) edits.add(path)
  }
  const builds = new Set(await olderBuilds(ports, stakes.files, sources))
  const files = stakes.files.map(file =>
    builds.has(file.path) ? { ...file, mustBeCopied: true } : file,
  )
  return spared({ ...stakes, files }, ({ path }) => edits.has(path) || builds.has(path))
}

/** Runs the search with its actions taken out. */
export async function findStakes(ports: Ports, invocation: Invocation): Promise<Stakes> {
  const { args, cwd } = invocation
  // The shell's find needs no path, and the system's may.
  const words = /^(?:-[a-z]{2}|[(!])/.test(args[0] ?? '') ? ['.'] : []
  // `-delete` goes depth first, so that `-prune` spares nothing.
  const idle = ['-print', '-print0', '-ls', args.includes('-delete') && '-prune']
  let isTree = false
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] ?? ''
    if (/^-(?:exec|ok)/.test(arg)) {
      const length = args.slice(at).findIndex(word => word === ';' || word === '+')
      const action = args.slice(at, length < 0 ? undefined : at + length).join(' ')
      isTree ||= /\brm\b.* -\w*r/i.test(action)
      const removes = /\b(?:rm|unlink|shred)\b/.test(action)
      // Taken for true, a program's test finds the most, unless it is negated or has an alternative.
      if (!removes && args.some(word => /^(?:!|-not|-or?)$/.test(word)))
        return unknownTarget(spelt(invocation))
      words.push(removes ? '-print0' : '-true')
      at = length < 0 ? args.length : at + length
    } else if (/^-f(?:print|ls)/.test(arg)) return unknownTarget(spelt(invocation))
    else if (arg === '-printf') at++
    else words.push(arg === '-delete' ? '-print0' : idle.includes(arg) ? '-true' : arg)
  }
  // A folder that the line has yet to make holds nothing now.
  const found = (await ports.stat(cwd)) ? await ports.run(['find', ...words], cwd) : ''
  if (found === undefined) return unknownTarget(spelt(invocation))
  return fileStakes(
    ports,
    await located(
      ports,
      linesOf(found, '\0').map(name => resolvePath(cwd, name)),
    ),
    isTree,
  )
}
