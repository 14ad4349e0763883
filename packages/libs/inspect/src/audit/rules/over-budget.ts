import { beyond, reachOf, withoutDetails } from '@modyard/footprint'

import type { Rule } from '../rule.js'

export const overBudget: Rule = {
  id: 'over-budget',
  check({ footprint, name }, { budget = {} }) {
    const { level, because } = reachOf(footprint, name)
    const unplanned = budget.footprint ? beyond(budget.footprint, withoutDetails(footprint)) : []
    const messages = unplanned.map(entry => `${entry} is not in the plan.`)
    if (level <= (budget.level ?? 3)) return messages
    return [
      `Reach is L${level} (${because.join(', ')}), and the plan allows L${budget.level}.`,
      ...messages,
    ]
  },
}
