import type { ParameterExpansionPart, Word } from 'unbash'

import { matchesGlob } from '../globs.js'
import { UNKNOWN, isKnown } from '../words.js'
import { toNumber } from './arithmetic.js'
import { type Shell, assign, spend, valuesOf } from './shell.js'

type Expand = (word: Word, shell: Shell) => string

/** Pattern operations try every stretch of a value, so a longer one is left unknown. */
const LONGEST_MATCHED = 200

export function lookUp(shell: Shell, name: string): readonly string[] {
  const params = valuesOf(shell, '@')
  if (['@', '*'].includes(name)) return params
  if (name === '?') return [shell.lastOk ? '0' : UNKNOWN]
  if (name === '#') return [params.includes(UNKNOWN) ? UNKNOWN : String(params.length)]
  if (/^[1-9]\d*$/.test(name)) return elementOf(params, Number(name) - 1)
  return valuesOf(shell, name).slice(0, 1)
}

/** A wholly unknown last element may be any number of elements. */
function elementOf(values: readonly string[], index: number): readonly string[] {
  const value = isNaN(index) ? UNKNOWN : values.at(index)
  return value === undefined ? values.slice(-1).filter(last => last === UNKNOWN) : [value]
}

/** What `#`, `##`, `%` or `%%` leaves of a value. */
function removed(value: string, operator: string, pattern: string): string {
  for (let step = 0; step <= value.length; step++) {
    const cut = ['#', '%%'].includes(operator) ? step : value.length - step
    const halves = [value.slice(0, cut), value.slice(cut)]
    const [stretch, rest] = operator.startsWith('#') ? halves : halves.reverse()
    if (matchesGlob(pattern, stretch!)) return rest!
  }
  return value
}

function sliced<Items extends string | readonly string[]>(
  items: Items,
  offset: number,
  length: number | undefined,
): Items {
  return items.slice(offset < -items.length ? Infinity : offset).slice(0, length) as Items
}

/** The values of a `${…}`: several for an array, none if it is unset. */
export function expandParameter(
  { parameter, prefix, index, operation }: ParameterExpansionPart,
  shell: Shell,
  textOf: Expand,
  patternOf: Expand,
): readonly string[] {
  const numberOf = (word: Word): number => toNumber(textOf(word, shell))
  const isWhole = index && ['@', '*'].includes(index.text)
  const isZsh = shell.dialect === 'zsh'
  const isList = isZsh && shell.variables.get(parameter)?.isArray
  let values = index || isList ? valuesOf(shell, parameter) : lookUp(shell, parameter)
  if (index && !isWhole) values = elementOf(values, isZsh ? NaN : numberOf(index))
  const [first = ''] = values
  if (prefix === '!' || (prefix && !values.every(isKnown))) values = [UNKNOWN]
  else if (prefix) return [String((isWhole || parameter === '@' ? values : first).length)]
  if (!operation) return values

  const each = (pattern: string, change: (value: string) => string): string[] =>
    values.map(value => {
      const both = value + pattern
      if (!isKnown(both) || both.length > LONGEST_MATCHED) return UNKNOWN
      spend(shell, value.length)
      return change(value)
    })
  const { operator } = operation
  switch (operation.type) {
    case 'Default': {
      const joined = values.join('')
      const isMissing = operator.startsWith(':') ? !joined : values.length === 0
      // The operand of `+` is for a value that is there, and the others' for one that is missing.
      const isForValue = operator.endsWith('+')
      if (joined !== UNKNOWN && isMissing === isForValue) return isMissing ? [] : values
      const operand = [textOf(operation.operand, shell)]
      if (joined === UNKNOWN || operator.endsWith('?')) return values
      if (operator.endsWith('=')) assign(shell, parameter, operand)
      return operand
    }
    case 'Remove': {
      const pattern = patternOf(operation.operand, shell)
      return each(pattern, value => removed(value, operator, pattern))
    }
    case 'Slice': {
      const offset = numberOf(operation.offset)
      const length = operation.length && numberOf(operation.length)
      if (isNaN(offset + (length ?? 0))) return [UNKNOWN]
      const isParams = ['@', '*'].includes(parameter)
      if (!isWhole && !isParams && !isList) return each('', value => sliced(value, offset, length))
      const items = sliced(isParams ? [UNKNOWN, ...values] : values, offset, length)
      return items.length === 0 ? elementOf(values, Infinity) : items
    }
    default:
      // Its value is not worked out, but a substitution in it runs.
      for (const word of Object.values(operation) as (Word | undefined)[])
        if (word?.type === 'Word') textOf(word, shell)
      return [UNKNOWN]
  }
}
