import type { Host } from '@modyard/kit'

import { uncheckedLine } from './messages.js'
import { mayCount, type Scope } from './scope.js'

/** Says how many files a turn changed where it passed the limit with no one's yes. */
export function reportUnchecked($: Host, scope: Scope): void {
  const { mod } = scope
  function line(): string | undefined {
    const { turn, settings } = scope
    const { length } = mayCount(scope, turn.changed.keys())
    const isPast = length > Math.max(settings.limit, turn.isUnchecked ? 0 : turn.raisedTo)
    return isPast
      ? uncheckedLine(length, settings.limit, turn.refused.length > 0 && !turn.isUnchecked)
      : undefined
  }

  mod.drawFooter(line, ({ Box, Text }, text, above) => (
    <Box flexDirection="column">
      {above}
      <Text color="warning">{`  scope-guard: ${text}`}</Text>
    </Box>
  ))
  mod.onTurn({
    onEnd() {
      const text = line()
      if (text && !mod.isInteractive) $.ui.log(text)
      return text && mod.log('flagged', text)
    },
  })
}
