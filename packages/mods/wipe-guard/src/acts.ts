// What a line would destroy, in its own words. Nothing here looks at the disk.
import { type GitCall, gitCallOf } from '@modyard/git'
import {
  type Invocation,
  isKnown,
  type Line,
  parseOptions,
  resolvePath,
  UNKNOWN,
  type Write,
  writesOf,
} from '@modyard/shell'

import { discardOf } from './discards.js'
import { alone, type Copying, copiesIn, isCopied, isReadBefore, movedTo } from './earlier-files.js'
import {
  dropsTable,
  type Irreversible,
  irreversibleAct,
  spelt,
  unlessForTests,
} from './irreversible.js'
import { type Listing, listingOf } from './listed.js'
import { overwrites, transfers } from './overwrites.js'
import { keptBefore, remoteLineOf, sshHostOf } from './remote-line.js'
import { blankingHarm, remoteHarm } from './remote.js'
import {
  isFedOwnSettings,
  isMirroring,
  unnamedUpload,
  type UploadAct,
  uploadHarm,
} from './uploads.js'

export type FileAct = {
  kind: 'file'
  write: Write
  /** The line makes the new text from the old, or has copied the old first. */
  isEdit: boolean
  /** `rm -r link/` empties the folder that the link leads to. */
  entersLink?: boolean | undefined
  /** It takes a link's place where `cp` would write through it. With `any`, that of a link to a folder too. */
  replacesLink?: 'file' | 'any' | undefined
  /** The file stays, and loses rows. */
  isDatabase?: boolean
  /** The pattern that a copy's source is. */
  sources?: string | undefined
}

/** Each of `names` is a pattern for what lands in `folder`, or is empty for all of it. */
export type DownloadAct = { kind: 'download'; folder: string; names: string[] }

export type Act =
  | FileAct
  | { kind: 'listed'; listing: Listing }
  | { kind: 'find' | 'move'; invocation: Invocation }
  | { kind: 'rsync'; invocation: Invocation; isCopied: boolean }
  | UploadAct
  | DownloadAct
  | { kind: 'git'; call: GitCall; earlier: GitCall[] }
  | { kind: 'unknown'; command: string }
  | { kind: 'irreversible'; command: string; does: string }

const MOST_HOPS = 4
const REMOVERS = ['rm', 'unlink', 'shred']
const OVERWRITERS = ['mv', 'cp', 'install', 'ln', 'tee', 'dd', 'truncate', 'curl', 'wget']
const DISK = /^(?:of=)?\/dev\/(?:[shv]d[a-z]|xvd|nvme|r?disk\d|mmcblk|mapper\/|md\d)/
const DISK_ERASERS = /^(?:mkfs|mkswap$|wipefs$|blkdiscard$|shred$|sgdisk$|dd$|tee$)/

function isDiskErased({ program, args }: Invocation): boolean {
  if (program === 'diskutil') return /^(?:erase|zero|secureErase|partition)/i.test(args[0] ?? '')
  if (program === 'wipefs' && !parseOptions(args).has('-a --all -o')) return false
  return DISK_ERASERS.test(program) && args.some(arg => DISK.test(arg))
}

/** `build/$NAME.o` is at most `build/*.o`. A word that starts unknown could be anywhere. */
function widened(line: Line, invocation: Invocation): Line {
  const globs = new Map(line.globs)
  // An empty word names no file, though it resolves to the folder.
  const args = invocation.args.filter(Boolean).map(arg => {
    if (isKnown(arg) || arg.startsWith(UNKNOWN)) return arg
    const pattern = arg.replaceAll(UNKNOWN, '*')
    globs.set(pattern, pattern)
    return pattern
  })
  return alone({ ...line, globs }, { ...invocation, args })
}

function removals(line: Line, position: number, copies: readonly Copying[]): Act[] {
  const invocation = line.invocations[position] as Invocation
  const own = widened(line, invocation)
  const [{ args, cwd } = invocation] = own.invocations
  const files = parseOptions(args, '-n -s').operands
  const slashed = new Set(
    files.filter(word => word.endsWith('/')).map(word => resolvePath(cwd, word)),
  )
  const earlier = copies.filter(copy => copy.position < position)
  const acts = writesOf(own).writes.flatMap(write => {
    const removal = {
      kind: 'file',
      isEdit: isCopied(earlier, write.path),
      entersLink: slashed.has(write.path) && write.isTree,
    } as const
    const moved = movedTo(earlier, write.path).map((origin): Act => {
      if (origin.startsWith(UNKNOWN)) return { kind: 'unknown', command: spelt(invocation) }
      const path = origin.replaceAll(UNKNOWN, '*')
      const glob = isKnown(origin) ? undefined : path
      return { ...removal, write: { path, glob, isTree: write.isTree, kind: 'remove' } }
    })
    return [{ ...removal, write: { ...write, kind: 'remove' } } satisfies Act, ...moved]
  })
  if (files.every(word => isKnown(resolvePath(cwd, word)))) return acts
  const listing = listingOf(line, position)
  return [
    ...acts,
    listing ? { kind: 'listed', listing } : { kind: 'unknown', command: spelt(invocation) },
  ]
}

