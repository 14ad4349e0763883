import { createQueue, type Host, mapInBatches, noteNow, shownPath, stampOf } from '@modyard/kit'

import { readAnyText, statFile } from './disk.js'
import type { SecretTracker } from './tracker.js'

/** A subagent's id, or `undefined` for the main conversation. */
type Agent = string | undefined

/**
 * When a file that an agent edited changes, the host quotes the change to it. On a Team or
 * Enterprise account no mod sees that notice. The host sends none for a file that was last read in
 * part, so one line of the file is read before a secret can be quoted, and we give the news.
 */
export type ChangeNotices = {
  edited: (path: string, agent: Agent) => Promise<void>
  /** Files that an agent must read before it overwrites them. The host no longer knows that. */
  unreadBy: (agent: Agent) => Set<string>
  /** Before each request of a turn. */
  check: (agent: Agent) => Promise<void>
  /** At a turn's end, since no hook runs before the next prompt's notices are made. */
  silenceAll: (agent: Agent) => Promise<void>
  /** The host takes up the edited files of a conversation that is resumed. */
  silenceEarlier: () => Promise<void>
  /** At a prompt: which of the silenced files have changed. */
  tell: () => Promise<void>
}

/** `watched` and `silenced` hold each file's stamp. */
type Files = { watched: Map<string, string>; silenced: Map<string, string>; unread: Set<string> }

const MAX_SILENCED = 200

export function createChangeNotices(
  $: Host,
  tracker: SecretTracker,
  isManaged: boolean,
): ChangeNotices {
  const byAgent = new Map<Agent, Files>()
  // A parallel call's result must wait for a read that another's has begun.
  const inTurn = createQueue()
  tracker.mod.onConversationChange(async change => {
    byAgent.clear()
    if (change !== 'clear') await silenceEarlier()
  })

  function filesOf(agent: Agent): Files {
    const files = byAgent.get(agent) ?? {
      watched: new Map(),
      silenced: new Map(),
      unread: new Set(),
    }
    byAgent.set(agent, files)
    return files
  }

  async function changedAmong(stamps: Map<string, string>): Promise<string[]> {
    const changed = await mapInBatches([...stamps], async ([path, stamp]) => {
      const stat = await statFile($, path)
      if (!stat || stampOf(stat) === stamp) return []
      stamps.set(path, stampOf(stat))
      return [path]
    })
    return changed.flat()
  }

  async function edited(path: string, agent: Agent): Promise<void> {
    const { watched, silenced } = filesOf(agent)
    const stat = await statFile($, path)
    silenced.delete(path)
    if (stat) watched.set(path, stampOf(stat))
  }

  async function silence(path: string, agentId: Agent): Promise<void> {
    const { watched, silenced } = filesOf(agentId)
    const input = { file_path: path, offset: 1, limit: 1 }
    silenced.set(path, watched.get(path) ?? '')
    if (silenced.size > MAX_SILENCED) silenced.delete(silenced.keys().next().value ?? '')
    watched.delete(path)
    // A read that would put a question to the user is not made.
    if ((await $.tool.check({ tool: 'Read', input })).decision !== 'allow') return
    if (agentId === undefined) await $.tool.call({ tool: 'Read', ...input })
    else await $.agent.call({ tool: 'Read', input, agentId })
  }

  async function silenceAll(agent: Agent): Promise<void> {
    const { watched, unread } = filesOf(agent)
    const changed = await changedAmong(new Map(watched))
    for (const path of watched.keys()) await silence(path, agent)
    for (const path of changed) unread.add(path)
  }

  async function silenceEarlier(): Promise<void> {
    if (!isManaged || !tracker.mod.isOn()) return
    const uses = (await $.session.messages()).flatMap(({ toolUses }) => toolUses)
    const paths = new Set(
      uses.flatMap(({ tool, input: { file_path: path }, isError }) =>
        ['Edit', 'Write'].includes(tool) && !isError && typeof path === 'string' ? path : [],
      ),
    )
    await mapInBatches([...paths], path => edited(path, undefined))
    await silenceAll(undefined)
    // Whether they changed in the meantime is not known.
    for (const path of paths) if (await statFile($, path)) filesOf(undefined).unread.add(path)
  }

  async function announce(changed: string[], agent: Agent): Promise<void> {
    if (changed.length === 0) return
    const { places } = await tracker.known()
    const names = changed.map(path => shownPath(places, path)).join(', ')
    await noteNow(
      $,
      `Changed since you last edited it, so read it again before you rely on it: ${names}`,
      agent,
    )
  }

  async function check(agent: Agent): Promise<void> {
    const { watched, unread } = filesOf(agent)
    const hidden: string[] = []
    for (const path of await changedAmong(watched)) {
      const [{ vault, hides }, text] = await Promise.all([
        tracker.current([path]),
        readAnyText($, path),
      ])
      if (!vault.spansIn(text).some(({ secret }) => hides(secret))) continue
      await silence(path, agent)
      unread.add(path)
      hidden.push(path)
    }
    await announce(hidden, agent)
  }

  return {
    edited,
    unreadBy: agent => filesOf(agent).unread,
    check: agent => inTurn(() => check(agent)),
    silenceAll,
    silenceEarlier,
    tell: async () => announce(await changedAmong(filesOf(undefined).silenced), undefined),
  }
}
