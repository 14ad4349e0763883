import type { Rule } from '../rule.js'

export const classicHook: Rule = {
  id: 'classic-hook',
  check: ({ footprint }) =>
    footprint['settings-hook'].map(hook => `A settings hook runs unasked at ${hook}`),
}
