import {
  editedPathOf,
  failure,
  type Host,
  isFromPerson,
  noteNow,
  refusal,
  withNote,
} from '@modyard/kit'
import { redact } from '@modyard/redact'
import type { On, SessionAppendInput } from 'claude-code'

import { mayWrite, reachOf, strayMaskIn, withoutSecretNotes } from './calls.js'
import { type ChangeNotices, createChangeNotices } from './change-notices.js'
import { secretsCommands, summaryOf } from './commands.js'
import { mayReachClassifier, unmaskEdit } from './edits.js'
import { holdUnmasked } from './held-requests.js'
import { createTracker, type SecretTracker, type SecretGuardMod } from './tracker.js'
import { type MaskRow, rowMasker } from './masking.js'
import { NAME, NOT_FOR_CLASSIFIER, NOT_IN_SKILL, READ_AGAIN, WITHHELD } from './messages.js'
import { type CheckCommits, commitChecker } from './new-commits.js'
import { createPrinted, type Printed } from './printed.js'
import { gitCommandOf } from './programs.js'
import { sendsMasked, settlePrompt } from './prompts.js'
import { isForeign, mapTexts, mayHoldSecret } from './rows.js'
import { wouldPrintSecret } from './skills.js'
import { wayOutJudge } from './way-out.js'
import { hasMask } from './write-back.js'

type Running = {
  tracker: SecretTracker
  maskRow: MaskRow
  printed: Printed
  notices: ChangeNotices
  checkCommits: CheckCommits
  /** On Team and Enterprise accounts, and under managed settings, the host shows a mod none. */
  seesAttachments: boolean
}

/** What `start` leaves for the hooks of `listen`. It stays empty while the mod is disabled. */
type Shared = Map<'running', Running>

async function whenOn(shared: Shared, started: Promise<void>): Promise<Running | undefined> {
  await started
  const running = shared.get('running')
  const mod = running?.tracker.mod
  return mod && (mod.isOn() || (await mod.checkIsOn())) ? running : undefined
}

function withTexts(e: SessionAppendInput, change: (text: string) => string): SessionAppendInput {
  return { ...e, message: { ...e.message, content: mapTexts(e.message.content, change) } }
}

