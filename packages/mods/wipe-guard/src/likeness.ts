// Whether a new text is an edit of the old one, or takes its place.

/** The share of the old text's pieces that the new one still has. */
function shareKept(before: string, after: string, piece: RegExp): number {
  const kept = new Set(after.match(piece))
  const pieces = before.match(piece) ?? []
  return pieces.length === 0 ? 1 : pieces.filter(each => kept.has(each)).length / pieces.length
}

export function linesKept(before: string, after: string): number {
  return shareKept(before, after, /\S(?:.*\S)?/g)
}

/** Whether an env file still gives a value to each of its names. */
export function keepsSettings(before: string, after: string): boolean {
  return shareKept(before, after, /(?<=^(?:export )?)\w+(?==["']?[^\s"'])/gm) === 1
}

export function keepsMostLines(before: string, after: string): boolean {
  return before === after || (!before.includes('\0') && linesKept(before, after) > 2 / 3)
}

/** A formatter may change every line, but it keeps the words. */
export function isRewritten(before: string, after: string): boolean {
  return shareKept(before, after, /[\p{L}\p{N}]+/gu) < 1 / 3
}
