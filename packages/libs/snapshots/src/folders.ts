import { type Host, mapInBatches, unlessMissing } from '@modyard/kit'

import { unquoteName } from './names.js'
import { gitOnFiles, type Store } from './store.js'

/** What lies beneath a folder. Links are listed as files, and not followed. */
export type Listing = { files: string[]; folders: string[]; bytes: number; isComplete: boolean }

export type ListingOptions = {
  /** 20,000 by default. */
  maxFiles?: number
  /** Folders to leave out. Those named `.git` always are. */
  skips?: (name: string, path: string) => boolean
  /** With a store, names that are not UTF-8 are listed too. */
  store?: Store
}

/** `folders` begins with the folder itself. */
export async function listFolder(
  $: Host,
  top: string,
  { maxFiles = 20_000, skips, store }: ListingOptions = {},
): Promise<Listing> {
  const listing: Listing = { files: [], folders: [top], bytes: 0, isComplete: true }
  let hasOddName = false
  async function enter(folder: string): Promise<void> {
    const entries = await unlessMissing($.fs.list(folder)).catch(() => {
      listing.isComplete = false
    })
    for (const { name, kind, isLink, size } of entries ?? []) {
      const path = `${folder}/${name}`
      hasOddName ||= name.includes('\uFFFD')
      listing.bytes += size
      if (name === '.git') continue
      if (isLink || kind === 'file') listing.files.push(path)
      else if (kind === 'dir' && !skips?.(name, path)) listing.folders.push(path)
    }
  }
  for (let at = 0; at < listing.folders.length;) {
    if (listing.files.length > maxFiles || at > maxFiles) return { ...listing, isComplete: false }
    const next = listing.folders.slice(at, at + 32)
    at += next.length
    await Promise.all(next.map(enter))
  }
  if (hasOddName && store) {
    const listed = await gitOnFiles($, store, top, [[['ls-files', '--others']]])
    for (const name of listed.split('\n').map(unquoteName))
      if (!name.isWellFormed()) listing.files.push(`${top}/${name}`)
  }
  return listing
}

/** For a folder of the store's own. */
export async function removeFolder($: Host, folder: string): Promise<void> {
  await mapInBatches((await unlessMissing($.fs.list(folder))) ?? [], ({ name, kind }) =>
    kind === 'dir'
      ? removeFolder($, `${folder}/${name}`)
      : unlessMissing($.fs.remove(`${folder}/${name}`)),
  )
  await unlessMissing($.fs.remove(folder))
}
