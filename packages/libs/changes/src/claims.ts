// Sessions tell each other which files they wrote by name, in one small file for each call.
import { type Host, mapInBatches, unlessMissing } from '@modyard/kit'
import type { Store } from '@modyard/snapshots'

const MAX_AGE_MS = 3_600_000
const MAX_FILES = 10_000

/** A mod's own writes have no session, so that every session takes them for another's. */
export async function claimFiles(
  $: Host,
  store: Store,
  session: string,
  files: readonly string[],
): Promise<void> {
  if (files.length === 0) return
  const name = `${Date.now()}.${session}.${crypto.randomUUID().slice(0, 8)}`
  await $.fs.write(`${store.folder}/claims/${name}`, files.slice(0, MAX_FILES).join('\0'))
}

/** When another session last wrote each file, if that was after `since`. Old claims are removed. */
export async function claimsOfOthers(
  $: Host,
  store: Store,
  session: string,
  since: number,
): Promise<Map<string, number>> {
  const folder = `${store.folder}/claims`
  const names = ((await unlessMissing($.fs.list(folder))) ?? []).map(({ name }) => name).sort()
  const claims = await mapInBatches(names, async name => {
    const [time, owner] = name.split('.')
    const at = Number(time)
    if (Date.now() - at > MAX_AGE_MS) await unlessMissing($.fs.remove(`${folder}/${name}`))
    if (at < since || owner === session) return []
    const files = (await unlessMissing($.fs.read(`${folder}/${name}`)))?.split('\0') ?? []
    return files.map(file => [file, at] as const)
  })
  return new Map(claims.flat())
}
