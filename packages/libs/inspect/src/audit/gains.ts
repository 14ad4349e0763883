import { beyond, difference, type Footprint } from '@modyard/footprint'

import type { Mod } from './mod.js'

/** An entry that is new. `was` is the one that it replaces, and `line` the source at its `place`. */
export type Gain = { entry: string; was?: string; place?: string; line?: string }

const MAX_LINE = 160

/** What an entry is about, where it has a name apart from its value. */
function subjectOf(entry: string): string | undefined {
  if (entry.startsWith('digest ')) return entry.replace(/ \S+$/, '')
  return /^(?:settings-hook|mcp-server|language-server|monitor|shell-line) .*?: /.exec(entry)?.[0]
}

export function gainsOver(
  allowed: Footprint,
  { evidence, files }: Mod,
  footprint: Footprint,
): Gain[] {
  const lost = new Map(difference(allowed, footprint).lost.map(entry => [subjectOf(entry), entry]))
  const places = new Map(
    evidence.toReversed().map(({ kind, name, place }) => [`${kind} ${name}`, place]),
  )
  return beyond(allowed, footprint).map(entry => {
    const [subject, place] = [subjectOf(entry), places.get(entry)]
    const [, file, number] = /^(.+):(\d+)$/.exec(place ?? '') ?? []
    const line = file && files.text(file)?.split('\n')[Number(number) - 1]?.trim()
    return {
      entry,
      was: subject && lost.get(subject),
      place,
      line: line && line.length <= MAX_LINE ? line : undefined,
    }
  })
}

/** `say` words a plain gain, such as "It gains call fs.read." */
export function describeGain(
  { entry, was, place, line }: Gain,
  say: (entry: string) => string,
): string {
  const subject = subjectOf(entry)
  if (entry.startsWith('digest ')) {
    const what = subject?.slice('digest '.length)
    return was ? `There is a change in ${what}.` : `It now runs or loads ${what}.`
  }
  if (was && subject)
    return `${subject}was "${was.slice(subject.length)}", and is now "${entry.slice(subject.length)}".`
  return say(entry) + (line ? ` ${place}: ${line}` : place ? ` See ${place}.` : '')
}
