/** Stands for a stretch of text that cannot be known. No real argument can hold it. */
export const UNKNOWN = '\0'

export function isKnown(word: string): boolean {
  return !word.includes(UNKNOWN)
}

/** Whether some filling of the word's unknown stretches gives `value`. */
export function mayBe(word: string, value: string): boolean {
  if (isKnown(word)) return word === value
  const [first, ...middle] = word.split(UNKNOWN) as [string, ...string[]]
  const last = middle.pop()!
  let at = first.length
  for (const piece of middle) {
    const found = value.indexOf(piece, at)
    if (found < 0) return false
    at = found + piece.length
  }
  return value.startsWith(first) && value.slice(at).endsWith(last)
}

/** The word with `…` for each unknown stretch, for a message. */
export function shown(word: string): string {
  return word.replaceAll(UNKNOWN, '…')
}

/** A table's row for a name that the user chose, which may be `constructor`. */
export function rowOf<Row>(table: Readonly<Record<string, Row>>, name: string): Row | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined
}

/** `name=value` as its two halves. Without `=` there is no value. */
export function splitPair(word: string): [name: string, value?: string] {
  return word.split(/=([^]*)/, 2) as [string, string?]
}

/** A look-up into a table whose keys are lists of names: `{ 'timeout gtimeout': row }`. */
export function rowsByName<Row>(table: Readonly<Record<string, Row>>): ReadonlyMap<string, Row> {
  return new Map(
    Object.entries(table).flatMap(([names, row]) => names.split(' ').map(name => [name, row])),
  )
}
