import type { ArithmeticCommandExpansion, ArithmeticExpression, WordPart } from 'unbash'

import { UNKNOWN } from '../words.js'
import { type Shell, assign, valuesOf } from './shell.js'

export type Part = WordPart | ArithmeticCommandExpansion
type Expand = (parts: readonly Part[], shell: Shell) => string

export function toNumber(text: string): number {
  return /^\s*[-+]?(?:0|[1-9]\d*)\s*$/.test(text) ? Number(text) : NaN
}

export function fromNumber(value: number): string {
  return Number.isSafeInteger(value) ? String(value) : UNKNOWN
}

function apply(operator: string, a: number, b: number): number {
  const results: Record<string, number | boolean> = {
    '+': a + b,
    '-': a - b,
    '*': a * b,
    '/': Math.trunc(a / b),
    '%': a % b,
    '**': a ** b,
    '<': a < b,
    '>': a > b,
    '<=': a <= b,
    '>=': a >= b,
    '==': a === b,
    '!=': a !== b,
    '&&': Boolean(a && b),
    '||': Boolean(a || b),
  }
  return isNaN(a + b) ? NaN : Number(results[operator])
}

/** NaN stands for a number that cannot be known. */
export function calculate(
  node: ArithmeticExpression | undefined,
  shell: Shell,
  expand: Expand,
): number {
  const of = (child: ArithmeticExpression): number => calculate(child, shell, expand)
  const store = (target: ArithmeticExpression, value: number): number => {
    if (target.type === 'ArithmeticWord') assign(shell, target.value, [fromNumber(value)])
    return value
  }
  if (!node) return NaN
  switch (node.type) {
    case 'ArithmeticGroup':
      return of(node.expression)
    case 'ArithmeticCommandExpansion':
      return toNumber(expand([node], shell))
    case 'ArithmeticWord': {
      const text = node.parts ? expand(node.parts, shell) : node.value
      const name = /^\$?([a-z_]\w*)$/i.exec(text)?.[1]
      return toNumber(name ? valuesOf(shell, name)[0] || '0' : text)
    }
    case 'ArithmeticTernary': {
      const [test, yes, no] = [node.test, node.consequent, node.alternate].map(of)
      return isNaN(test!) ? NaN : test ? yes! : no!
    }
    case 'ArithmeticUnary': {
      const { operator, operand } = node
      const value = of(operand)
      if (operator.length === 1) return apply(operator.replace('!', '=='), 0, value)
      const stepped = store(operand, apply(operator[0]!, value, 1))
      return node.prefix ? stepped : value
    }
    case 'ArithmeticBinary': {
      const { operator, left } = node
      const [a, b] = [of(left), of(node.right)]
      if (operator === ',') return b
      if (operator === '=') return store(left, b)
      const isAssigning = /(?<!^[<>=!])=$/.test(operator)
      return isAssigning ? store(left, apply(operator.slice(0, -1), a, b)) : apply(operator, a, b)
    }
  }
}
