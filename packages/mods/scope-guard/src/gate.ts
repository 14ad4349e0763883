import type { Report } from '@modyard/changes'
import {
  type Answer,
  counted,
  type Host,
  type Question,
  type Verdict,
  withNote,
} from '@modyard/kit'
import type { ToolCallInput } from 'claude-code'

import { askJudge, type Ruling, rulingInWords } from './judge.js'
import { denialOf, overshootNote, questionOf, raisedNote, type Stop } from './messages.js'
import { shortened } from './requests.js'
import { countChanges, limitNow, lookUp, mayCount, namesOf, publish, type Scope } from './scope.js'
import { editsUnnamedFiles, scriptsOf, seemsToChangeFiles } from './scripts.js'
import { type Intent, limitNeeded, NO_LIMIT, raised } from './turn.js'
import { untouchedBy } from './untouched.js'

/** A call at the limit. `note` is set once it may run. */
type Appeal = { call: ToolCallInput; stop: Stop; needed: number; note?: string }

/** Typed answers are added to the request, for the judge. */
const ANSWERED = '\nAsked whether more files may change, the user answered: '
/** After this many in a turn, the judge is not asked again. */
const MAX_REFUSALS = 3
/** How long the other guards may take to let a call through. */
const RESERVED_MS = 2000

/** The files changed or about to be. */
function touchedIn({ turn, reserved }: Scope): string[] {
  const coming = [...reserved.values()].flatMap(({ files, until }) =>
    until > Date.now() ? files : [],
  )
  return [...new Set([...turn.changed.keys(), ...coming])]
}

function neededFor(scope: Scope, { files, editsMore }: Intent): number {
  return limitNeeded(mayCount(scope, touchedIn(scope)), {
    files: mayCount(scope, files),
    editsMore,
  })
}

async function intentOf(scope: Scope, call: ToolCallInput): Promise<Intent> {
  const { turn, mod } = scope
  if (call.tool.startsWith('mcp__'))
    return { files: [], editsMore: turn.writers.includes(call.tool) }
  const { files: named, moves, isComplete } = await mod.changes.forecast(call)
  const files = named.map(file => moves.get(file) ?? file)
  if (isComplete) return { files, editsMore: false }
  const hasOvershot = mayCount(scope, turn.changed.keys()).length > limitNow(scope)
  const editsMore =
    editsUnnamedFiles(call) ||
    (hasOvershot && seemsToChangeFiles(call)) ||
    scriptsOf(call).some(script => turn.writers.includes(script))
  return { files, editsMore }
}

function raise(scope: Scope, appeal: Appeal, by: 'judge' | 'user' | 'no one'): true {
  const { turn } = scope
  const limit = by === 'user' ? NO_LIMIT : raised(appeal.stop.limit, appeal.needed)
  turn.raisedTo = Math.max(turn.raisedTo, limit)
  turn.isUnchecked = by === 'no one'
  // The main conversation hears of a subagent's raise when that subagent ends.
  if (appeal.call.agentId === undefined) scope.told = limitNow(scope)
  appeal.note = raisedNote(limitNow(scope))
  publish(scope)
  return true
}

async function judge($: Host, scope: Scope, { call, stop }: Appeal): Promise<Ruling> {
  const ruling = await askJudge($, {
    ...stop,
    request: scope.turn.request,
    plan: scope.plan.get()?.text,
    call,
  })
  const said = ruling === 'none' ? 'gave no answer' : `said ${ruling}`
  void scope.mod.log('model', `Haiku ${said} to going past ${counted(stop.limit, 'file')}.`)
  return ruling
}

/** `undefined` where the judge is off. */
async function rulingOn($: Host, scope: Scope, appeal: Appeal): Promise<Ruling | undefined> {
  const { turn } = scope
  if (!scope.settings.hasJudge) return undefined
  const change = (appeal.stop.next.join() || scriptsOf(appeal.call).join()).slice(0, 300)
  if (turn.refused.includes(change) || turn.refused.length >= MAX_REFUSALS) return 'no'
  const ruling = await judge($, scope, appeal)
  if (ruling === 'yes') raise(scope, appeal, 'judge')
  if (ruling === 'no') turn.refused = [...turn.refused, change]
  return ruling
}

