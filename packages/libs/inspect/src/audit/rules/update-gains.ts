import { reachOf } from '@modyard/footprint'

import { describeGain, gainsOver } from '../gains.js'
import type { Rule } from '../rule.js'

export const updateGains: Rule = {
  id: 'update-gains',
  check(mod, { earlier }) {
    if (!earlier) return []
    const [was, is] = [reachOf(earlier, mod.name).level, reachOf(mod.footprint, mod.name).level]
    const gains = gainsOver(earlier, mod, mod.footprint).map(gain =>
      describeGain(gain, entry => `It gains ${entry}.`),
    )
    return is > was ? [`Reach rises from L${was} to L${is}.`, ...gains] : gains
  },
}
