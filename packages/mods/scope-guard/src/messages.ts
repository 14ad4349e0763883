import { counted, keepEnd, keepStart, oneLine, type Part } from '@modyard/kit'

import type { Settings } from './settings.js'

export type Stop = {
  limit: number
  goal: string | undefined
  soFar: readonly string[]
  next: readonly string[]
}

export const NAME = 'scope-guard'

export const CHOICES = ['Allow this change', 'Allow all this turn', 'No, stop'] as const

function listed(files: readonly string[], most: number): string {
  const names = files.slice(0, most).map(file => keepEnd(oneLine(file), 100))
  return names.join(', ') + (files.length > most ? ` and ${files.length - most} more` : '')
}

function soFarOf({ soFar }: Stop, most: number): string {
  return soFar.length === 0
    ? 'no file yet'
    : `${counted(soFar.length, 'file')} (${listed(soFar, most)})`
}

function nextOf({ next }: Stop, most: number): string {
  return next.length === 0 ? 'files that the call does not name' : listed(next, most)
}

export function questionOf(stop: Stop): string {
  return [
    ...(stop.goal ? [`You asked: ${keepStart(oneLine(stop.goal), 120)}`] : []),
    `Changed so far: ${soFarOf(stop, 8)}`,
    `The limit is ${stop.limit}. Let Claude change ${nextOf(stop, 5)}?`,
  ].join('\n')
}

export function denialOf(stop: Stop, wasAsked: boolean): string {
  return [
    `the change to ${nextOf(stop, 20)} was not made: this turn has changed ${soFarOf(stop, 40)}, and the limit is ${stop.limit}.`,
    wasAsked ? 'The user did not allow more.' : 'There is no one to ask for more.',
    'Do not make it another way. Restate the goal in one sentence, say which files are left and why the goal needs them, and ask the user whether to go on. Their next message starts a new count, and /scope <n> sets the limit.',
  ].join(' ')
}

export function limitNote(limit: number): string {
  if (limit === Infinity)
    return 'scope-guard: there is now no limit on the files that this turn may change.'
  return `scope-guard: the limit is ${counted(limit, 'file')} changed per turn, by any tool or subagent; git-ignored ones are free. If you need more, say so first.`
}

export const OFF_NOTE = 'scope-guard: it is off, so there is no limit on changed files.'

export function raisedNote(limit: number, by: 'judge' | 'user'): string {
  const now =
    limit === Infinity
      ? 'this turn has no limit'
      : `this turn's limit is now ${counted(limit, 'file')}`
  return by === 'judge'
    ? `scope-guard: this change serves the goal, so ${now}.`
    : `scope-guard: the user allowed this change, and ${now}. Restate the goal in one sentence before you go on.`
}

export function overshootNote(soFar: readonly string[], limit: number): string {
  return `scope-guard: this turn has now changed ${counted(soFar.length, 'file')} (${listed(soFar, 40)}), past the limit of ${limit}. The next change needs the user's yes. Restate the goal, and say why it needs these files.`
}

function figureOf(count: number, limit: number): string {
  return `scope ${count}/${limit === Infinity ? '∞' : limit}`
}

export function bandOf(count: number, limit: number): Part[] {
  if (count === 0) return []
  const text = figureOf(count, limit)
  if (count < limit) return [{ text, isDim: true, priority: 60 }]
  return [{ text, color: count > limit ? 'error' : 'warning', priority: 90 }]
}

export function statusOf(
  { isOn, hasJudge }: Settings,
  limit: number,
  soFar: readonly string[],
): string {
  if (!isOn) return 'Off in this project. /scope on turns it on.'
  const files = soFar.length > 0 ? `: ${listed(soFar, 40)}` : ''
  const judge = hasJudge
    ? 'on: at the limit, Haiku may allow one more file'
    : 'off: at the limit, you are asked'
  return `${figureOf(soFar.length, limit)}${files}\nThe judge is ${judge}.`
}
