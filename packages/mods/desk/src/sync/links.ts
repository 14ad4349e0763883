import { type Entry, filesBeneath, LAYOUT, mapTexts } from '@modyard/desk-home'
import { counted, messageOf } from '@modyard/kit'

import { changeEach, MAX_FILE_BYTES, type Workplace } from '../workplace.js'
import type { Job } from './job.js'
import {
  type Catalogue,
  catalogueOf,
  type Link,
  linksIn,
  mended,
  targetOf,
} from './link-targets.js'
import { quotedLines } from './quoting.js'

type Mend = Link & { right: string }
/** A note as it was checked, what to mend in it, and a line for each link that cannot be mended. */
type Finding = { text: string; mends: Mend[]; left: string[] }

/** Raw material stays as it came. */
function isNote({ name, size, isLink }: Entry): boolean {
  return (
    /\.md$/i.test(name) && !name.startsWith(`${LAYOUT.raw}/`) && size <= MAX_FILE_BYTES && !isLink
  )
}

function withMends(text: string, mends: readonly Mend[]): string {
  const ends = [0, ...mends.map(({ at, written }) => at + written.length)]
  return (
    mends.map(({ at, right }, nth) => text.slice(ends[nth], at) + right).join('') +
    text.slice(ends.at(-1))
  )
}

async function check(
  { home, disk }: Workplace,
  note: string,
  text: string,
  catalogue: Catalogue,
): Promise<Finding> {
  const mends: Mend[] = []
  const left: string[] = []
  for (const link of linksIn(text)) {
    const right = mended(link, note, catalogue)
    if (right === link.written) continue
    // The catalogue has no folders, hidden files or files outside the home.
    if (await disk.stat(`${home}/${targetOf(link, note)}`).catch(() => undefined)) continue
    if (right === undefined) left.push(`${note}: ${link.written}`)
    else mends.push({ ...link, right })
  }
  return { text, mends, left }
}

export async function mendLinks(job: Job): Promise<string> {
  const { place, run } = job
  const { home, disk, hands } = place
  const files = await filesBeneath(disk, home)
  const catalogue = catalogueOf(files.map(file => file.name))
  const mendable = new Map<string, Finding>()
  const unmendable = await mapTexts(disk, home, files.filter(isNote), async ({ name }, reading) => {
    try {
      const text = (await reading) ?? ''
      const finding = await check(place, name, text, catalogue)
      if (finding.mends.length > 0) mendable.set(name, finding)
      return finding.left
    } catch (error) {
      return [`${name}: ${messageOf(error)}`]
    }
  })
  const failed = await changeEach(place, [...mendable.keys()], note =>
    hands.update(`${home}/${note}`, text => {
      const finding = mendable.get(note)
      if (!finding || finding.text !== text) throw new Error('it changed meanwhile.')
      return withMends(finding.text, finding.mends)
    }),
  )
  const count = [...mendable].flatMap(([note, { mends }]) => (failed.has(note) ? [] : mends)).length
  const left = [...unmendable.flat(), ...[...failed].map(([note, why]) => `${note}: ${why}`)]
  run.fixed += count
  const summary = `Mended ${counted(count, 'link')}.`
  return left.length > 0
    ? `${summary} Left as they are, with no one file to lead to:\n${await quotedLines(job, left)}`
    : summary
}
