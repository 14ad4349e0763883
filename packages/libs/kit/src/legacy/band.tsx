import type { Elements, On, RenderElement, RenderSurface } from 'claude-code'

import type { Host } from '../host.js'
import { type Cell, separatorBetween } from '../band/fit.js'
import { layOut } from '../band/layout.js'
import type { Part } from '../band/parts.js'

type Band = {
  parts: () => readonly Part[]
  /** Sets what the band says; no parts hide it. Saying the same again draws nothing. */
  show: (parts: readonly (Part | false | undefined)[]) => void
}

type Table = Elements[RenderSurface]

// Mods fused into one plugin share this list, which is how their bands pack into rows.
const bands: Band[] = []

function drawCell({ Button, Text }: Table, { band, index, part, spans }: Cell): RenderElement {
  if (!part.onPress) {
    return (
      <Text wrap="truncate">
        {spans.map(span => (
          <Text color={span.color} dimColor={span.isDim} bold={span.isBold}>
            {span.text}
          </Text>
        ))}
      </Text>
    )
  }
  return (
    <Button
      key={`band-${band}-${index}`}
      label={spans.map(span => span.text).join('')}
      dimColor={part.isDim}
      // Looked up at the press, since a new handler under the same label is not drawn again.
      onPress={async press => bands[band]?.parts()[index]?.onPress?.(press)}
    />
  )
}

function drawRow(table: Table, row: Cell[]): RenderElement {
  const { Box, Text } = table
  return (
    <Box>
      {row.flatMap((cell, at) => {
        const before = row[at - 1]
        const separator = before ? [<Text dimColor>{separatorBetween(before, cell)}</Text>] : []
        return [...separator, drawCell(table, cell)]
      })}
    </Box>
  )
}

/** A one-row band above the prompt. `drawBand` puts it on screen. */
export function createBand($: Host): Band {
  let shown: Part[] = []
  return {
    parts: () => shown,
    show(given) {
      const parts = given.filter(part => part !== false && part !== undefined)
      const hasChanged = JSON.stringify(parts) !== JSON.stringify(shown)
      shown = parts
      if (hasChanged) $.ui.invalidate('ui.render')
    },
  }
}

export function drawBand(on: On, band: Band): void {
  if (bands.push(band) > 1) return
  on('ui.render', { component: 'AbovePrompt' }, async ($, e, next) => {
    const parts = bands.map(each => each.parts())
    const rows = e.props.hasSurvey ? [] : layOut(parts, e.props.bodyColumns)
    if (rows.length === 0) return next(e)
    const table = $.ui.resolve(e)
    const { Box } = table
    return (
      <Box flexDirection="column">
        {rows.map(row => drawRow(table, row))}
        {await next(e)}
      </Box>
    )
  })
}
