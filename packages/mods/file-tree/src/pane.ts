import { type Host, oneLine } from '@modyard/kit'
import type { PaneOpenArgs, RenderViewport, UiOpenResult } from 'claude-code'

import type { FileTree } from './register.js'
import { TALLEST_STRIP } from './view/layout.js'

export type Pane = {
  /** `/files`. From then on the pane is the user's to open and close. */
  toggle: () => Promise<boolean>
  /** Opens the pane where it would be a sidebar, unless the user has taken charge of it. */
  offer: (viewport: RenderViewport | undefined) => void
  /** Closes a pane that opened by itself, once there is no room for it at the side. */
  withdraw: () => void
  /** Gives the open pane the keyboard, unless there is text in the prompt. */
  focus: () => Promise<unknown>
}

export const PANE = 'file-tree'

const OPENS_FROM_COLUMNS = 144
const REQUEST: PaneOpenArgs = { id: PANE, title: 'Files', columns: 34, rows: TALLEST_STRIP }
const DARKER = '#141413'
/** Nothing, a hex colour, a name, or `rgb(…)` and its like. */
const COLOUR = /^(?:#(?:[\da-f]{3}){1,2}|[a-z_]*|[a-z\d]+\([\d, ]+\)|ansi:[a-z]+)$/i

export function backgroundProblem(typed: string): string | undefined {
  if (COLOUR.test(typed.trim())) return undefined
  return `The background option, "${oneLine(typed)}", is no colour. Use one such as #1e1e2e, or auto or none.`
}

async function backgroundOf($: Host, typed: string): Promise<string> {
  if (/^(?:none)?$/i.test(typed) || backgroundProblem(typed)) return 'transparent'
  if (!/^auto$/i.test(typed)) return typed
  const theme = (await $.config.list()).find(row => row.key === 'theme')?.value
  return /^dark(?!.*ansi)/i.test(String(theme)) ? DARKER : 'transparent'
}

export function createPane($: Host, mod: FileTree): Pane {
  let opener: 'mod' | 'user' | undefined

  async function open(extra?: { focus: true }): Promise<UiOpenResult> {
    const backgroundColor = await backgroundOf($, mod.options.background.trim())
    return $.ui.open({ ...REQUEST, ...extra, backgroundColor })
  }

  function close(): void {
    opener = undefined
    $.ui.close({ id: PANE }).catch(mod.fault)
  }
  mod.onSwitch(isOn => (isOn ? $.ui.invalidate('ui.render') : close()))

  return {
    async toggle() {
      opener = 'user'
      const isShown = (await $.ui.panes()).some(
        pane => pane.id === PANE && pane.isPlaced && pane.isShown,
      )
      if (!isShown) return (await open({ focus: true })).isPlaced
      await $.ui.close({ id: PANE })
      return true
    },
    offer(viewport) {
      const hasRoom = viewport?.isFullscreen && viewport.columns >= OPENS_FROM_COLUMNS
      if (opener || !hasRoom || mod.isInSuite || !mod.isOn()) return
      opener = 'mod'
      open().catch(mod.fault)
    },
    focus: () => open({ focus: true }),
    withdraw() {
      if (opener === 'mod') close()
    },
  }
}
