// Which of the files at or beneath some paths exist nowhere else.
import { counted, isClaudesOwn, isTemporary, mapInBatches, shownPath } from '@modyard/kit'

import { escapeGlob, expandGlob } from '@modyard/shell'
import { upFrom } from '@modyard/snapshots'

import { builtAmong } from './built.js'
import { MOST_SPARE_BYTES } from './copies.js'
import {
  isCache,
  isDoubtful,
  isFetched,
  isLeftover,
  isOutput,
  isPrecious,
  isTmpFolder,
  toolFolders,
} from './disposable.js'
import { isGarbled } from './odd-names.js'
import type { Ports } from './ports.js'
import { dirtyIn, isWorktree, literally, namesOf, timesOf, topOf, trackedIn } from './repository.js'
import { type FileStake, type FinalStake, joined, type Stakes, stakesOf } from './stakes.js'
import { entriesIn } from './walk.js'

/** `top` is the working tree that the file is in. */
type Found = {
  path: string
  size: number
  mtimeMs: number
  isFolder: boolean
  isLink?: boolean
  top: string | undefined
  /** The sort of disposable folder that it is, or is in. */
  within?: 'cache' | 'output' | 'scratch' | undefined
}

const MOST_FILES = 100_000
/** How compiled programs begin: ELF, Mach-O and Windows'. */
const PROGRAM = /^(?:\x7FELF|\xCF\xFA\xED\xFE|\xCA\xFE\xBA\xBE|MZ\x90)/ // oxlint-disable-line no-control-regex
const MOST_PEEKED = 20
/** How many folders of build output are listed one by one. Git searches the rest. */
const MOST_SEARCHED = 300

export const mayBeProgram = (path: string): boolean => /\/[^./]+(?:\.exe)?$/.test(path)

export async function isProgram({ peek }: Ports, path: string): Promise<boolean> {
  return PROGRAM.test((await peek(path, 4)) ?? '')
}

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
  const foldersOf = (entry: Found): string[] =>
    foldersAbove(ports, entry).concat(entry.isFolder ? entry.path : [])
  const named = new Set(entries.filter(({ top, within }) => top && !within).flatMap(foldersOf))
  const ignored = await ports.ignoredAmong([...named].filter(isOutput))
  return entries.map(entry => {
    const folders = foldersOf(entry)
    const outermost = folders.find(folder => ignored.has(folder)) ?? ''
    if (folders.some(isCache) || isFetched(outermost)) return { ...entry, within: 'cache' }
    if (entry.within || !outermost) return entry
    return { ...entry, within: isTmpFolder(outermost) ? 'scratch' : 'output' }
  })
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
      isLink,
    }))
}

/** The secrets and databases in folders of build output. */
async function preciousIn(ports: Ports, folders: Found[]): Promise<Found[]> {
  const { beneath } = ports.places.paths
  const each = await mapInBatches(
    [...Map.groupBy(folders, ({ top }) => top)],
    async ([top = '', some]) => {
      const byPath = new Map(some.map(folder => [folder.path, folder]))
      const pathspecs = literally(some.map(({ path }) => beneath(top, path) ?? ''))
      const names = namesOf(
        await ports.git(top, ['ls-files', '-o', '-xnode_modules/', '--', ...pathspecs]),
      )
      const wanted = names.filter(name => isPrecious(name) && !name.split('/').some(isCache))
      return mapInBatches(wanted, async (name): Promise<Found[]> => {
        const path = `${top}/${name}`
        const folder = byPath.get(upFrom(path).find(step => byPath.has(step)) ?? '')
        const stat = folder && (await ports.stat(path))
        return stat
          ? [{ ...folder, path, size: stat.size, mtimeMs: stat.mtimeMs, isFolder: false }]
          : []
      })
    },
  )
  return each.flat(2)
}

/** Goes level by level, so that git is asked once for each. */
async function walk(ports: Ports, starts: Found[]): Promise<{ files: Found[]; stakes: Stakes }> {
  let files: Found[] = []
  let [seen, searched] = [0, 0]
  const stakes = stakesOf()
  const unsearched: Found[] = []
  const counts = (entry: Found): boolean => {
    const { path, within, isFolder, top = '' } = entry
    if (!within) return true
    if (within === 'cache') return !isFolder && isPrecious(path)
    if (!isFolder)
      return within === 'scratch' || isPrecious(path) || isDoubtful(path.slice(top.length))
    if (searched++ < MOST_SEARCHED) return true
    unsearched.push(entry)
    return false
  }
  for (let level = starts; level.length > 0;) {
    const entries = (await marked(ports, level)).filter(counts)
    files = files.concat(entries.filter(({ isFolder }) => !isFolder))
    seen += entries.filter(({ within }) => !within).length
    if (seen > MOST_FILES) {
      stakes.final.push({
        does: `removes more than ${MOST_FILES.toLocaleString('en')} files, too many to copy`,
      })
      return { files: [], stakes }
    }
    const folders = entries.filter(({ isFolder }) => isFolder)
    level = (await mapInBatches(folders, folder => entriesOf(ports, folder, stakes))).flat()
  }
  return { files: files.concat(await preciousIn(ports, unsearched)), stakes }
}

