import type { Caught, ToolCallInput, ToolCallResult, ToolCheckInput } from 'claude-code'

import type { Host } from '../host.js'
import { noteNow, withNote } from '../notes.js'
import { showFault } from '../runtime/faults.js'
import { addAnswerer } from '../runtime/peers.js'
import type { Plugin } from '../runtime/plugin.js'
import { allowancesOf, guardSubcommands } from './allowances.js'
import { failure } from './calls.js'
import { type Asked, askUser, type Dialogs } from './dialog.js'
import {
  type Denial,
  type Guard,
  type GuardKind,
  inWords,
  judgeCall,
  record,
  type Ruling,
  runWithin,
  settle,
} from './rulings.js'
import type { Answer, Guards, Judge } from './types.js'

/** A call that another plugin's guard asks about, judged here ahead of its arrival. */
type Foreseen = { input: string; rulings: Ruling[]; answer?: Answer }

/** The guards of one plugin. */
export type PluginGuards = {
  plugin: Plugin
  guards: Guard[]
  dialogs: Dialogs
  /** Calls that these guards have let through, and that have not ended. */
  passed: Set<string>
  foreseen: Map<string, Foreseen>
}

type Heard = { id: string; answer: Answer }

const MAX_FORESEEN = 20

export function createGuards(plugin: Plugin): PluginGuards {
  return {
    plugin,
    guards: [],
    dialogs: new Set(),
    passed: new Set(),
    foreseen: new Map(),
  }
}

async function questionsOf(rulings: Ruling[]): Promise<Asked[]> {
  const asked: Asked[] = []
  for (const { guard, ask } of rulings) {
    if (!ask) continue
    const { text, covers, isForSessionOnly, yes } = ask
    await guard.member.mod.log('asked', text)
    asked.push({ mod: guard.member.mod.name, text, covers, isForSessionOnly, yes })
  }
  return asked
}

/** One call gets one question, so the first plugin that has one collects those of the others. */
function joinOthersQuestions({ plugin, guards, passed, foreseen }: PluginGuards): void {
  addAnswerer(
    plugin,
    'modyard.judge',
    async ({ input, cwd }: { input: ToolCallInput; cwd: string }) => {
      if (passed.has(input.tool_use_id)) return undefined
      const rulings = await judgeCall(guards, { input, cwd: async () => cwd })
      if ('deny' in rulings) return rulings
      foreseen.set(input.tool_use_id, { input: JSON.stringify(input), rulings })
      if (foreseen.size > MAX_FORESEEN) foreseen.delete(foreseen.keys().next().value ?? '')
      return questionsOf(rulings)
    },
  )
  addAnswerer(plugin, 'modyard.answer', async ({ id, answer }: Heard) => {
    const call = foreseen.get(id)
    if (!call) return
    call.answer = answer
    await record(call.rulings, answer)
  })
}

/** Gives each mod that declares guards the means to add them. */
export function serveGuards(own: PluginGuards): void {
  for (const member of own.plugin.members.filter(({ declared }) => declared.guards.length > 0)) {
    const { mod, declared } = member
    const allowances = allowancesOf(mod)
    const guard: Guard = { member, allowances, judges: [] }
    const adderOf = (kind: GuardKind) => (judge: Judge<never>) => {
      if (!declared.guards.includes(kind))
        throw new Error(`Add "${kind}" to "modyard.guards" in package.json.`)
      guard.judges.push([kind, judge])
    }
    const service: Guards = {
      guardCommands: adderOf('commands'),
      guardEdits: adderOf('edits'),
      guardMcp: adderOf('mcp'),
    }
    Object.assign(mod, service)
    member.subcommands = { ...member.subcommands, ...guardSubcommands(mod, allowances) }
    mod.peers.answer('modyard.allowances', allowances.list)
    mod.peers.answer('modyard.forget', (which: { mod: string; covers?: string }) =>
      which.mod === mod.name ? allowances.forget(which.covers) : undefined,
    )
    own.guards.push(guard)
  }
  joinOthersQuestions(own)
}

function typedWords(answer: Answer): string | undefined {
  return answer.kind === 'typed' ? `The user typed: ${answer.text}` : undefined
}

