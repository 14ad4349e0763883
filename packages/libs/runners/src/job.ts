import { type Invocation, parseOptions } from '@modyard/shell'

import { type Command, enclosedIn, toolOf } from './launchers.js'
import { isFormatTask, isVague, kindOfTask, tasksOf } from './tasks.js'
import {
  FORMATTERS,
  INTERPRETER,
  type Kind,
  ONLY_TELLS,
  ONLY_TELLS_FOR,
  SKIPS_TESTS,
  type Tools,
  TOOLS,
  TOOLS_BY_OPTION,
  VALUED,
} from './tools.js'

export type Job = {
  kind: Kind
  /** It also watches, serves, installs, deploys, or rewrites files such as snapshots. */
  doesMore: boolean
  /** Set where only the name of a script or target tells. A `vague` one, such as `check`, may run no test. */
  name?: 'plain' | 'vague'
}

type Run = Pick<Invocation, 'program' | 'path' | 'args'>

const MORE_BY_OPTION =
  /^(?:--(?:watch(?:All)?(?:=true)?|ui|open|debug|headed|pdb|inspect(?:-brk)?|continuous|fix|write|push|update|update-?[sS]napshots?|snapshot-update)|-u|-update)$/
const MORE_BY_WORD = /(?:^|[:_-])(?:watch|dev|serve|ui|open|debug|fix|update)(?:$|[:_-])/
/** Goals that run the tests on their way. */
const TESTS_TOO = /^(?:mvnw? (?:package|install)|gradle\S* build)$/
const JVM_BUILD = /^(?:mvn|gradle)/
const TEST_FILE = /^test_\w+\.(?:py|rb)$|[._](?:test|spec)\.(?:[cm]?[jt]sx?|py|rb)$/
const STRONGEST_FIRST: readonly Kind[] = ['test', 'build', 'types', 'lint']
/** No tool is told apart by a word further in than this. */
const TELLING_WORDS = 12

function kindIn(table: Tools, words: readonly string[]): Kind | undefined {
  const line = `${words.slice(0, TELLING_WORDS).join(' ')} `
  return STRONGEST_FIRST.find(kind => table[kind]?.some(pattern => pattern.test(line)))
}

function jobOfTool({ program, args }: Command): Job | undefined {
  const operands = parseOptions(args, VALUED).operands.filter(word => !word.startsWith('+'))
  const kind = kindIn(TOOLS_BY_OPTION, [program, ...args]) ?? kindIn(TOOLS, [program, ...operands])
  return kind && { kind, doesMore: /^(?:watch|dev)$/.test(operands[0] ?? '') }
}

function jobOfScript({ program, path, args }: Run): Job | undefined {
  let script = path
  let rest = args
  if (INTERPRETER.test(program)) {
    // Letter by letter, the folder in `ruby -Itest` would read as the option -e.
    const { has, operands } = parseOptions(args, '-I -r --require --import', true)
    if (has('-c -e -p -n -m --eval --check')) return undefined
    script = operands[0] ?? ''
    rest = operands.slice(1)
  }
  // A bare name, or one that starts at the root, may be the shell's own `test`.
  const isProjectFile = /^[^/\\]+[/\\]|\.\w+$/.test(script)
  const name = script.split(/[/\\]/).at(-1)!
  // A test file is named after its subject, which may be any word.
  if (TEST_FILE.test(name)) return { kind: 'test', doesMore: false, name: 'plain' }
  const kind = isProjectFile ? kindOfTask(name) : undefined
  // In `test-db.sh start`, the word says what is done, and the name only to what.
  const isHelper = /^[a-z][a-z-]*$/.test(rest[0] ?? '') && kindOfTask(`${name} ${rest[0]}`) !== kind
  if (!kind || isHelper) return undefined
  return { kind, doesMore: false, name: kind === 'test' && isVague(name) ? 'vague' : 'plain' }
}

function jobOfTasks(program: string, tasks: readonly string[]): Job | undefined {
  const kinds = tasks.map(task =>
    TESTS_TOO.test(`${program} ${task}`) ? 'test' : kindOfTask(task),
  )
  const kind = STRONGEST_FIRST.find(strongest => kinds.includes(strongest))
  const doesMore = tasks.some(
    (task, at) => MORE_BY_WORD.test(task) || (!kinds[at] && task !== 'clean'),
  )
  const isOnlyVague = kind === 'test' && !JVM_BUILD.test(program) && tasks.every(isVague)
  return kind && { kind, doesMore, name: isOnlyVague ? 'vague' : 'plain' }
}

function jobOfRunner(command: Command): Job | undefined {
  const { program, args } = command
  const tasks = tasksOf(command)
  const isInstall = args.includes('ci') && !args.includes('run') && /^(?:p?npm|bun)$/.test(program)
  if (!tasks || isInstall) return undefined
  // nx takes project names beside its task.
  return jobOfTasks(program, program === 'nx' ? tasks.filter(kindOfTask) : tasks)
}

/** The job, and the command that does it: the one given, or the tool that it starts. */
function find(run: Run): [Job | undefined, Command] {
  for (let tool = toolOf(run), depth = 0; tool && depth < 3; tool = toolOf(tool), depth++) {
    const job = jobOfTool(tool)
    if (job) return [job, tool]
  }
  return [jobOfTool(run) ?? jobOfRunner(run) ?? jobOfScript(run), run]
}

/** Whether it asks for help, a listing or a dry run. */
export function onlyTells({ program, args }: Command): boolean {
  return args.some(
    arg =>
      ONLY_TELLS.test(arg) || ONLY_TELLS_FOR.some(pattern => pattern.test(`${program} ${arg}`)),
  )
}

/** What a command checks or builds. Help, listings, dry runs and other programs give `undefined`. */
export function jobOf(run: Run): Job | undefined {
  const enclosed = enclosedIn(run)
  if (enclosed) {
    const inner = jobOf(enclosed)
    return inner && { ...inner, doesMore: inner.doesMore || enclosed.lasts }
  }
  const [job, { program, args }] = find(run)
  if (!job || onlyTells({ program, args })) return undefined

  const isGradle = program.startsWith('gradle')
  const skipsTests = args.some(
    (arg, at) => SKIPS_TESTS.test(arg) || (isGradle && arg === 'test' && args[at - 1] === '-x'),
  )
  const watches = args.includes('-w') && /^(?:tsc|mocha|vitest|webpack|rollup)$/.test(program)
  return {
    ...job,
    kind: skipsTests ? 'build' : job.kind,
    doesMore: job.doesMore || watches || args.some(arg => MORE_BY_OPTION.test(arg)),
  }
}

/** Whether it formats files, or applies a linter's own fixes. */
export function isFormatter(run: Command): boolean {
  const isListed = ({ program, args }: Command): boolean => {
    const line = `${[program, ...args].slice(0, TELLING_WORDS).join(' ')} `
    return FORMATTERS.some(pattern => pattern.test(line))
  }
  return isListed(run) || isListed(toolOf(run) ?? run) || !!tasksOf(run)?.some(isFormatTask)
}
