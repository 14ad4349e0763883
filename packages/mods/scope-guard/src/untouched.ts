import { readContent, targetsOf, textIn, writingLineOf } from '@modyard/changes'
import { type Host, mapInBatches } from '@modyard/kit'
import { type Write, writesOf } from '@modyard/shell'
import type { ToolCallInput } from 'claude-code'

/** For each alternative of the patterns, the longest text that a match must hold. */
function needlesOf(patterns: string): string[] {
  return patterns
    .toLowerCase()
    .replace(/\([^()]*\)[*?{]|\[[^\]]*\]|.[*?]|.\{[\d,]*\}/g, '\0')
    .split(/[\n|]/)
    .map(each => each.split(/[\0.+^$()[\]{}<>\\]/).reduce((a, b) => (b.length > a.length ? b : a)))
}

/** Whether a write may change a file with this text. What it cannot foresee is counted afterwards. */
export function mayChange({ kind, text: put, replaced }: Write, text: string): boolean {
  if (kind !== 'edit') return kind !== 'write' || put !== text
  if (!replaced) return put !== ''
  const lowered = text.toLowerCase()
  return needlesOf(replaced).some(needle => lowered.includes(needle))
}

/** The files that a command names but will leave as they are, as `sed -i` does where nothing matches. */
export async function untouchedBy($: Host, call: ToolCallInput): Promise<Set<string>> {
  const line = await writingLineOf($, call)
  const targets = line ? await targetsOf($, writesOf(line).writes) : []
  const byFile = [...Map.groupBy(targets, target => target.realPath)]
  const untouched = await mapInBatches(byFile, async ([file, own]) => {
    if (own.some(({ kind, write }) => kind !== 'file' || write.kind === 'remove')) return []
    const text = textIn(await readContent($, file))
    return text === undefined || own.some(({ write }) => mayChange(write, text)) ? [] : [file]
  })
  return new Set(untouched.flat())
}
