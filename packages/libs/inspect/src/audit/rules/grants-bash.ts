import { isShellTool } from '@modyard/footprint'

import { entriesIn, type Rule } from '../rule.js'

/** Each of these runs whatever its arguments say. */
const RUNS_ANYTHING =
  /^(?:\*|(?:(?:ba|z)?sh|pwsh|node|bun|deno|python[\d.]*|ruby|perl|npx|npm|uvx?|env|sudo|xargs|eval)(?: -[ce])?[ :]?\*)$/

/** Whether a rule of `allowed-tools` lets any command run. */
export function isSweeping(rule: string): boolean {
  return (
    rule === '*' || (isShellTool(rule) && RUNS_ANYTHING.test(/\((.*)\)$/.exec(rule)?.[1] ?? '*'))
  )
}

export const grantsBash: Rule = {
  id: 'grants-bash',
  check(mod) {
    const pages = new Map<string, string[]>()
    for (const { name, place } of entriesIn(mod, 'grant')) {
      if (name === '*' || isShellTool(name)) pages.set(place, [...(pages.get(place) ?? []), name])
    }
    return [...pages].map(([page, rules]) => {
      const sweeping = rules.filter(isSweeping)
      return sweeping.length > 0
        ? `${page} lets Claude run any command without asking: ${sweeping.join(', ')}.`
        : `${page} lets Claude run these without asking: ${rules.join(', ')}.`
    })
  },
}
