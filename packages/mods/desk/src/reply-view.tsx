import type { On } from 'claude-code'

import { digestOf } from './sync/digest.js'
import { splitAtDueSync } from './today.js'

/** A reply has no colour, so a line about a sync that is due is drawn beneath the rest. */
export function drawReplies(on: On): void {
  on(
    'ui.render',
    {
      component: 'CommandOutput',
      props: { command: 'today' },
    },
    async ($, e, next) => {
      // Another plugin may hold this name.
      if (!e.props.text.startsWith(`${$.plugin.name}: `)) return next(e)
      const [text, line] = splitAtDueSync(e.props.text) ?? [e.props.text]
      if (line === undefined) return next(e)
      const reply = await next({ ...e, props: { ...e.props, text } })
      const { Box, Text } = $.ui.resolve(e)
      return (
        <Box flexDirection="column">
          {reply}
          <Box paddingLeft={5}>
            <Text color="warning">{line}</Text>
          </Box>
        </Box>
      )
    },
  )
}

/** The sync's answers are written for the model. The user sees a line for each step, and no ticket. */
export function drawSync(on: On): void {
  on('ui.render', { component: 'ToolUse', props: { tool: /^mcp__.+__desk_sync$/ } }, (_, e, next) =>
    next({ ...e, props: { ...e.props, input: {} } }),
  )
  on(
    'ui.render',
    { component: 'ToolResult', props: { tool: /^mcp__.+__desk_sync$/ } },
    ($, e, next) => {
      const { output, isErrored, isExpanded } = e.props
      const answer = [output]
        .flat()
        .map(part => (part as { text?: unknown } | null)?.text ?? part)
        .find(part => typeof part === 'string')
      const lines = isErrored || isExpanded ? [] : digestOf(answer ?? '')
      if (lines.length === 0) return next(e)
      const { Box, Text } = $.ui.resolve(e)
      return (
        <Box flexDirection="column" paddingLeft={2}>
          {lines.map(({ text, isFailed }) => (
            <Text wrap="truncate" dimColor={!isFailed} color={isFailed ? 'warning' : undefined}>
              {text}
            </Text>
          ))}
        </Box>
      )
    },
  )
}
