import type { ElementTable, RenderElement } from 'claude-code'

import type { Listed } from '../runtime/roster.js'
import type { Row } from './overview.js'

export function drawOverview(
  { Box, Button, Text }: ElementTable,
  rows: Row[],
  bodyRows: number,
  onPress: (mod: Listed) => Promise<void>,
): RenderElement {
  // Outside the fullscreen layout the host cuts a pane short, with no sign of the rest.
  const hidden = rows.length + 1 - bodyRows
  return (
    <Box flexDirection="column">
      <Text wrap="truncate">
        {hidden > 0 && `↓ ${hidden} more · `}
        <Text dimColor>Tab, then Enter, switches a mod here · /modyard log, doctor</Text>
      </Text>
      {rows.map(({ mod, state, command, activity }) => (
        <Box>
          <Box flexShrink={0}>
            {mod.absence ? (
              <Text dimColor>{state}</Text>
            ) : (
              <Button
                key={mod.name}
                label={state}
                plain
                dimColor={!mod.isOn}
                onPress={() => onPress(mod)}
              />
            )}
          </Box>
          <Text wrap="truncate">
            <Text dimColor>{`  ${command}  `}</Text>
            <Text color={mod.problems.length > 0 ? 'warning' : undefined}>{activity}</Text>
          </Text>
        </Box>
      ))}
    </Box>
  )
}
