import type { Rule } from '../rule.js'

export const notApproved: Rule = {
  id: 'not-approved',
  check: (_, { approval }) =>
    approval && !approval.footprint
      ? [
          `It is new: no one has approved it. Vet it, and then run: modyard approve --installed ${approval.id}`,
        ]
      : [],
}
