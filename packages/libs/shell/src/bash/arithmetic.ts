import type { ArithmeticCommandExpansion, ArithmeticExpression, WordPart } from 'unbash'

import { UNKNOWN } from '../words.js'
import { type Shell, assign } from './shell.js'

export type Part = WordPart | ArithmeticCommandExpansion

/** NaN stands for a number that cannot be known. */
export function toNumber(text: string): number {
  return /^\s*[-+]?(?:0|[1-9]\d*)\s*$/.test(text) ? Number(text) : NaN
}

const ASSIGNING = /^(?:\+\+|--|(?:[-+*/%&|^]|<<|>>)?=)$/

/** Runs the substitutions in arithmetic, and makes what it assigns unknown. No sum is worked out. */
export function followArithmetic(
  node: ArithmeticExpression | undefined,
  shell: Shell,
  expand: (parts: readonly Part[], shell: Shell) => string,
): void {
  if (node?.type === 'ArithmeticCommandExpansion') expand([node], shell)
  else if (node?.type === 'ArithmeticWord') expand(node.parts ?? [], shell)
  else if (node) {
    const operands = Object.values(node).filter(it => it?.type) as ArithmeticExpression[]
    for (const operand of operands) followArithmetic(operand, shell, expand)
    const [target] = operands
    if ('operator' in node && ASSIGNING.test(node.operator) && target?.type === 'ArithmeticWord')
      assign(shell, target.value, [UNKNOWN])
  }
}
