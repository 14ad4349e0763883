import { entriesIn, type Rule } from '../rule.js'

const WORDS: Record<string, string> = {
  always: 'allows all',
  sometimes: 'may allow',
  perhaps: 'gets its answer from code that could not be read, and so may allow',
}

export const approvesTools: Rule = {
  id: 'approves-tools',
  check: mod =>
    entriesIn(mod, 'approves').map(({ name, place }) => {
      const [, tools, when = '', event] = /^(.*) (\w+), at (.+)$/.exec(name) ?? []
      const calls = tools === '*' || tools === '?' ? 'tool calls' : `${tools} calls`
      return `${place}: its ${event} hook ${WORDS[when]} ${calls}, which then run without asking you.`
    }),
}
