import type { Entry } from './folder.js'

export type Row = {
  path: string
  name: string
  depth: number
  kind: 'file' | 'closed' | 'open' | 'unreadable'
  /** The path with its links resolved, which is how changes are reported. */
  real: string
  isChanged?: boolean
  isHere: boolean
}

export type Tree = { root: string; rows: Row[]; isCut: boolean; changes: number }

export type Outlook = {
  root: string
  /** Claude's working folder. */
  here: string
  open: ReadonlySet<string>
  changed: Iterable<string>
}

/** Paths are absolute, with `/` between names. */
export type Disk = {
  entries: (folder: string) => Promise<Entry[]>
  ignored: (folder: string) => Promise<string[]>
}

export const MAX_ROWS = 1500

const LEFT_OUT = /\/(?:\.git|node_modules|__pycache__|\.?venv|\.next)$/

function slashed(folder: string): string {
  return folder.endsWith('/') ? folder : `${folder}/`
}

/** The paths from just beneath `root` down to `path`; none if it is not beneath. */
export function stepsTo(root: string, path: string): string[] {
  const start = slashed(root).length
  if (path === root || !path.startsWith(slashed(root))) return []
  const ends = [...path.slice(start).matchAll(/\/|$/g)]
  return ends.map(end => path.slice(0, start + end.index))
}

/** Reads the root and the open folders, and no others. */
export async function readTree({ root, here, open, changed }: Outlook, disk: Disk): Promise<Tree> {
  const wayHere = new Set(stepsTo(root, here))
  const ignored = new Set<string>()
  const found: Row[] = []

  function isShown(path: string): boolean {
    return wayHere.has(path) || !(LEFT_OUT.test(path) || ignored.has(path))
  }

  async function learnIgnored(folder: string): Promise<void> {
    for (const path of await disk.ignored(folder)) ignored.add(slashed(folder) + path)
  }

  async function visit(folder: string, real: string, depth: number): Promise<void> {
    const isTop = depth === 0 || real !== folder
    const [entries] = await Promise.all([disk.entries(real), isTop && learnIgnored(real)])
    if (!isTop && entries.some(entry => entry.name === '.git')) await learnIgnored(real)
    for (const { name, isFolder, target } of entries) {
      if (found.length > MAX_ROWS) return
      if (!isShown(slashed(real) + name)) continue
      const path = slashed(folder) + name
      const kind = isFolder ? (open.has(path) ? 'open' : 'closed') : 'file'
      const row: Row = {
        path,
        name,
        depth,
        kind,
        isHere: path === here,
        real: target ?? slashed(real) + name,
      }
      found.push(row)
      if (kind === 'open')
        await visit(path, row.real, depth + 1).catch(() => (row.kind = 'unreadable'))
    }
  }
  await visit(root, root, 0)

  const trails = [...changed]
    .map(path => stepsTo(root, path))
    .filter(steps => steps.length > 0 && steps.every(isShown))
  const marked = new Set(trails.flat())
  const rows = found.slice(0, MAX_ROWS)
  for (const row of rows) row.isChanged = marked.has(row.real) || marked.has(row.path)
  return { root, rows, isCut: found.length > MAX_ROWS, changes: trails.length }
}
