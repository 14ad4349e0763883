import { editedPathOf, failure, type Host, isFromPerson, refusal } from '@modyard/kit'
import { redact } from '@modyard/redact'
import type { On, SessionAppendInput } from 'claude-code'

import { mayReachClassifier, reachOf, unmaskEdit, withoutSecretNotes } from './calls.js'
import { type ChangeNotices, createChangeNotices } from './change-notices.js'
import { secretsCommands, summaryOf } from './commands.js'
import { createTracker, type SecretTracker, type SecretGuardMod } from './tracker.js'
import { type MaskRow, rowMasker } from './masking.js'
import {
  NAME,
  NOT_FOR_CLASSIFIER,
  NOT_IN_SKILL,
  READ_AGAIN,
  strayMask,
  WITHHELD,
} from './messages.js'
import { sendsMasked, settlePrompt } from './prompts.js'
import { isForeign, mapTexts, mayHoldSecret } from './rows.js'
import { wouldPrintSecret } from './skills.js'
import { wayOutJudge } from './way-out.js'
import { firstMask, hasMask } from './write-back.js'

type Running = {
  tracker: SecretTracker
  maskRow: MaskRow
  notices: ChangeNotices
  /** By call: the file of each edit under way that has had values put back. */
  unmasked: Map<string, string>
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
  // On Team and Enterprise accounts, and under managed settings, the host shows a mod none.
  let seesAttachments = false
  void started.then(() => (hasStarted = true))

  on('session.start', {}, async (_, e, next) => {
    const result = await next(e)
    if (hasStarted) await shared.get('running')?.notices.silenceEarlier()
    return result
  })

  on('session.append', { message: { role: 'user' } }, async (_, e, next) => {
    seesAttachments ||= e.door === 'attachment'
    if (!isForeign(e)) return next(e)
    // Another plugin's start may be waiting for this note, and ours for that start.
    if (!hasStarted && e.origin.kind === 'plugin' && e.door === 'note') {
      return next(withTexts(e, text => redact(text).text))
    }
    const running = await whenOn(shared, started)
    if (!running) return next(e)
    if (e.door === 'tool-result' && !seesAttachments) await running.notices.check(e.agentId)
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
      if (!running) return next(e)
      const { tracker, notices } = running
      const edited = editedPathOf(e)
      if (isEarly && edited && hasMask(e)) return refusal(NAME, 'try again: it was reloading.')
      if (e.tool === 'Write' && notices.unreadBy(e.agentId).has(e.file_path))
        return refusal(NAME, READ_AGAIN)

      // Before, as the call may remove a file that it prints; after, as it may make one.
      const [{ sources }, { paths, folders }] = await Promise.all([
        tracker.known(),
        reachOf($, tracker, e),
      ])
      await sources.touch(paths)
      const result = await next(e)
      if (e.tool !== 'Read') await Promise.all([sources.touch(paths), sources.lookIn(folders)])
      if (result.deny !== undefined) return result

      if (e.tool === 'Read') notices.unreadBy(e.agentId).delete(e.file_path)
      if (edited && !seesAttachments && !result.isError) await notices.edited(edited, e.agentId)
      return seesAttachments ? result : withoutSecretNotes(tracker, result)
    },
  ).catch((_, __, next) => (next.called ? { deny: WITHHELD } : failure(NAME, next.error)))

  on('tool.check', { tool: 'Bash', tool_use_id: /^toolu_.*:preamble-/ }, async ($, e, next) => {
    const running = seesAttachments ? undefined : await whenOn(shared, started)
    const { command } = e.input as { command: string }
    const prints = running && (await wouldPrintSecret($, running.tracker, command))
    return prints ? { decision: 'deny', reason: refusal(NAME, NOT_IN_SKILL).deny } : next(e)
  }).catch((_, __, next) => ({ decision: 'deny', reason: failure(NAME, next.error).deny }))

  // On those accounts the classifier is asked whatever a `tool.judge` hook answers.
  on('tool.check', { tool: ['Edit', 'Write', 'NotebookEdit'] }, async ($, e, next) => {
    const verdict = await next(e)
    const path = shared.get('running')?.unmasked.get(e.tool_use_id ?? '')
    const isExposed = path && !seesAttachments && (await mayReachClassifier($, verdict, path))
    return isExposed ? { decision: 'deny', reason: NOT_FOR_CLASSIFIER } : verdict
  }).catch((_, __, next) => ({ decision: 'deny', reason: failure(NAME, next.error).deny }))
}

export function start($: Host, on: On, mod: SecretGuardMod, shared: Shared): void {
  const tracker = createTracker($, mod)
  const notices = createChangeNotices($, tracker)
  const unmasked = new Map<string, string>()
  shared.set('running', { tracker, notices, unmasked, maskRow: rowMasker($, tracker) })

  async function refuseMask(text: string, place: string): Promise<string | undefined> {
    const mask = text.includes('[secret:') && firstMask((await tracker.known()).vault, text)
    return mask ? strayMask(mask, place) : undefined
  }
  mod.guardCommands(({ command }) => refuseMask(command, 'into a command'))
  mod.guardCommands(wayOutJudge($, tracker))
  mod.guardMcp(({ input }) => refuseMask(JSON.stringify(input), "into a server's tool"))

  // Beneath the guards, so that they and their questions see masks.
  on('tool.call', { tool: ['Edit', 'Write', 'NotebookEdit'] }, async (_, e, next) => {
    // Also while off: a mask that Claude read earlier must not replace a value.
    if (!hasMask(e) || !(mod.isOn() || tracker.hasMasked())) return next(e)
    const result = await unmaskEdit($, tracker, e)
    if ('deny' in result) return result
    if (Object.keys(result.fields).length === 0) return next(e)
    unmasked.set(e.tool_use_id, editedPathOf(e) ?? '')
    return next({ ...e, ...result.fields }).finally(() => unmasked.delete(e.tool_use_id))
  }).catch((_, e, next) => (next.called ? next(e) : failure(NAME, next.error)))

  on('tool.judge', { tool: ['Edit', 'Write', 'NotebookEdit'] }, (_, e, next) =>
    unmasked.has(e.tool_use_id) ? { decision: 'ask', reason: NOT_FOR_CLASSIFIER } : next(e),
  )

  on('prompt.submit', {}, async (_, e, next) => {
    if (!(await mod.checkIsOn())) return next(e)
    if (isFromPerson(e.origin)) tracker.searchSoon()
    await notices.tell()
    const asks = isFromPerson(e.origin) && mayHoldSecret(e.text)
    const text = asks ? await settlePrompt($, tracker, e.text) : e.text
    const context = e.context?.length ? e.context.map((await tracker.current()).mask) : undefined
    // A slash command takes no new text here. Its rows are masked as they are appended.
    return next({ ...e, ...(!e.command && { text }), ...(context && { context }) })
  })

  on('turn.complete', {}, async (_, e, next) => {
    const result = await next(e)
    if (mod.isOn()) await notices.silenceAll(e.agentId)
    return result
  })
  if (mod.isInteractive) $.clock.after(1000, tracker.searchSoon)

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
