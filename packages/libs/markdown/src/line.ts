const TAB_STOP = 4

/** What is left of a line, and the column where that starts. */
export type Line = { text: string; column: number }

function advance(column: number, character: string | undefined): number {
  return character === '\t' ? column + TAB_STOP - (column % TAB_STOP) : column + 1
}

/** The columns of white space that the line starts with, counted no further than `limit`. */
export function indentOf({ text, column }: Line, limit: number): number {
  let end = column
  for (let at = 0; end - column < limit && (text[at] === ' ' || text[at] === '\t'); at++) {
    end = advance(end, text[at])
  }
  return end - column
}

/** Drops up to `columns` of leading white space. A tab that is used only in part becomes spaces. */
export function outdent(line: Line, columns: number): Line {
  const target = line.column + columns
  let { column } = line
  let at = 0
  while (column < target && (line.text[at] === ' ' || line.text[at] === '\t')) {
    column = advance(column, line.text[at++])
  }
  const spare = Math.max(0, column - target)
  return { text: ' '.repeat(spare) + line.text.slice(at), column: column - spare }
}

export function skip(line: Line, characters: number): Line {
  return { text: line.text.slice(characters), column: line.column + characters }
}

export function isBlank({ text }: Line): boolean {
  return !/[^ \t]/.test(text)
}