/** These hooks are in place before the mod starts, so that nothing gets past during a reload. */
export function listen(on: On, shared: Shared, started: Promise<void>): void {
  let hasStarted = false
  void started.then(() => (hasStarted = true))

  on('session.start', {}, async (_, e, next) => {
    const result = await next(e)
    if (hasStarted) await shared.get('running')?.notices.silenceEarlier()
    return result
  })

  on('session.append', { message: { role: 'user' } }, async (_, e, next) => {
    const early = shared.get('running')
    if (early && e.door === 'attachment') early.seesAttachments = true
    if (!isForeign(e)) return next(e)
    // Another plugin's start may be waiting for this note, and ours for that start.
    if (!hasStarted && e.origin.kind === 'plugin' && e.door === 'note') {
      return next(withTexts(e, text => redact(text).text))
    }
    const running = await whenOn(shared, started)
    if (!running) return next(e)
    if (e.door === 'tool-result' && !running.seesAttachments) await running.notices.check(e.agentId)
    const content = await running.maskRow(e)
    return next(content ? { ...e, message: { ...e.message, content } } : e)
  }).catch((_, e, next) => {
    shared.get('running')?.tracker.mod.fault(next.error.message ?? next.error.kind)
    return next(next.called ? e : withTexts(e, () => WITHHELD))
  })

  on('prompt.mention', {}, async ($, e, next) => {
    const running = await whenOn(shared, started)
    const isSent = running && (await sendsMasked($, running.tracker, e))
    return isSent ? refusal(NAME, 'it was sent masked instead.') : next(e)
  }).catch((_, e, next) => (next.called ? next(e) : failure(NAME, next.error)))

  on('model.complete', {}, async (_, e, next) => {
    const running = await whenOn(shared, started)
    if (!running) return next(e)
    const { mask } = await running.tracker.current()
    return next({ ...e, prompt: mask(e.prompt), ...(e.system && { system: mask(e.system) }) })
  }).catch((_, e, next) => (next.called ? next(e) : failure(NAME, next.error)))

  on('model.fork', {}, async (_, e, next) => {
    const running = await whenOn(shared, started)
    if (!running) return next(e)
    return next({ ...e, prompt: (await running.tracker.current()).mask(e.prompt) })
  }).catch((_, e, next) => (next.called ? next(e) : failure(NAME, next.error)))

  on(
    'tool.call',
    { tool: /^(?:Read|Grep|Edit|Write|NotebookEdit|Bash|Monitor|PowerShell|mcp__.+)$/ },
    async ($, e, next) => {
      const isEarly = !hasStarted
      const running = await whenOn(shared, started)
      const stray = await strayMaskIn(shared.get('running')?.tracker, e)
      if (stray) return refusal(NAME, stray)
      if (!running) return next(e)
      const { tracker, notices, checkCommits, printed, seesAttachments } = running
      tracker.searchNow()
      const edited = editedPathOf(e)
      if (isEarly && edited && hasMask(e)) return refusal(NAME, 'try again: it was reloading.')
      if (e.tool === 'Write' && notices.unreadBy(e.agentId).has(e.file_path))
        return refusal(NAME, READ_AGAIN)

      const startedAt = Date.now()
      const writes = mayWrite(e)
      const reach = reachOf($, tracker, e)
      // It may remove a file that it prints. Any other call waits for nothing.
      if (writes)
        await reach.then(async ({ paths }) => (await tracker.known()).sources.touch(paths))
      const [ran, { paths, folders, cwds, line }, { sources }] = await Promise.all([
        next(e),
        reach,
        tracker.known(),
      ])
      if (ran.deny !== undefined) return ran
      tracker.lookAhead(e.tool_use_id)
      if (writes) tracker.suspectNewFiles()
      const [news] = await Promise.all([
        writes ? checkCommits(cwds, startedAt) : undefined,
        writes && sources.lookIn(folders),
        sources.touch(paths),
      ])
      printed.locate(paths)
      if (line) await printed.byCall(e.tool_use_id, line, ran)
      const result = withNote(ran, news)

      if (e.tool === 'Read') notices.unreadBy(e.agentId).delete(e.file_path)
      if (edited && !seesAttachments && !result.isError) await notices.edited(edited, e.agentId)
      return seesAttachments ? result : withoutSecretNotes(tracker, result)
    },
  ).catch((_, __, next) => (next.called ? { deny: WITHHELD } : failure(NAME, next.error)))

  on('tool.check', { tool: 'Bash', tool_use_id: /^toolu_.*:preamble-/ }, async ($, e, next) => {
    const running = await whenOn(shared, started)
    const { command } = e.input as { command: string }
    const prints =
      running?.seesAttachments === false && (await wouldPrintSecret($, running.tracker, command))
    return prints ? { decision: 'deny', reason: refusal(NAME, NOT_IN_SKILL).deny } : next(e)
  }).catch((_, __, next) => ({ decision: 'deny', reason: failure(NAME, next.error).deny }))
}

