import type { CommandEnding } from '@modyard/kit'
import { isKnown, onlyReads } from '@modyard/shell'

import { commandText, hasFailed } from './checks.js'
import { statementsIn } from './claims.js'
import { withClaimsSettled, withStatements } from './evidence.js'
import { changesOnlyComments, isCode, isOutput, isTestFile, needsCheck } from './files.js'
import {
  type Entry,
  type Ledger,
  nextTurn,
  withChecks,
  withChecksOutdated,
  withCodeEdited,
  withFiles,
  withLintFailuresOutdated,
  withTestChanges,
  withUrls,
} from './ledger.js'
import { type Result, settle } from './outcomes.js'
import { type Part, partOf, testFilesIn } from './parts.js'
import { type PlacedCall, gitWordsOf, lastEditIn, type Plan, planOf, type Step } from './steps.js'
import { testsIn } from './tests.js'
import { isTrial } from './trials.js'
import { urlsIn } from './urls.js'
import { failuresIn, testChanges } from './weakening.js'

export type Ports = {
  ledger: () => Ledger
  save: (ledger: Ledger) => void
  /** The text of a script or build file, if it can be read. */
  read: (path: string) => Promise<string | undefined>
  /** A folder of a command line, as it is shown: beneath the project's root, and empty for the root. */
  folderOf: (cwd: string) => Promise<string>
  /** The names in a folder of a command line, if they can be known. */
  list: (folder: string) => Promise<string[] | undefined>
}

export type Edit = {
  /** As it is shown. */
  file: string
  /** Where a moved file was. */
  from?: string | undefined
  isNew: boolean
  /** The text before and after, where both are known. A missing file's is empty. */
  read: () => Promise<{ before: string; after: string } | undefined>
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
  recordReply: (text: string) => void
  /** For a change of conversation. */
  forget: () => void
}

type Command = { plan: Plan; entries: Map<Step, Entry>; editsBefore: number; ownEdits: number }

const MOST_COMMANDS = 50
const MOST_READ_FILES = 50
const LONGEST_SOURCE = 1_000_000

const mayHoldTests = (file: string): boolean => isTestFile(file) || file.endsWith('.rs')
const holdsTests = ({ file, from = file }: Edit): boolean => mayHoldTests(from)

