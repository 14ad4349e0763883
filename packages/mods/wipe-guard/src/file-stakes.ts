// Which of the files at or beneath some paths exist nowhere else.
import { counted, isClaudesOwn, isTemporary, mapInBatches, shownPath } from '@modyard/kit'

import { isCache, isLeftover, isOutput, isPrecious } from './disposable.js'
import type { Ports } from './ports.js'
import { dirtyIn, ignoredAmong, literally, timesOf, topOf, trackedIn } from './repository.js'
import { type FileStake, type FinalStake, joined, type Stakes, stakesOf } from './stakes.js'

/** `top` is the working tree that the file is in. */
type Found = {
  path: string
  size: number
  mtimeMs: number
  isFolder: boolean
  top: string | undefined
}

const MOST_FILES = 100_000
/** How compiled programs begin: ELF, Mach-O and Windows'. */
const PROGRAM = /^(?:\x7FELF|\xCF\xFA\xED\xFE|\xCA\xFE\xBA\xBE|MZ\x90)/ // oxlint-disable-line no-control-regex
const MOST_PEEKED = 20

/** The folders between the file and its working tree, or else the project or the home folder. */
function foldersAbove({ places }: Ports, { path, top }: Found): string[] {
  const { paths, root, home } = places
  const base = [top, root, home].find(each => each && paths.beneath(each, path) !== undefined)
  const names = base ? (paths.beneath(base, path) ?? '').split('/').slice(0, -1) : []
  return names.map((_, at) => `${base}/${names.slice(0, at + 1).join('/')}`)
}

/** A `.git` holds what no remote has, and no copy of it is kept. */
async function historyStake(ports: Ports, gitDir: string, isAlone: boolean): Promise<FinalStake[]> {
  const top = ports.places.paths.dirname(gitDir)
  const times = await timesOf(ports, top, isAlone ? ['--all'] : ['--all', '--not', '--remotes'])
  const name = shownPath(ports.places, gitDir)
  const what = isAlone ? 'its history' : `${counted(times.length, 'commit')} that no remote has`
  return times.length > 0 ? [{ does: `deletes the repository ${name}, with ${what}`, times }] : []
}

/** Leaves out the folders that tools fill. One with an ordinary name goes only if git ignores it. */
async function withoutOutput(ports: Ports, entries: Found[]): Promise<Found[]> {
  const { basename } = ports.places.paths
  const foldersOf = (entry: Found): string[] => [
    ...foldersAbove(ports, entry),
    ...(entry.isFolder ? [entry.path] : []),
  ]
  const kept: Found[] = []
  for (const [top, group] of Map.groupBy(entries, entry => entry.top)) {
    const named = [...new Set(group.flatMap(foldersOf))].filter(
      folder => isCache(basename(folder)) || isOutput(basename(folder)),
    )
    const ignored = top
      ? await ignoredAmong(
          ports,
          top,
          named.filter(folder => !isCache(basename(folder))),
        )
      : new Set()
    const isDropped = (folder: string): boolean => isCache(basename(folder)) || ignored.has(folder)
    const dropped = new Set(named.filter(isDropped))
    kept.push(
      ...group.filter(
        entry =>
          isPrecious(basename(entry.path)) || !foldersOf(entry).some(folder => dropped.has(folder)),
      ),
    )
  }
  return kept
}

async function walk(
  ports: Ports,
  starts: Found[],
  mostFiles: number,
): Promise<{ files: Found[]; stakes: Stakes }> {
  let files: Found[] = []
  let seen = 0
  const stakes = stakesOf()
  for (let level = starts; level.length > 0;) {
    const { folders = [], plain = [] } = Object.groupBy(await withoutOutput(ports, level), entry =>
      entry.isFolder ? 'folders' : 'plain',
    )
    files = files.concat(plain)
    seen += plain.length + folders.length
    if (seen > mostFiles) {
      stakes.final.push({
        does: `removes more than ${mostFiles.toLocaleString('en')} files, too many to copy`,
      })
      return { files: [], stakes }
    }
    const listed = await mapInBatches(folders, async folder => {
      const entries = await ports.list(folder.path)
      const git = entries.find(({ name }) => name === '.git')
      if (git?.kind === 'dir')
        stakes.final.push(...(await historyStake(ports, `${folder.path}/.git`, false)))
      const top = git ? folder.path : folder.top
      return entries
        .filter(
          entry => entry !== git && (entry.isLink || entry.kind === 'file' || entry.kind === 'dir'),
        )
        .map(({ name, size, mtimeMs, kind, isLink }) => ({
          path: `${folder.path}/${name}`,
          size,
          mtimeMs,
          top,
          isFolder: kind === 'dir' && !isLink,
        }))
    })
    level = listed.flat()
  }
  return { files, stakes }
}

