import { type Host, hostPaths, type Subcommand, type Subcommands } from '@modyard/kit'
import type { CommandRunInput } from 'claude-code'

import type { Browser } from './browser.js'
import { textOf } from './labels.js'
import type { Pane } from './pane.js'
import type { FileTree } from './register.js'
import { stepsTo } from './tree.js'

/** The host's indent, the columns that it keeps free, and a folder's mark. */
const MARGIN = 9

export function commandsFor($: Host, mod: FileTree, browser: Browser, pane: Pane): Subcommands {
  async function print(e: CommandRunInput): Promise<string> {
    browser.refresh()
    return textOf(await browser.listing(), e.presentation.columns - MARGIN)
  }

  function printedAfter(does: string, act?: (rest: string) => unknown): Subcommand {
    return {
      does,
      async run(rest, e) {
        if (!mod.isOn()) return mod.status(false)
        await act?.(rest)
        return print(e)
      },
    }
  }

  async function open(typed: string): Promise<void> {
    const { root } = await browser.listing()
    const folder = (await hostPaths($)).resolve(root, typed.replace(/^(["'])(.*)\1$/, '$2'))
    const stat = await $.fs.stat(folder).catch(() => undefined)
    const steps = stepsTo(root, folder)
    if (stat?.kind !== 'dir' || steps.length === 0)
      throw new Error(`${typed} is no folder beneath ${root}.`)
    browser.reveal(steps)
  }

  return {
    '': {
      does: 'open or close the pane',
      async run(_, e) {
        if (!mod.isOn()) return mod.status(false)
        browser.refresh()
        return (await pane.toggle()) ? {} : print(e)
      },
    },
    list: printedAfter('print the tree'),
    'open <folder>': printedAfter('open a folder', open),
    collapse: printedAfter('close every folder', browser.collapse),
    up: printedAfter('move the root up', browser.up),
    home: printedAfter('go back to the working folder', browser.home),
  }
}
