import { type BaseMod, counted, type Host, placesFinder, withNote } from '@modyard/kit'
import type { Member } from '@modyard/kit/runtime'
import { openStore, tidyStore } from '@modyard/snapshots'
import type { On, ToolCallResult } from 'claude-code'

import {
  beginCall,
  type Calls,
  endCall,
  narrowBackground,
  prepareProject,
  reportNow,
  settle,
} from './calls.js'
import { claimFiles, claimsOfOthers } from './claims.js'
import { reachOf } from './forecast.js'
import { ignoredAmong } from './ignored.js'
import { apart } from './scanner.js'
import { createTimeline, dropWatch, forgive, type Timeline } from './timeline.js'
import type { Changes } from './types.js'

const TIDY_EVERY_MS = 10 * 60_000
/** The first request goes out undisturbed, and a turn that ends at once costs no scan. */
const PREPARE_AFTER_MS = 500

function serviceOf($: Host, calls: Calls, mod: BaseMod): Changes {
  return {
    onChanges(wants, follow, begin, prepare) {
      calls.listeners.push({
        mod,
        follow,
        begin,
        prepare,
        wants: typeof wants === 'string' ? () => wants : wants,
      })
    },
    changes: {
      async forecast(call) {
        const reach = await reachOf($, call)
        if (reach) await settle($, calls)
        const { files = [], moves = new Map<string, string>(), isComplete = true } = reach ?? {}
        return { files, moves, isComplete }
      },
      ignoredAmong: files => ignoredAmong($, files),
      async disown(files) {
        const timeline = await calls.timeline()
        await Promise.all([forgive($, timeline, files), claimFiles($, timeline.store, '', files)])
      },
      settled: () => settle($, calls),
      store: async () => (await calls.timeline()).store,
    },
  }
}

async function withReport(
  $: Host,
  calls: Calls,
  id: string,
  signal: AbortSignal,
  running: Promise<ToolCallResult>,
): Promise<ToolCallResult> {
  const result = await running.catch(async (error: unknown) => {
    await endCall($, calls, id, signal)
    throw error
  })
  return withNote(result, await endCall($, calls, id, signal, result))
}

async function tidy($: Host, { store }: Timeline, mod: BaseMod): Promise<void> {
  await claimsOfOthers($, store, '', Infinity)
  const dropped = await tidyStore($, store)
  if (dropped.length > 0)
    mod.warn(
      `The saved copies of files are near their limit of 2 GiB, so the oldest went early: ${counted(dropped.length, 'review or restore point')}.`,
    )
}

export function serve($: Host, on: On, members: Member[]): void {
  let opened: Promise<Timeline> | undefined
  let tidiedAt = 0
  let preparation: { cancel: () => void } | undefined
  const calls: Calls = {
    listeners: [],
    places: placesFinder($, members[0]!.mod.project),
    watches: new Map(),
    pending: new Set(),
    timeline: () =>
      (opened ??= openStore($).then(createTimeline, (error: unknown) => {
        opened = undefined
        throw error
      })),
  }
  for (const { mod } of members) Object.assign(mod, serviceOf($, calls, mod))

  on('turn.start', {}, (_, e, next) => {
    if (e.agentId !== undefined) return next(e)
    preparation?.cancel()
    // Whatever fails here fails again for the first command, which says so.
    preparation = $.clock.after(PREPARE_AFTER_MS, () =>
      prepareProject($, calls).catch(() => undefined),
    )
    return next(e)
  })

  const called = new Set<string>()

  // A watch begins once the call is allowed, so what the user saves during a permission prompt is not the call's.
  on(
    'tool.run',
    { tool: ['Edit', 'Write', 'NotebookEdit', 'Bash', 'Monitor', 'PowerShell' as 'Bash'] },
    async (_, e, next) => {
      await beginCall($, calls, e)
      // A call that came while the plugin was starting, as in a reload, has passed the hook below.
      return called.has(e.tool_use_id)
        ? next(e)
        : withReport($, calls, e.tool_use_id, next.signal, next(e))
    },
  )

  // It ends after the PostToolUse hooks, so what a formatter makes of an edit is part of that edit.
  on(
    'tool.call',
    { tool: ['Edit', 'Write', 'NotebookEdit', 'Bash', 'Monitor', 'PowerShell' as 'Bash'] },
    (_, e, next) => {
      const id = e.tool_use_id
      called.add(id)
      return withReport($, calls, id, next.signal, next(e)).finally(() => called.delete(id))
    },
  )

  // Learnt from a tool's first result: a `tool.check` hook would tell sooner, but slow every Read and `ls`.
  const onlyRead = new Set<string>()
  on('tool.run', { tool: /^mcp__/ }, async (_, e, next) => {
    if (onlyRead.has(e.tool)) return next(e)
    await beginCall($, calls, e)
    const running = next(e).then(async result => {
      const watch = calls.watches.get(e.tool_use_id)
      if (result.isReadOnly) onlyRead.add(e.tool)
      if (result.isReadOnly && watch && calls.watches.delete(e.tool_use_id))
        dropWatch(await calls.timeline(), watch)
      return result
    })
    return withReport($, calls, e.tool_use_id, next.signal, running)
  })

  on('prompt.submit', { origin: { kind: 'task-notification' } }, async (_, e, next) => {
    const ended = [...calls.watches.values()].filter(
      ({ taskId }) =>
        e.text.includes(`<task-id>${taskId}</task-id>`) && e.text.includes('<status>'),
    )
    const notes = (await Promise.all(ended.map(watch => reportNow($, calls, watch)))).filter(
      Boolean,
    )
    return next(notes.length > 0 ? { ...e, context: [...(e.context ?? []), ...notes] } : e)
  })

  on('turn.complete', {}, async (_, e, next) => {
    if (e.agentId !== undefined) return next(e)
    preparation?.cancel()
    narrowBackground($, calls)
    const [timeline, mod] = [opened, members[0]?.mod]
    if (timeline && mod && Date.now() - tidiedAt > TIDY_EVERY_MS) {
      tidiedAt = Date.now()
      const work = apart($, async () => tidy($, await timeline, mod)).catch(mod.fault)
      $.session.waitUntil(work, { label: 'snapshots' })
    }
    await settle($, calls)
    return next(e)
  })
}
