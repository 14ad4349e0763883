import { describeGain, gainsOver } from '../gains.js'
import type { Rule } from '../rule.js'

export const widened: Rule = {
  id: 'widened',
  check(mod, { approval }) {
    const gains = approval?.footprint ? gainsOver(approval.footprint, mod, mod.footprint) : []
    return gains.map(gain =>
      describeGain(gain, entry => `Since it was approved, it has gained ${entry}.`),
    )
  },
}
