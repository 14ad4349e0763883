import type { CommandEnding } from '@modyard/kit'
import { readOutput, worstOf } from '@modyard/runners'
import { type Invocation, onlyReads } from '@modyard/shell'

import { hasFailed } from './checks.js'
import { statementsIn } from './claims.js'
import { type Edit, type Effect, effectOf, withoutLogs } from './edits.js'
import { entriesOf, type Folders } from './entries.js'
import { withClaimsSettled, withStatements } from './evidence.js'
import { needsCheck } from './files.js'
import {
  type Entry,
  type Ledger,
  nextTurn,
  withChecks,
  withChecksOutdated,
  withCodeEdited,
  withFiles,
  withLintFailuresOutdated,
  withPush,
  withTestChanges,
  withUrls,
} from './ledger.js'
import { lacksCount, READ_CHARACTERS, type Result, settle } from './outcomes.js'
import { gitWordsOf, lastEditIn, type PlacedCall, type Plan, planOf, type Step } from './steps.js'
import { isTrial, trialName } from './trials.js'
import { urlsIn } from './urls.js'
import { failuresIn } from './weakening.js'

export type Ports = Folders & {
  ledger: () => Ledger
  save: (ledger: Ledger) => void
}

export type Recorder = {
  beginTurn: () => void
  beginCommand: (callId: string, call: PlacedCall) => Promise<void>
  /** With no ending, the command never ran. */
  endCommand: (callId: string, ending: CommandEnding | undefined) => void
  endBackground: (
    callId: string,
    status: CommandEnding['status'],
    output: string | undefined,
  ) => void
  /** Whether the call's output has yet to be judged. */
  awaits: (callId: string) => boolean
  /** False for a command that only checks, formats or commits. */
  mayEdit: (callId: string) => boolean
  recordEdits: (callId: string, edits: readonly Edit[], isBySubagent: boolean) => Promise<void>
  /** The user may paste a test run of their own. */
  recordPrompt: (text: string) => void
  recordReply: (text: string) => void
  /** For a change of conversation. */
  forget: () => void
}

type Command = {
  callId: string
  plan: Plan
  entries: Map<Step, Entry>
  hasEnded: boolean
  /** How many calls had outdated the checks when it began, and how often it has itself. */
  editsBefore: number
  ownEdits: number
  hasEditedCode?: boolean
}

const MOST_COMMANDS = 50
const PASS_BY_HAND = /\bPASS(?:ED)?\b/
const BY_STATUS = { zero: 'passed', nonzero: 'suspect', stopped: 'stopped' } as const

function runsProgram({ role, invocation }: Step): boolean {
  return role === 'writes' && invocation.program !== 'git'
}

function pushes(invocation: Invocation): boolean {
  return gitWordsOf(invocation).startsWith('push')
}