async function askOnce(
  $: Host,
  { plugin, dialogs }: PluginGuards,
  input: ToolCallInput,
  rulings: Ruling[],
): Promise<Answer | Denial> {
  const body = { input, cwd: await $.session.cwd() }
  const others = (await plugin.send({ topic: 'modyard.judge', body })) as (Asked[] | Denial)[]
  const denial = others.find(other => 'deny' in other)
  if (denial) return denial
  const questions = [...(await questionsOf(rulings)), ...(others as Asked[][]).flat()]

  async function hear(answer: Answer): Promise<void> {
    await record(rulings, answer)
    const heard: Heard = { id: input.tool_use_id, answer }
    if (others.length > 0) await plugin.send({ topic: 'modyard.answer', body: heard })
  }
  async function hearLate(answer: Answer): Promise<void> {
    if (answer.kind === 'unattended') return
    await hear(answer)
    if (answer.kind === 'no') return
    $.ui.log(
      'No one had answered in time, so Claude went on. Your answer goes with its next request.',
    )
    const asked = questions.map(({ text }) => text).join('\n')
    const words =
      typedWords(answer) ?? `Their answer: ${inWords(answer)}. The call was not run again.`
    await noteNow($, `The user has now answered an earlier question: ${asked}\n${words}`)
  }
  const answer = await askUser($, dialogs, questions, late => {
    hearLate(late).catch(error => showFault($, plugin.name, error))
  })
  await hear(answer)
  return answer
}

async function runAnswered(
  own: PluginGuards,
  id: string,
  { rulings, answer }: Omit<Foreseen, 'input'>,
  run: (() => Promise<ToolCallResult>) | undefined,
): Promise<ToolCallResult> {
  const denial = answer && (await settle(rulings, answer))
  if (denial) return denial
  own.passed.add(id)
  if (!run) return { result: undefined }
  return runWithin(rulings, run).finally(() => own.passed.delete(id))
}

/** Judges a call, asks the user at most once, and runs it if every guard lets it through. */
export async function guardCall(
  $: Host,
  own: PluginGuards,
  input: ToolCallInput,
  run: (() => Promise<ToolCallResult>) | undefined,
): Promise<ToolCallResult> {
  await own.plugin.started
  if (own.plugin.failure) return failure(own.plugin.name, { message: own.plugin.failure })
  const id = input.tool_use_id
  const foreseen = own.foreseen.get(id)
  if (foreseen?.answer && foreseen.input === JSON.stringify(input)) {
    return runAnswered(own, id, foreseen, run)
  }

  let cwd: Promise<string> | undefined
  const rulings = await judgeCall(own.guards, { input, cwd: () => (cwd ??= $.session.cwd()) })
  if ('deny' in rulings) return rulings
  if (!rulings.some(ruling => ruling.ask)) return runAnswered(own, id, { rulings }, run)

  const answer = await askOnce($, own, input, rulings)
  if ('deny' in answer) return answer
  const result = await runAnswered(own, id, { rulings, answer }, run)
  const words = typedWords(answer)
  return words && result.deny !== undefined
    ? { deny: `${result.deny}\n${words}` }
    : withNote(result, words)
}

/**
 * Judges a `!` command in a skill's text. The host makes no tool call of it, and only checks its
 * permission, so there is no run for an `around` to wrap. It gives the refusal, if any.
 */
export async function guardInline(
  $: Host,
  own: PluginGuards,
  { tool, tool_use_id, agentId, input }: ToolCheckInput,
): Promise<string | undefined> {
  const call = { ...(input as object), tool, tool_use_id, agentId } as ToolCallInput
  return (await guardCall($, own, call, undefined)).deny
}

/** What the guards' `.catch` answers when one of them overran its time. */
export function guardFailure(
  $: Host,
  { plugin, guards }: PluginGuards,
  error: Caught['error'],
): Denial {
  showFault($, plugin.name, error.message ?? error.kind)
  const names = guards.map(({ member }) => member.mod.name)
  const text = `The check of ${names.join(' or ')} failed: ${error.message ?? error.kind}`
  void guards[0]?.member.mod.log('stopped', text)
  return failure(names.join(',') || plugin.name, error)
}
