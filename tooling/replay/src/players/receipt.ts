import { posix } from 'node:path'

import { endingOf, endingsIn } from '@modyard/kit'
import { isKnown, readLine, writesOf } from '@modyard/shell'

import { BLANK, type Turn as Seen } from '../../../../packages/mods/receipt/dist/turn.js'
import { flagOf, remarkOf, warningsOf } from '../../../../packages/mods/receipt/dist/messages.js'
import type { Edit } from '../../../../packages/mods/receipt/dist/edits.js'
import { createRecorder } from '../../../../packages/mods/receipt/dist/recorder.js'
import { TRYING_TOOL } from '../../../../packages/mods/receipt/dist/trials.js'
import type { Call, Turn } from '../session.ts'
import type { Player } from '../tally.ts'

const SCRATCH = /^(?:\/private)?\/(?:tmp|var)\/|\/\.claude\/(?:plans|projects)\/|\/\.git\//

const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined

/** The file's text around an edit: all of it where the transcript has it, or else the edited part. */
function textsOf({ input, result }: Call): Awaited<ReturnType<Edit['read']>> {
  const original = textOf(result?.record.originalFile)
  const [old, now, content] = [input.old_string, input.new_string, input.content].map(textOf)
  if (content !== undefined) return { before: original ?? '', after: content }
  if (old === undefined || now === undefined) return undefined
  if (!original) return { before: `\n${old}`, after: `\n${now}` }
  return {
    before: original,
    after: original[input.replace_all ? 'replaceAll' : 'replace'](old, () => now),
  }
}

/** What a call is known to have written. A script's writes are not in a transcript. */
function editsOf(call: Call, root: string): Edit[] {
  const { path, command, cwd, result } = call
  const writes = command ? writesOf(readLine(command, { cwd })).writes : []
  const isNew = result?.record.type === 'create'
  const written: [string, Edit['kind']][] =
    path && !result?.isError
      ? [[path, isNew ? 'created' : 'modified']]
      : writes.map(({ path: to, inside, kind }) => [
          inside && !posix.extname(to) ? `${to}/${inside}` : to,
          kind === 'remove' ? 'deleted' : kind === 'write' ? 'created' : 'modified',
        ])
  return written
    .filter(([one]) => isKnown(one) && !SCRATCH.test(one) && (path || one.startsWith(root)))
    .map(([one, kind]) => ({
      file: posix.relative(root, one),
      kind,
      read: async () => textsOf(call),
    }))
}

/** Whether a subagent worked in the turn, and its calls are not in the transcript. */
function lacksSubagent({ steps, isFromPerson }: Turn): boolean {
  const calls = steps.filter(step => step.kind === 'call')
  const delegates = calls.some(({ tool }) => tool === 'Agent' || tool === 'Task') || !isFromPerson
  return delegates && calls.every(({ agentId }) => agentId === undefined)
}

export const play: Player = async ({ root, turns }, count) => {
  let seen: Seen = BLANK
  const recorder = createRecorder({
    turn: () => seen,
    save: next => (seen = next),
    read: async () => undefined,
    list: async () => undefined,
    folderOf: async cwd => posix.relative(root, cwd),
  })
  /** The call that started each background task. */
  const tasks = new Map<string, string>()
  let calls = 0

  async function hear(notification: string): Promise<void> {
    const callId = tasks.get(/<task-id>(\w+)/.exec(notification)?.[1] ?? '')
    const status = endingsIn(notification)[0]?.[1].status
    if (callId && status && recorder.awaits(callId))
      await recorder.endBackground(callId, status, undefined)
  }

  async function run(call: Call, turn: Turn): Promise<void> {
    const { tool, input, command, cwd, result } = call
    if (!result) return
    const { text, isError, record } = result
    const task = record.task as { output?: string; exitCode?: number | null } | undefined
    const waited = tasks.get(String(input.task_id))
    if (waited && typeof task?.exitCode === 'number')
      await recorder.endBackground(waited, task.exitCode === 0 ? 'zero' : 'nonzero', task.output)

    // The mod reads this file itself when the task ends.
    const shown = tasks.get(
      /tasks\/(\w+)\.output/.exec(command ?? String(input.file_path))?.[1] ?? '',
    )
    const mayBeUntold = seen.checks.some(
      one =>
        one.callId === shown && /running|hidden|unclear/.test(one.outcome) && one.isStatusHidden,
    )
    if (shown && mayBeUntold && !isError)
      await recorder.endBackground(shown, 'zero', text.replace(/^ *\d+[→\t]/gm, ''))

    const callId = String(++calls)
    if (command)
      await recorder.beginCommand(callId, {
        command,
        cwd,
        dialect: tool === 'PowerShell' ? 'powershell' : 'bash',
      })
    const stdout = text.replace(/^\(Bash completed with no output\)$/, '')
    const ending = endingOf(
      isError ? { isError, text, result: text } : { result: { stdout, ...record } },
    )
    if (ending || !command)
      await recorder.recordEdits(callId, editsOf(call, root), call.agentId !== undefined)
    const taskId = textOf(record.backgroundTaskId ?? (tool === 'Monitor' && record.taskId))
    if (taskId) tasks.set(taskId, callId)
    else if (command && ending !== 'background') await recorder.endCommand(callId, ending, text)
    if (TRYING_TOOL.test(tool) && !isError) recorder.recordTrial(tool, text)

    for (const check of seen.checks.filter(one => one.callId === callId && one.isStatusHidden)) {
      if (!command?.includes('|') || taskId || check.kinds.includes('trial')) continue
      const detail = `${check.outcome}: ${check.command}\n$ ${command}\n${stdout.slice(-600)}`
      count('piped checks')
      count(`piped checks read as ${check.outcome}`, { of: 'piped checks', turn, detail })
    }
  }

  for (const turn of turns) {
    await hear(turn.prompt)
    recorder.beginTurn()
    recorder.recordPrompt(turn.prompt)
    for (const step of turn.steps) {
      if (step.kind === 'reply') recorder.recordReply(step.text)
      else if (step.kind === 'message') await hear(step.text)
      else await run(step, turn)
    }
    const of = seen.files.length > 0 ? 'editing turns' : 'other turns'
    const [flag, warnings] = [flagOf(seen), warningsOf(seen)]
    count(of)
    if (flag) {
      const name = lacksSubagent(turn) ? 'with a flag, and a subagent unseen' : 'with a flag'
      count(`${of} ${name}`, { of, turn, detail: flag.text })
    } else if (warnings.some(text => text.startsWith('No check')))
      count('with no check, and no claim', { of, turn, detail: seen.files.join(', ') })
    const remark = remarkOf(seen)
    if (remark) count('with a remark on what is unclear', { of, turn, detail: remark })
    if (seen.weakened.length > 0) count('with weakened tests', { of, turn, detail: warnings[0] })
  }
}
