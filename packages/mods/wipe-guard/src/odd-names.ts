// Names that are not UTF-8, as an old archive leaves them on Linux. The host garbles them and opens
// none, so GNU find looks instead. They are held as `unquoteName` gives them.
import { escapeGlob } from '@modyard/shell'
import { unquoteName, upFrom } from '@modyard/snapshots'
import type { FsEntry } from 'claude-code'

import type { Ports } from './ports.js'

type Disk = Pick<Ports, 'list' | 'run'>

/** Only `-ls` escapes a name's bytes, and only `-printf` gives its exact time. */
const PRINT = ['-printf', '%y %s %T@ ', '-ls']
const ROW = /^(\w) (\d+) (\S+) .*? \.(\/(?:[^\\ \n]|\\.)+)/gm

export const isGarbled = (name: string): boolean => name.includes('\uFFFD')

async function listByFind({ run }: Disk, folder: string): Promise<FsEntry[]> {
  const steps = upFrom(folder.replace(/\/$/, ''))
  const base = steps.find(step => step.isWellFormed()) ?? ''
  const inner = steps[0]!.slice(base.length)
  // No argument can hold such a byte, so a pattern leads to the folder, and to those that are like it.
  const way = upFrom(`.${escapeGlob(inner).replace(/\p{Cs}/gu, '?')}`)
  const onTheWay = way.flatMap(step => ['-o', '-path', step])
  const search = ['-maxdepth', `${way.length}`, '-path', `${way[0]}/*`, ...PRINT, ...onTheWay]
  const output = await run(['find', '.', ...search, '-o', '-prune'], `${base}/`, { LC_ALL: 'C' })
  return [...(output ?? '').matchAll(ROW)].flatMap(([, type, size, seconds, escaped]) => {
    const path = unquoteName(`"${escaped}"`)
    if (!path.startsWith(`${inner}/`)) return []
    return {
      name: path.slice(inner.length + 1),
      kind: type === 'f' ? 'file' : type === 'd' ? 'dir' : 'other',
      size: Number(size),
      mtimeMs: Number(seconds) * 1000,
      isLink: type === 'l',
    }
  })
}

/** Lists any folder, with each name exact. Looks at one folder that overlap share a process. */
export function exactLister(disk: Disk): Disk['list'] {
  const running = new Map<string, Promise<FsEntry[]>>()
  return async folder => {
    const listed = folder.isWellFormed() ? await disk.list(folder) : undefined
    if (listed && !listed.some(({ name }) => isGarbled(name))) return listed
    const finding =
      running.get(folder) ?? listByFind(disk, folder).finally(() => running.delete(folder))
    running.set(folder, finding)
    const found = await finding
    if (!listed || found.length === 0) return listed ?? found
    const names = new Set(found.map(({ name }) => name))
    return [
      ...listed.filter(({ name }) => names.has(name)),
      ...found.filter(({ name }) => !name.isWellFormed()),
    ]
  }
}
