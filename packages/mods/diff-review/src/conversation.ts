import type { Changes } from '@modyard/changes'
import {
  type BaseMod,
  createQueue,
  type Host,
  messageOf,
  type Places,
  placesOf,
  type Queue,
} from '@modyard/kit'
import type { Memo, Store } from '@modyard/snapshots'

import { emptyHistory, type History, type Step } from './history.js'
import { findOldReview, readOldReview } from './migration.js'
import { loadHistory, saveHistory, type Storage } from './storage.js'

/** One conversation's review, with what it takes to name its files and to keep it. */
export type Conversation = {
  history: History
  storage: Storage
  store: Store
  places: Places
  project: string
  /** The files as last looked at. */
  memo: Memo
  /** The commit that each list of steps was last held against. */
  compared: WeakMap<readonly Step[], string>
  /** The unsure steps that the user has been shown. */
  listed: WeakSet<Step>
  disown: Changes['changes']['disown']
  /** One reader or writer of the history at a time. */
  inTurn: Queue
}

export async function openConversation(
  $: Host,
  mod: Pick<BaseMod, 'project' | 'warn'> & Changes,
): Promise<Conversation> {
  const [store, id, project] = await Promise.all([
    mod.changes.store(),
    $.session.id(),
    mod.project(),
  ])
  const storage = { store, key: `review-${id}`, appended: 0 }
  const [places, saved] = await Promise.all([placesOf($), loadHistory($, storage, mod.warn)])
  let history = saved ?? emptyHistory()
  const old = saved ? undefined : await findOldReview($, store, id)
  if (old) {
    try {
      history = await readOldReview($, store, old)
      await saveHistory($, storage, history)
      await $.fs.rename(old, `${old}.moved`)
    } catch (error) {
      mod.warn(`The review in ${old} could not be taken over: ${messageOf(error)}`)
    }
  }
  return {
    history,
    storage,
    store,
    places,
    project: project.id,
    memo: new Map(),
    compared: new WeakMap(),
    listed: new WeakSet(),
    disown: mod.changes.disown,
    inTurn: createQueue(),
  }
}
