// What `rsync`, or the download of a folder, would destroy on this machine.
import { mapInBatches, shownPath } from '@modyard/kit'
import {
  escapeGlob,
  type Invocation,
  isKnown,
  type Options,
  parseOptions,
  resolvePath,
} from '@modyard/shell'

import type { DownloadAct } from './acts.js'
import { MOST_BYTES } from './copies.js'
import { isCache, isPrecious } from './disposable.js'
import { fileStakes, located, matchesOf } from './file-stakes.js'
import type { Ports } from './ports.js'
import { isRemote } from './remote-names.js'
import { spared, type Stakes, stakesOf } from './stakes.js'
import { isMirroring, RSYNC_IDLE, RSYNC_VALUED } from './uploads.js'
import { pairsOf, sparingEdits } from './write-stakes.js'

/** With one of these, a dry run writes a file, is no dry run, or does not list what goes. */
const SPOILS_DRY_RUN = /^--(?:log-f|(?:only-)?write-batch|files-from|out-format|no-(?:n$|dry))/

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
    return atRisk(
      ports,
      pairs.flat().map(([to]) => to),
      folder,
    )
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

/** Any file at or beneath the paths may be overwritten. All are copied with no word, or else the user is asked. */
async function atRisk(ports: Ports, paths: readonly string[], folder: string): Promise<Stakes> {
  const { files, final } = await fileStakes(ports, paths, true)
  const bytes = files.reduce((sum, { size, isSpare }) => sum + (isSpare ? 0 : size), 0)
  // A stake with times is a repository's history, which a copy into its folder leaves.
  if (bytes <= MOST_BYTES && final.every(({ times }) => times)) {
    const kept = files.map(file =>
      file.isSpare ? file : { ...file, isSpare: true, mustBeCopied: true },
    )
    return stakesOf({ files: kept })
  }
  const { places } = ports
  const place = folder === places.home ? 'your home folder' : shownPath(places, folder)
  const does = `may overwrite any file in ${place}, which holds too much to copy`
  const instead = 'Use a new folder, name the files, or use rsync --backup.'
  return stakesOf({ final: [{ does, instead, covers: `overwriting files in ${place}` }] })
}

/** What a folder brings is not known, so where no scan would see it, the files that are there have a copy. */
export async function downloadStakes(
  ports: Ports,
  { folder, names }: DownloadAct,
): Promise<Stakes> {
  const { root, paths } = ports.places
  const matches = await mapInBatches(names, async name =>
    name.includes('*') ? matchesOf(ports, `${escapeGlob(folder)}/${name}`) : [`${folder}/${name}`],
  )
  const landings = await mapInBatches(matches.flat(), ports.realPath)
  const outside = landings.filter(path => paths.beneath(root, path) === undefined)
  return atRisk(ports, outside, outside.length === 1 ? outside[0]! : folder)
}

/** With `--remove-source-files`, a file goes only once it has arrived. */
export async function moveStakes(ports: Ports, { args, cwd }: Invocation): Promise<Stakes> {
  const { operands, has } = parseOptions(args, RSYNC_VALUED)
  const sources = has(RSYNC_IDLE) ? [] : operands.slice(0, -1).filter(word => !isRemote(word))
  const paths = sources.map(source => resolvePath(cwd, source)).filter(isKnown)
  const { files } = await fileStakes(ports, await located(ports, paths), true)
  return spared(stakesOf({ files }), () => true)
}
