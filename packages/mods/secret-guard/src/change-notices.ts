import { type Host, mapInBatches, noteNow, shownPath } from '@modyard/kit'

import { readAnyText, stampOf, statFile } from './disk.js'
import type { Keeper } from './keeper.js'

/**
 * When a file that Claude edited changes, the host quotes the change to the model. On a Team or
 * Enterprise account no mod sees that notice. The host sends none for a file that was last read in
 * part, so one line of the file is read before a secret can be quoted, and we give the news.
 */
export type ChangeNotices = {
  edited: (path: string) => Promise<void>
  /** Files that Claude must read before it overwrites them. The host no longer knows that. */
  unread: Set<string>
  /** Before each request of a turn. */
  check: () => Promise<void>
  /** At a turn's end, since no hook runs before the next prompt's notices are made. */
  silenceAll: () => Promise<void>
  /** At a prompt: which of the silenced files have changed. */
  tell: () => Promise<void>
}

const MAX_SILENCED = 200

export function createChangeNotices($: Host, keeper: Keeper): ChangeNotices {
  const watched = new Map<string, string>()
  const silenced = new Map<string, string>()
  keeper.mod.onConversationChange(() =>
    [watched, silenced, notices.unread].map(each => each.clear()),
  )

  async function changedAmong(stamps: Map<string, string>): Promise<string[]> {
    const changed = await mapInBatches([...stamps], async ([path, stamp]) => {
      const stat = await statFile($, path)
      if (!stat || stampOf(stat) === stamp) return []
      stamps.set(path, stampOf(stat))
      return [path]
    })
    return changed.flat()
  }

  async function silence(path: string): Promise<void> {
    const input = { file_path: path, offset: 1, limit: 1 }
    silenced.set(path, watched.get(path) ?? '')
    if (silenced.size > MAX_SILENCED) silenced.delete(silenced.keys().next().value ?? '')
    watched.delete(path)
    // A read that would put a question to the user is not made.
    if ((await $.tool.check({ tool: 'Read', input })).decision !== 'allow') return
    await $.tool.call({ tool: 'Read', ...input })
  }

  async function announce(changed: string[]): Promise<void> {
    if (changed.length === 0) return
    const { places } = await keeper.known()
    const names = changed.map(path => shownPath(places, path)).join(', ')
    await noteNow(
      $,
      `Changed since you last edited it, so read it again before you rely on it: ${names}`,
    )
  }

  const notices: ChangeNotices = {
    unread: new Set(),
    async edited(path) {
      const stat = await statFile($, path)
      silenced.delete(path)
      if (stat) watched.set(path, stampOf(stat))
    },
    async check() {
      const hidden: string[] = []
      for (const path of await changedAmong(watched)) {
        const [{ vault, hides }, text] = await Promise.all([
          keeper.current([path]),
          readAnyText($, path),
        ])
        if (!vault.spansIn(text).some(({ secret }) => hides(secret))) continue
        await silence(path)
        notices.unread.add(path)
        hidden.push(path)
      }
      await announce(hidden)
    },
    async silenceAll() {
      const changed = await changedAmong(new Map(watched))
      for (const path of watched.keys()) await silence(path)
      for (const path of changed) notices.unread.add(path)
    },
    tell: async () => announce(await changedAmong(silenced)),
  }
  return notices
}
