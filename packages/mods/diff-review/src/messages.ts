import { counted, oneLine } from '@modyard/kit'

import { MAX_LISTED, type Pending } from './pending.js'
import type { Done, Outcome, Stopped } from './revert.js'
import type { Action, Listing } from './reviewer.js'
import { summaryOf } from './summary.js'

export const ON = "On: Claude's changes are recorded for review."
export const OFF = 'Off: new changes are not recorded. /diff-review on turns it on.'
export const NOTHING_PENDING = 'No changes to review.'
export const UNSURE = 'changed while a command ran, and may be your own work'
const MAX_OUTCOMES = 20

type Sentence = (name: string, detail: string | undefined) => string

const DONE: Record<Done, Sentence> = {
  kept: name => `Kept ${name}.`,
  reverted: name => `Reverted ${name}.`,
  rewound: name =>
    `Reverted ${name} to your version. Claude's earlier change overlaps your edit, and stays.`,
  removed: name => `Reverted ${name}: it was new, so it is removed.`,
  restored: (name, origin) => `Reverted ${origin ?? name}: it was deleted, and is back.`,
  moved: (name, origin) => `Reverted ${name}: it is back at ${origin}.`,
  stripped: name =>
    `Reverted ${name}: it was new, and stays for the lines that were added or kept since.`,
  undone: name => `Undid the revert of ${name}.`,
  stayed: (name, origin) => `${name} did not go back to ${origin}. Move it by hand.`,
  'set-aside': (name, copy) =>
    `${name} has since been edited in the same lines, and stays as it is.${copy ? ` What it held before the revert is in ${copy}` : ''}`,
}

const STOPPED: Record<Stopped, Sentence> = {
  overlap: name =>
    `Your edit and Claude's overlap in ${name}. Mend those lines by hand; other hunks can be reverted one by one.`,
  tangled: name =>
    `Another change in the review overlaps this one in ${name}. /diff-review revert everything <file> takes back both.`,
  brought: name =>
    `${name} is older than the command that made it appear, so it may be the only copy. To remove it, revert it by name.`,
  changed: name => `${name} has changed since it was shown. Look again.`,
  'not-held': name => `No copy of ${name} is held: it is too large, or could not be read.`,
  blocked: name =>
    `${name} cannot go back, as another file or a folder with files in it is in the way.`,
}

export function isDone({ kind }: Outcome): boolean {
  return kind in DONE
}

function sentenceOf({ name, kind, isHunk, detail }: Outcome): string {
  return oneLine({ ...DONE, ...STOPPED }[kind](isHunk ? `a hunk of ${name}` : name, detail))
}

function linesFrom(lines: readonly (string | false)[]): string {
  return lines.filter(Boolean).join('\n')
}

export function andMore(count: number, noun: string): string {
  return `and ${counted(count, `more ${noun}`)}`
}

/** What needs the user's attention comes first, as a long report is cut. */
export function reportOf(verb: Action['verb'], outcomes: readonly Outcome[]): string {
  if (outcomes.length === 0) return 'No revert to undo.'
  const isPlain = (outcome: Outcome): number =>
    Number(isDone(outcome) && outcome.kind !== 'set-aside')
  const shown = outcomes.toSorted((a, b) => isPlain(a) - isPlain(b)).slice(0, MAX_OUTCOMES)
  const isStopped = verb !== 'keep' && !outcomes.every(isDone)
  return linesFrom([
    isStopped && 'No file was changed.',
    ...shown.map(sentenceOf),
    outcomes.length > shown.length &&
      `And ${counted(outcomes.length - shown.length, 'more file')}.`,
    isStopped &&
      verb === 'revert' &&
      '/diff-review keep <file> takes a file off the list, so that the others can go back.',
  ])
}

