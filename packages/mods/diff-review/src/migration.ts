// Release 0.1 kept each review, with its texts, in the data folder of whichever plugin ran the mod.
import type { Content as OldContent } from '@modyard/changes'
import { type Host, mapInBatches, unlessMissing } from '@modyard/kit'
import { putBytes, putText, type Store, type Version } from '@modyard/snapshots'

import { emptyHistory, type History, type Step } from './history.js'
import type { Marked } from './hunks.js'

type OldReview =
  | { kind: 'text'; marked: Marked; wasAbsent: boolean; isAbsent: boolean }
  | { kind: 'whole'; before: OldContent; after: OldContent; isShared: boolean }
type OldEntry = { review: OldReview; latest?: OldContent; mode?: number; isByScript: boolean }
type OldRevert = {
  path: string
  from: OldContent
  to: OldContent
  mode?: number
  isByScript: boolean
}
type OldLedger = { entries: [string, OldEntry][]; reverts: OldRevert[][] }

export async function findOldReview(
  $: Host,
  store: Store,
  id: string,
): Promise<string | undefined> {
  const folder = store.paths.dirname((await $.process.hookEnv()).CLAUDE_PLUGIN_DATA ?? '')
  const files = await mapInBatches(await $.fs.list(folder), async ({ name }) => {
    const path = `${folder}/${name}/diff-review/${id}.json`
    const stat = await unlessMissing($.fs.stat(path))
    return stat ? [{ path, at: stat.mtimeMs }] : []
  })
  return files.flat().sort((a, b) => b.at - a.at)[0]?.path
}

async function versionOf(
  $: Host,
  store: Store,
  content: OldContent,
  mode?: number,
): Promise<Version | undefined> {
  if (content.kind === 'absent') return undefined
  if (content.kind === 'text') return { ...(await putText($, store, content.text)), mode }
  const bytes = content.kind === 'binary' ? Uint8Array.fromBase64(content.base64) : undefined
  return bytes && bytes.length <= 4_000_000 ? { id: await putBytes($, store, bytes), mode } : {}
}

async function stepsOf(
  $: Host,
  store: Store,
  { review, latest, mode, isByScript }: OldEntry,
): Promise<Step[]> {
  const keep = (content: OldContent): Promise<Version | undefined> =>
    versionOf($, store, content, mode)
  const base = { at: 1, turn: 1, isSure: !isByScript, since: Date.now() }
  let first: Step
  if (review.kind === 'whole') {
    // What Claude had left in a file that the user then changed is not known.
    const after = review.isShared ? {} : await keep(review.after)
    first = { ...base, before: await keep(review.before), after }
  } else {
    const { marked, wasAbsent, isAbsent } = review
    const text = await keep({ kind: 'text', text: marked.text })
    const [before, after] = [wasAbsent ? undefined : text, isAbsent ? undefined : text]
    first = { ...base, before, after, hunks: marked.hunks }
  }
  if (!latest) return [first]
  const before = review.kind === 'whole' ? await keep(review.after) : first.after
  return [first, { ...base, at: 2, before, after: await keep(latest) }]
}

export async function readOldReview($: Host, store: Store, file: string): Promise<History> {
  const { text, more } = JSON.parse(await $.fs.read(file)) as { text: string; more: string[] }
  const pieces = await Promise.all(
    more.map(name => $.fs.read(`${store.paths.dirname(file)}/${name}`)),
  )
  const { entries, reverts } = JSON.parse(text + pieces.join('')) as OldLedger
  const history = { ...emptyHistory(), turns: ['(before the upgrade)'] }
  await mapInBatches(entries, async ([path, entry]) =>
    history.files.set(path, await stepsOf($, store, entry)),
  )
  for (const batch of reverts) {
    const swaps = await mapInBatches(batch, async ({ path, from, to, mode }) => ({
      path,
      from: await versionOf($, store, from, mode),
      to: await versionOf($, store, to),
    }))
    history.reverts.push({ at: 0, swaps, files: [] })
  }
  return history
}
