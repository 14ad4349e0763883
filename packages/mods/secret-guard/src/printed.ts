// What commands print of files that are not on this disk: at once, or later from the background.
import { type Host, mapInBatches } from '@modyard/kit'
import type { Line } from '@modyard/shell'

import { readAnyText, statFile } from './disk.js'
import { secretFilesPrintedBy, secretsShownOf } from './quoted.js'
import { withoutTags } from './rows.js'
import type { SecretTracker } from './tracker.js'

export type Printed = {
  /** Learns the secrets in the output of a call or a `!` command, and follows what the host saves of it. */
  byCall: (callId: unknown, line: Line, ran: { result?: unknown; text?: string }) => Promise<void>
  /** Notes the output of a monitor among these paths. */
  locate: (paths: readonly string[]) => void
  /** Learns what has been printed by the time that these texts are sent. */
  catchUp: (texts: readonly string[]) => Promise<void>
  /** A call's result, less the rest of a line that the host has cut: it may be a value without its name. */
  trim: (callId: unknown, text: string) => string
}

type Output = Partial<
  Record<'persistedOutputPath' | 'backgroundOutputPath' | 'backgroundTaskId' | 'taskId', string>
>

/** A command with an output that Claude can read later. The host gives a monitor's `path` only at its end. */
type Task = { id: string; files: string[]; path?: string }

const MAX_TASKS = 20
/** Read again, as the last line may have been half written. */
const OVERLAP_BYTES = 4096
/** The host cuts the middle from a failed command's output. */
const CUT = /^(\.\.\. \[\d+ characters truncated\] \.\.\.\n)\n.{0,500}/m
const TYPED_TASK = /^Command .*background.* ID: (\w+)/m

const tagIn = (text: string, tag: string): string =>
  withoutTags(text.split(`<${tag}>`)[1]?.split(`</${tag}>`)[0] ?? '')

export function createPrinted($: Host, { mod, known }: SecretTracker): Printed {
  // A reload or a resume forgets the values, and these outputs bring them back.
  const kept = mod.keep<Task[]>('outputs', { version: 1, initial: [], maxBytes: 100_000 })
  /** A task goes on after `/clear`, which empties `kept`. */
  let latest: Task[] = []
  const bytesRead = new Map<string, number>()
  const cutCalls = new Set<unknown>()

  const tasks = (): Task[] =>
    [...new Map([...kept.get(), ...latest].map(task => [task.id, task])).values()].slice(-MAX_TASKS)

  function follow(task: Task): void {
    latest = [...tasks(), task]
    kept.set(tasks())
  }

  async function learn(files: readonly string[], output: string): Promise<void> {
    const { sources } = await known()
    sources.learnQuoted(secretsShownOf(files, output))
  }

  async function readNewOutput({ files, path }: Task): Promise<void> {
    if (!path) return
    const size = (await statFile($, path))?.size
    const before = bytesRead.get(path) ?? 0
    if (size === undefined || size === before) return
    const from = Math.max(0, before - OVERLAP_BYTES)
    const text = await readAnyText($, path, from)
    await learn(files, from > 0 ? text.slice(text.indexOf('\n') + 1) : text)
    // Only now, as another agent may be waiting.
    bytesRead.set(path, size)
  }

  function locate(paths: readonly string[]): void {
    for (const task of tasks()) {
      const path = !task.path && paths.find(each => each.endsWith(`${task.id}.output`))
      if (path) follow({ ...task, path })
    }
  }

  return {
    locate,
    async byCall(callId, line, { result, text = '' }) {
      const files = secretFilesPrintedBy(line)
      if (files.length === 0) return
      const output: Output = result ?? {}
      const path = output.backgroundOutputPath ?? output.persistedOutputPath
      const id = output.backgroundTaskId ?? output.taskId ?? path ?? TYPED_TASK.exec(text)?.[1]
      if (id) follow({ id, files, path })
      if (CUT.test(text)) cutCalls.add(callId)
      await learn(files, text)
    },
    async catchUp(texts) {
      for (const notice of texts.flatMap(text => text.split('<task-notification>').slice(1))) {
        const id = tagIn(notice, 'task-id')
        locate([tagIn(notice, 'output-file')])
        await learn(tasks().find(task => task.id === id)?.files ?? [], tagIn(notice, 'event'))
      }
      await mapInBatches(tasks(), readNewOutput)
    },
    trim: (callId, text) => (cutCalls.has(callId) ? text.replace(CUT, '$1') : text),
  }
}
