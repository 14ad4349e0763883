import { indentOf, isBlank, type Line, outdent, skip } from './line.js'

/** A quote, or a list item whose lines are indented by `width`. */
export type Container = { kind: 'quote' } | { kind: 'item'; width: number; isEmpty: boolean }

export const CODE_INDENT = 4

const LIST_MARKER = /^(?:[-+*]|(\d{1,9})[.)])(?=[ \t]|$)/

export function isRule(text: string): boolean {
  return /^(?:-{3,}|\*{3,}|_{3,})$/.test(text.replace(/[ \t]/g, ''))
}

/** The line without its indent, or `undefined` if it is indented as code. */
export function unindented(line: Line): Line | undefined {
  return indentOf(line, CODE_INDENT) < CODE_INDENT ? outdent(line, CODE_INDENT) : undefined
}

function afterQuoteMark(line: Line): Line | undefined {
  const bare = unindented(line)
  return bare?.text.startsWith('>') ? outdent(skip(bare, 1), 1) : undefined
}

/** The rest of the line, if it carries on this container. */
export function carryOn(container: Container, line: Line): Line | undefined {
  if (container.kind === 'quote') return afterQuoteMark(line)
  const { width, isEmpty } = container
  const isInside = isBlank(line) ? !isEmpty : indentOf(line, width) >= width
  return isInside ? outdent(line, width) : undefined
}

/** The container that starts here, if one does, and the rest of the line. */
export function containerAt(line: Line, isInParagraph: boolean): [Container, Line] | undefined {
  const quoted = afterQuoteMark(line)
  if (quoted) return [{ kind: 'quote' }, quoted]

  const bare = unindented(line)
  const marker = bare && LIST_MARKER.exec(bare.text)
  if (!marker || isRule(bare.text)) return undefined
  const rest = skip(bare, marker[0].length)
  const isEmpty = isBlank(rest)
  if (isInParagraph && (isEmpty || Number(marker[1] ?? 1) !== 1)) return undefined
  const spaces = indentOf(rest, CODE_INDENT + 1)
  const gap = isEmpty || spaces > CODE_INDENT ? 1 : spaces
  return [{ kind: 'item', width: rest.column + gap - line.column, isEmpty }, outdent(rest, gap)]
}
