import type { Subcommands } from '@modyard/kit'

import type { Listing } from './sources.js'
import type { Notice } from './notice.js'

export type Actions = {
  list: () => Promise<Listing>
  run: (notice: Notice) => void
  snooze: (notice: Notice) => Promise<void>
}

function listed({ awake, snoozed, faults }: Listing): string {
  const lines = [...awake, ...snoozed].map(({ id, text, command }, at) => {
    return `${at + 1}. ${id}: ${text}. Runs ${command}${at < awake.length ? '' : ' (snoozed until tomorrow)'}`
  })
  return [...(lines.length > 0 ? lines : ['No notices.']), ...faults].join('\n')
}

/** By its number in the list or its id; with neither, the most urgent. */
function pick({ awake, snoozed }: Listing, typed: string): Notice | undefined {
  const all = [...awake, ...snoozed]
  return typed
    ? (all[Number(typed) - 1] ?? all.find(({ id }) => id.toLowerCase() === typed.toLowerCase()))
    : awake[0]
}

export function noticeCommands({ list, run, snooze }: Actions): Subcommands {
  async function withNotice(
    typed: string,
    act: (notice: Notice) => Promise<string>,
  ): Promise<string> {
    const listing = await list()
    const notice = pick(listing, typed)
    return notice
      ? act(notice)
      : `${typed ? `There is no notice "${typed}".\n` : ''}${listed(listing)}`
  }
  const listing = {
    does: 'list the notices, most urgent first',
    run: async () => listed(await list()),
  }
  return {
    '': listing,
    list: { ...listing, does: 'the same' },
    'run [number or id]': {
      does: 'run one, by default the first',
      run: typed =>
        withNotice(typed, async notice => {
          run(notice)
          return `Running ${notice.command}`
        }),
    },
    'snooze [number or id]': {
      does: 'hide one until tomorrow',
      run: typed =>
        withNotice(typed, async notice => {
          await snooze(notice)
          return `Snoozed until tomorrow: ${notice.text}`
        }),
    },
  }
}
