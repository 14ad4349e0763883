import type { Function as FunctionNode, Node, ObjectExpression } from '@babel/types'
import { UNKNOWN } from '@modyard/shell'

/** A call's arguments, each worked out only if it is used. */
export type Args = { at: (index: number) => Value[]; all: () => Value[][] }

/** The calls that an evaluation is inside. */
export type Frame = { callee: FunctionNode; args: Args; outer: Frame | undefined }

/** One thing that an expression may be. Text holds `UNKNOWN` for each stretch that only running would tell. */
export type Value =
  | { kind: 'text'; text: string }
  | { kind: 'list'; items: Value[][] }
  | { kind: 'object'; node: ObjectExpression; frame: Frame | undefined }
  | { kind: 'function'; node: FunctionNode; frame: Frame | undefined }
  /** A global or a package's export, such as `child_process.exec`. */
  | { kind: 'external'; name: string }
  | { kind: 'nothing' }
  /** `from` is the parameter that it came of. */
  | { kind: 'unknown'; from?: Node }

export const ANYTHING: Value[] = [{ kind: 'unknown' }]
export const NOTHING: Value[] = [{ kind: 'nothing' }]

/** Past this many ways to spell something, the rest of it is unknown. */
const MAX_WAYS = 64
const MAX_TEXT = 20_000

export function text(spelt: string): Value {
  return {
    kind: 'text',
    text: spelt.length > MAX_TEXT ? spelt.slice(0, MAX_TEXT) + UNKNOWN : spelt,
  }
}

export function argsOf(given: Value[][]): Args {
  return { at: index => given[index] ?? NOTHING, all: () => given }
}

export function textsOf(values: Value[]): string[] {
  const given = values.filter(value => value.kind !== 'nothing')
  const texts = new Set(given.map(value => (value.kind === 'text' ? value.text : UNKNOWN)))
  return texts.size > 0 ? [...texts] : ['']
}

/** Each way to take one choice from every part. */
export function combinations<T>(parts: T[][], unknown: T): T[][] {
  let ways: T[][] = [[]]
  for (const part of parts) {
    const isTooMany = ways.length > 1 && ways.length * part.length > MAX_WAYS
    const [only, ...others] = isTooMany ? [unknown] : part
    const more = others.flatMap(choice => ways.map(way => [...way, choice]))
    for (const way of ways) way.push(only ?? unknown)
    ways = [...ways, ...more]
  }
  return ways
}

export function joined(parts: Value[][], separator = ''): Value[] {
  return combinations(parts.map(textsOf), UNKNOWN).map(way => text(way.join(separator)))
}

/** The lists that these runs of items make, one after another. What is no list is one unknown item. */
export function concatenated(runs: Value[][]): Value[] {
  const choices = runs.map(run =>
    run.map(value => (value.kind === 'list' ? value.items : [ANYTHING])),
  )
  return combinations(choices, [ANYTHING]).map(way => ({
    kind: 'list',
    items: way.flat().slice(0, 1000),
  }))
}

export function itemsOf(values: Value[]): Value[] {
  return values.flatMap(value => (value.kind === 'list' ? value.items.flat() : ANYTHING))
}

/** Each list of words that the values may be. */
export function wordListsOf(values: Value[]): string[][] {
  return values.flatMap(value => {
    if (value.kind === 'list') return combinations(value.items.map(textsOf), UNKNOWN)
    return value.kind === 'nothing' ? [] : [[UNKNOWN]]
  })
}
