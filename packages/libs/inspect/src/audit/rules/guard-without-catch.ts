import type { Rule } from '../rule.js'

export const guardWithoutCatch: Rule = {
  id: 'guard-without-catch',
  check({ bareGuards, modules }) {
    // Refusing bad input to a tool of the mod's own guards nothing.
    const ownTools = modules.flatMap(module => module.uses.registers?.tool ?? [])
    return bareGuards
      .filter(({ isOpenByChoice }) => !isOpenByChoice)
      .filter(({ matcher }) => !ownTools.some(tool => matcher.includes(`__${tool}`)))
      .map(
        ({ pattern, place, hasCatch }) =>
          `${place}: this ${pattern} hook can refuse${hasCatch ? ', and its .catch does not' : ' and has no .catch'}. If it throws or times out, what it guards goes ahead.`,
      )
  },
}
