import type { CommandEnding } from '@modyard/kit'
import { readOutput, worstOf } from '@modyard/runners'
import { isKnown } from '@modyard/shell'

import { changedFiles, type Histories, isBack, noteEdits } from './changed.js'
import { hasFailed } from './checks.js'
import { statementsIn } from './claims.js'
import { type Edit, type Effect, effectOf, withoutLogs } from './edits.js'
import { endedEntryOf, entryOf, folderCheckedBy, type Folders } from './entries.js'
import { withClaimsSettled, withoutRestingClaims, withStatements } from './evidence.js'
import { needsCheck } from './files.js'
import {
  type Entry,
  type Turn,
  nextTurn,
  overtaken,
  withChecks,
  withChecksOutdated,
  withCodeEdited,
  withFiles,
  withSomeOutdated,
  withTestChanges,
  withUrls,
} from './turn.js'
import { READ_CHARACTERS, settle } from './outcomes.js'
import { type Checkpoint, noteCheckpoint, withChecksRenewed } from './renewal.js'
import { NO_SIZE, type Size } from './size.js'
import { gitWordsOf, lastEditIn, type PlacedCall, type Plan, planOf, type Step } from './steps.js'
import { kindsOfTrial, scriptOf } from './trials.js'
import { urlsIn } from './urls.js'
import { failuresIn } from './weakening.js'

export type Ports = Folders & {
  turn: () => Turn
  save: (turn: Turn) => void
}

export type Recorder = {
  beginTurn: () => void
  beginCommand: (callId: string, call: PlacedCall, isBySubagent?: boolean) => Promise<void>
  /** With no ending, the command never ran, and `why` is what Claude was told. */
  endCommand: (callId: string, ending: CommandEnding | undefined, why?: string) => Promise<void>
  endBackground: (
    callId: string,
    status: CommandEnding['status'],
    output: string | undefined,
  ) => Promise<void>
  /** Whether the call's output has yet to be judged. */
  awaits: (callId: string) => boolean
  /** False for a command that only checks, formats or commits. */
  mayEdit: (callId: string) => boolean
  recordEdits: (callId: string, edits: readonly Edit[], isBySubagent: boolean) => Promise<void>
  /** The call has put another commit's code in place. */
  recordCheckout: (callId: string) => void
  /** What an MCP tool or the user has told Claude, which may be the result of a check. */
  recordTrial: (name: string, text: string) => void
  recordPrompt: (text: string) => void
  recordReply: (text: string) => void
  /** For a change of conversation, or of the switch. */
  forget: () => void
}

type Command = {
  callId: string
  plan: Plan
  hasEnded: boolean
  isBySubagent: boolean
  /** How many calls had outdated the checks when it began, and how often it has itself. */
  editsBefore: number
  ownEdits: number
}

const MOST_COMMANDS = 50
const LIST_ITEM = /^ *(?:[-*|]|\d+\.) .*/gm
const PROMPT_CHARACTERS = 2000
const ANSWER_CHARACTERS = 300
const REFUSED_BY_USER = /^The user doesn't want to proceed/
const MERGES = /^(?:merge|cherry-pick|rebase) /
const BY_STATUS = { zero: 'passed', nonzero: 'suspect', stopped: 'stopped' } as const

