import { type ParsedScript, parse } from 'unbash'

import { type Reading, type Result, type Shell, doubt, spend, withSetting } from './bash/shell.js'
import { run } from './bash/walk.js'
import { LIMITS, unknownFor, withinNesting, withinSize } from './limits.js'
import { resolvePath } from './paths.js'
import { powerShellAsBash } from './powershell/translate.js'
import type { Dialect, Invocation, Line, Outcome, ReadOptions } from './types.js'
import { isKnown } from './words.js'
import { parseZsh } from './zsh/syntax.js'

/** A command line, parsed at most once, and its readings by the place in which it starts. */
interface Source {
  readonly command: string
  readonly dialect: Dialect
  readonly lines: Map<string, Line>
  script?: ParsedScript
  /** The texts that it gives to other shells, parsed. */
  readonly scripts: Reading['scripts']
}

/** Fused mods share this module, and ask for the same few lines before and after they run. */
const recent: Source[] = []
const MOST_REMEMBERED = 8
const MOST_INNER = 50
/** Fewer than the line has, since files are read again after each outcome. */
const FILE_STEPS = 10_000

function sourceOf(command: string, dialect: Dialect = 'bash'): Source {
  let source = recent.find(it => it.command === command && it.dialect === dialect)
  if (!source) {
    recent.unshift((source = { command, dialect, lines: new Map(), scripts: new Map() }))
    recent.splice(MOST_REMEMBERED)
  }
  return source
}

function parsed(text: string, dialect: Dialect): ParsedScript {
  withinSize(text)
  if (dialect === 'bash') return parse(withinNesting(text))
  if (dialect === 'zsh') return parseZsh(withinNesting(text))
  const { bash, isBroken } = powerShellAsBash(text)
  const script = parse(bash)
  return isBroken
    ? { ...script, errors: [{ message: 'unmatched bracket or quote', pos: 0 }] }
    : script
}

function runText(this: Shell, text: string, dialect = this.dialect): Result {
  spend(this, text.length >> 8)
  if (!isKnown(text)) doubt(this, 'code', 'it gives a shell text that is only known when it runs')
  const { scripts } = this.reading
  const script = scripts.get(dialect + text) ?? parsed(text, dialect)
  if (scripts.size < MOST_INNER) scripts.set(dialect + text, script)
  return withSetting(this, 'dialect', dialect, () => run(script, this))
}

function read(
  source: Source,
  { cwd = '.', home, guarded = [] }: ReadOptions,
  outcomes?: Reading['outcomes'],
): Line {
  const line = { invocations: [], redirects: [], globs: new Map(), unknowns: [] }
  const { command, dialect, scripts } = source
  const shell: Shell = {
    reading: {
      ...line,
      files: new Map(),
      outcomes,
      scripts,
      guarded,
      steps: 0,
      fileSteps: LIMITS.steps - FILE_STEPS,
      depth: 0,
      forks: 0,
    },
    run,
    runText,
    variables: new Map(home === undefined ? [] : [['HOME', { values: [resolvePath(home, '.')] }]]),
    functions: new Map(),
    aliases: new Map(),
    dialect,
    cwd: resolvePath(cwd, '.'),
    folderStack: [],
    wrappers: [],
    branches: [],
    isCaptured: false,
    isRepeated: false,
    fatal: [],
  }
  try {
    const { proven } = run((source.script ??= parsed(command, dialect)), shell)
    for (const invocation of shell.fatal.concat(proven)) invocation.isStatusHidden = false
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    shell.reading.unknowns.push(unknownFor(error))
  }
  return line
}

/** What a command line will run. It runs nothing, and reports what it cannot know. */
export function readLine(command: string, options: ReadOptions = {}): Line {
  const source = sourceOf(command, options.dialect)
  const { lines } = source
  const place = `${options.cwd}\0${options.home}\0${options.guarded?.join()}`
  if (lines.size > MOST_REMEMBERED) lines.clear()
  if (!lines.has(place)) lines.set(place, read(source, options))
  return lines.get(place)!
}

/** Each outcome means reading the line again, so their number is bounded. */
const MOST_OUTCOMES = 100

/**
 * Shows `visit` each invocation once, in order. An outcome that it returns shapes the rest:
 * an output fills a substitution or a pipe, a status picks a branch, and a script is followed.
 */
export async function followLine(
  command: string,
  options: ReadOptions,
  visit: (invocation: Invocation, line: Line) => Promise<Outcome | undefined> | Outcome | undefined,
): Promise<Line> {
  const outcomes = new Map<number, Outcome>()
  let line = readLine(command, options)
  for (let at = 0; at < line.invocations.length; at++) {
    const outcome = await visit(line.invocations[at]!, line)
    if (!outcome) continue
    if (outcomes.size === MOST_OUTCOMES) {
      const reason = `more than ${MOST_OUTCOMES} of its commands depend on others`
      return { ...line, unknowns: [...line.unknowns, { kind: 'steps', reason }] }
    }
    line = read(sourceOf(command, options.dialect), options, outcomes.set(at, outcome))
  }
  return line
}

/** Whether `earlier` has run by the time `later` does, given that `&&` chains go on. */
export function precedes(earlier: Invocation, later: Invocation): 'always' | 'maybe' | 'never' {
  for (const [at, { fork, arm }] of earlier.branches.entries()) {
    const other = later.branches[at]
    if (other?.fork !== fork) return 'maybe'
    if (other.arm !== arm) return 'never'
  }
  return 'always'
}
