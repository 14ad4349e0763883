import type { AndOr, Case, If, Pipeline, Statement, SyntaxNode } from 'unbash'

import { LIMITS, PastLimit } from '../limits.js'
import { followArithmetic } from './arithmetic.js'
import { runEither } from './branches.js'
import { runCommand } from './command.js'
import { matches, not, testExpression } from './conditions.js'
import { expandParts, expandPattern, expandText } from './expand.js'
import { runCountingFor, runFor, runWhile } from './loops.js'
import { withRedirects } from './redirects.js'
import {
  DONE,
  OPAQUE,
  type Recorded,
  type Result,
  type Shell,
  after,
  doubt,
  runApart,
  runTested,
  spend,
  verdict,
  withSetting,
} from './shell.js'

type Arm = (arm: Shell) => Result

function isNegated(node: SyntaxNode): boolean {
  return (
    node.type === 'Pipeline' &&
    node.prefixes.filter(({ type }) => type === 'Negation').length % 2 === 1
  )
}

function runList(statements: readonly Statement[], shell: Shell): Result {
  let result = DONE
  for (const { command, background } of statements) {
    if (shell.jump) break
    result = after(result, background ? after(runApart(command, shell), DONE) : run(command, shell))
    shell.lastOk = result.ok
    if (shell.errexit && !shell.isTested && command.type !== 'AndOr' && !isNegated(command)) {
      shell.fatal.push(...result.proven)
      const isSimple = command.type === 'Command' || command.type === 'Pipeline'
      if (result.ok === false && isSimple) shell.jump ??= 'exit'
    }
  }
  return result
}

/**
 * A program is expected to succeed, so what follows `&&` counts as run. Only a test, or a
 * fallback after `||`, opens a branch.
 */
function runAndOr(
  { commands, operators }: Pick<AndOr, 'commands' | 'operators'>,
  shell: Shell,
  from = 0,
  before = DONE,
): Result {
  let result = before
  // Grown in place while `&&` goes on, so that a long chain takes linear time.
  let proven: Recorded[] = []
  for (let at = from; at < commands.length && !shell.jump; at++) {
    const left = result
    const { ok } = left
    const runRight: Arm = arm => (at < commands.length - 1 ? runTested : run)(commands[at]!, arm)
    if (operators[at - 1] === '||') {
      const passed: Arm = () => ({ ...DONE, proven: left.proven })
      if (!ok)
        result = after(left, ok === false ? runRight(shell) : runEither(shell, [passed, runRight]))
    } else if (ok === undefined && left.isTest) {
      // As in an `if`: the chain up to the next `||` is one arm, and the rest is the other.
      const end = operators.indexOf('||', at) + 1 || commands.length
      const chain = { commands: commands.slice(0, end), operators }
      const yes: Arm = arm => runAndOr(chain, arm, at, { output: '', proven: left.proven })
      const no: Arm = arm => runAndOr({ commands, operators }, arm, end, verdict(false))
      return after(left, runEither(shell, [yes, no]))
    } else if (ok !== false) {
      const right = after(left, runRight(shell))
      if (proven !== left.proven) proven = [...left.proven]
      proven.push(...right.proven)
      result = { ...right, ok: right.ok && ok, proven }
    }
  }
  return result
}

function runPipeline(node: Pipeline, shell: Shell): Result {
  const last = node.commands.length - 1
  const runAlone = isNegated(node) ? runTested : run
  let result = DONE
  for (const [at, command] of node.commands.entries()) {
    const stdin = at > 0 ? { text: result.output } : shell.stdin
    const isCaptured = shell.isCaptured || at < last
    // zsh and PowerShell run the last stage themselves, so what that sets lasts.
    const stage =
      last === 0 || (at === last && shell.dialect !== 'bash')
        ? withSetting(shell, 'stdin', stdin, () => runAlone(command, shell))
        : runApart(command, shell, { stdin, isCaptured })
    const ok = result.ok !== false && stage.ok && result.ok
    result = shell.pipefail ? { ...stage, ok, proven: result.proven.concat(stage.proven) } : stage
  }
  return isNegated(node) ? after(result, verdict(not(result.ok))) : result
}

function runIf(node: If, shell: Shell, at = 0): Result {
  const arm = at > 0 ? node.elif[at - 1] : node
  if (!arm) return node.else ? run(node.else, shell) : DONE
  const test = runTested(arm.clause, shell)
  const yes: Arm = inner => {
    const result = run(arm.then, inner)
    return { ...result, proven: test.proven.concat(result.proven) }
  }
  const no: Arm = inner => runIf(node, inner, at + 1)
  return after(
    test,
    test.ok === undefined ? runEither(shell, [yes, no]) : (test.ok ? yes : no)(shell),
  )
}

function runCase({ word, items }: Case, shell: Shell): Result {
  const text = expandText(word, shell)
  const arms: Arm[] = []
  const isSure = items.some(({ pattern }, at) => {
    const truths = pattern.map(it => matches(expandPattern(it, shell), text))
    if (truths.every(truth => truth === false)) return false
    // `;&` and `;;&` go on to the next item.
    let end = at
    while (items[end++]?.terminator?.endsWith('&'));
    const statements = items.slice(at, end).flatMap(({ body }) => body.commands)
    arms.push(arm => runList(statements, arm))
    return truths.includes(true)
  })
  if (!isSure) arms.push(() => DONE)
  return arms.length > 1 ? runEither(shell, arms) : arms[0]!(shell)
}

function runNode(node: SyntaxNode, shell: Shell): Result {
  switch (node.type) {
    case 'Command':
      return runCommand(node, shell)
    case 'Script':
    case 'CompoundList': {
      const error = 'errors' in node && node.errors?.[0]
      if (error) doubt(shell, 'syntax', `it does not parse: ${error.message}`)
      return runList(node.commands, shell)
    }
    case 'AndOr':
      return runAndOr(node, shell)
    case 'Pipeline':
      return runPipeline(node, shell)
    case 'If':
      return runIf(node, shell)
    case 'Case':
      return runCase(node, shell)
    case 'For':
    case 'Select':
      return runFor(node, shell)
    case 'While':
      return runWhile(node, shell)
    case 'ArithmeticFor':
      return runCountingFor(node, shell)
    case 'BraceGroup':
      return run(node.body, shell)
    case 'Subshell':
      return runApart(node.body, shell)
    case 'Coproc':
      runApart(node.body, shell)
      return DONE
    case 'Redirected':
      return withRedirects(node.redirects, shell, () => run(node.command, shell))
    case 'Function':
      spend(shell, shell.functions.size >> 4)
      shell.functions = new Map(shell.functions).set(node.name.value, node)
      return DONE
    case 'TestCommand':
      return verdict(testExpression(node.expression, shell))
    case 'ArithmeticCommand':
      followArithmetic(node.expression, shell, expandParts)
      return verdict()
    default:
      return OPAQUE
  }
}

/** Follows a node as the shell would run it, and records what it runs. */
export function run(node: SyntaxNode, shell: Shell): Result {
  const { reading } = shell
  spend(shell)
  if (++reading.depth > LIMITS.depth) throw new PastLimit('depth')
  const result = runNode(node, shell)
  reading.depth--
  return result
}
