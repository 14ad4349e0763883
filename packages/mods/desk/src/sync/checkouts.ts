import { counted, messageOf } from '@modyard/kit'
import { redact } from '@modyard/redact'

import { bullets } from '../wording.js'
import type { Workplace } from '../workplace.js'
import { git, isRepository } from './git.js'
import type { Job } from './job.js'

const FETCHES_AT_ONCE = 4
const STATUS = ['status', '--porcelain=v2', '--branch', '--untracked-files=no']
const FAST_FORWARD = ['merge', '--ff-only', '--no-overwrite-ignore', '--quiet', '@{upstream}']

async function repositoriesIn(place: Workplace, folder: string): Promise<string[]> {
  if (await isRepository(place, folder)) return [folder]
  const inner = (await place.disk.list(folder))
    .filter(({ kind }) => kind === 'dir')
    .map(({ name }) => `${folder}/${name}`)
  const marks = await Promise.all(inner.map(each => isRepository(place, each).catch(() => false)))
  return inner.filter((_, at) => marks[at]).sort()
}

/** Fetches, and moves the branch forward only where that can disturb no work. */
async function refresh(place: Workplace, folder: string): Promise<string> {
  await git(place, folder, ['fetch', '--quiet'])
  const status = await git(place, folder, STATUS)
  const [, ahead, behind] = /^# branch\.ab \+(\d+) -(\d+)$/m.exec(status) ?? []
  if (behind === undefined) return 'no upstream branch, left as it is'
  if (behind === '0') return 'up to date'
  const commits = counted(Number(behind), 'commit')
  if (/^[^#\n]/m.test(status)) return `${commits} behind, left as it is: it has uncommitted changes`
  if (ahead !== '0') return `${commits} behind, left as it is: it has commits of its own`
  await git(place, folder, FAST_FORWARD)
  return `moved forward ${commits}`
}

export async function refreshCheckouts({ place, checkouts }: Job): Promise<string> {
  const found = await Promise.all(checkouts.map(folder => repositoriesIn(place, folder)))
  const queue = new Set(found.flat().filter(folder => folder !== place.home)).values()
  const lines = checkouts
    .filter((_, at) => found[at]?.length === 0)
    .map(folder => `${folder}: holds no repository`)
  async function refreshOn(): Promise<void> {
    for (const folder of queue) {
      const result = await refresh(place, folder).catch(
        (error: unknown) => `failed: ${redact(messageOf(error)).text}`,
      )
      lines.push(`${folder}: ${result}`)
    }
  }
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, refreshOn))
  return bullets(lines.sort(), 100) || 'No checkouts are set up.'
}