async function unheld(
  ports: Ports,
  top: string | undefined,
  files: Found[],
  starts: string[],
): Promise<FileStake[]> {
  const { basename, beneath, dirname } = ports.places.paths
  const nameOf = (path: string): string => (top && beneath(top, path)) ?? ''
  const outputsAbove = (file: Found): string[] =>
    foldersAbove(ports, file).filter(folder => isOutput(basename(folder)))
  const pathspecs = literally([...new Set([...starts, ...files.flatMap(outputsAbove)].map(nameOf))])
  const [tracked, dirty] = top
    ? await Promise.all([trackedIn(ports, top, pathspecs), dirtyIn(ports, top, pathspecs)])
    : [new Map<string, boolean>(), []]
  const changed = new Map(dirty.map(each => [each.name, each]))
  const sourceFolders = [...new Set(tracked.keys().map(name => dirname(`${top}/${name}`)))]
  const hasSource = new Map(
    [...new Set(files.flatMap(outputsAbove))].map(folder => [
      folder,
      sourceFolders.some(each => `${each}/`.startsWith(`${folder}/`)),
    ]),
  )

  const stakes = files.flatMap((file): FileStake[] => {
    const { path, size, mtimeMs } = file
    const name = nameOf(path)
    if (tracked.get(name) === true && !changed.has(name)) return []
    const isTracked = tracked.has(name)
    const isOutputFile =
      !isTracked &&
      !isPrecious(basename(path)) &&
      outputsAbove(file).some(folder => !hasSource.get(folder))
    const isSpare =
      isOutputFile || size === 0 || isLeftover(basename(path)) || isClaudesOwn(ports.places, path)
    const id = changed.get(name)?.stagedId
    return [
      {
        path,
        size,
        mtimeMs,
        isTracked,
        isSpare,
        staged: id && top ? { id, repository: top } : undefined,
      },
    ]
  })
  const bare = stakes.filter(
    ({ path, isTracked, isSpare }) =>
      !isTracked && !isSpare && /^[^.]+(?:\.exe)?$/.test(basename(path)),
  )
  for (const stake of bare.slice(0, MOST_PEEKED)) {
    stake.isSpare = PROGRAM.test(await ports.peek(stake.path, 4).catch(() => ''))
  }
  return stakes
}

/** The name itself, with the links that lead to it resolved. */
export async function located(ports: Ports, path: string): Promise<string> {
  const { dirname, basename, normalize } = ports.places.paths
  const folder = dirname(normalize(path))
  return folder === normalize(path)
    ? folder
    : `${(await ports.realPath(folder)).replace(/\/$/, '')}/${basename(path)}`
}

/** `paths` are located. A folder counts only with `isTree`. Of paths that `areIgnored`, git is not asked. */
export async function fileStakes(
  ports: Ports,
  paths: readonly string[],
  isTree: boolean,
  { mostFiles = MOST_FILES, areIgnored = false } = {},
): Promise<Stakes> {
  const {
    home,
    paths: { beneath, dirname },
  } = ports.places
  const final: FinalStake[] = []
  const tops = new Map<string, Promise<string | undefined>>()
  const found = await mapInBatches([...new Set(paths)], async (path): Promise<Found[]> => {
    const stat = isTemporary(ports.places, path, ports.temporary)
      ? undefined
      : await ports.stat(path)
    const isFolder = stat?.kind === 'dir' && !stat.isLink
    if (!stat || (isFolder && !isTree) || !(isFolder || stat.isLink || stat.kind === 'file'))
      return []
    const [, gitDir, inside] = /^(.*\/\.git)(?:\/(objects|refs|packed-refs))?$/.exec(path) ?? []
    if (beneath(path, home) !== undefined)
      final.push({ does: `removes ${path === home ? 'your home folder' : path}` })
    else if (gitDir && (isFolder || inside))
      final.push(...(await historyStake(ports, gitDir, true)))
    else if (/\/\.git\/(?:hooks(?:\/[^./]+)?|config)$/.test(path)) {
      final.push({ does: `discards ${shownPath(ports.places, path)}`, times: [stat.mtimeMs] })
    } else if (!path.includes('/.git/')) {
      const folder = dirname(path)
      if (!tops.has(folder)) tops.set(folder, topOf(ports, folder))
      return [
        {
          path,
          size: stat.size,
          mtimeMs: stat.mtimeMs,
          isFolder,
          top: areIgnored ? undefined : await tops.get(folder),
        },
      ]
    }
    return []
  })
  const starts = found.flat()
  const { files, stakes } = await walk(ports, starts, mostFiles)
  const groups = [...Map.groupBy(files, file => file.top)]
  const unsaved = await mapInBatches(groups, ([top, group]) =>
    unheld(
      ports,
      top,
      group,
      starts.map(({ path }) => path),
    ),
  )
  return joined([stakes, stakesOf({ files: unsaved.flat(), final })])
}
