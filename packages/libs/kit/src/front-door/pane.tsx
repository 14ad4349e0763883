import type { ElementTable, RenderElement } from 'claude-code'

import type { Listed } from '../runtime/roster.js'
import type { Row } from './overview.js'

export function drawOverview(
  { Box, Button, Text }: ElementTable,
  rows: Row[],
  onPress: (mod: Listed) => Promise<void>,
): RenderElement {
  return (
    <Box flexDirection="column">
      <Text dimColor wrap="truncate">
        Tab, then Enter, switches a mod here · Esc closes · /modyard log, doctor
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
