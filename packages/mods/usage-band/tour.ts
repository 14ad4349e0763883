import type { Scene } from '@modyard/testing/core'

export default {
  caption: 'The 5-hour and 7-day windows, context and cost in one row, with a warning of the pace.',
  subscription: 'max',
  limits: {
    fiveHour: { percent: 62, resetsInSeconds: 3 * 3600 },
    sevenDay: { percent: 31, resetsInSeconds: 2 * 86_400 },
  },
  usage: { cacheRead: 560_000, cacheWrite: 7000, output: 900 },
  beats: [
    { prompt: 'Where is the retry logic?', model: ['In src/client.ts, in withRetries().'] },
    { see: /5h 62%, out in .* 7d 31% · ctx .*57%/ },
  ],
} satisfies Scene
