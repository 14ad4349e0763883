import { createQueue, editedPathOf, type Host, messageOf, withNote } from '@modyard/kit'
import type { On, ToolCallInput, ToolCallResult } from 'claude-code'

import { watchCommand, watchProject } from './commands.js'
import { editedContentOf, forgetEditedContent, watchEdit } from './edits.js'
import { mapInBatches } from '@modyard/kit'
import type { CallChanges, Change, Watcher } from './report.js'
import type { Watch } from './running.js'
import { lookAt, type Seen } from './survey.js'

type Running = {
  call: ToolCallInput
  watch: Watch
  overtaken: Map<string, Seen | undefined>
  /** Set once the command has gone on in the background. */
  taskId?: string
  /** Its report is under way. */
  isEnding?: boolean
}

type Ended = { result?: ToolCallResult; signal?: AbortSignal | undefined }

const AFTER_INTERRUPT_MS = 20

/** One for the whole plugin, so that mods fused into it share the work on each call. */
const hub = {
  watchers: [] as Watcher[],
  mcpWatchers: [] as Watcher[],
  running: new Map<string, Running>(),
  /** Calls finish one at a time, so that no two of them report one change. */
  inTurn: createQueue(),
}

function isMcp(call: ToolCallInput): boolean {
  return call.tool.startsWith('mcp__')
}

function watchersOf(call: ToolCallInput): Watcher[] {
  return isMcp(call) ? hub.mcpWatchers : hub.watchers
}

/** Begins the read that an edit's watch will need, while the guards are still at work. */
export function readAhead($: Host, call: ToolCallInput, path: string): void {
  if (hub.watchers.some(watcher => watcher.wants(call) === 'contents'))
    void editedContentOf($, call, path)
}

async function beginCall($: Host, call: ToolCallInput): Promise<void> {
  const wanted = watchersOf(call).map(watcher => watcher.wants(call))
  if (wanted.every(want => want === 'nothing')) return
  const wantsContents = wanted.includes('contents')
  const path = editedPathOf(call)
  if (hub.running.size > 0) forgetEditedContent()
  const watch = await (path
    ? watchEdit($, call, path, wantsContents)
    : isMcp(call)
      ? watchProject($, wantsContents)
      : watchCommand($, call, wantsContents))
  if (watch) hub.running.set(call.tool_use_id, { call, watch, overtaken: new Map() })
}

/** Keeps calls that are still running from reporting these changes as theirs. */
export async function disownChanges(
  $: Host,
  changes: readonly Pick<Change, 'path' | 'after'>[],
): Promise<void> {
  forgetEditedContent()
  if (hub.running.size === 0) return
  await mapInBatches(changes, async ({ path, after }) => {
    const seen = await lookAt($, path)
    const left = seen && (after.kind === 'unknown' ? seen : { ...seen, content: after })
    for (const other of hub.running.values()) other.overtaken.set(path, left)
  })
}

async function measureCall(
  $: Host,
  own: Running,
  { result, signal }: Ended,
): Promise<CallChanges | undefined> {
  if (signal?.aborted) return undefined
  const id = own.call.tool_use_id
  if (hub.running.get(id) === own) hub.running.delete(id)
  const others = [...hub.running.values()].filter(other => other.taskId === undefined)
  const claimed = new Set((await Promise.all(others.map(other => other.watch.named))).flat())
  const found = await own.watch.finish({ result, overtaken: own.overtaken, claimed })
  if (signal?.aborted) return undefined
  await disownChanges($, found.changes)
  return { ...found, call: own.call, isLate: own.taskId !== undefined }
}

function logFault($: Host, error: unknown): undefined {
  $.ui.log(`A change went unrecorded: ${messageOf(error)}`, { to: 'debug' })
}

/** Reports a call to the watchers, and gives their notes for the model. */
async function reportCall($: Host, own: Running, ended: Ended = {}): Promise<string> {
  own.isEnding = true
  const report = await hub
    .inTurn(() => measureCall($, own, ended))
    .catch(error => logFault($, error))
  if (!report) {
    // An interrupt stops the programs that the call's hooks run, so the work waits until they have returned.
    if (ended.signal?.aborted)
      $.clock.after(AFTER_INTERRUPT_MS, () => reportCall($, own, { result: ended.result }))
    return ''
  }
  const notes = watchersOf(own.call)
    .filter(watcher => watcher.wants(own.call) !== 'nothing')
    .map(async watcher => watcher.onChanges(report))
    .map(note => note.catch(error => logFault($, error)))
  return (await Promise.all(notes)).filter(Boolean).join('\n\n')
}

