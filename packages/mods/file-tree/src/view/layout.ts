import type { RenderInput, RenderNode } from 'claude-code'

import { COLUMNS, ROWS } from '../duel/clips.js'

export type Layout = {
  border: 'over' | 'inside' | 'none'
  /** The cells across, inside any border. */
  columns: number
  /** Above the prompt the tree runs in columns this tall; elsewhere it is one list that scrolls. */
  stripRows?: number
  hasDuel: boolean
}

export const TALLEST_STRIP = 12
/** Of the lower half of a fullscreen terminal, what the prompt and the pane's frame take. */
const TAKEN_ROWS = 7
const LEAST_FOCUSED = 4
/** The sidebar's border, title and footer, and the gap under the duel. */
const SIDEBAR_ROWS = 7
/** The duel gives way where the tree would have to scroll in fewer rows. */
const LEAST_BESIDE_DUEL = 12
const BORDER_COLUMNS = { over: 3, inside: 4, none: 0 }

/** The rows that another mod's band takes, unless its text wraps. */
export function heightOf(node: RenderNode): number {
  if (typeof node !== 'object' || node.type === 'engine') return 0
  if (node.type !== 'Box') return 1
  const heights = (node.children ?? []).map(heightOf)
  const isStack = node.props?.flexDirection === 'column'
  return isStack ? heights.reduce((sum, height) => sum + height, 0) : Math.max(0, ...heights)
}

export function layoutOf(
  { surface, props, viewport }: Pick<RenderInput<'Pane'>, 'surface' | 'props' | 'viewport'>,
  coversFrame: boolean,
  bandRows: number,
  treeRows: number,
): Layout {
  if (surface !== 'terminal') return { border: 'none', columns: props.bodyColumns, hasDuel: false }
  if (props.placement !== 'inline') {
    const border = coversFrame ? 'over' : 'inside'
    const columns = props.bodyColumns - BORDER_COLUMNS[border]
    const room = props.scroll.bodyRows - SIDEBAR_ROWS - ROWS
    return {
      border,
      columns,
      hasDuel: columns >= COLUMNS && room >= Math.min(treeRows, LEAST_BESIDE_DUEL),
    }
  }
  // The host gives a pane its rows first, and the bands what is left. Where both do not fit, the
  // tree has them while the user is in it.
  const slot = viewport?.isFullscreen ? Math.floor(viewport.rows / 2) - TAKEN_ROWS : Infinity
  const isCramped = props.isFocused && slot - bandRows < LEAST_FOCUSED
  const spare = isCramped ? Math.min(slot, LEAST_FOCUSED + 1) : slot - bandRows
  const rows = Math.min(props.scroll.bodyRows, TALLEST_STRIP, spare)
  // Here the host's frame is rounded already, so covering it takes no border.
  const border = coversFrame || rows < 6 ? 'none' : 'inside'
  const columns = props.bodyColumns - BORDER_COLUMNS[border]
  const stripRows = Math.max(1, rows - (border === 'none' ? 1 : 3))
  return { border, columns, stripRows, hasDuel: columns >= 4 * COLUMNS && stripRows >= ROWS }
}
