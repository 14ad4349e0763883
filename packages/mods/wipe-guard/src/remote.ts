// What a line that runs on another machine or in a container destroys there.
import { nameOf } from '@modyard/kit'
import {
  type Invocation,
  isKnown,
  type Line,
  parseOptions,
  resolvePath,
  writesOf,
} from '@modyard/shell'

import type { Act } from './acts.js'
import { discardOf } from './discards.js'
import { isDatabase, isLeftover, isPrecious } from './disposable.js'
import { alone, copiesIn, CP_KEEPING, isReadBefore } from './earlier-files.js'
import { BLANK, FOLDER, isDisposable, TEMPORARY } from './remote-names.js'
import { isMirroring, uploadHarm } from './uploads.js'

function isHarmless(act: Act): boolean {
  if (act.kind === 'file') {
    const { path, kind } = act.write
    // Writing a file there is how it is edited, how it is deployed, and how a backup is made.
    if (kind !== 'remove' && !act.isDatabase && (!isDatabase(path) || /backup/i.test(path)))
      return true
    return act.isEdit || isDisposable(act.entersLink ? `${path}/*` : path)
  }
  if (act.kind === 'find') {
    const { args, cwd } = act.invocation
    if (args.includes('-empty') && !args.some(arg => /^(?:!|-not|-or?)$/.test(arg))) return true
    const end = args.findIndex(arg => /^[-(!]/.test(arg))
    const names = args.filter((_, at) => /^-i?name$/.test(args[at - 1] ?? ''))
    const folders = end > 0 ? args.slice(0, end) : ['.']
    const isNarrowed = names.length > 0 && !args.some(arg => /^(?:!|-not)$/.test(arg))
    return folders.every(folder =>
      (isNarrowed ? names : ['*']).every(name =>
        isDisposable(resolvePath(cwd, `${folder}/${name}`)),
      ),
    )
  }
  if (act.kind === 'rsync')
    return !isMirroring(act.invocation) || !uploadHarm(act.invocation, { isThere: true })
  if (act.kind !== 'git') return ['upload', 'download', 'move'].includes(act.kind)
  // Putting a checkout on a remote's commit is a deploy, and `git checkout main` is a switch.
  const { changes, source = '', mayBeRevision, cleans, stash } = discardOf(act.call) ?? {}
  const isSwitch = mayBeRevision && changes?.length === 1 && !/^\.|\D\.[a-z]+$/.test(changes[0]!)
  const isDeploy = /\/|^FETCH_HEAD$|^@\{u/.test(source) || !isKnown(source)
  return (
    !cleans &&
    stash === undefined &&
    (!changes || isDeploy || isSwitch || changes.every(name => isLeftover(name, true)))
  )
}

/**
 * What a remote line does if it puts a template, its own text or nothing in a secret's place without
 * looking first. With `isFedOwn`, its input is this machine's own settings, which are as bad.
 */
export function blankingHarm(
  line: Line,
  isFedOwn: boolean,
  isKept: (path: string) => boolean,
): string | undefined {
  const { invocations } = line
  // Text that starts with an unknown part comes from a file or a program, as in a deploy.
  const isSpeltOut = (text: string | undefined): boolean =>
    text !== undefined && isKnown(text.slice(0, 1))
  const isEcho = (at: number): boolean => /^(?:echo|printf)$/.test(invocations[at]?.program ?? '')
  const isBlank = ({ program, args, stdin }: Invocation, at: number): boolean =>
    program === 'truncate' ||
    ((isFedOwn || isSpeltOut(stdin) || (program === 'tee' && isEcho(at - 1))) &&
      (program === 'tee'
        ? !parseOptions(args).has('-a --append')
        : program === 'cat' && args.every(arg => arg.startsWith('-')))) ||
    (['cp', 'mv', 'cat'].includes(program) &&
      !parseOptions(args).has(CP_KEEPING) &&
      args.some(arg => BLANK.test(arg)))
  const isOverwritten = (path: string, position: number): boolean =>
    isPrecious(path) &&
    !(
      BLANK.test(path) ||
      TEMPORARY.test(path) ||
      /\.(?:new|tmp)$/.test(path) ||
      isReadBefore(line, position, path) ||
      isKept(path)
    ) &&
    !invocations
      .slice(0, position)
      .some(({ program, args, cwd }) =>
        ['test', '[', '[['].includes(program)
          ? args.some(arg => resolvePath(cwd, arg) === path)
          : program === 'git' && args[0] === 'clone',
      )
  const copies = copiesIn(line).filter(
    ({ position }) => !parseOptions(invocations[position]!.args).has(CP_KEEPING),
  )
  const isLost = (path: string, position: number): boolean =>
    isOverwritten(path, position) ||
    copies.some(
      copy =>
        copy.from === path &&
        copy.position > position &&
        isOverwritten(FOLDER.test(nameOf(copy.to)) ? copy.inside : copy.to, copy.position),
    )
  const isBlanked =
    invocations.some(
      (each, at) =>
        isBlank(each, at) &&
        writesOf(alone(line, each)).writes.some(({ path }) => isLost(path, at)),
    ) ||
    line.redirects.some(
      ({ kind, text, cwd, word, position }) =>
        kind === 'write' &&
        (isSpeltOut(text) ||
          isEcho(position) ||
          invocations.slice(position, position + 1).some(each => isBlank(each, position))) &&
        isLost(resolvePath(cwd, word), position),
    )
  return isBlanked
    ? 'overwrites a file of secrets on another machine or in a container, if one is there'
    : undefined
}

/** What an act of a remote line does that cannot be taken back. */
export function remoteHarm(act: Act): string | undefined {
  if (act.kind === 'irreversible') return act.does
  return isHarmless(act) ? undefined : 'discards files on another machine or in a container'
}
