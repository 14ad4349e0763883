import type { Entry } from './folder.js'
import type { Mark } from './marks.js'

export type Row = {
  path: string
  name: string
  depth: number
  /** The tree's lines before it, such as `│ └─`. */
  lines: string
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
  changed: ReadonlyMap<string, Mark>
}

/** Paths are absolute, with `/` between names. */
export type Disk = {
  entries: (folder: string) => Promise<Entry[]>
  ignored: (folder: string) => Promise<string[]>
}

/** An open folder. `stem` is the lines that run past its entries. */
type Visit = Pick<Row, 'path' | 'real' | 'depth'> & { stem: string; isInLeftOut: boolean }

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
  const trails = [...changed]
    .map(([path, mark]) => ({ mark, steps: stepsTo(root, path) }))
    .filter(({ steps }) => steps.length > 0 && !steps.some(step => step.endsWith('/.git')))
  // The way to the working folder, and to a file that was written, shows even where git ignores it.
  const written = trails.flatMap(({ mark, steps }) => (mark === 'gone' ? [] : steps))
  const wayHere = new Set(stepsTo(root, here))
  const wanted = new Set([...wayHere, ...written])
  const ignored = new Set<string>()
  const found: Row[] = []

  const isLeftOut = (path: string): boolean =>
    !wayHere.has(path) && (LEFT_OUT.test(path) || ignored.has(path))

  async function learnIgnored(folder: string): Promise<void> {
    for (const path of await disk.ignored(folder)) ignored.add(slashed(folder) + path)
  }

  async function visit({ path: folder, real, depth, stem, isInLeftOut }: Visit): Promise<void> {
    const isTop = depth === 0 || real !== folder
    const [entries] = await Promise.all([disk.entries(real), isTop && learnIgnored(real)])
    if (!isTop && entries.some(entry => entry.name === '.git')) await learnIgnored(real)
    const isHidden = ({ name }: Entry): boolean => isInLeftOut || isLeftOut(slashed(real) + name)
    const shown = entries.filter(each => !isHidden(each) || wanted.has(slashed(real) + each.name))
    for (const entry of shown) {
      if (found.length > MAX_ROWS) return
      const { name, isFolder, target } = entry
      const path = slashed(folder) + name
      const isLast = entry === shown.at(-1)
      const row: Row = {
        path,
        name,
        depth,
        lines: stem + (isLast ? '└─ ' : '├─ '),
        kind: isFolder ? (open.has(path) ? 'open' : 'closed') : 'file',
        isHere: path === here,
        real: target ?? slashed(real) + name,
      }
      found.push(row)
      if (row.kind !== 'open') continue
      const inner = { stem: stem + (isLast ? '   ' : '│  '), isInLeftOut: isHidden(entry) }
      await visit({ ...row, ...inner, depth: depth + 1 }).catch(() => (row.kind = 'unreadable'))
    }
  }
  await visit({ path: root, real: root, depth: 0, stem: '', isInLeftOut: false })

  const counted = trails.filter(({ mark, steps }) => mark !== 'gone' || !steps.some(isLeftOut))
  const marked = new Set(counted.flatMap(({ steps }) => steps))
  const rows = found.slice(0, MAX_ROWS)
  for (const row of rows) row.isChanged = marked.has(row.real) || marked.has(row.path)
  return { root, rows, isCut: found.length > MAX_ROWS, changes: counted.length }
}