/** Whether the project has the same file outside what tools fill, from where a build has copied it. */
async function isBuildsCopy(ports: Ports, { path, size, top = '' }: Found): Promise<boolean> {
  const name = `:(glob)**/${escapeGlob(ports.places.paths.basename(path))}`
  const skipped = toolFolders().map(folder => `--exclude=${folder}/`)
  const own = await ports.peek(path)
  for (const each of namesOf(await ports.git(top, ['ls-files', '-co', ...skipped, name]))) {
    const other = `${top}/${each}`
    if ((await ports.stat(other))?.size === size && (await ports.peek(other)) === own) return true
  }
  return false
}

/** In a disposable folder, only a secret or database that is nowhere else is asked about. */
function stakesWithin(ports: Ports, files: Found[]): Promise<FileStake[]> {
  let compared = 0
  return mapInBatches(files, async file => {
    const { path, size, mtimeMs, within } = file
    const isWork =
      within !== 'cache' &&
      size > 0 &&
      isPrecious(path) &&
      !(compared++ < MOST_PEEKED && (await isBuildsCopy(ports, file)))
    return {
      path,
      size,
      mtimeMs,
      isTracked: false,
      isSpare: !isWork,
      mayBeMade: within === 'output',
    }
  })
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
  const outputsAbove = (file: Found): string[] => foldersAbove(ports, file).filter(isOutput)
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

  // A link that is ignored, or in no repository, is no loss: what it led to is still there.
  const links = files.flatMap(({ path, isLink }) => (isLink && !isPrecious(path) ? path : []))
  const mereLinks = top ? await ports.ignoredAmong(links) : new Set(links)

  let doubtfulBytes = 0
  const stakes = files.flatMap((file): FileStake[] => {
    const { path, mtimeMs } = file
    // The host gives a link the size of what it leads to.
    const size = file.isLink ? 1 : file.size
    const name = nameOf(path)
    if (tracked.get(name) === true && !changed.has(name)) return []
    const isTracked = tracked.has(name)
    const isOutputFile =
      !isTracked && !isPrecious(path) && outputsAbove(file).some(folder => !hasSource.get(folder))
    const seemsSpare = isOutputFile || isLeftover(path, isTracked)
    const mustBeCopied = seemsSpare && isDoubtful(name || basename(path))
    const isSpare =
      (seemsSpare && !(mustBeCopied && (doubtfulBytes += size) > MOST_SPARE_BYTES)) ||
      size === 0 ||
      (!isTracked && mereLinks.has(path)) ||
      isClaudesOwn(ports.places, path)
    const id = changed.get(name)?.stagedId
    return [
      {
        path,
        size,
        mtimeMs,
        isTracked,
        isSpare,
        mustBeCopied,
        staged: id && top ? { id, repository: top } : undefined,
      },
    ]
  })
  const loose = stakes.filter(({ isTracked, isSpare }) => !isTracked && !isSpare)
  const built = await builtAmong(
    ports,
    loose.map(({ path }) => path),
  )
  for (const stake of loose) stake.isSpare = built.has(stake.path)
  const bare = loose.filter(({ path }) => mayBeProgram(path))
  await mapInBatches(bare.slice(0, MOST_PEEKED), async stake => {
    stake.isSpare = await isProgram(ports, stake.path)
  })
  return stakes
}

/** In a program's output, a name that is not UTF-8 is garbled. It stands for each such name that is like it. */
async function ungarbled(ports: Ports, paths: readonly string[]): Promise<string[]> {
  const patterns = paths.filter(isGarbled).map(path => escapeGlob(path).replace(/\uFFFD+/g, '?*'))
  const alike = await mapInBatches([...new Set(patterns)], glob => matchesOf(ports, glob))
  return [...paths, ...alike.flat().filter(path => !path.isWellFormed())]
}

export function matchesOf(ports: Ports, glob: string): Promise<string[]> {
  return expandGlob(glob, async folder => (await entriesIn(ports, folder)).map(({ name }) => name))
}

/** The names themselves, with the links that lead to them resolved. Each folder is looked up once. */
export async function located(ports: Ports, paths: readonly string[]): Promise<string[]> {
  const { dirname, basename, resolve } = ports.places.paths
  const byFolder = Map.groupBy(await ungarbled(ports, paths), dirname)
  const groups = await mapInBatches([...byFolder], async ([folder, inside]) => {
    const real = await ports.realPath(folder)
    return inside.map(path => resolve(real, `./${basename(path)}`))
  })
  return mapInBatches(groups.flat(), ports.asOnDisk)
}

/** `paths` are located. A folder counts only with `isTree`. */
export async function fileStakes(
  ports: Ports,
  paths: readonly string[],
  isTree: boolean,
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
      const does = `discards ${shownPath(ports.places, path)}`
      // A hook that is a link holds nothing of its own.
      if (!stat.isLink) final.push({ does, times: [stat.mtimeMs] })
    } else if (!path.includes('/.git/')) {
      const folder = dirname(path)
      if (!tops.has(folder)) tops.set(folder, topOf(ports, folder))
      return [
        {
          path,
          size: stat.size,
          mtimeMs: stat.mtimeMs,
          isFolder,
          isLink: stat.isLink,
          top: await tops.get(folder),
        },
      ]
    }
    return []
  })
  const starts = found.flat()
  const { files, stakes } = await walk(ports, starts)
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
  const rest = await stakesWithin(ports, disposable)
  return joined([stakes, stakesOf({ files: [...unsaved.flat(), ...rest], final })])
}
