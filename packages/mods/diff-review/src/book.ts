import { type Places, placesOf } from '@modyard/changes'
import { createQueue, type Host, messageOf, type Queue } from '@modyard/kit'

import { archiveFolder, loadLedger, saveLedger } from './archive.js'
import { emptyLedger, type Ledger } from './ledger.js'
import type { Glance } from './pending.js'

/** A conversation's ledger, with what it takes to name its files and to keep it. */
export type Book = {
  ledger: Ledger
  glances: Map<string, Glance>
  places: Places
  folder: string
  save: () => Promise<void>
  /** Saves once a run of changes has passed. */
  saveSoon: () => void
  /** Saves what `saveSoon` has not yet. */
  flush: () => Promise<void>
  /** Runs actions one at a time: two presses must not write one file at once. */
  inTurn: Queue
}

const SAVE_DELAY_MS = 2000

export async function openBook($: Host): Promise<Book> {
  const [places, folder, id] = await Promise.all([placesOf($), archiveFolder($), $.session.id()])
  const file = `${folder}/${id}.json`
  const ledger = await loadLedger($, folder, id).catch(async (error: unknown) => {
    await $.fs.rename(file, `${file}.unread`).catch(() => undefined)
    $.ui.log(`The review starts afresh, as ${file} cannot be read: ${messageOf(error)}`)
    return emptyLedger()
  })
  const inOrder = createQueue()
  let isDirty = false

  async function save(): Promise<void> {
    isDirty = false
    await inOrder(() => saveLedger($, folder, id, ledger))
  }
  async function flush(): Promise<void> {
    if (isDirty) await save()
  }
  function saveSoon(): void {
    if (!isDirty) $.clock.after(SAVE_DELAY_MS, flush)
    isDirty = true
  }
  return {
    ledger,
    glances: new Map(),
    places,
    folder,
    save,
    saveSoon,
    flush,
    inTurn: createQueue(),
  }
}
