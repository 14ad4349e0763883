import { homeFolder, type Host, hostPaths, messageOf, oneLine } from '@modyard/kit'

import { readFolder, readIgnored } from './folder.js'
import type { Marks } from './marks.js'
import { type Disk, readTree, stepsTo, type Tree } from './tree.js'

export type Listing = Tree & {
  /** The root as a person would write it. */
  title: string
  /** How far the root is above the working folder, and that folder's name. */
  stepsUp: number
  hereName: string
  /** Why the root could not be read. */
  fault?: string
}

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
  page: number
  turnTo: (page: number) => void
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
  changed: ReturnType<Marks['all']>,
): Promise<Listing> {
  const { isWindows, beneath, basename } = await hostPaths($)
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
  const tree = await readTree({ root: top, here, open, changed }, disk).catch((error: unknown) => {
    const fault = /\bE[A-Z]{3,}\b/.exec(messageOf(error))?.[0] ?? oneLine(messageOf(error))
    return { root: top, rows: [], isCut: false, changes: 0, fault }
  })
  return { ...tree, title, stepsUp: stepsTo(top, here).length, hereName: basename(here) }
}

/** Where the user has gone in the tree. It never moves Claude's working directory. */
export function createBrowser($: Host, marks: Marks['all'], redraw: () => void): Browser {
  let root: string | undefined
  const open = new Set<string>()
  let reading: Promise<{ found: Listing; isAborted?: boolean }> | undefined

  // A newer drawing aborts the programs of the one before, so what that one read is not kept.
  async function listing(signal?: AbortSignal): Promise<Listing> {
    const awaited = (reading ??= readListing($, root, open, marks()).then(found => ({
      found,
      isAborted: signal?.aborted,
    })))
    const { found, isAborted } = await awaited
    if (isAborted && reading === awaited) reading = undefined
    return isAborted && !signal?.aborted ? listing(signal) : found
  }

  function refresh(): void {
    if (reading) redraw()
    reading = undefined
  }

  function reveal(folders: string[]): void {
    for (const folder of folders) open.add(folder)
    refresh()
  }

  function goTo(top: string | undefined, folders: string[] = []): void {
    root = top
    browser.page = 0
    reveal(folders)
  }

  const browser: Browser = {
    listing,
    refresh,
    reveal,
    toggle: folder => reveal(open.delete(folder) ? [] : [folder]),
    collapse() {
      open.clear()
      goTo(root)
    },
    async up() {
      const here = await hereOf($)
      const top = (await hostPaths($)).dirname(root ?? here)
      goTo(top, stepsTo(top, here))
    },
    home: () => goTo(undefined),
    page: 0,
    turnTo(page) {
      browser.page = page
      redraw()
    },
  }
  return browser
}
