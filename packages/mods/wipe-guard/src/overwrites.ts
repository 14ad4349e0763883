// The files on this machine that a copy, a move or a download writes over, in the line's own words.
import {
  type Invocation,
  isKnown,
  type Line,
  parseOptions,
  resolvePath,
  UNKNOWN,
  writesOf,
} from '@modyard/shell'

import type { Act } from './acts.js'
import { alone, type Copying, CP_KEEPING, isCopied, isReadBefore } from './earlier-files.js'
import { isRemote } from './remote-names.js'
import {
  isMirroring,
  RECURSIVE,
  RSYNC_IDLE,
  RSYNC_KEEPING,
  RSYNC_VALUED,
  SCP_VALUED,
  uploadOf,
} from './uploads.js'

/** The arguments that the shell matches against files: each one's path, with its pattern. */
export function patternsOf(line: Line, invocation: Invocation): Map<string, string | undefined> {
  const args = ['--', ...invocation.args.filter(arg => line.globs.has(arg))]
  const { writes } = writesOf(alone(line, { ...invocation, program: 'rm', path: 'rm', args }))
  return new Map(writes.map(({ path, glob }) => [path, glob]))
}

export function overwrites(line: Line, invocation: Invocation, position: number): Act[] {
  const { program, args } = invocation
  const { has, operands } = parseOptions(args)
  const isCopy = ['mv', 'cp'].includes(program)
  if (isCopy ? has(CP_KEEPING) : program === 'ln' && !has('-f --force')) return []
  const links = has('-n -h -T --no-dereference --no-target-directory') ? 'any' : 'file'
  // The reader leaves out a copy whose source is a pattern, so it is read as a name and matched later.
  const patterns = patternsOf(line, { ...invocation, args: operands })
  const globs = new Map([...line.globs].filter(([word]) => !isCopy || word === operands.at(-1)))
  return writesOf(alone({ ...line, globs }, invocation))
    .writes.filter(({ kind }) => kind === 'write' || kind === 'edit')
    .map(({ from, inside, ...write }) => ({
      kind: 'file',
      write: isKnown(`${from}${inside}`) ? { ...write, from, inside } : write,
      isEdit: isReadBefore(line, position, write.path),
      sources: patterns.get(from ?? ''),
      replacesLink: ['ln', 'mv', 'install'].includes(program) ? links : undefined,
    }))
}

/** A copy out of a container or through a cloud's tool is read as the `scp` that does the same. */
function asTransfer(invocation: Invocation): Invocation | undefined {
  if (invocation.program === 'rsync' || invocation.program === 'scp') return invocation
  const copy = uploadOf(invocation, true)
  if (!copy?.isCopy || !copy.sources.every(isRemote)) return undefined
  const args = [copy.isRecursive ? '-r' : '-q', '--', ...copy.sources, copy.target]
  return { ...invocation, program: 'scp', args }
}

/** An `rsync` or `scp` that ends on this machine. A download counts as a `cp` of files by those names. */
export function transfers(line: Line, position: number, copies: readonly Copying[]): Act[] {
  const invocation = asTransfer(line.invocations[position] as Invocation)
  if (!invocation) return []
  const { program, args, cwd } = invocation
  const isRsync = program === 'rsync'
  const { operands, has } = parseOptions(args, isRsync ? RSYNC_VALUED : SCP_VALUED)
  const target = operands.at(-1) ?? ''
  if (isRemote(target)) return []
  if (isRsync && (isMirroring(invocation) || !operands.some(isRemote))) {
    const earlier = copies.filter(copy => copy.position < position)
    return [{ kind: 'rsync', invocation, isCopied: isCopied(earlier, resolvePath(cwd, target)) }]
  }
  if (isRsync && has(`${RSYNC_IDLE} ${RSYNC_KEEPING}`)) return []
  const files = operands.slice(0, -1).map(word => word.replace(/^[^/]+:/, '$&/'))
  const named = overwrites(
    line,
    { ...invocation, program: 'cp', args: ['--', ...files, target] },
    position,
  )
  const bringsMany = has(RECURSIVE) || files.some(file => file.includes('*'))
  const names = files.map(file => {
    const name = file.replace(isRsync ? /.*\// : /.*\/(?=.)/, '')
    return name === '.' ? '' : name.replaceAll(UNKNOWN, '*')
  })
  const folder = resolvePath(cwd, target)
  return bringsMany && isKnown(folder) ? [...named, { kind: 'download', folder, names }] : named
}
