import type { Mod } from './mod.js'

/** The lines of one file that differ between two versions. Each starts with `-` or `+`, or is `@` and a line's number. */
export type ChangedFile = { file: string; lines: string[] }

const MAX_LINE = 200
const MAX_EDITS = 2000
/** The lines of a skill that run something, or allow it. */
const RUNNING_LINE = /allowed-tools|\b(?:Bash|WebFetch|command:)|!`|```!/

/** A minified line is cut to the stretch in which it first differs. */
function cut(line: string, other = ''): string {
  if (line.length <= MAX_LINE) return line
  let at = 1
  while (at < line.length && line[at] === other[at]) at++
  const from = Math.max(1, at - MAX_LINE / 4)
  return `${line[0]}${from > 1 ? '…' : ''}${line.slice(from, from + MAX_LINE)}…`
}

/** What differs in the files that say what a plugin runs. Files that `first` names come first. */
export async function changedFiles(
  before: Mod,
  after: Mod,
  first: string[],
): Promise<ChangedFile[]> {
  const { structuredPatch } = await import('diff')
  const paths = new Set([...(await after.runningFiles()), ...(await before.runningFiles())])
  const changed = [...paths].flatMap(file => {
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
      const isProse = file.endsWith('.md') && !edits.some(line => RUNNING_LINE.test(line))
      return isProse
        ? []
        : [`@ line ${newStart}`, ...edits.map(line => cut(line, twins.get(line.charAt(0))))]
    })
    return lines?.length === 0
      ? []
      : { file, lines: lines ?? [`@ more than ${MAX_EDITS} lines differ`] }
  })
  return changed.toSorted((a, b) => Number(first.includes(b.file)) - Number(first.includes(a.file)))
}
