import { oneLine } from '@modyard/kit'

import { STEPS } from './steps.js'

const HEADING = new RegExp(`^## Step (\\d+) of ${STEPS.length}: (\\w+)\\n\\n`, 'gm')

/** A line for each step in an answer to the model: what code did, or that the step is Claude's. */
export function digestOf(answer: string): { text: string; isFailed: boolean }[] {
  const [, ...parts] = answer.split(HEADING)
  const lines = []
  for (let at = 0; at < parts.length; at += 3) {
    const [number = '', name = '', body = ''] = parts.slice(at, at + 3)
    const isAsked =
      /(?:with done: "[^"]+"\.|This is the last step\.)\s*$/.test(answer) && at + 3 === parts.length
    const said = isAsked
      ? 'over to Claude'
      : body
          .trim()
          .replace(/\n+(?:- )?/g, ' ')
          .replace(/^- /, '')
    lines.push({
      text: oneLine(`${number}/${STEPS.length} ${name}: ${said}`).slice(0, 300),
      isFailed: body.startsWith('Failed: '),
    })
  }
  return lines
}
