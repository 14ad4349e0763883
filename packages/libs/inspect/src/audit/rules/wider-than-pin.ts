import { comparableWith, parsePin } from '@modyard/footprint'

import { describeGain, gainsOver } from '../gains.js'
import type { Rule } from '../rule.js'

export const widerThanPin: Rule = {
  id: 'wider-than-pin',
  check: (mod, { pinned }) =>
    pinned === undefined
      ? []
      : gainsOver(parsePin(pinned), mod, comparableWith(pinned, mod)).map(gain =>
          describeGain(gain, entry => `${entry} is not in FOOTPRINT.`),
        ),
}
