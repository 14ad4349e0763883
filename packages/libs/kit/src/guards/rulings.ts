import type { ToolCallResult } from 'claude-code'

import { messageOf } from '../host.js'
import type { Member } from '../runtime/plugin.js'
import type { Allowances } from './allowances.js'
import { commandOf, editedPathOf, failure, refusal } from './calls.js'
import type { Answer, GuardedCall, Judge, Question, Verdict } from './types.js'

export type GuardKind = 'commands' | 'edits' | 'mcp'

export type Guard = { member: Member; allowances: Allowances; judges: [GuardKind, Judge<never>][] }

/** One guard's word on a call that it does not refuse outright. `ask` is a question still open. */
export type Ruling = Exclude<Verdict, string | undefined> & { guard: Guard }

export type Denial = { deny: string }

function subjectOf(call: GuardedCall): [GuardKind, object] | undefined {
  const command = commandOf(call.input)
  const path = editedPathOf(call.input)
  if (command) return ['commands', { ...call, ...command }]
  if (path !== undefined) return ['edits', { ...call, path }]
  return call.input.tool.startsWith('mcp__') ? ['mcp', call] : undefined
}

async function stop({ member: { mod } }: Guard, text: string, logged = text): Promise<Denial> {
  await mod.log('stopped', logged)
  return refusal(mod.name, text)
}

async function failClosed({ member: { mod } }: Guard, error: unknown): Promise<Denial> {
  mod.fault(error)
  await mod.log('stopped', `Its check failed: ${messageOf(error)}`)
  return failure(mod.name, { message: messageOf(error) })
}

async function rule(guard: Guard, verdict: Verdict): Promise<Ruling | Denial | undefined> {
  if (verdict === undefined) return undefined
  const { mod } = guard.member
  if (typeof verdict === 'string') return (await mod.checkIsOn()) ? stop(guard, verdict) : undefined
  const { ask, around } = verdict
  if (!ask) return { guard, around }
  if (!(await mod.checkIsOn())) return undefined
  const allowed = ask.covers === undefined ? [] : await guard.allowances.list()
  const scope = allowed.find(({ covers }) => covers === ask.covers)?.scope
  if (!scope) return { guard, ask, around }
  await mod.log('allowed', `${ask.text} (${scope === 'session' ? 'this session' : 'always'})`)
  return (await decide(guard, ask, { kind: 'yes', scope })) ?? { guard, around }
}

/** A guard's verdicts, up to its first refusal. One that is off has none. */
async function verdictsOf(
  { member, judges }: Guard,
  kind: GuardKind,
  subject: object,
): Promise<Verdict[]> {
  // The switch of a guard that is on is read again only when it has something to say.
  if (!member.mod.isOn() && !(await member.mod.checkIsOn())) return []
  if (member.failure) throw new Error(member.failure)
  const verdicts: Verdict[] = []
  for (const [own, judge] of judges) {
    if (own === kind) verdicts.push(await judge(subject as never))
    if (typeof verdicts.at(-1) === 'string') break
  }
  return verdicts
}

/** The guards judge side by side, and the first in their order that refuses is heard. */
export async function judgeCall(guards: Guard[], call: GuardedCall): Promise<Ruling[] | Denial> {
  const [kind, subject] = subjectOf(call) ?? []
  if (!kind || !subject) return []
  const judging = guards
    .filter(({ member }) => member.declared.guards.includes(kind))
    .map(guard => ({ guard, verdicts: verdictsOf(guard, kind, subject) }))
  await Promise.allSettled(judging.map(({ verdicts }) => verdicts))
  const rulings: Ruling[] = []
  for (const { guard, verdicts } of judging) {
    try {
      for (const verdict of await verdicts) {
        const ruling = await rule(guard, verdict)
        if (ruling && 'deny' in ruling) return ruling
        if (ruling) rulings.push(ruling)
      }
    } catch (error) {
      return failClosed(guard, error)
    }
  }
  return rulings
}

function plainMeaning({ text, fix }: Question, answer: Answer): true | string {
  if (answer.kind === 'yes') return true
  if (answer.kind === 'unattended') return fix
  return answer.kind === 'no'
    ? `the user said no, so the call was not run. Do not try it another way. They were asked: ${text}`
    : `the call was not run: the user answered in their own words. They were asked: ${text}`
}

async function decide(guard: Guard, ask: Question, answer: Answer): Promise<Denial | undefined> {
  const meaning = (await ask.onAnswer?.(answer)) ?? plainMeaning(ask, answer)
  if (meaning === true) return undefined
  // The log has the question already, and what Claude is told is news only to someone who was away.
  return stop(guard, meaning, answer.kind === 'unattended' ? meaning : 'the call, on your answer')
}

/** Typed words stay out of the log, as they may hold anything. */
export function inWords(answer: Answer): string {
  if (answer.kind === 'typed') return 'in their own words'
  if (answer.kind !== 'yes') return answer.kind === 'no' ? 'no' : 'no one answered'
  return { once: 'yes, once', session: 'yes, for this session', project: 'always in this project' }[
    answer.scope
  ]
}

/** Logs an answer, and remembers it for as long as it says. */
export async function record(rulings: Ruling[], answer: Answer): Promise<void> {
  for (const { guard, ask } of rulings) {
    if (!ask) continue
    const { mod } = guard.member
    await mod.log('answered', inWords(answer))
    if (ask.covers !== undefined)
      await guard.allowances.remember(ask.covers, answer).catch(mod.fault)
  }
}

/** What the answer means for the call. */
export async function settle(rulings: Ruling[], answer: Answer): Promise<Denial | undefined> {
  for (const { guard, ask } of rulings) {
    const denial =
      ask && (await decide(guard, ask, answer).catch(error => failClosed(guard, error)))
    if (denial) return denial
  }
  return undefined
}

/** Runs the call inside each guard's `around`. One that throws before the run denies it. */
export function runWithin(
  [ruling, ...inner]: Ruling[],
  run: () => Promise<ToolCallResult>,
): Promise<ToolCallResult> {
  if (!ruling) return run()
  const { guard, around } = ruling
  let running: Promise<ToolCallResult> | undefined
  const runOnce = (): Promise<ToolCallResult> => (running ??= runWithin(inner, run))
  if (!around) return runOnce()
  return Promise.try(around, runOnce).catch(async (error: unknown) => {
    if (!running) return failClosed(guard, error)
    const result = await running
    guard.member.mod.fault(error)
    return result
  })
}