/** By topic: one for each file, or one for all of many. */
export function notesForModel(outcomes: readonly Outcome[]): [topic: string, note: string][] {
  const told = outcomes.filter(
    outcome => isDone(outcome) && !['kept', 'set-aside', 'stayed'].includes(outcome.kind),
  )
  const names = told.slice(0, MAX_OUTCOMES).map(({ name }) => JSON.stringify(name))
  const many = `${names.join(', ')} ${andMore(told.length - names.length, 'file')}`
  const subjects = told.length > names.length ? [many] : names
  return subjects.map((name, n) => [
    name,
    told[n]?.kind === 'undone'
      ? `diff-review: the user undid a revert in ${name}, so that change of yours is back. Read the file again before you edit it.`
      : `diff-review: the user reverted ${told[n]?.isHunk ? 'part of ' : ''}your change to ${name}. Do not make it again unless asked, and read the file again before you edit it.`,
  ])
}

function rowOf(file: Pending): string {
  const { added, removed, tags, blocks } = summaryOf(file)
  const counts = added + removed > 0 && `+${added} -${removed}`
  const hunks = blocks().length
  return [oneLine(file.name), counts, hunks > 1 && `${hunks} hunks`, tags]
    .filter(Boolean)
    .join('  ')
}

function rowsOf(heading: string, files: readonly Pending[]): string {
  if (files.length === 0) return ''
  return linesFrom([
    heading,
    ...files.slice(0, MAX_LISTED).map(file => `  ${rowOf(file)}`),
    files.length > MAX_LISTED && `  and ${files.length - MAX_LISTED} more`,
  ])
}

export function listOf({ sure, unsure, turn }: Listing): string {
  const text = linesFrom([
    rowsOf(`${counted(sure.length, 'file')} to review${turn ? ` from turn ${turn}` : ''}:`, sure),
    rowsOf(`Unsure: ${counted(unsure.length, 'file')} ${UNSURE}:`, unsure),
  ])
  return text || NOTHING_PENDING
}

export function leftAloneOf(unsure: readonly Pending[], scope: string): string {
  if (unsure.length === 0) return ''
  const rows = rowsOf(`Left alone: ${counted(unsure.length, 'file')} ${UNSURE}:`, unsure)
  return `${rows}\n${`/diff-review revert unsure ${scope}`.trimEnd()} takes back these too.`
}

export function confirmationOf(unsure: readonly Pending[], typed: string): string {
  const rows = rowsOf(
    `No file was changed yet. ${counted(unsure.length, 'file')} ${UNSURE}:`,
    unsure,
  )
  return `${rows}\nTo take these back, give /diff-review revert ${typed} again.`
}

export const MAX_TURNS = 20

export function turnsList(listings: readonly Listing[], prompts: readonly string[]): string {
  const rows = listings.slice(0, MAX_TURNS).map(({ sure, unsure, turn = 0 }) => {
    const counts = [
      sure.length > 0 && counted(sure.length, 'file'),
      unsure.length > 0 && `${unsure.length} unsure`,
    ]
    const left = counts.filter(Boolean).join(', ')
    return `turn ${turn}  ${left}  ${oneLine(prompts[turn - 1] ?? '')}`.trimEnd()
  })
  const next = listings[MAX_TURNS]
  const more = next !== undefined && `and earlier ones, such as /diff-review list turn ${next.turn}`
  return linesFrom([...rows, more]) || NOTHING_PENDING
}

/** At most 200 hunks in all. */
export function hunksOf(files: readonly Pending[]): string {
  let room = MAX_LISTED
  const parts = files.slice(0, MAX_LISTED).flatMap(file => {
    const blocks = summaryOf(file).blocks().slice(0, room)
    room -= blocks.length
    const shown = blocks.flatMap(({ patch, isShared, hiddenLines }, at) => [
      `Hunk ${at + 1}${isShared ? ', overlaps another edit' : ''}: ${patch}`,
      hiddenLines > 0 && andMore(hiddenLines, 'line'),
    ])
    return [rowOf(file), ...shown]
  })
  return linesFrom(parts) || NOTHING_PENDING
}
