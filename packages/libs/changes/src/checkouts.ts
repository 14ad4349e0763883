import { runGit } from '@modyard/git'
import type { Host } from '@modyard/kit'
import { idOf, readTexts, type Store, unquoteName, type Version } from '@modyard/snapshots'

import { mayHaveMoved } from './head.js'
import type { Difference } from './tree.js'

/** Reflog subjects of steps that bring in existing commits. */
const CHECKOUT = /^(?:checkout|pull|merge|rebase|reset|Branch|commit \(merge\))/
const NO_FILE = '0'.repeat(40)

/** By path, the blobs that checkouts have replaced and brought since then. */
async function swapsSince(
  $: Host,
  root: string,
  since: number,
): Promise<Map<string, Record<'old' | 'new', string[]>>> {
  const log = ['log', '-g', '-n200', '--no-show-signature', '--date=unix', '--format=%H %gd %gs']
  const steps = [...(await runGit($, root, log)).stdout.matchAll(/^(\w+) \S*\{(\d+)\} (.*)/gm)]
  const pairs = steps.flatMap(([, id, time, subject = ''], n) => {
    const earlier = steps[n + 1]?.[1]
    const counts = Number(time) >= Math.floor(since / 1000) && CHECKOUT.test(subject)
    return counts && earlier && earlier !== id ? `${id} ${earlier}\n` : []
  })
  const swaps = new Map<string, Record<'old' | 'new', string[]>>()
  if (pairs.length === 0) return swaps
  const diff = ['-c', 'core.quotePath=true', 'diff-tree', '--stdin', '-r', '--no-renames']
  const { stdout } = await runGit($, root, diff, { stdin: pairs.join('') })
  for (const [, old = '', now = '', name = ''] of stdout.matchAll(
    /^:\d+ \d+ (\w+) (\w+) \w\t(.*)/gm,
  )) {
    const path = `${root}/${unquoteName(name)}`
    const held = swaps.get(path)
    swaps.set(path, { old: [...(held?.old ?? []), old], new: [...(held?.new ?? []), now] })
  }
  return swaps
}

/** The files that were clean, and that git swapped for another commit's. Nothing was lost in them. */
export async function checkedOutAmong(
  $: Host,
  store: Store,
  repos: ReadonlyMap<string, readonly Difference[]>,
  since: number,
): Promise<Set<string>> {
  const paths = new Set<string>()
  for (const [root, differences] of repos) {
    if (!(await mayHaveMoved($, root, since))) continue
    const swaps = await swapsSince($, root, since)
    const swapped = differences.flatMap(({ path, before, after }) => {
      const blobs = swaps.get(path)
      return blobs
        ? {
            path,
            sides: [
              [before, blobs.old],
              [after, blobs.new],
            ] as const,
          }
        : []
    })
    const isBlob = (version: Version | undefined, blobs: string[]): boolean =>
      blobs.includes(version ? (version.id ?? '') : NO_FILE)
    const converted = swapped.flatMap(({ sides }) =>
      sides.flatMap(side => (isBlob(...side) ? [] : [side[0]])),
    )
    const texts = await readTexts($, store, converted)
    async function isClean(version: Version | undefined, blobs: string[]): Promise<boolean> {
      // Git may have given the file other line ends than its blob has.
      const text = texts.get(version?.id ?? '')?.replaceAll('\r\n', '\n')
      if (isBlob(version, blobs)) return true
      return text !== undefined && blobs.includes(await idOf(new TextEncoder().encode(text)))
    }
    for (const { path, sides } of swapped)
      if ((await isClean(...sides[0])) && (await isClean(...sides[1]))) paths.add(path)
  }
  return paths
}
