// What a line has done with a file by the time that it destroys it.
import { type Invocation, type Line, resolvePath, writesOf } from '@modyard/shell'

/** A `cp` or `mv`. If `to` is a folder, the file lands at `inside`. */
export type Copying = {
  position: number
  from: string
  to: string
  inside: string
  isMove: boolean
}

/** With one of these, `cp` and `mv` overwrite nothing for good. */
export const CP_KEEPING = '-n --no-clobber -b --backup'

/** The line with nothing in it but this invocation. */
export function alone(line: Line, invocation: Invocation): Line {
  return { ...line, invocations: [invocation], redirects: [], unknowns: [] }
}

export const holds = (folder: string, path: string): boolean => `${path}/`.startsWith(`${folder}/`)

/** Whether anything before this place in the line takes the file as its input. */
export function isReadBefore(line: Line, position: number, path: string): boolean {
  const isIt = (cwd: string, word: string): boolean => resolvePath(cwd, word) === path
  return (
    line.redirects.some(
      each => each.kind === 'read' && each.position < position && isIt(each.cwd, each.word),
    ) ||
    line.invocations
      .slice(0, position)
      .some(
        ({ program, cwd, args }) =>
          !['ls', 'test', '[', '[[', 'echo', 'stat', 'wc', 'rm', 'touch'].includes(program) &&
          args.some(arg => isIt(cwd, arg)),
      )
  )
}

export function copiesIn(line: Line): Copying[] {
  return line.invocations.flatMap((invocation, position) => {
    if (!['cp', 'mv'].includes(invocation.program)) return []
    const isMove = invocation.program === 'mv'
    return writesOf(alone(line, invocation)).writes.flatMap(({ from, path, inside }) =>
      from ? { position, from, to: path, inside: inside ? `${path}/${inside}` : path, isMove } : [],
    )
  })
}

/** Whether the file, or a folder that holds it, has gone somewhere else first. */
export function isCopied(copies: readonly Copying[], path: string): boolean {
  return copies.some(({ from }) => holds(from, path))
}

/** Where the files are now that will be at or beneath `path`: in `mv a old && rm old`, it is `a` that goes. */
export function movedTo(copies: readonly Copying[], path: string): string[] {
  const moves = copies.filter(({ isMove }) => isMove)
  return moves.flatMap(({ from, to, inside, position }) => {
    if (!holds(path, inside) && !holds(to, path)) return []
    const later = copies.filter(copy => copy.position > position)
    if (isCopied(later, inside)) return []
    const origin = holds(path, inside) ? from : from + path.slice(to.length)
    return [
      origin,
      ...movedTo(
        copies.filter(copy => copy.position < position),
        origin,
      ),
    ]
  })
}