/** Records what happens in a conversation. The replay tool drives the same code. */
export function createRecorder({ turn, save, ...folders }: Ports): Recorder {
  const commands = new Map<string, Command>()
  /** Files and calls that came in after Claude last spoke. No receipt has shown them yet. */
  const unshown = { files: new Set<string>(), calls: new Set<string>() }
  const newTests = new Set<string>()
  /** The files of code that this turn has changed and not put back, each with its first text. */
  const work = new Map<string, string | undefined>()
  /** The files of code that Claude has changed in any turn. */
  const edited = new Set<string>()
  /** The files that this turn made. */
  const created = new Set<string>()
  const histories: Histories = new Map()
  const checkpoints: Checkpoint[] = []
  let edits = 0
  let hasRunCommand = false
  /** A merge may have brought this turn's work to another checkout. */
  let hasMerged = false
  /** The latest failed test run, until it or the whole suite passes. */
  let failure: { line: string; rows: string[] } | undefined

  const isRunning = (callId: string): boolean =>
    turn().checks.some(check => check.callId === callId && check.outcome === 'running')

  async function beginCommand(
    callId: string,
    call: PlacedCall,
    isBySubagent = false,
  ): Promise<void> {
    const plan = await planOf(call, folders.read)
    hasRunCommand = true
    if (commands.size >= MOST_COMMANDS)
      commands.delete(commands.keys().find(id => !isRunning(id)) ?? '')
    commands.set(callId, {
      callId,
      plan,
      hasEnded: false,
      isBySubagent,
      editsBefore: edits,
      ownEdits: 0,
    })
    const known = plan.steps.filter(({ kinds }) => kinds.length > 0)
    enter(
      callId,
      known.map(step => entryOf(callId, plan, step)),
    )
  }

  function enter(callId: string, entries: readonly Entry[]): void {
    if (entries.length > 0 || isRunning(callId))
      save(withClaimsSettled(withChecks(turn(), callId, entries)))
  }

  async function runsTheWork(plan: Plan, step: Step): Promise<boolean> {
    const [file = ''] = work.keys()
    const isLast = lastEditIn(plan) <= plan.steps.indexOf(step)
    if (work.size !== 1 || !created.has(file) || !isLast || step.isStatusHidden) return false
    return !plan.echo && file === (await folders.folderOf(scriptOf(step.invocation)))
  }

  async function ranElsewhere({ invocation }: Step): Promise<boolean | undefined> {
    const folder = folderCheckedBy(invocation)
    const canTell = work.size > 0 && !hasMerged && isKnown(folder)
    return canTell && folders.isElsewhere?.(folder, [...work.keys()])
  }

  async function judge(command: Command, plan: Plan, ending: CommandEnding): Promise<void> {
    const { callId } = command
    const { results, rows } = settle(plan, ending)
    const entries = await Promise.all(
      results.map(result => endedEntryOf(callId, command.plan, result, rows, folders)),
    )
    for (const [at, entry] of entries.entries()) {
      const { kinds, outcome, part, isFalseStart, followsWrites } = entry
      if (kinds.includes('trial')) entry.ranTheWork = await runsTheWork(plan, results[at]!.step)
      else if (await ranElsewhere(results[at]!.step)) entry.isElsewhere = true
      // A run in the background, or one whose log is read later, ends after the checkout.
      if (turn().checks.some(old => old.callId === callId && old.isOvertaken))
        entry.isOvertaken = true
      const seen = followsWrites || entry.ranTheWork ? command.ownEdits : 0
      entry.isFresh = edits - command.editsBefore === seen
      if (!kinds.includes('test') || isFalseStart) continue
      if (hasFailed(outcome)) failure = { line: plan.text, rows: failuresIn(rows) }
      else if (outcome === 'passed' && (!part || plan.text === failure?.line)) failure = undefined
    }
    enter(callId, entries)
  }

  async function endCommand(
    callId: string,
    ending: CommandEnding | undefined,
    why = '',
  ): Promise<void> {
    const command = commands.get(callId)
    if (!command) return
    command.hasEnded = true
    const { plan } = command
    if (!ending) {
      const checks = plan.steps.some(({ role }) => role === 'checks' || role === 'formats')
      if (checks && REFUSED_BY_USER.test(why)) save({ ...turn(), wasRefused: true })
      return enter(callId, [])
    }
    const { invocations } = plan.line
    hasMerged ||= invocations.some(one => MERGES.test(gitWordsOf(one)))
    const urls = urlsIn(invocations)
    if (urls.length > 0) save(withUrls(turn(), urls))
    // What CI said before a push was about other code.
    if (ending.status === 'zero' && invocations.some(one => gitWordsOf(one).startsWith('push')))
      save({
        ...withSomeOutdated(turn(), callId, one => one.kinds[0] === 'ci'),
        isUnpushed: false,
      })
    // A formatter may have mended what a linter found.
    if (plan.steps.some(({ role }) => role === 'formats'))
      save(
        withSomeOutdated(
          turn(),
          callId,
          one => one.outcome === 'failed' && one.kinds.join() === 'lint',
        ),
      )
    await judge(command, plan, ending)
    // A subagent in the background goes on after the turn's receipt is drawn.
    if (command.isBySubagent) unshown.calls.add(callId)

    // A check that wrote to a log is judged when a later command shows that log.
    const shown = invocations.flatMap(({ program, args }) =>
      /^(?:cat|tail)$/.test(program) ? args : [],
    )
    for (const { callId: id, outcome } of turn().checks) {
      const earlier = outcome === 'hidden' && id !== callId && commands.get(id)
      const steps = earlier ? earlier.plan.steps.filter(({ kinds }) => kinds.length > 0) : []
      if (earlier && steps.length === 1 && steps[0]!.logs.some(log => shown.includes(log)))
        await judge(earlier, { ...earlier.plan, steps, echo: undefined }, ending)
    }
  }

  function recordTrial(command: string, text: string): void {
    const kinds = kindsOfTrial(text.slice(-READ_CHARACTERS))
    const callId = `${command} ${kinds.length}`
    if (kinds.length > 0)
      enter(callId, [{ callId, command, kinds, outcome: 'unclear', isFresh: true }])
  }

  function withEffect(before: Turn, callId: string, effect: Effect, size: Size): Turn {
    const touchesWork = effect.code.keys().some(file => work.has(file))
    // To throw away changes that were not Claude's, such as a formatter's, leaves its work as it was checked.
    const isTidying =
      effect.discards && edited.size > 0 && !effect.code.keys().some(file => edited.has(file))
    for (const [file, texts] of effect.code) {
      if (!effect.isByGit) edited.add(file)
      // What is stashed may come back.
      if (effect.isByGit ? effect.discards : texts && work.get(file) === texts.after)
        work.delete(file)
      else if (!effect.isByGit && !work.has(file)) work.set(file, texts?.before)
    }
    const isAside = !touchesWork && (effect.isByGit || effect.code.size === 0)
    const next =
      !effect.isByGit && effect.code.size > 0
        ? withCodeEdited(before, callId, size, effect.subjects)
        : withChecksOutdated(before, callId, isTidying ? NO_SIZE : size, () =>
            isAside ? 'work' : undefined,
          )
    return touchesWork && work.size === 0 ? { ...next, hasEditedCode: false } : next
  }

  /** Lists the files that are not as the turn found them. */
  function listFiles(all: readonly Edit[], made: readonly Edit[]): void {
    const { files, fileCount } = turn()
    // These are from before a reload, or a subagent's from between turns.
    for (const file of files) if (!histories.has(file)) histories.set(file, { isListed: true })
    const isWhole = histories.size >= (fileCount?.total ?? 0)
    noteEdits(histories, all, new Set(made))
    if (isWhole && made.length > 0)
      save(withFiles({ ...turn(), files: [], fileCount: undefined }, changedFiles(histories)))
  }

  /** A file that is back as it was needs no check, and holds no weakened test. */
  function withoutUndone(before: Turn): Turn {
    const undone = [...work.keys()].filter(file => isBack(histories, file))
    for (const file of undone) work.delete(file)
    const isIdle = before.files.length === 0 || (undone.length > 0 && work.size === 0)
    return {
      ...before,
      hasEditedCode: before.hasEditedCode && !isIdle,
      weakened: before.weakened.filter(({ file }) => !isBack(histories, file)),
    }
  }

  return {
    beginCommand,
    endCommand,
    async endBackground(callId, status, output) {
      unshown.calls.add(callId)
      if (commands.has(callId) && output !== undefined)
        return endCommand(callId, { status, output })
      // After a reload, or with no output to read, only the status tells.
      const ended = turn()
        .checks.filter(check => check.callId === callId)
        .map((entry): Entry => ({
          ...entry,
          outcome: entry.isStatusHidden ? 'hidden' : BY_STATUS[status],
        }))
      if (isRunning(callId)) enter(callId, ended)
    },
    awaits: callId => commands.get(callId)?.hasEnded === false || isRunning(callId),
    mayEdit(callId) {
      const command = commands.get(callId)
      return !command || lastEditIn(command.plan) >= 0
    },
    async recordEdits(callId, all, isBySubagent) {
      const command = commands.get(callId)
      const made = withoutLogs(all, command?.plan)
      listFiles(all, made)
      if (made.length === 0) return
      for (const { file } of isBySubagent ? made : []) {
        const wasNeverShown = isBack(histories, file) && unshown.files.delete(file)
        if (!wasNeverShown) unshown.files.add(file)
      }
      // To clear away a scratch file of this turn changes nothing that a check has tried.
      const lasting = made.filter(({ file, kind }) => {
        if (kind === 'created') created.add(file)
        const isCleared = kind === 'deleted' && created.has(file)
        if (isCleared && work.delete(file) && work.size === 0)
          save({ ...turn(), hasEditedCode: false })
        return !isCleared
      })
      const effect = await effectOf(lasting, command?.plan, failure?.rows)
      for (const { from } of effect.isByGit ? [] : made) if (from) edited.add(from)

      let next = turn()
      noteCheckpoint(checkpoints, next, callId, made)
      for (const name of effect.tests.flatMap(({ added }) => added)) newTests.add(name)
      for (const changes of effect.tests) {
        // One that this turn wrote is its own to take away again, and so is one that it moved.
        const weakened = changes.weakened.filter(
          ({ test, how }) => how !== 'deleted' || !newTests.has(test),
        )
        next = withTestChanges(next, { ...changes, weakened })
      }
      if (effect.size) {
        edits++
        if (command) command.ownEdits++
        next = withEffect(withoutRestingClaims(next), callId, effect, effect.size)
      }
      next = withChecksRenewed(next, checkpoints)
      // What is stashed may come back.
      save(effect.isByGit && !effect.discards ? next : withoutUndone(next))
    },
    recordCheckout(callId) {
      const steps = commands.get(callId)?.plan.steps ?? []
      const lastGit = steps.findLastIndex(
        one => one.role === 'writes' && gitWordsOf(one.invocation),
      )
      const isFirst = lastGit >= 0 && steps.slice(0, lastGit).every(one => one.role !== 'checks')
      const sawIt = (one: Entry): boolean =>
        one.callId === callId && (isFirst || !!one.followsWrites)
      // A stash that is popped afterwards brings these back.
      for (const each of checkpoints) each.checks = overtaken(each.checks, sawIt)
      save({ ...turn(), checks: overtaken(turn().checks, sawIt) })
    },
    recordTrial,
    recordPrompt(text) {
      // The user may paste a run of their own, or say that it works.
      const said = text.slice(-PROMPT_CHARACTERS)
      const tellsOfPass =
        worstOf(readOutput(said).findings) === 'passed' ||
        statementsIn(said).claims.some(({ kind }) => kind !== 'done')
      if (tellsOfPass && !text.startsWith('<')) recordTrial('your message', 'passed')
    },
    recordReply(text) {
      unshown.files.clear()
      unshown.calls.clear()
      // In a turn that only talks or writes prose, a list is a plan, a review or a recap.
      const told = hasRunCommand || turn().hasEditedCode ? text : text.replace(LIST_ITEM, '')
      const isAnswer = !hasRunCommand && text.length <= ANSWER_CHARACTERS
      save(withStatements(turn(), statementsIn(told), isAnswer))
    },
    beginTurn() {
      const { hasEditedCode, size, weakened } = turn()
      const next = withFiles(nextTurn(turn(), unshown.calls), unshown.files)
      const carried = {
        hasEditedCode: hasEditedCode && next.files.some(needsCheck),
        size,
        weakened,
      }
      save(unshown.files.size > 0 ? { ...next, ...carried } : next)
      if (unshown.files.size === 0) work.clear()
      for (const held of [unshown.files, unshown.calls, newTests, created, histories]) held.clear()
      checkpoints.length = 0
      hasRunCommand = hasMerged = false
    },
    forget() {
      for (const held of [commands, unshown.files, unshown.calls, newTests, created, work, edited])
        held.clear()
      histories.clear()
      checkpoints.length = 0
      failure = undefined
    },
  }
}
