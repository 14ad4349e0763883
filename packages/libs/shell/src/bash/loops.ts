import type { ArithmeticFor, For, Select, While } from 'unbash'

import { UNKNOWN, isKnown } from '../words.js'
import { followArithmetic } from './arithmetic.js'
import { blend, hasSameVariables, runEither } from './branches.js'
import { not } from './conditions.js'
import { expandParts, expandWords } from './expand.js'
import {
  DONE,
  OPAQUE,
  type Result,
  type Shell,
  after,
  assign,
  copyOf,
  runTested,
  valuesOf,
} from './shell.js'

/** A `while` that has gone round this often is read once more, as an open loop. */
const MOST_ROUNDS = 100

type Round = (shell: Shell) => Result

/** Whether the loop goes on after a round. */
function goesOn(shell: Shell): boolean {
  const { jump } = shell
  if (jump === 'break' || jump === 'continue') shell.jump = undefined
  return !jump || jump === 'continue'
}

/** Reads once a round that runs any number of times. A trial finds what the rounds change. */
function runOpenLoop(shell: Shell, round: Round): Result {
  const { reading } = shell
  if (!reading.isRehearsal) {
    const lists = [reading.invocations, reading.redirects, reading.unknowns]
    const lengths = lists.map(list => list.length)
    const trial = copyOf(shell, { stdin: shell.stdin && { ...shell.stdin } })
    reading.isRehearsal = true
    round(trial)
    reading.isRehearsal = false
    for (const [at, list] of lists.entries()) list.length = lengths[at]!
    blend(shell, trial)
  }
  const repeat: Round = arm => {
    arm.isRepeated = true
    const result = round(arm)
    goesOn(arm)
    return result
  }
  return runEither(shell, [repeat, () => DONE])
}

export function runFor({ type, wordlist, name, body }: For | Select, shell: Shell): Result {
  const words = wordlist ? expandWords(wordlist, shell) : valuesOf(shell, '@')
  let result = DONE
  for (const word of type === 'Select' ? [UNKNOWN] : words) {
    const glob = shell.reading.globs.has(word) ? word : undefined
    const value = glob?.replace(/[*?]+|\[[^\][]*\]/g, UNKNOWN) ?? word
    const round: Round = arm => {
      assign(arm, name.value, [value], { glob })
      return arm.run(body, arm)
    }
    result = after(result, isKnown(value) ? round(shell) : runOpenLoop(shell, round))
    if (!goesOn(shell)) break
  }
  return result
}

export function runWhile({ kind, clause, body }: While, shell: Shell): Result {
  const round: Round = arm => arm.run(body, arm)
  let result = DONE
  for (let count = 0; ; count++) {
    const [before, input] = [copyOf(shell), shell.stdin?.text]
    const { ok } = runTested(clause, shell)
    const truth = kind === 'until' ? not(ok) : ok
    if (truth === false || shell.jump) return result
    const isOpen = !truth || count === MOST_ROUNDS
    result = after(result, isOpen ? runOpenLoop(shell, round) : round(shell))
    if (!goesOn(shell) || isOpen) return result
    if (shell.stdin?.text === input && hasSameVariables(shell, before)) return OPAQUE
  }
}

export function runCountingFor(
  { initialize, test, update, body }: ArithmeticFor,
  shell: Shell,
): Result {
  for (const part of [initialize, test, update]) followArithmetic(part, shell, expandParts)
  return runOpenLoop(shell, arm => arm.run(body, arm))
}
