import type { CallChanges } from '@modyard/changes'
import { homeFolder, type Host, hostPaths, messageOf, oneLine } from '@modyard/kit'

import { readFolder, readIgnored } from './folder.js'
import {
  dropVanished,
  isSameMarks,
  keepMarks,
  type Marks,
  readMarks,
  withChanges,
} from './marks.js'
import { type Disk, readTree, stepsTo, type Tree } from './tree.js'

/** `title` is the root as a person would write it, and `fault` why it could not be read. */
export type Listing = Tree & { title: string; fault?: string }

export type Browser = {
  /** The tree as last read. `signal` is that of the hook which asks. */
  listing: (signal?: AbortSignal) => Promise<Listing>
  /** Has the tree read again when it is next drawn, which for a closed pane is never. */
  refresh: () => void
  toggle: (folder: string) => void
  reveal: (folders: string[]) => void
  collapse: () => void
  up: () => Promise<void>
  home: () => void
  /** Which page shows, where the tree is drawn in pages. */
  page: () => number
  turnTo: (page: number) => void
  note: (report: CallChanges) => Promise<void>
  /** Takes the marks from the conversation that is now current. */
  follow: () => void
  /** A rewind may put files back, with no call. What commands wrote stays, so the marks do too. */
  rewind: () => Promise<void>
}

/** Claude's working folder, with its links resolved. */
async function hereOf($: Host): Promise<string> {
  const path = await $.session.root()
  const stat = await $.fs.stat(path, { resolve: true }).catch(() => undefined)
  return (await hostPaths($)).normalize(stat?.realPath ?? path)
}

async function readListing(
  $: Host,
  root: string | undefined,
  open: Set<string>,
  marks: Marks,
): Promise<Listing> {
  const { isWindows, beneath } = await hostPaths($)
  const here = await hereOf($)
  const top = root ?? here
  const inHome = await homeFolder($).then(
    home => beneath(home, top),
    () => undefined,
  )
  const title = inHome === undefined ? top : `~/${inHome}`.replace(/\/$/, '')
  const disk: Disk = {
    entries: folder => readFolder($, folder, isWindows),
    ignored: folder => readIgnored($, folder),
  }
  try {
    return { ...(await readTree({ root: top, here, open, changed: marks.keys() }, disk)), title }
  } catch (error) {
    return {
      root: top,
      rows: [],
      isCut: false,
      changes: 0,
      title,
      fault: /\bE[A-Z]{3,}\b/.exec(messageOf(error))?.[0] ?? oneLine(messageOf(error)),
    }
  }
}

/** Where the user has gone in the tree. It never moves Claude's working directory. */
export function createBrowser($: Host, redraw: () => void): Browser {
  let root: string | undefined
  const open = new Set<string>()
  let page = 0
  let marks: Promise<Marks> | undefined
  let reading: Promise<{ found: Listing; isAborted?: boolean }> | undefined

  // A newer drawing aborts the programs of the one before, so what that one read is not kept.
  async function listing(signal?: AbortSignal): Promise<Listing> {
    const awaited = (reading ??= (marks ??= readMarks($))
      .then(held => readListing($, root, open, held))
      .then(found => ({ found, isAborted: signal?.aborted })))
    const { found, isAborted } = await awaited
    if (isAborted && reading === awaited) reading = undefined
    return isAborted && !signal?.aborted ? listing(signal) : found
  }

  function refresh(): void {
    reading = undefined
    redraw()
  }

  function reveal(folders: string[]): void {
    for (const folder of folders) open.add(folder)
    refresh()
  }

  return {
    listing,
    refresh,
    reveal,
    toggle(folder) {
      if (!open.delete(folder)) open.add(folder)
      refresh()
    },
    collapse() {
      open.clear()
      page = 0
      refresh()
    },
    async up() {
      const here = await hereOf($)
      root = (await hostPaths($)).dirname(root ?? here)
      page = 0
      reveal(stepsTo(root, here))
    },
    home() {
      root = undefined
      page = 0
      refresh()
    },
    page: () => page,
    turnTo(next) {
      page = next
      redraw()
    },
    async note(report) {
      if (report.changes.length + report.checkedOut.length > 0) {
        const before = marks ?? readMarks($)
        marks = before.then(held => withChanges(held, report))
        const [held, after] = await Promise.all([before, marks])
        if (!isSameMarks(held, after)) await keepMarks($, after)
      }
      if (reading) refresh()
    },
    async rewind() {
      const held = await (marks ??= readMarks($))
      await dropVanished($, held)
      await keepMarks($, held)
      refresh()
    },
    follow() {
      marks = undefined
      refresh()
    },
  }
}
