import { UNKNOWN } from '../words.js'
import { type Result, type Shell, type Variable, copyOf, define } from './shell.js'

function isSame(a: Variable | undefined, b: Variable | undefined): boolean {
  return a === b || JSON.stringify(a?.values) === JSON.stringify(b?.values)
}

export function hasSameVariables(a: Shell, b: Shell): boolean {
  return [...a.variables].every(([name, variable]) => isSame(variable, b.variables.get(name)))
}

/** Makes unknown whatever `other` holds differently. */
export function blend(shell: Shell, other: Shell): void {
  for (const name of new Set([...shell.variables.keys(), ...other.variables.keys()])) {
    const [ours, theirs] = [shell.variables.get(name), other.variables.get(name)]
    if (!isSame(ours, theirs))
      define(shell, name, [UNKNOWN], ours?.isExported || theirs?.isExported)
  }
  if (shell.cwd !== other.cwd) shell.cwd = UNKNOWN
  if (shell.functions !== other.functions)
    shell.functions = new Map([...shell.functions, ...other.functions])
  if (shell.jump !== other.jump) shell.jump = undefined
}

/** Follows each arm of a choice that cannot be decided, and keeps what they agree on. */
export function runEither(shell: Shell, arms: readonly ((arm: Shell) => Result)[]): Result {
  const fork = shell.reading.forks++
  const goingOn: Shell[] = []
  let isFailureFatal = true
  const results = arms.map((run, arm) => {
    const end = copyOf(shell, { branches: [...shell.branches, { fork, arm, arms: arms.length }] })
    const result = run(end)
    if (end.jump !== 'exit') {
      goingOn.push(end)
      isFailureFatal &&= result.ok !== false
    }
    return result
  })
  const first = goingOn.shift()
  if (first) {
    const { variables, functions, cwd, folderStack, jump } = first
    Object.assign(shell, { variables, functions, cwd, folderStack, jump })
    for (const other of goingOn) blend(shell, other)
  } else shell.jump = 'exit'

  const passing = results.filter(({ ok }) => ok !== false)
  const proven = passing.length === 1 ? passing[0]!.proven : []
  if (isFailureFatal) shell.fatal.push(...proven)
  const { ok, output } = results[0]!
  return {
    ok: results.every(result => result.ok === ok) ? ok : undefined,
    output: results.every(result => result.output === output) ? output : UNKNOWN,
    proven,
  }
}
