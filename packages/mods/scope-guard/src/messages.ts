import { counted, keepEnd, keepStart, oneLine, type Part } from '@modyard/kit'

import { NO_LIMIT } from './turn.js'

export type Stop = { limit: number; soFar: readonly string[]; next: readonly string[] }

export type Figures = { count: number; planned: number; limit: number }

const WHAT_NEXT = {
  user: 'The user did not allow more. Do not make it another way: say what is left and why, and end your turn.',
  judge:
    'It does not seem to serve the request. Leave it out, finish what was asked, and say what you left.',
  limit:
    'No one can allow more now. Do not make it another way: finish what you can, and say what is left.',
}

function listed(files: readonly string[], most: number): string {
  const names = files.slice(0, most).map(file => keepEnd(oneLine(file), 100))
  return names.join(', ') + (files.length > most ? ` and ${files.length - most} more` : '')
}

function soFarOf({ soFar }: Pick<Stop, 'soFar'>, most: number): string {
  return soFar.length === 0
    ? 'no file yet'
    : `${counted(soFar.length, 'file')} (${listed(soFar, most)})`
}

function nextOf({ next }: Stop, most: number): string {
  return next.length === 0 ? 'files that the call does not name' : listed(next, most)
}

export function questionOf(stop: Stop, request: string): string {
  return [
    ...(request ? [`You asked: ${keepStart(oneLine(request), 64)}`] : []),
    `Changed so far: ${soFarOf(stop, 6)}`,
    `The limit is ${stop.limit}. Lift it for this turn, starting with ${nextOf(stop, 4)}?`,
  ].join('\n')
}

export function denialOf(stop: Stop, by: keyof typeof WHAT_NEXT): string {
  return `this change is past the limit. ${WHAT_NEXT[by]}\nIt was to ${nextOf(stop, 20)}. This turn has changed ${soFarOf(stop, 40)}, and the limit is ${stop.limit}. The user's next message starts a new count, and /scope <n> sets the limit.`
}

export function limitNote(limit: number, hasJudge: boolean): string {
  if (limit === NO_LIMIT) return raisedNote(limit)
  const more = hasJudge
    ? 'Work that the request needs may go past it.'
    : 'If you need more, say so first.'
  return `scope-guard: the limit is ${counted(limit, 'file')} changed per turn, by any tool or subagent. ${more}`
}

export const OFF_NOTE = 'scope-guard: it is off, so there is no limit on changed files.'

export function raisedNote(limit: number): string {
  const now =
    limit === NO_LIMIT
      ? 'this turn now has no limit'
      : `this turn's limit is now ${counted(limit, 'file')}`
  return `scope-guard: ${now}. Keep to what was asked.`
}

export function overshootNote({ soFar, limit }: Stop, hasJudge: boolean): string {
  const next = hasJudge ? 'will be checked against the request' : "needs the user's yes"
  return `scope-guard: this turn has now changed ${soFarOf({ soFar }, 40)}, past the limit of ${limit}. The next change ${next}.`
}

export function uncheckedLine(count: number, limit: number, isRefused: boolean): string {
  return `This turn changed ${counted(count, 'file')}, past the limit of ${limit}, ${isRefused ? 'and the judge said no' : 'unchecked'}.`
}

function figureOf({ count, planned, limit }: Figures): string {
  return `scope ${count}/${limit === NO_LIMIT ? '∞' : limit}${planned > 0 ? ` +${planned} planned` : ''}`
}

export function bandOf(figures: Figures): Part[] {
  const { count, planned, limit } = figures
  if (count + planned === 0) return []
  const text = figureOf(figures)
  return [
    count < limit ? { text, isDim: true, priority: 45 } : { text, color: 'warning', priority: 90 },
  ]
}

export function statusOf(figures: Figures, soFar: readonly string[], hasJudge: boolean): string {
  const files = soFar.length > 0 ? `: ${listed(soFar, 40)}` : ''
  const judge = hasJudge
    ? 'on: at the limit, Haiku may double it'
    : 'off: at the limit, you are asked'
  return `${figureOf(figures)}${files}\nThe judge is ${judge}.`
}
