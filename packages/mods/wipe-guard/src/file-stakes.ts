// Which of the files at or beneath some paths exist nowhere else.
import { counted, isClaudesOwn, isTemporary, mapInBatches, shownPath } from '@modyard/kit'

import { isCache, isLeftover, isOutput, isPrecious, isScratch } from './disposable.js'
import type { Ports } from './ports.js'
import {
  dirtyIn,
  ignoredAmong,
  isWorktree,
  literally,
  timesOf,
  topOf,
  trackedIn,
} from './repository.js'
import { type FileStake, type FinalStake, joined, type Stakes, stakesOf } from './stakes.js'

/** `top` is the working tree that the file is in. */
type Found = {
  path: string
  size: number
  mtimeMs: number
  isFolder: boolean
  top: string | undefined
  /** The sort of disposable folder that it is, or is in. */
  within?: 'cache' | 'output' | 'scratch' | undefined
}

const MOST_FILES = 100_000
/** How compiled programs begin: ELF, Mach-O and Windows'. */
const PROGRAM = /^(?:\x7FELF|\xCF\xFA\xED\xFE|\xCA\xFE\xBA\xBE|MZ\x90)/ // oxlint-disable-line no-control-regex
const MOST_PEEKED = 20
/** How many folders of build output are searched for secrets and databases, the shallowest first. */
const MOST_SEARCHED = 300

/** The folders between the file and its working tree, or else the project or the home folder. */
function foldersAbove({ places }: Ports, { path, top }: Found): string[] {
  const { paths, root, home } = places
  const base = [top, root, home].find(each => each && paths.beneath(each, path) !== undefined)
  const names = base ? (paths.beneath(base, path) ?? '').split('/').slice(0, -1) : []
  const folders = names.map((_, at) => `${base}/${names.slice(0, at + 1).join('/')}`)
  return folders.filter(folder => folder !== `${home}/bin`)
}

/** A `.git` holds what no remote has, and no copy of it is kept. */
async function historyStake(ports: Ports, gitDir: string, isAlone: boolean): Promise<FinalStake[]> {
  const top = ports.places.paths.dirname(gitDir)
  const times = await timesOf(ports, top, isAlone ? ['--all'] : ['--all', '--not', '--remotes'])
  const name = shownPath(ports.places, gitDir)
  const what = isAlone ? 'its history' : `${counted(times.length, 'commit')} that no remote has`
  return times.length > 0 ? [{ does: `deletes the repository ${name}, with ${what}`, times }] : []
}

/** Marks what is in a folder that tools fill. One with an ordinary name counts only if git ignores it. */
async function marked(ports: Ports, entries: Found[]): Promise<Found[]> {
  const { basename } = ports.places.paths
  const foldersOf = (entry: Found): string[] => [
    ...foldersAbove(ports, entry),
    ...(entry.isFolder ? [entry.path] : []),
  ]
  const groups = await mapInBatches(
    [...Map.groupBy(entries, entry => entry.top)],
    async ([top, group]) => {
      const named = new Set(group.filter(({ within }) => !within).flatMap(foldersOf))
      const outputs = [...named].filter(folder => isOutput(basename(folder)))
      const ignored = top ? await ignoredAmong(ports, top, outputs) : new Set()
      return group.map((entry): Found => {
        const folders = foldersOf(entry)
        if (folders.some(folder => isCache(basename(folder)))) return { ...entry, within: 'cache' }
        const outermost = folders.find(folder => ignored.has(folder))
        if (entry.within || !outermost) return entry
        return { ...entry, within: isScratch(basename(outermost)) ? 'scratch' : 'output' }
      })
    },
  )
  return groups.flat()
}

/** What is in a folder. A repository in it is added to `stakes`, and so is the folder if it is empty. */
async function entriesOf(ports: Ports, folder: Found, stakes: Stakes): Promise<Found[]> {
  const entries = await ports.list(folder.path)
  const git = entries.find(({ name }) => name === '.git')
  // A build fetches its dependencies as clones.
  if (git && folder.within === 'output') return []
  if (git?.kind === 'dir')
    stakes.final.push(...(await historyStake(ports, `${folder.path}/.git`, false)))
  if (entries.length === 0 && !folder.within) stakes.folders.push(folder.path)
  const { top, within } = git ? { top: folder.path, within: undefined } : folder
  return entries
    .filter(
      entry => entry !== git && (entry.isLink || entry.kind === 'file' || entry.kind === 'dir'),
    )
    .map(({ name, size, mtimeMs, kind, isLink }) => ({
      path: `${folder.path}/${name}`,
      size,
      mtimeMs,
      top,
      within,
      isFolder: kind === 'dir' && !isLink,
    }))
}

/** Goes level by level, so that git is asked once for each. */
async function walk(
  ports: Ports,
  starts: Found[],
  mostFiles: number,
): Promise<{ files: Found[]; stakes: Stakes }> {
  const { basename } = ports.places.paths
  let files: Found[] = []
  let [seen, searched] = [0, 0]
  const stakes = stakesOf()
  const counts = ({ path, within, isFolder }: Found): boolean => {
    if (!within) return true
    if (isFolder) return within !== 'cache' && searched++ < MOST_SEARCHED
    return within === 'scratch' || isPrecious(basename(path))
  }
  for (let level = starts; level.length > 0;) {
    const entries = (await marked(ports, level)).filter(counts)
    files = files.concat(entries.filter(({ isFolder }) => !isFolder))
    seen += entries.filter(({ within }) => !within).length
    if (seen > mostFiles) {
      stakes.final.push({
        does: `removes more than ${mostFiles.toLocaleString('en')} files, too many to copy`,
      })
      return { files: [], stakes }
    }
    const folders = entries.filter(({ isFolder }) => isFolder)
    level = (await mapInBatches(folders, folder => entriesOf(ports, folder, stakes))).flat()
  }
  return { files, stakes }
}

/** In a disposable folder, only a secret or database in `tmp/` is asked about: a build copies them about. */
function stakeWithin({ places }: Ports, { path, size, mtimeMs, within }: Found): FileStake {
  const isWork = within === 'scratch' && size > 0 && isPrecious(places.paths.basename(path))
  return { path, size, mtimeMs, isTracked: false, isSpare: !isWork }
}

/** The files of one working tree, or of none, whose content git does not have. */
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
    // A worktree holds work even in a temporary folder.
    if (isTemporary(ports.places, path, ports.temporary) && !(await isWorktree(ports, path)))
      return []
    const stat = await ports.stat(path)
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
  const { disposable = [], plain = [] } = Object.groupBy(files, file =>
    file.within ? 'disposable' : 'plain',
  )
  const groups = [...Map.groupBy(plain, file => file.top)]
  const unsaved = await mapInBatches(groups, ([top, group]) =>
    unheld(
      ports,
      top,
      group,
      starts.map(({ path }) => path),
    ),
  )
  const rest = disposable.map(file => stakeWithin(ports, file))
  return joined([stakes, stakesOf({ files: [...unsaved.flat(), ...rest], final })])
}