export async function start($: Host, on: On, mod: SecretGuardMod, shared: Shared): Promise<void> {
  const { value: plugins = [] } = await $.state.get({ plugin: 'engine', key: 'plugins' })
  const isManaged = plugins.some(
    ({ name, state }) => name.endsWith('sec-default') && state === 'enabled',
  )
  const tracker = createTracker($, mod)
  const notices = createChangeNotices($, tracker, isManaged)
  const heard = new Set<string>()
  const checkCommits = commitChecker($, tracker, heard)
  const printed = createPrinted($, tracker)
  const maskRow = rowMasker($, tracker, printed)
  const running = { tracker, notices, checkCommits, maskRow, printed, seesAttachments: false }
  shared.set('running', running)
  if (isManaged) holdUnmasked($, on, tracker)
  /** The edits under way that have had values put back. */
  const unmasked = new Set<string>()

  const judgeWayOut = wayOutJudge($, tracker, heard)
  mod.guardCommands(judgeWayOut)
  mod.guardMcp(call => {
    const command = gitCommandOf(call.input)
    return command ? judgeWayOut({ ...call, command, dialect: 'bash' }) : undefined
  })

  // Beneath the guards, so that they and their questions see masks.
  on('tool.call', { tool: ['Edit', 'Write', 'NotebookEdit'] }, async (_, e, next) => {
    if (!hasMask(e) || !tracker.mindsMasks()) return next(e)
    const result = await unmaskEdit($, tracker, e)
    if ('deny' in result) return result
    if (Object.keys(result.fields).length === 0) return next(e)
    // On those accounts the classifier is asked whatever a `tool.judge` hook answers.
    if (!running.seesAttachments && (await mayReachClassifier($, e)))
      return refusal(NAME, NOT_FOR_CLASSIFIER)
    unmasked.add(e.tool_use_id)
    return next({ ...e, ...result.fields }).finally(() => unmasked.delete(e.tool_use_id))
  }).catch((_, e, next) => (next.called ? next(e) : failure(NAME, next.error)))

  on('tool.judge', { tool: ['Edit', 'Write', 'NotebookEdit'] }, (_, e, next) =>
    unmasked.has(e.tool_use_id) ? { decision: 'ask', reason: NOT_FOR_CLASSIFIER } : next(e),
  )

  on('prompt.submit', {}, async (_, e, next) => {
    if (!(mod.isOn() || (await mod.checkIsOn()))) return next(e)
    tracker.suspectNewFiles()
    if (isFromPerson(e.origin)) tracker.searchSoon()
    // A task in the background may have committed.
    const [news] = await Promise.all([checkCommits(), notices.tell()])
    if (news) await noteNow($, news)
    const asks = isFromPerson(e.origin) && mayHoldSecret(e.text)
    const text = asks ? await settlePrompt($, tracker, e.text) : e.text
    const context = e.context?.length ? e.context.map((await tracker.current()).mask) : undefined
    // A slash command takes no new text here. Its rows are masked as they are appended.
    return next({ ...e, ...(!e.command && { text }), ...(context && { context }) })
  })

  // These send their words to a model without a prompt's hooks, or beside them.
  on(
    'command.run',
    { command: ['btw', 'compact', 'goal', 'fork', 'subtask'] },
    async (_, e, next) =>
      mod.isOn() && mayHoldSecret(e.args)
        ? next({ ...e, args: await settlePrompt($, tracker, e.args) })
        : next(e),
  ).catch((_, e, next) => (next.called ? next(e) : { text: failure(NAME, next.error).deny }))

  on('turn.complete', {}, async (_, e, next) => {
    const result = await next(e)
    if (mod.isOn()) await notices.silenceAll(e.agentId)
    return result
  })
  $.clock.after(1000, tracker.searchSoon)

  mod.commands.secrets = secretsCommands(tracker)
  mod.status = async isOn =>
    isOn
      ? `On: ${summaryOf(await tracker.current())} /secrets lists them.`
      : 'Off: Claude sees secrets, and commits are not checked.'
  mod.peers.answer('modyard.mask', async (text: string) =>
    mod.isOn()
      ? tracker
          .current()
          .then(({ mask }) => mask(text))
          .catch(() => WITHHELD)
      : undefined,
  )
  mod.peers.answer('modyard.doctor', async () => ({
    mod: mod.name,
    problems: mod.isOn() ? [...(await tracker.current()).sources.problems.values()] : [],
  }))
}
