// What `rm`, `>`, `mv`, `cp`, `find -delete` and `rsync` would destroy.
import { mapInBatches } from '@modyard/kit'
import {
  type Invocation,
  type Options,
  parseOptions,
  resolvePath,
  type Write,
} from '@modyard/shell'
import { quoteName } from '@modyard/snapshots'

import type { FileAct } from './acts.js'
import { MOST_BYTES } from './copies.js'
import { isCache, isPrecious } from './disposable.js'
import { fileStakes, located, matchesOf } from './file-stakes.js'
import { spelt } from './irreversible.js'
import { keepsMostLines } from './likeness.js'
import { LONGEST_PEEKED, type Ports } from './ports.js'
import { isRemote } from './remote-names.js'
import { linesOf } from './repository.js'
import { type FileStake, spared, type Stakes, stakesOf, unknownTarget } from './stakes.js'
import { isMirroring, RSYNC_IDLE, RSYNC_VALUED } from './uploads.js'

const MOST_COMPARED = 50

/** With one of these, a dry run writes a file, is no dry run, or does not list what goes. */
const SPOILS_DRY_RUN = /^--(?:log-f|(?:only-)?write-batch|files-from|out-format|no-(?:n$|dry))/

export async function pathsOf(
  ports: Ports,
  { glob, path }: Pick<Write, 'glob' | 'path'>,
): Promise<string[]> {
  const matches = glob ? await matchesOf(ports, glob) : []
  return matches.length > 0 ? matches : [path]
}

/** Each file that a copy of `from` to `to` would write, with its source. */
async function pairsOf(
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
async function writesFor(ports: Ports, { write, sources }: FileAct): Promise<Write[]> {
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

/** Spares the files that get the bytes that they have from their source, or most of their lines from `text`. */
async function sparingEdits(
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
  return spared(stakes, ({ path }) => edits.has(path))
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

/** The folder from which rsync names what it sends of a source. */
export function rsyncBase(cwd: string, source: string, { has }: Options): string {
  if (has('--files-from')) return resolvePath(cwd, source)
  if (has('-R --relative')) return resolvePath(cwd, /^.*?\/\.\/|^\//.exec(source)?.[0] ?? '.')
  return resolvePath(cwd, /(?:^|\/)\.{0,2}$/.test(source) ? source : `${source}/..`)
}

/** The names that a dry run deletes or writes over. A new link or folder takes the place of any file by its name. */
function replacedBy(plan: string): string[] {
  const namesAfter = (row: RegExp): string[] =>
    [...plan.matchAll(row)].map(([, name = '']) =>
      name.replace(/\\#(\d{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8))),
    )
  const added = new Set(namesAfter(/^c[Ld]\+{7,} (.*?)\/?$/gm))
  return [
    ...namesAfter(/^(?:\*deleting {1,3}|[<>]f[^+\s]{7,} )(.*[^/\n])$/gm),
    ...[...added].filter(name => !added.has(name.replace(/\/?[^/]*$/, ''))),
  ]
}

/** Asks rsync itself for a dry run, where that reaches no other machine. */
export async function rsyncStakes(ports: Ports, invocation: Invocation): Promise<Stakes> {
  const { args, cwd } = invocation
  const options = parseOptions(args, RSYNC_VALUED)
  const { operands, has } = options
  const [target = '', ...sources] = operands.toReversed()
  if (has(RSYNC_IDLE) || sources.length === 0) return stakesOf()
  const folder = await ports.realPath(resolvePath(cwd, target))
  const stat = await ports.stat(folder)
  if (!stat) return stakesOf()
  const words = args
    .filter((arg, at) => !/^--(?:quiet$|log-file)/.test(arg) && args[at - 1] !== '--log-file')
    .map(arg => arg.replace(/^(-\w*)q/, '$1v'))
  const isLocal = !operands.some(isRemote) && !words.some(word => SPOILS_DRY_RUN.test(word))
  const plan = isLocal
    ? await ports.run(['rsync', '--dry-run', '-8', '--out-format=%i %n', ...words], cwd)
    : undefined
  const { normalize } = ports.places.paths
  const landingOf = (name: string): string =>
    stat.kind === 'dir' ? normalize(`${folder}/${name}`) : folder
  if (plan === undefined) {
    const nameOf = (source: string): string =>
      has('--files-from') ? '' : source.replace(/^.*[/:]/, '')
    const landings = sources.map(source => landingOf(nameOf(source)))
    if (isMirroring(invocation)) return fileStakes(ports, landings, true)
    // Which files it sends is not known, so each that it may overwrite has a copy.
    const pairs = await mapInBatches([...sources.entries()], ([at, source]) =>
      pairsOf(ports, landings[at]!, resolvePath(cwd, source)),
    )
    const { files } = await fileStakes(
      ports,
      pairs.flat().map(([to]) => to),
      false,
    )
    return spared(stakesOf({ files }), () => true)
  }
  const bases = [...new Set(sources.toReversed().map(source => rsyncBase(cwd, source, options)))]
  // Dependencies are never at stake, and a look at each of them would take seconds.
  const names = replacedBy(plan).filter(
    name => isPrecious(name) || !name.split('/').slice(0, -1).some(isCache),
  )
  const pairs = await mapInBatches(names, async name => {
    const all = bases.map(base => `${base}/${name}`)
    const found = all.length > 1 ? await mapInBatches(all, ports.stat) : all
    return [landingOf(name), all[found.findIndex(Boolean)]] as const
  })
  const stakes = await fileStakes(
    ports,
    await located(
      ports,
      pairs.map(([to]) => to),
    ),
    false,
  )
  return has('-b --backup')
    ? spared(stakes, () => true)
    : sparingEdits(ports, stakes, new Map(pairs))
}