/** Enters what happens in a conversation in its ledger. The replay tool drives the same code. */
export function createRecorder({ ledger, save, read, folderOf, list }: Ports): Recorder {
  const commands = new Map<string, Command>()
  /** Files and calls that came in after Claude last spoke. No receipt has shown them yet. */
  const unshown = { files: new Set<string>(), calls: new Set<string>() }
  const newTests = new Set<string>()
  let codeEdits = 0
  /** What the latest failed test run named, until it or the whole suite passes. */
  let failures: string[] | undefined
  let failedLine = ''

  const editedCode = (): string[] => ledger().files.filter(needsCheck)

  /** A run of every test file that there is narrows nothing. */
  async function partRun({ invocation }: Step): Promise<Part | undefined> {
    const part = partOf(invocation)
    if (part !== 'files') return part
    const files = testFilesIn(invocation).map(file => file.replace(/^\.\//, ''))
    const folder = files[0]!.replace(/[^/]*$/, '')
    const names =
      folder.split('/').length <= 2 ? await list(`${invocation.cwd}/${folder}`) : undefined
    return names?.every(name => !isTestFile(folder + name) || files.includes(folder + name))
      ? undefined
      : part
  }

  async function beginCommand(callId: string, call: PlacedCall): Promise<void> {
    const plan = await planOf(call, read)
    const lastEdit = lastEditIn(plan)
    const entries = new Map<Step, Entry>()
    for (const [at, step] of plan.steps.entries()) {
      const { invocation, kinds, role, isStatusHidden } = step
      if (onlyReads(invocation) && kinds.length === 0 && !isTrial(invocation, editedCode()))
        continue
      entries.set(step, {
        callId,
        command:
          role === 'commits'
            ? `git ${gitWordsOf(invocation).split(' ')[0]} hook`
            : commandText(invocation),
        folder: isKnown(invocation.cwd) ? await folderOf(invocation.cwd) : '',
        kinds,
        part: kinds.includes('test') || kinds.includes('check') ? await partRun(step) : undefined,
        outcome: 'running',
        isStatusHidden,
        followsWrites: lastEdit <= at,
        isFresh: true,
        isOfThisTurn: true,
      })
    }
    commands.set(callId, { plan, entries, editsBefore: codeEdits, ownEdits: 0 })
    const oldest = commands.keys().find(id => !awaits(id))
    if (commands.size > MOST_COMMANDS) commands.delete(oldest ?? callId)
    const known = [...entries.values()].filter(({ kinds }) => kinds.length > 0)
    if (known.length > 0) save(withChecks(ledger(), callId, known))
  }

  function awaits(callId: string): boolean {
    return ledger().checks.some(check => check.callId === callId && check.outcome === 'running')
  }

  function mayEdit(callId: string): boolean {
    const command = commands.get(callId)
    return !command || lastEditIn(command.plan) >= 0
  }

  function enter(
    callId: string,
    command: Command,
    results: Result[],
    rows: readonly string[],
  ): void {
    const { entries, editsBefore, ownEdits } = command
    const settled = results.map(({ step, ...result }) => {
      const entry = entries.get(step)!
      const isFresh = codeEdits - editsBefore === (entry.followsWrites ? ownEdits : 0)
      return { ...entry, ...result, isFresh }
    })
    for (const { kinds, outcome, part, isFalseStart } of settled) {
      if (!kinds.includes('test') || isFalseStart) continue
      if (hasFailed(outcome)) failures = failuresIn(rows)
      else if (outcome === 'passed' && (!part || command.plan.text === failedLine))
        failures = undefined
      if (hasFailed(outcome)) failedLine = command.plan.text
    }
    if (settled.length > 0 || awaits(callId))
      save(withClaimsSettled(withChecks(ledger(), callId, settled)))
  }

  /** A check that wrote to a log is judged when a later command shows that log. */
  function readLogs({ steps }: Plan, ending: CommandEnding): void {
    const reader = steps.find(
      ({ role, invocation }) => role === 'reads' && /^(?:cat|tail)$/.test(invocation.program),
    )
    if (!reader) return
    for (const { callId } of ledger().checks.filter(({ outcome }) => outcome === 'hidden')) {
      const command = commands.get(callId)
      const writer = command?.plan.steps.find(({ logs }) =>
        logs.some(log => reader.invocation.args.includes(log)),
      )
      if (!command || !writer || command.entries.size > 1) continue
      const { results, reading } = settle(
        { ...command.plan, steps: [writer], echo: undefined },
        ending,
      )
      enter(callId, command, results, reading.rows)
    }
  }

  function endCommand(callId: string, ending: CommandEnding | undefined): void {
    const command = commands.get(callId)
    if (!command) return
    if (!ending) return enter(callId, command, [], [])
    const { plan, entries } = command
    const urls = urlsIn(plan.line.invocations)
    if (urls.length > 0) save(withUrls(ledger(), urls))
    const pushes = plan.steps.some(({ invocation }) =>
      /^push|^pr create/.test(gitWordsOf(invocation) || invocation.args.join(' ')),
    )
    if (pushes && ending.status === 'zero') save({ ...ledger(), isUnpushed: false })
    if (entries.size === 0) return readLogs(plan, ending)
    if (plan.steps.some(({ role }) => role === 'formats'))
      save(withLintFailuresOutdated(ledger(), callId))
    const { results, reading, isClean } = settle(plan, ending)
    const mayBeTrial = results.length === 0 && isClean && command.ownEdits === 0
    const step =
      mayBeTrial &&
      plan.steps.find(one => entries.has(one) && isTrial(one.invocation, editedCode()))
    if (step) results.push({ step, kinds: ['trial'], outcome: 'passed', isFalseStart: false })
    enter(callId, command, results, reading.rows)
  }

  function endBackground(
    callId: string,
    status: CommandEnding['status'],
    output: string | undefined,
  ): void {
    unshown.calls.add(callId)
    if (commands.has(callId) && output !== undefined) return endCommand(callId, { status, output })
    // After a reload, or with no output to read, only the status tells.
    const outcome = ({ zero: 'passed', nonzero: 'suspect', stopped: 'stopped' } as const)[status]
    const entries = ledger().checks.filter(check => check.callId === callId)
    const ended = entries.map((entry): Entry => ({
      ...entry,
      outcome: entry.isStatusHidden ? 'hidden' : outcome,
    }))
    if (awaits(callId)) save(withClaimsSettled(withChecks(ledger(), callId, ended)))
  }

  /** Notes what the edit did to tests, and tells whether it changed more than comments. */
  async function inspect(edit: Edit): Promise<boolean> {
    const { file, from = file } = edit
    const texts = await edit.read()
    if (!texts || texts.before.length + texts.after.length > LONGEST_SOURCE) return true
    const { before, after } = texts
    if (holdsTests(edit)) {
      // A file that is renamed to `.bak` holds tests no longer.
      const left = mayHoldTests(file) ? testsIn(file, after) : []
      const changes = testChanges(from, testsIn(from, before), left, failures)
      // One that this turn wrote is its own to take away again, and so is one that it moved.
      const weakened = changes.weakened.filter(
        ({ test, how }) => how !== 'deleted' || !newTests.has(test),
      )
      for (const name of changes.added) newTests.add(name)
      save(withTestChanges(ledger(), { ...changes, weakened }))
    }
    return !before || !after || from !== file || !changesOnlyComments(file, before, after)
  }

  async function recordEdits(
    callId: string,
    all: readonly Edit[],
    isBySubagent: boolean,
  ): Promise<void> {
    const command = commands.get(callId)
    const steps = command?.plan.steps ?? []
    const logs = steps.flatMap(({ role, logs }) => (role === 'checks' ? logs : []))
    const edits = all.filter(({ file }) => !logs.some(log => `/${log}`.endsWith(`/${file}`)))
    if (edits.length === 0) return
    const files = edits.map(({ file }) => file)
    if (isBySubagent) for (const file of files) unshown.files.add(file)
    save(withFiles(ledger(), files))

    const isByProduct = !mayEdit(callId)
    if (isByProduct && steps.some(({ role }) => role === 'formats' || role === 'commits')) return
    const code = edits.filter(
      ({ file, from = file, isNew }) =>
        (isCode(file) || isCode(from)) && !(isByProduct && (isNew || isOutput(file))),
    )
    const testsFirst = code.toSorted((a, b) => Number(holdsTests(b)) - Number(holdsTests(a)))
    let hasChangedCode = code.length > MOST_READ_FILES
    for (const edit of testsFirst.slice(0, MOST_READ_FILES)) {
      if (!hasChangedCode || holdsTests(edit))
        hasChangedCode = (await inspect(edit)) || hasChangedCode
    }
    if (!hasChangedCode) return
    codeEdits++
    if (command) command.ownEdits++
    const asksCheck = code.some(({ file }) => needsCheck(file))
    save((asksCheck ? withCodeEdited : withChecksOutdated)(ledger(), callId))
  }

  return {
    beginTurn() {
      const last = ledger()
      const next = withFiles(nextTurn(last, unshown.calls), unshown.files)
      const isCarried = unshown.files.size > 0
      save(
        isCarried
          ? {
              ...next,
              hasEditedCode: last.hasEditedCode && next.files.some(isCode),
              weakened: last.weakened,
            }
          : next,
      )
      for (const set of [unshown.files, unshown.calls, newTests]) set.clear()
    },
    beginCommand,
    endCommand,
    endBackground,
    awaits,
    mayEdit,
    forget() {
      for (const held of [commands, unshown.files, unshown.calls, newTests]) held.clear()
      failures = undefined
    },
    recordEdits,
    recordReply(text) {
      unshown.files.clear()
      unshown.calls.clear()
      save(withStatements(ledger(), statementsIn(text)))
    },
  }
}
