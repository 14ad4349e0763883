import type { ElementTable, On, RenderElement } from 'claude-code'

import type { Host } from '../host.js'
import type { Member } from '../runtime/plugin.js'

export type Footers = {
  /**
   * Draws beneath the host's line at each turn's end. `current` is asked as that line is added, and
   * its answer stays with the line however late or often it is drawn. `undefined` draws nothing.
   */
  drawFooter: <Turn>(
    current: () => Turn | undefined,
    draw: (table: ElementTable, turn: Turn, above: RenderElement) => RenderElement,
  ) => void
}

type Drawing = (table: ElementTable, above: RenderElement) => RenderElement

const MAX_FOOTERS = 200
const SPACED = 'modyard-footer'

export function serve(_: Host, on: On, members: Member[]): void {
  const sources: (() => Drawing[])[] = []
  for (const { mod } of members) {
    const footers: Footers = {
      drawFooter(current, draw) {
        sources.push(() => {
          const turn = mod.isOn() ? current() : undefined
          return turn === undefined ? [] : [(table, above) => draw(table, turn, above)]
        })
      },
    }
    Object.assign(mod, footers)
  }

  const lines = new Map<string, Drawing[]>()
  let latest: string | undefined
  on('session.append', { door: 'notice', message: { name: 'turn_duration' } }, (_, e, next) => {
    if (e.agentId !== undefined) return next(e)
    latest = e.uuid
    lines.set(
      latest,
      sources.flatMap(source => source()),
    )
    if (lines.size > MAX_FOOTERS) lines.delete(lines.keys().next().value ?? '')
    return next(e)
  })
  on('ui.render', { component: 'TurnDuration' }, async ($, e, next) => {
    const inner = await next(e)
    if (!members.some(({ mod }) => mod.isOn())) return inner
    const isSpaced = inner.type === 'Box' && inner.props?.key === SPACED
    const above = isSpaced ? (inner.children?.[0] as RenderElement) : inner
    const drawings = lines.get(e.requestId) ?? []
    const drawn = drawings.reduce((tree, draw) => draw($.ui.resolve(e), tree), above)
    if (e.requestId !== latest) return drawn
    // A blank line parts the last turn's end from the bands, once however many plugins draw there.
    return $.ui
      .resolve(e)
      .Box({ key: SPACED, flexDirection: 'column', marginBottom: 1, children: [drawn] })
  })
}
