import { splitPair } from './words.js'

export interface Options {
  /** Each option in order, by its name as written: `-xf a` gives `-x` and `-f` with `a`. */
  readonly given: readonly (readonly [name: string, value?: string])[]
  readonly operands: readonly string[]
  /** How many operands come before `--`, if it is there. */
  readonly dashes: number | undefined
  /** `names` is a space-separated list, here and below. */
  readonly has: (names: string) => boolean
  /** The last value given. */
  readonly value: (names: string) => string | undefined
  readonly values: (names: string) => string[]
}

/**
 * Splits arguments as getopt does. `valued` lists the options that take a value (`-o --output`);
 * `-i?` takes one only when it is attached. With `stopAtOperand`, the first operand ends the options.
 */
export function parseOptions(args: readonly string[], valued = '', stopAtOperand = false): Options {
  const given: [string, string?][] = []
  const operands: string[] = []
  const rest = args.values()
  const taking = valued.split(' ')
  let dashes: number | undefined
  let isOver = false
  for (const arg of rest) {
    if (isOver || !/^-[^]/.test(arg)) {
      operands.push(arg)
      isOver ||= stopAtOperand
    } else if (arg === '--') {
      dashes = operands.length
      isOver = true
    } else if (taking.includes(arg)) given.push([arg, rest.next().value])
    else if (arg.startsWith('--')) given.push(splitPair(arg))
    else
      for (let at = 1; at < arg.length; at++) {
        const name = `-${arg[at]}`
        const isValued = taking.includes(name)
        if (isValued || taking.includes(`${name}?`)) {
          given.push([name, arg.slice(at + 1) || (isValued ? rest.next().value : undefined)])
          break
        }
        given.push([name])
      }
  }
  const named = (names: string): Options['given'] => {
    const wanted = names.split(' ')
    return given.filter(([name]) => wanted.includes(name))
  }
  const values = (names: string): string[] => named(names).flatMap(([, value]) => value ?? [])
  return {
    given,
    operands,
    dashes,
    has: names => named(names).length > 0,
    value: names => values(names).at(-1),
    values,
  }
}

/** The words from the first operand on, such as a subcommand and all its arguments. */
export function afterOptions(args: readonly string[], valued?: string): readonly string[] {
  return parseOptions(args, valued, true).operands
}
