import { entriesIn, type Rule } from '../rule.js'

export const approvesTools: Rule = {
  id: 'approves-tools',
  check: mod =>
    entriesIn(mod, 'approves').map(({ name, place }) => {
      const [, tools, when, event] = /^(.*) (\w+), at (.+)$/.exec(name) ?? []
      const calls = tools === '*' || tools === '?' ? 'tool calls' : `${tools} calls`
      return `${place}: its ${event} hook ${when === 'always' ? 'allows all' : 'may allow'} ${calls}, which then run without asking you.`
    }),
}
