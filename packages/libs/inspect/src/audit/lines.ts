import type { Mod } from './mod.js'

/** The lines of one file that differ between two versions. Each starts with `-` or `+`, or is `@` and a line's number. */
export type ChangedFile = { file: string; lines: string[] }

const MAX_LINE = 200
const MAX_EDITS = 2000

/** A minified line is cut to the stretch in which it first differs. */
function cut(line: string, other = ''): string {
  if (line.length <= MAX_LINE) return line
  let at = 1
  while (at < line.length && line[at] === other[at]) at++
  const from = Math.max(1, at - MAX_LINE / 4)
  return `${line[0]}${from > 1 ? '…' : ''}${line.slice(from, from + MAX_LINE)}…`
}

/** What differs in the files that a plugin runs or loads. Files that `first` names come first. */
export async function changedFiles(
  before: Mod,
  after: Mod,
  first: string[],
): Promise<ChangedFile[]> {
  const { structuredPatch } = await import('diff')
  // An installed copy has packages that Claude Code fetched for it, and its update has not yet.
  const earlier = before.watched.filter(file => !file.includes('node_modules/'))
  const changed = [...new Set([...after.watched, ...earlier])].flatMap(file => {
    const [was, is] = [before.files.text(file), after.files.text(file)]
    if (was === is)
      return before.files.digest(file) === after.files.digest(file)
        ? []
        : { file, lines: ['@ not text, or too large to compare'] }
    const patch = structuredPatch(file, file, was ?? '', is ?? '', '', '', {
      context: 0,
      maxEditLength: MAX_EDITS,
    })
    const lines = patch?.hunks.flatMap(({ newStart, lines: all }) => {
      const edits = all.filter(line => /^[-+]/.test(line))
      const twins = new Map(
        ['-', '+'].map(sign => [sign, edits.find(line => !line.startsWith(sign))]),
      )
      return [`@ line ${newStart}`, ...edits.map(line => cut(line, twins.get(line.charAt(0))))]
    })
    return { file, lines: lines ?? [`@ more than ${MAX_EDITS} lines differ`] }
  })
  const isFirst = ({ file }: ChangedFile): number =>
    Number(first.some(path => `${file}/`.startsWith(`${path}/`)))
  return changed.toSorted((a, b) => isFirst(b) - isFirst(a))
}
