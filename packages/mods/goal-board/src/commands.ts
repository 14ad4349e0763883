import type { Subcommands } from '@modyard/kit'

import { cleared, withChosen } from './goal.js'
import type { Tracker } from './tracker.js'

export function goalCommands({ change }: Tracker): Subcommands {
  return {
    'set <text>': {
      does: "name this session's goal",
      run: text => `Goal: ${change(before => withChosen(before, text)).goal.chosen}`,
    },
    clear: {
      does: "go back to the first prompt's line, or from there to none",
      run() {
        const { prompted } = change(cleared).goal
        return prompted
          ? `Back to the first prompt: ${prompted}`
          : 'Cleared. The next prompt sets the goal.'
      },
    },
  }
}