function questionOn($: Host, scope: Scope, appeal: Appeal, ruling: Ruling | undefined): Question {
  const { turn } = scope
  async function hear(answer: Answer): Promise<true | string | undefined> {
    if (answer.kind === 'unattended')
      return ruling === 'none' ? raise(scope, appeal, 'no one') : undefined
    const said = answer.kind === 'typed' ? rulingInWords(answer.text) : answer.kind
    if (said === 'yes') return raise(scope, appeal, 'user')
    if (said === 'none' && answer.kind === 'typed') {
      turn.request = shortened(turn.request + ANSWERED + answer.text)
      turn.refused = []
      const isYes = scope.settings.hasJudge && (await judge($, scope, appeal)) === 'yes'
      return isYes ? raise(scope, appeal, 'judge') : undefined
    }
    turn.isStopped = true
    publish(scope)
    return denialOf(appeal.stop, 'user')
  }
  return {
    text: questionOf(appeal.stop, turn.request.split(ANSWERED)[0] ?? ''),
    fix: denialOf(appeal.stop, ruling === 'no' ? 'judge' : 'limit'),
    yes: 'Yes, for this turn',
    covers: 'going past the limit',
    isForSessionOnly: true,
    onAnswer: hear,
  }
}

/** Whether a call may run. If so its files are reserved, so that parallel calls cannot share the last place. */
export async function judgeCall($: Host, scope: Scope, call: ToolCallInput): Promise<Verdict> {
  const intent = await intentOf(scope, call)
  if (intent.files.length === 0 && !intent.editsMore) return undefined
  const { reserved } = scope
  reserved.delete(call.agentId)
  const isOver = (): boolean => neededFor(scope, intent) > limitNow(scope)
  let appeal: Appeal | undefined
  let ask: Question | undefined

  if (isOver()) {
    const [untouched] = await Promise.all([
      untouchedBy($, call),
      lookUp($, scope, [...touchedIn(scope), ...intent.files]),
    ])
    intent.files = intent.files.filter(file => !untouched.has(file))
    const [soFar, next] = await Promise.all([
      namesOf(scope, touchedIn(scope)),
      namesOf(scope, intent.files),
    ])
    if (scope.judging) await scope.judging
    if (isOver())
      appeal = {
        call,
        needed: neededFor(scope, intent),
        stop: { limit: limitNow(scope), soFar, next },
      }
  }
  if (appeal) {
    if (scope.turn.isStopped) return denialOf(appeal.stop, 'user')
    const judging = (scope.judging = rulingOn($, scope, appeal))
    const ruling = await judging.finally(() => (scope.judging = undefined))
    if (ruling !== 'yes') ask = questionOn($, scope, appeal, ruling)
  }

  const reserve = (until: number): unknown =>
    reserved.set(call.agentId, { files: intent.files, until })
  if (!ask) reserve(Date.now() + RESERVED_MS)
  return {
    ask,
    async around(run) {
      reserve(Infinity)
      publish(scope)
      const result = await run().finally(() => {
        reserved.delete(call.agentId)
        publish(scope)
      })
      return withNote(result, appeal?.note)
    },
  }
}

/** A script that took the turn past its limit is judged afterwards, and nothing is said on a yes. */
export async function judgeChanges(
  $: Host,
  scope: Scope,
  report: Report,
): Promise<string | undefined> {
  const stop = await countChanges($, scope, report)
  if (!stop) return undefined
  const appeal = { call: report.call, stop, needed: stop.soFar.length }
  const ruling = scope.turn.isStopped ? undefined : await rulingOn($, scope, appeal)
  return ruling === 'yes' ? undefined : overshootNote(stop, scope.settings.hasJudge)
}