function taskIdOf(result: ToolCallResult | undefined): string | undefined {
  const record = result?.result as { backgroundTaskId?: string; taskId?: string } | undefined
  return record?.backgroundTaskId ?? record?.taskId
}

async function endCall($: Host, id: string, ended: Ended): Promise<string> {
  const own = hub.running.get(id)
  if (!own) return ''
  const taskId = isMcp(own.call) ? undefined : taskIdOf(ended.result)
  if (taskId === undefined) return reportCall($, own, ended)
  own.taskId = taskId
  return ''
}

async function endingWith(
  $: Host,
  call: ToolCallInput,
  running: Promise<ToolCallResult>,
  signal: AbortSignal,
): Promise<ToolCallResult> {
  const result = await running.catch(async (error: unknown) => {
    await endCall($, call.tool_use_id, { signal })
    throw error
  })
  return withNote(result, await endCall($, call.tool_use_id, { result, signal }))
}

function inBackground(): Running[] {
  return [...hub.running.values()].filter(own => own.taskId !== undefined && !own.isEnding)
}

/** Between turns it is the user who edits, so from here on only the files that a command names are its own. */
async function narrowBackground($: Host): Promise<void> {
  for (const own of inBackground()) {
    if (!own.watch.narrow) continue
    // The new watch begins before the old one ends, so that no write falls between them.
    const watch = await own.watch.narrow()
    if (own.isEnding) continue
    if (watch) hub.running.set(own.call.tool_use_id, { ...own, watch, overtaken: new Map() })
    await reportCall($, own)
  }
}

/** Tells `watcher` what each Edit, Write, NotebookEdit and command changed, a subagent's too. */
export function watchChanges(on: On, watcher: Watcher): void {
  if (hub.watchers.push(watcher) > 1) return

  // The watch begins once the call is allowed, so what the user saves during a permission prompt is not the call's.
  on(
    'tool.run',
    { tool: ['Edit', 'Write', 'NotebookEdit', 'Bash', 'Monitor', 'PowerShell' as 'Bash'] },
    async ($, e, next) => {
      await beginCall($, e)
      return next(e)
    },
  )

  // It ends after the PostToolUse hooks, so what a formatter makes of an edit is part of that edit.
  on(
    'tool.call',
    { tool: ['Edit', 'Write', 'NotebookEdit', 'Bash', 'Monitor', 'PowerShell' as 'Bash'] },
    ($, e, next) => endingWith($, e, next(e), next.signal),
  )

  on('prompt.submit', { origin: { kind: 'task-notification' } }, async ($, e, next) => {
    const ended = inBackground().filter(
      ({ taskId }) =>
        e.text.includes(`<task-id>${taskId}</task-id>`) && e.text.includes('<status>'),
    )
    const notes = (await Promise.all(ended.map(own => reportCall($, own)))).filter(Boolean)
    return next(notes.length > 0 ? { ...e, context: [...(e.context ?? []), ...notes] } : e)
  })

  on('turn.complete', {}, async ($, e, next) => {
    if (e.agentId === undefined) await narrowBackground($)
    return next(e)
  })
}

/** Tells `watcher` what each MCP tool changed in the project, unless its server says that it only reads. */
export function watchMcpChanges(on: On, watcher: Watcher): void {
  if (hub.mcpWatchers.push(watcher) > 1) return

  // Learnt from a tool's first result: a `tool.check` hook would tell sooner, but slow every Read and `ls`.
  const onlyRead = new Set<string>()
  on('tool.run', { tool: /^mcp__/ }, async ($, e, next) => {
    if (onlyRead.has(e.tool)) return next(e)
    await beginCall($, e)
    const running = next(e).then(result => {
      if (result.isReadOnly) {
        onlyRead.add(e.tool)
        hub.running.delete(e.tool_use_id)
      }
      return result
    })
    return endingWith($, e, running, next.signal)
  })
}
