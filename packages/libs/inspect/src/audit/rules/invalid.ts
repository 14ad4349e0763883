import type { Rule } from '../rule.js'

export const invalid: Rule = { id: 'invalid', check: ({ errors }) => errors }
