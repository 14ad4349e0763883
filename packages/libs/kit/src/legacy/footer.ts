import type { ElementTable, On, RenderElement } from 'claude-code'

const MAX_FOOTERS = 200

/**
 * Draws beneath the host's line at each turn's end. `current` is asked as that line is added, and
 * its answer stays with the line however late or often it is drawn. `undefined` draws nothing.
 */
export function drawFooter<Turn>(
  on: On,
  current: () => Turn | undefined,
  draw: (table: ElementTable, turn: Turn, above: RenderElement) => RenderElement,
): void {
  const turns = new Map<string, Turn | undefined>()
  on('session.append', { door: 'notice', message: { name: 'turn_duration' } }, (_, e, next) => {
    if (e.agentId === undefined) turns.set(e.uuid, current())
    if (turns.size > MAX_FOOTERS) turns.delete(turns.keys().next().value ?? '')
    return next(e)
  })
  on('ui.render', { component: 'TurnDuration' }, async ($, e, next) => {
    const turn = turns.get(e.requestId)
    return turn === undefined ? next(e) : draw($.ui.resolve(e), turn, await next(e))
  })
}