/** Enters what happens in a conversation in its ledger. The replay tool drives the same code. */
export function createRecorder({ ledger, save, ...folders }: Ports): Recorder {
  const commands = new Map<string, Command>()
  /** Files and calls that came in after Claude last spoke. No receipt has shown them yet. */
  const unshown = { files: new Set<string>(), calls: new Set<string>() }
  const newTests = new Set<string>()
  /** The files of code that this turn has changed and not put back, each with its first text. */
  const work = new Map<string, string | undefined>()
  let edits = 0
  /** The latest failed test run, until it or the whole suite passes. */
  let failure: { line: string; rows: string[] } | undefined

  const tries = ({ invocation }: Step): boolean =>
    ledger().hasEditedCode && isTrial(invocation, ledger().files.filter(needsCheck))
  const isRunning = (callId: string): boolean =>
    ledger().checks.some(check => check.callId === callId && check.outcome === 'running')

  async function beginCommand(callId: string, call: PlacedCall): Promise<void> {
    const plan = await planOf(call, folders.read)
    const mayCheck = (step: Step): boolean =>
      step.kinds.length > 0 || !onlyReads(step.invocation) || tries(step)
    const entries = await entriesOf(callId, plan, mayCheck, folders)
    if (commands.size >= MOST_COMMANDS)
      commands.delete(commands.keys().find(id => !isRunning(id)) ?? '')
    commands.set(callId, {
      callId,
      plan,
      entries,
      hasEnded: false,
      editsBefore: edits,
      ownEdits: 0,
    })
    const known = [...entries.values()].filter(({ kinds }) => kinds.length > 0)
    if (known.length > 0) save(withChecks(ledger(), callId, known))
  }

  function enter(command: Command, results: readonly Result[], rows: readonly string[]): void {
    const { callId, plan, entries, editsBefore, ownEdits } = command
    const settled = results.map(({ step, ...result }) => {
      const entry = entries.get(step)!
      const isUncounted = result.outcome === 'passed' && entry.mayLackTests && lacksCount(rows)
      return {
        ...entry,
        ...result,
        ...(isUncounted && { outcome: 'hidden' as const, showsPass: false }),
        isFresh: edits - editsBefore === (entry.followsWrites ? ownEdits : 0),
      }
    })
    for (const { kinds, outcome, part, isFalseStart } of settled) {
      if (!kinds.includes('test') || isFalseStart) continue
      if (hasFailed(outcome)) failure = { line: plan.text, rows: failuresIn(rows) }
      else if (outcome === 'passed' && (!part || plan.text === failure?.line)) failure = undefined
    }
    if (settled.length > 0 || isRunning(callId))
      save(withClaimsSettled(withChecks(ledger(), callId, settled)))
  }

  /** A check that wrote to a log is judged when a later command shows that log. */
  function readLogs({ steps }: Plan, ending: CommandEnding): void {
    const shown = steps.flatMap(({ invocation: { program, args } }) =>
      /^(?:cat|tail)$/.test(program) ? args : [],
    )
    for (const { callId, outcome } of ledger().checks) {
      const command = outcome === 'hidden' ? commands.get(callId) : undefined
      const writer = command?.plan.steps.find(({ logs }) => logs.some(log => shown.includes(log)))
      if (!writer || command?.entries.size !== 1 || !command.entries.has(writer)) continue
      const { results, reading } = settle(
        { ...command.plan, steps: [writer], echo: undefined },
        ending,
      )
      enter(command, results, reading.rows)
    }
  }

  function endCommand(callId: string, ending: CommandEnding | undefined): void {
    const command = commands.get(callId)
    if (!command) return
    command.hasEnded = true
    if (!ending) return enter(command, [], [])
    const { plan, entries } = command
    const { invocations } = plan.line
    const urls = urlsIn(invocations)
    if (urls.length > 0) save(withUrls(ledger(), urls))
    if (urls.length > 0 || plan.steps.some(runsProgram)) save({ ...ledger(), hasRunProgram: true })
    if (entries.size === 0) return readLogs(plan, ending)
    if (ending.status === 'zero' && invocations.some(pushes)) save(withPush(ledger(), callId))
    if (plan.steps.some(({ role }) => role === 'formats'))
      save(withLintFailuresOutdated(ledger(), callId))

    const { results, reading, isClean } = settle(plan, ending)
    const isByHand = results.length === 0 && isClean
    const rows = isByHand ? ending.output.split('\n') : []
    if (rows.filter(row => PASS_BY_HAND.test(row)).length > 1 && !/\bFAIL/.test(ending.output))
      save({ ...ledger(), hasTestedByHand: true })
    const step = isByHand && !command.hasEditedCode && entries.keys().find(tries)
    if (step) {
      entries.set(step, { ...entries.get(step)!, command: trialName(step.invocation) })
      results.push({ step, kinds: ['trial'], outcome: 'passed', isFalseStart: false })
    }
    enter(command, results, reading.rows)
  }

  function withEffect(before: Ledger, callId: string, effect: Effect): Ledger {
    const touchesWork = effect.code.keys().some(file => work.has(file))
    for (const [file, texts] of effect.code) {
      if (texts ? work.get(file) === texts.after : effect.discards) work.delete(file)
      else if (effect.needsCheck && !work.has(file)) work.set(file, texts?.before)
    }
    const isAside = !touchesWork && (effect.discards || effect.code.size === 0)
    const next = effect.needsCheck
      ? withCodeEdited(before, callId, effect.languages)
      : withChecksOutdated(before, callId, () => (isAside ? 'work' : undefined))
    return touchesWork && work.size === 0 ? { ...next, hasEditedCode: false } : next
  }

  return {
    beginCommand,
    endCommand,
    endBackground(callId, status, output) {
      unshown.calls.add(callId)
      if (commands.has(callId) && output !== undefined)
        return endCommand(callId, { status, output })
      // After a reload, or with no output to read, only the status tells.
      const ended = ledger()
        .checks.filter(check => check.callId === callId)
        .map((entry): Entry => ({
          ...entry,
          outcome: entry.isStatusHidden ? 'hidden' : BY_STATUS[status],
        }))
      if (isRunning(callId)) save(withClaimsSettled(withChecks(ledger(), callId, ended)))
    },
    awaits: callId => commands.get(callId)?.hasEnded === false || isRunning(callId),
    mayEdit(callId) {
      const command = commands.get(callId)
      return !command || lastEditIn(command.plan) >= 0
    },
    async recordEdits(callId, all, isBySubagent) {
      const command = commands.get(callId)
      const made = withoutLogs(all, command?.plan)
      if (made.length === 0) return
      const files = made.map(({ file }) => file)
      if (isBySubagent) for (const file of files) unshown.files.add(file)
      const effect = await effectOf(made, command?.plan, failure?.rows)

      let next = withFiles(ledger(), files)
      for (const name of effect.tests.flatMap(({ added }) => added)) newTests.add(name)
      for (const changes of effect.tests) {
        // One that this turn wrote is its own to take away again, and so is one that it moved.
        const weakened = changes.weakened.filter(
          ({ test, how }) => how !== 'deleted' || !newTests.has(test),
        )
        next = withTestChanges(next, { ...changes, weakened })
      }
      if (!effect.outdates) return save(next)
      edits++
      if (command) command.ownEdits++
      if (command && effect.code.size > 0) command.hasEditedCode = true
      save(withEffect(next, callId, effect))
    },
    recordPrompt(text) {
      const tests = readOutput(text.slice(-READ_CHARACTERS)).findings.filter(
        ({ kind }) => kind === 'test',
      )
      if (worstOf(tests) === 'passed') save({ ...ledger(), hasTestedByHand: true })
    },
    recordReply(text) {
      unshown.files.clear()
      unshown.calls.clear()
      save(withStatements(ledger(), statementsIn(text)))
    },
    beginTurn() {
      const { hasEditedCode, weakened } = ledger()
      const next = withFiles(nextTurn(ledger(), unshown.calls), unshown.files)
      const carried = { hasEditedCode: hasEditedCode && next.files.some(needsCheck), weakened }
      save(unshown.files.size > 0 ? { ...next, ...carried } : next)
      if (unshown.files.size === 0) work.clear()
      for (const held of [unshown.files, unshown.calls, newTests]) held.clear()
    },
    forget() {
      for (const held of [commands, unshown.files, unshown.calls, newTests, work]) held.clear()
      failure = undefined
    },
  }
}