const isMoving = ({ program, args }: Invocation): boolean =>
  program === 'rsync' && args.includes('--remove-source-files')

/** A database file is copied before rows go from it, and is asked about before a whole table does. */
function databaseEdits({ args, stdin = '', cwd }: Invocation): Act[] {
  const words = [...args, stdin]
  if (!/\b(?:drop|delete|truncate)\s/i.test(words.join(' '))) return []
  return args
    .flatMap(word => (/^-|\s|\0/.test(word) || !isKnown(cwd) ? [] : [word, `${word}-wal`]))
    .map(word => ({
      kind: 'file',
      write: { path: resolvePath(cwd, word), kind: 'edit' },
      isEdit: !dropsTable(words),
      isDatabase: true,
    }))
}

/** The reader lists a `submodule foreach` once, in no known folder. `readActs` adds it for each submodule. */
function isInEachSubmodule({ invocations }: Line, position: number): boolean {
  const isInner = ({ wrappers, cwd }: Invocation): boolean =>
    wrappers.includes('git') && cwd === UNKNOWN
  if (!isInner(invocations[position] as Invocation)) return false
  const outer = invocations.findLast(({ args }, at) => at < position && args.includes('foreach'))
  return outer !== undefined && isKnown(outer.cwd)
}

function carriedHarm(
  outer: Line,
  position: number,
  rows: readonly Irreversible[],
  depth: number,
): string | undefined {
  const invocation = outer.invocations[position] as Invocation
  const line = remoteLineOf(invocation)
  if (!line) return undefined
  if (depth === MOST_HOPS) return 'passes through too many machines to be followed'
  const isKept = (path: string): boolean => keptBefore(outer, position)(sshHostOf(invocation), path)
  return (
    actsOf(line, rows, depth + 1)
      .map(remoteHarm)
      .find(Boolean) ?? blankingHarm(line, isFedOwnSettings(outer, position), isKept)
  )
}

function actsOfOne(
  line: Line,
  position: number,
  rows: readonly Irreversible[],
  copies: readonly Copying[],
  depth: number,
): Act[] {
  const invocation = line.invocations[position] as Invocation
  const { program, args, wrappers, file, branches } = invocation
  const starter = (): Invocation | undefined =>
    line.invocations.findLast((each, at) => at < position && !each.file)
  const does = isDiskErased(invocation)
    ? 'erases a disk'
    : unlessForTests(
        irreversibleAct(invocation, rows) ??
          uploadHarm(invocation, { isKept: keptBefore(line, position) }) ??
          carriedHarm(line, position, rows, depth),
        invocation,
        file ? starter : undefined,
      )
  // A script's other branches may never run, and what it does to files is seen afterwards.
  if (file && branches.length > 0) return []
  // One who agrees to what a mirror deletes has not heard what it overwrites.
  const upload = !does || isMirroring(invocation) ? unnamedUpload(line, position) : undefined
  if (does)
    return [{ kind: 'irreversible', command: spelt(invocation), does }, ...(upload ? [upload] : [])]
  if (upload) return [upload]
  if (file || isInEachSubmodule(line, position)) return []
  if (REMOVERS.includes(program))
    return wrappers.includes('find') ? [] : removals(line, position, copies)
  if (program === 'sqlite3' || program === 'duckdb') return databaseEdits(invocation)
  if (OVERWRITERS.includes(program)) return overwrites(line, invocation, position)
  if (program === 'find') {
    const removes = args.some(
      (arg, at) =>
        arg === '-delete' ||
        (/^-(?:exec|ok)/.test(arg) && /\b(?:rm|unlink|shred)\b/.test(args.slice(at).join(' '))),
    )
    return removes ? [{ kind: 'find', invocation }] : []
  }
  const call = gitCallOf(invocation)
  if (!call) return transfers(line, position, copies)
  if (call.subcommand !== 'push' && !discardOf(call)) return []
  const earlier = line.invocations.slice(0, position).flatMap(each => gitCallOf(each) ?? [])
  return [{ kind: 'git', call, earlier }]
}

export function actsOf(line: Line, rows: readonly Irreversible[], depth = 0): Act[] {
  const redirected = line.redirects.flatMap((redirect): Act[] => {
    if (redirect.kind !== 'write' || line.invocations[redirect.position]?.file) return []
    if (DISK.test(redirect.word))
      return [{ kind: 'irreversible', command: `> ${redirect.word}`, does: 'erases a disk' }]
    const { writes } = writesOf({ ...line, invocations: [], redirects: [redirect] })
    return writes.map(write => ({
      kind: 'file',
      write,
      isEdit: isReadBefore(line, redirect.position, write.path),
    }))
  })
  const copies = copiesIn(line)
  return [
    ...redirected,
    ...line.invocations.flatMap((_, position) => actsOfOne(line, position, rows, copies, depth)),
    ...line.invocations.filter(isMoving).map((invocation): Act => ({ kind: 'move', invocation })),
  ]
}

/** Whether the act's target depends on what only running would tell. */
export function isOpen(act: Act): boolean {
  if (act.kind === 'git') return ![act.call.cwd, ...act.call.args].every(isKnown)
  if ('invocation' in act) return ![act.invocation.cwd, ...act.invocation.args].every(isKnown)
  return act.kind === 'unknown'
}
