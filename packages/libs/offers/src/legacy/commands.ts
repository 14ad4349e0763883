import type { Subcommands } from '@modyard/kit'

import type { Choice, Offer } from './offer.js'

const REPLIES: Record<Choice, string> = {
  now: 'Starting now.',
  later: 'It will start after your next message has been answered.',
  skip: 'No offer in this session.',
  never: 'No offer in this project again.',
}

/** The offer's buttons as a subcommand, which also works where the offer does not show. */
export function offerCommands(offer: Offer, does: string): Subcommands {
  return {
    'offer now|later|skip|never': {
      does,
      run: async choice =>
        (await offer.choose(choice as Choice))
          ? REPLIES[choice as Choice]
          : 'There is nothing to offer here.',
    },
  }
}
