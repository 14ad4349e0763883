import type { Elements, On, RenderElement, RenderSurface } from 'claude-code'

import { type Cell, separatorBetween } from '../band/fit.js'
import { layOut, urgencyIn } from '../band/layout.js'
import { type Part, rowKey, urgencyOfRow } from '../band/parts.js'
import type { Host } from '../host.js'
import type { Member } from '../runtime/plugin.js'

/** One row above the prompt. */
export type Band = {
  parts: () => readonly Part[]
  /** Sets what the band says; no parts hide it. Saying the same again draws nothing. */
  show: (parts: readonly (Part | false | undefined)[]) => void
}

export type Bands = {
  band: Band
  /** A further band, for something that comes and goes apart from the mod's first. */
  addBand: () => Band
}

type Table = Elements[RenderSurface]

function drawCell(
  { Button, Text }: Table,
  bands: Band[],
  { band, index, part, spans }: Cell,
): RenderElement {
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

function drawRow(table: Table, bands: Band[], row: Cell[]): RenderElement {
  const { Box, Text } = table
  return (
    <Box>
      {row.flatMap((cell, at) => {
        const before = row[at - 1]
        const separator = before ? [<Text dimColor>{separatorBetween(before, cell)}</Text>] : []
        return [...separator, drawCell(table, bands, cell)]
      })}
    </Box>
  )
}

function addBand($: Host, bands: Band[], mod: Member['mod']): Band {
  let shown: Part[] = []
  const band: Band = {
    parts: () => (mod.isOn() ? shown : []),
    show(given) {
      const parts = given.filter(part => part !== false && part !== undefined)
      const hasChanged = JSON.stringify(parts) !== JSON.stringify(shown)
      shown = parts
      if (hasChanged) $.ui.invalidate('ui.render')
    },
  }
  bands.push(band)
  return band
}

/** The bands of one plugin's mods pack into shared rows. */
export function serve($: Host, on: On, members: Member[]): void {
  const bands: Band[] = []
  for (const { mod } of members) {
    const own: Bands = { band: addBand($, bands, mod), addBand: () => addBand($, bands, mod) }
    Object.assign(mod, own)
    mod.onSwitch(() => $.ui.invalidate('ui.render'))
  }
  on('ui.render', { component: 'AbovePrompt' }, async (_, e, next) => {
    const parts = bands.map(each => each.parts())
    const rows = e.props.hasSurvey ? [] : layOut(parts, e.props.bodyColumns)
    if (rows.length === 0) return next(e)
    const table = $.ui.resolve(e)
    const { Box } = table
    return (
      <Box key={rowKey(urgencyIn(rows.flat()))} flexDirection="column">
        {rows.map(row => drawRow(table, bands, row))}
        {await next(e)}
      </Box>
    )
  })
  // A small terminal hides the last rows. Each of our plugins sorts alike, so any number may.
  on('ui.render', { component: 'AbovePromptList' }, (_, e, next) => {
    const rows = e.props.rows.toSorted((a, b) => urgencyOfRow(b.tree) - urgencyOfRow(a.tree))
    return next({ ...e, props: { ...e.props, rows } })
  })
}
