// What a line would destroy, in its own words. Nothing here looks at the disk.
import { type GitCall, gitCallOf } from '@modyard/git'
import {
  type Invocation,
  isIn,
  isKnown,
  type Line,
  parseOptions,
  resolvePath,
  UNKNOWN,
  type Write,
  writesOf,
} from '@modyard/shell'

import { type Irreversible, irreversibleAct, spelt } from './irreversible.js'

export type Act =
  /** `isEdit`: the line makes the new text from the old, or has copied the old first. */
  | { kind: 'file'; write: Write; isEdit: boolean }
  | { kind: 'find' | 'rsync'; invocation: Invocation }
  | { kind: 'git'; call: GitCall; earlier: GitCall[] }
  | { kind: 'unknown'; command: string }
  | { kind: 'irreversible'; command: string; does: string }

const REMOVERS = 'rm unlink shred'
const OVERWRITERS = 'mv cp install ln tee dd truncate'
const GIT_DISCARDS =
  'reset checkout restore switch clean stash branch worktree rm checkout-index read-tree submodule update-ref push'
const DISK = /^(?:of=)?\/dev\/(?:[shv]d[a-z]|xvd|nvme|r?disk\d|mmcblk|mapper\/|md\d)/
const DISK_ERASERS = /^(?:mkfs|mkswap$|wipefs$|blkdiscard$|shred$|sgdisk$|dd$|tee$)/

function isDiskErased({ program, args }: Invocation): boolean {
  if (program === 'diskutil') return /^(?:erase|zero|secureErase|partition)/i.test(args[0] ?? '')
  if (program === 'wipefs' && !parseOptions(args).has('-a --all -o')) return false
  return DISK_ERASERS.test(program) && args.some(arg => DISK.test(arg))
}

function alone(line: Line, invocation: Invocation): Line {
  return { ...line, invocations: [invocation], redirects: [], unknowns: [] }
}

/** `build/$NAME.o` is at most `build/*.o`. A word that starts unknown could be anywhere. */
function widened(line: Line, invocation: Invocation): Line {
  const globs = new Map(line.globs)
  const args = invocation.args.map(arg => {
    if (isKnown(arg) || arg.startsWith(UNKNOWN)) return arg
    const pattern = arg.replaceAll(UNKNOWN, '*')
    globs.set(pattern, pattern)
    return pattern
  })
  return alone({ ...line, globs }, { ...invocation, args })
}

/** Whether anything before this place in the line takes the file as its input. */
function isReadBefore(line: Line, position: number, path: string): boolean {
  const isIt = (cwd: string, word: string): boolean => resolvePath(cwd, word) === path
  return (
    line.redirects.some(
      each => each.kind === 'read' && each.position < position && isIt(each.cwd, each.word),
    ) ||
    line.invocations
      .slice(0, position)
      .some(
        ({ program, cwd, args }) =>
          !isIn('ls test [ [[ echo stat wc rm touch', program) && args.some(arg => isIt(cwd, arg)),
      )
  )
}

/** Whether the line has copied the file, or a folder that holds it, somewhere else first. */
function isCopiedBefore(line: Line, position: number, path: string): boolean {
  const copies = line.invocations.slice(0, position).filter(({ program }) => isIn('cp mv', program))
  return copies.some(copy =>
    writesOf(alone(line, copy)).writes.some(
      ({ from }) => from !== undefined && `${path}/`.startsWith(`${from}/`),
    ),
  )
}

function removals(line: Line, invocation: Invocation, position: number): Act[] {
  const own = widened(line, invocation)
  const [{ args, cwd } = invocation] = own.invocations
  const files = parseOptions(args, '-n -s').operands
  const isOpen = files.some(word => !isKnown(resolvePath(cwd, word)))
  const acts = writesOf(own).writes.map((write): Act => ({
    kind: 'file',
    write: { ...write, kind: 'remove' },
    isEdit: isCopiedBefore(line, position, write.path),
  }))
  return isOpen ? [...acts, { kind: 'unknown', command: spelt(invocation) }] : acts
}

function overwrites(line: Line, invocation: Invocation, position: number): Act[] {
  const { program, args } = invocation
  const { has } = parseOptions(args)
  const spares = isIn('mv cp', program)
    ? has('-n --no-clobber -b --backup')
    : program === 'ln' && !has('-f --force')
  return (spares ? [] : writesOf(alone(line, invocation)).writes)
    .filter(({ kind }) => kind === 'write' || kind === 'edit')
    .map(write => ({ kind: 'file', write, isEdit: isReadBefore(line, position, write.path) }))
}

function actsOfOne(line: Line, position: number, rows: readonly Irreversible[]): Act[] {
  const invocation = line.invocations[position] as Invocation
  const { program, args, wrappers, file, branches } = invocation
  const does = isDiskErased(invocation) ? 'erases a disk' : irreversibleAct(invocation, rows)
  // A script's other branches may never run, and what it does to files is seen afterwards.
  if (does)
    return file && branches.length > 0
      ? []
      : [{ kind: 'irreversible', command: spelt(invocation), does }]
  if (file) return []
  if (isIn(REMOVERS, program))
    return wrappers.includes('find') ? [] : removals(line, invocation, position)
  if (isIn(OVERWRITERS, program)) return overwrites(line, invocation, position)
  if (program === 'find') {
    const removes = args.some(
      (arg, at) =>
        arg === '-delete' ||
        (/^-(?:exec|ok)/.test(arg) && /\b(?:rm|unlink|shred)\b/.test(args.slice(at).join(' '))),
    )
    return removes ? [{ kind: 'find', invocation }] : []
  }
  if (program === 'rsync')
    return args.some(arg => arg.startsWith('--del')) ? [{ kind: 'rsync', invocation }] : []
  const call = gitCallOf(invocation)
  if (!call || !isIn(GIT_DISCARDS, call.subcommand)) return []
  const earlier = line.invocations.slice(0, position).flatMap(each => gitCallOf(each) ?? [])
  return [{ kind: 'git', call, earlier }]
}

export function actsOf(line: Line, rows: readonly Irreversible[]): Act[] {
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
  return [
    ...redirected,
    ...line.invocations.flatMap((_, position) => actsOfOne(line, position, rows)),
  ]
}

/** Whether the act's target depends on what only running would tell. */
export function isOpen(act: Act): boolean {
  if (act.kind === 'git') return ![act.call.cwd, ...act.call.args].every(isKnown)
  if (act.kind === 'find' || act.kind === 'rsync')
    return ![act.invocation.cwd, ...act.invocation.args].every(isKnown)
  return act.kind === 'unknown'
}
