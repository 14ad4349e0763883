import { counted, keepStart, oneLine } from '@modyard/kit'

import type { Refusal } from './kernel.js'
import type { Found } from './source.js'
import type { Trip } from './trips.js'

export const NAME = 'deviation-kernel'

/** A conversation that holds these words has been told of a kernel. */
export const OPENING = 'lists what this project refuses on purpose.'
export const GONE = 'The project has no kernel now: its earlier refusals no longer apply.'

const MAX_LISTED = 8

const HELD = {
  refused: 'was held, and the user did not allow it',
  unattended: 'was held, with no one to allow it',
  blocked: 'was blocked',
}

/** What each conversation is told; empty for a project that refuses nothing. */
export function standingText(found: Found | undefined): string {
  if (!found?.refusals.length || !found.mayQuote) return ''
  return `${found.name} ${OPENING} Check each part of your work against it; elsewhere take the usual answer.\n${found.text}`
}

export function changedText(standing: string): string {
  return standing ? `The kernel has changed, and this replaces any earlier one. ${standing}` : GONE
}

export function listed(lines: string[], most = MAX_LISTED): string[] {
  return lines.length > most
    ? [...lines.slice(0, most), `… and ${lines.length - most} more`]
    : lines
}

/** A problem of the whole file has no line, and names the file itself. */
export function problemLines({ name, problems }: Found, most = 50): string[] {
  return listed(
    problems.map(({ line, text }) => (line ? `${name} line ${line}: ${text}` : text)),
    most,
  )
}

function sentence(text: string): string {
  return /[.!?。]$/.test(text) ? text : `${text}.`
}

export function ruleLine({ id, text, instead }: Refusal): string {
  return `${id}: ${sentence(text)}${instead && ` Instead: ${sentence(instead)}`}`
}

export function placeOf({ file, line }: Pick<Trip, 'file' | 'line'>): string {
  return line ? `${file}:${line}` : file
}

function tripLines(trips: Trip[]): string {
  const entries = trips.map(trip =>
    [`${placeOf(trip)} adds${trip.quote ? `: ${trip.quote}` : ' a tell'}`, ruleLine(trip.refusal)]
      .map(oneLine)
      .join('\n  '),
  )
  return listed(entries).join('\n')
}

export function tripQuestion(trips: Trip[]): string {
  const entries = trips.map(({ file, line, quote, refusal: { id, text, instead } }) =>
    [
      `Claude wants to add ${quote ? 'this' : 'something'} to ${file}${line ? `, line ${line}` : ''}${quote ? ':' : '.'}`,
      quote && `    ${quote}`,
      `That breaks ${id}: ${sentence(keepStart(text, 200))}`,
      instead && `Instead: ${sentence(keepStart(instead, 200))}`,
    ]
      .filter(Boolean)
      .map(oneLine)
      .join('\n'),
  )
  return `${listed(entries, 2).join('\n')}\nAllow it in ${new Set(trips.map(trip => trip.file)).size > 1 ? 'these files' : 'this file'}?`
}

export function tripDenial(trips: Trip[], why: keyof typeof HELD): string {
  const ids = [...new Set(trips.map(({ refusal }) => refusal.id))].slice(0, 3).join(', ')
  return `this change ${HELD[why]}. Redo it without what ${ids} refuses.\n${tripLines(trips)}\nRenaming the tell is no fix. If it is needed or the match is mistaken, tell the user, who can ${why === 'blocked' ? 'switch to /kernel mode ask' : 'allow it'} or exempt the file.`
}

export function tripNote(trips: Trip[]): string {
  return `${NAME}: a change that has been made brought back what the project's kernel refuses.\n${tripLines(trips)}\nIf it is your work, rework it or tell the user why it has to stay. If they made it, leave it.`
}

export function summaryOf(found: Found): string {
  const tells = found.refusals.flatMap(refusal => refusal.tells).length
  return `${found.name}: ${counted(found.refusals.length, 'refusal')}, ${counted(tells, 'tell')}`
}

/** A refusal for `/kernel`, with how each of its tells was understood. */
export function readingOf(refusal: Refusal): string[] {
  const tells = refusal.tells.map(({ label, meaning }) => `  ${label} · ${meaning}`)
  return [
    ruleLine(refusal),
    ...(tells.length > 0 ? tells : ['  No tells, so no edit is held for it']),
  ]
}
