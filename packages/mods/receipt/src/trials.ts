import { type Invocation, onlyReads, resolvePath } from '@modyard/shell'

import { type CheckKind, commandText } from './checks.js'
import type { Plan, Step } from './steps.js'
import { urlsIn } from './urls.js'

/** These keep house, and try nothing out. Matched against the program and its first argument. */
const CHORE =
  /^(?:git|gh|glab|sed|awk|perl|patch|tee|mv|cp|rm|rmdir|rimraf|ln|mkdir|touch|chmod|tar|find|xargs|kill|pkill|killall|open|sleep|wait|exit|export|set|source|unset) |^(?:p?npm|yarn|bun|pip3?|uv|poetry|cargo|go|brew|bundle|mise) (?:i|install|ci|add|remove|uninstall|update|sync|lock|get|mod|trust|version|view)$/
/** These show what a server, a background command or a forge has reported. */
const SHOWS_LOG =
  /^tail .*\.(?:log|out)\b|^(?:cat|tail) .*\.output\b|^\S+ (?:\S+ )?logs\b|^gh \w+ view /
const INTERPRETER = /^(?:(?:ba|z)?sh|node|bun|tsx|python[\d.]*|ruby|php)$/
const TESTS_IN_SHELL = /(?:&&|\bthen)\s+echo .{0,60}\bPASS/
/** A tool, and no script of the project's, which `test-db.sh` may be. */
const NAMED_AS_CHECK = /^[\w-]*(?:lint|test|spec|check)[\w-]*$/
const SPEAKS_OF_PASS = /\bPASS|\bpass(?:ed|ing)\b|\bcompiled\b|\bsuccessfully\b|\b0 errors/
const SPEAKS_OF_FAULT =
  /^(?:\w*Error\b|error:|Traceback |panic: |curl: \(|exit status )|Internal Server Error|\bFAIL|\b[1-9]\d* fail/m

/** An MCP tool that runs code, drives a browser or asks an editor for its findings. */
export const TRYING_TOOL =
  /^mcp__.*(?:exec|run|shell|test|build|diagnos|browser|playwright|chrome|preview)/i

function mayTry(invocation: Invocation): boolean {
  const { program, args } = invocation
  if (SHOWS_LOG.test([program, ...args].join(' ')) || urlsIn([invocation]).length > 0) return true
  return !onlyReads(invocation) && !CHORE.test(`${program} ${args[0] ?? ''}`)
}

/** The line's last step that is no known check, and that Claude may have used as one. */
export function trialIn({ steps, text }: Plan): Step | undefined {
  return steps.findLast(
    ({ invocation, kinds, role }) =>
      kinds.length === 0 &&
      role !== 'formats' &&
      (mayTry(invocation) || (invocation.program === 'echo' && TESTS_IN_SHELL.test(text))),
  )
}

/** What a trial may stand for, by its output and its program. One that shows a fault stands for nothing. */
export function kindsOfTrial(output: string, program = ''): CheckKind[] {
  if (SPEAKS_OF_FAULT.test(output)) return []
  return SPEAKS_OF_PASS.test(output) || NAMED_AS_CHECK.test(program)
    ? ['trial', 'report']
    : ['trial']
}

/** The file that a command runs, by its path or as an interpreter's first argument. */
export function scriptOf({ program, path, args, cwd }: Invocation): string {
  return resolvePath(cwd, INTERPRETER.test(program) ? (args[0] ?? path) : path)
}

/** Its other arguments may hold a token, or a page of code. */
export function trialName({ program, args }: Invocation): string {
  const file = args.find(arg => /^[\w./-]+\.[a-z]+$/.test(arg))?.replace(/.*\//, '')
  const script = args[0] === 'run' ? ['run', file ?? args[1]] : [file]
  return commandText({ path: program, args: script.filter(word => word !== undefined) })
}
