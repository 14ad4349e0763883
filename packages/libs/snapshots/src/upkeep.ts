import { type Host, mapInBatches, unlessMissing } from '@modyard/kit'

import { removeFolder } from './folders.js'
import { indexLine } from './names.js'
import { sizesOf } from './objects.js'
import { folderOf, listRecords, piecesOf, readRecordTexts } from './records.js'
import { type Store, storeGit } from './store.js'

const HOUR_MS = 3_600_000
export const BOUNDS = { ageMs: 14 * 24 * HOUR_MS, bytes: 2 * 1024 ** 3 }

/** How the key of a record begins that can be made again. Such records make room first, with no word. */
export const SPARE_KEY = 'scan-'

/** A record that had to go before its time, to keep the store within its size. */
export type Dropped = { key: string; at: number }

async function isDue($: Host, store: Store, maxBytes: number): Promise<boolean> {
  const marker = `${store.folder}/tidied`
  const stat = await unlessMissing($.fs.stat(marker))
  const age = Date.now() - (stat?.mtimeMs ?? Date.now())
  if (stat && age < 24 * HOUR_MS) {
    const counts = await storeGit($, store, ['count-objects', '-v'])
    const sizes = counts.matchAll(/^size(?:-pack)?: (\d+)/gm)
    if (sizes.reduce((sum, [, kib]) => sum + Number(kib) * 1024, 0) <= maxBytes) return false
  }
  // Of the sessions that come here at once, one goes on.
  const { isSet } = await $.fs.write(marker, '', { ifVersion: stat?.version ?? 0 })
  return isSet && stat !== undefined
}

/**
 * Once a day, and whenever the store is past its size, removes the records that have not grown for
 * 14 days, then the oldest of the rest until they fit, and then each version that none names.
 */
export async function tidyStore($: Host, store: Store, bounds = BOUNDS): Promise<Dropped[]> {
  if (!(await isDue($, store, bounds.bytes))) return []
  const records = await mapInBatches(await listRecords($, store), async key => {
    const newest = (await piecesOf($, store, key)).at(-1)?.value
    const at = newest
      ? Number.parseInt(newest, 10)
      : (await $.fs.stat(folderOf(store, key))).mtimeMs
    const texts = await readRecordTexts($, store, key)
    return {
      key,
      at,
      isSpare: key.startsWith(SPARE_KEY),
      ids: texts.flatMap(text => text.match(/\b[0-9a-f]{40}\b/g) ?? []),
    }
  })
  const sizes = await sizesOf(
    $,
    store,
    records.flatMap(({ ids }) => ids),
  )

  const live = new Set<string>()
  const dropped: Dropped[] = []
  // The rest is room to grow, so that the next save does not bring this round again.
  let room = bounds.bytes * 0.75
  records.sort((a, b) => Number(a.isSpare) - Number(b.isSpare) || b.at - a.at)
  for (const [n, { key, at, isSpare, ids }] of records.entries()) {
    const fresh = new Set(ids.filter(id => sizes.has(id) && !live.has(id)))
    const bytes = fresh.values().reduce((sum, id) => sum + (sizes.get(id) ?? 0), 0)
    const isOld = Date.now() - at > bounds.ageMs
    if (!isOld && (bytes <= room || bytes === 0 || n === 0)) {
      room -= bytes
      for (const id of fresh) live.add(id)
      continue
    }
    await removeFolder($, folderOf(store, key))
    if (!isOld && !isSpare) dropped.push({ key, at })
  }

  // Git keeps what its index names.
  const stdin = [...live]
    .sort()
    .map(id => indexLine(id, { id }))
    .join('')
  await storeGit($, store, ['read-tree', '--empty'])
  await storeGit($, store, ['update-index', '--index-info'], { stdin })
  await storeGit($, store, ['gc', '--quiet', '--prune=1.hour.ago'])
  return dropped
}
