import type { TestExpression } from 'unbash'

import { matchesGlob } from '../globs.js'
import { isKnown, mayBe } from '../words.js'
import { toNumber } from './arithmetic.js'
import { expandPattern, expandText } from './expand.js'
import type { Shell } from './shell.js'

export type Truth = boolean | undefined

/** The comparisons that hold if the left number is less, equal or greater. */
const HOLDING = ['-lt -le -ne', '-eq -le -ge', '-gt -ge -ne']

export function not(truth: Truth): Truth {
  return truth === undefined ? undefined : !truth
}

export function matches(pattern: string, text: string): Truth {
  if (pattern === '*') return true
  const isSmall = pattern.length * text.length < 100_000
  return isSmall && isKnown(pattern + text) ? matchesGlob(pattern, text) : undefined
}

function equals(left: string, right: string): Truth {
  if (isKnown(left + right)) return left === right
  return isKnown(right) && !mayBe(left, right) ? false : undefined
}

/** The verdict of `test` on these arguments. */
export function testArguments(args: readonly string[]): Truth {
  const [first = '', second = '', third = ''] = args
  const { length } = args
  if (length === 3) {
    if (/^==?$/.test(second)) return equals(first, third)
    if (second === '!=') return not(equals(first, third))
    if (/^-(?:eq|ne|[lg][te])$/.test(second))
      return HOLDING[Math.sign(toNumber(first) - toNumber(third)) + 1]?.includes(second)
  }
  if (length < 2) return not(equals(first, ''))
  if (first === '!' && length < 5) return not(testArguments(args.slice(1)))
  if (length > 2) return undefined
  return first === '-z' ? equals(second, '') : first === '-n' ? not(equals(second, '')) : undefined
}

/** The verdict of `[[ … ]]`. */
export function testExpression(node: TestExpression, shell: Shell): Truth {
  switch (node.type) {
    case 'TestGroup':
      return testExpression(node.expression, shell)
    case 'TestNot': {
      const truth = testExpression(node.operand, shell)
      return node.negations.length % 2 ? not(truth) : truth
    }
    case 'TestUnary':
      return testArguments([node.operator, expandText(node.operand, shell)])
    case 'TestBinary': {
      const { operator, right } = node
      const left = expandText(node.left, shell)
      if (!/^[=!]?=$/.test(operator))
        return testArguments([left, operator, expandText(right, shell)])
      const truth = matches(expandPattern(right, shell), left)
      return operator === '!=' ? not(truth) : truth
    }
    case 'TestLogical': {
      const decisive = node.operator === '||'
      let truth: Truth = !decisive
      for (const operand of node.operands) {
        const next = testExpression(operand, shell)
        if (next === decisive) return decisive
        if (next === undefined) truth = undefined
      }
      return truth
    }
  }
}
