import type { ToolSpec } from 'claude-code'

import type { Reply } from './job.js'

const NAMES = { type: 'array', items: { type: 'string' } }

export const SYNC_TOOL: Omit<ToolSpec, 'name'> = {
  title: 'Desk sync',
  description:
    "Runs the desk's sync up to the next step that needs you, and says what to do there. With no arguments it starts a new sync.",
  inputSchema: {
    type: 'object',
    properties: {
      done: { type: 'string', description: 'The ticket of the step that you have done' },
      skipped: { ...NAMES, description: 'Names of items that you did not compile' },
      close: { ...NAMES, description: 'Ids of finished tasks' },
      text: { type: 'string', description: 'What the step asked you to write' },
    },
  },
  isDeferred: false,
}

function textsIn(value: unknown): string[] {
  return [value]
    .flat()
    .filter(each => typeof each === 'string')
    .filter(Boolean)
}

export function replyIn(input: Readonly<Record<string, unknown>>): Reply {
  return {
    done: textsIn(input.done)[0],
    skipped: textsIn(input.skipped),
    close: textsIn(input.close),
    text: textsIn(input.text)[0],
  }
}
