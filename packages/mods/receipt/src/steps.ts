import type { CommandCall } from '@modyard/kit'
import { isFormatter, jobOf } from '@modyard/runners'
import {
  afterOptions,
  followLine,
  scriptFollower,
  GIT_VALUED,
  type Invocation,
  type Line,
  leavesFiles,
  onlyReads,
  readLine,
  type ReadFile,
  type ReadOptions,
} from '@modyard/shell'

import { type CheckKind, kindsOf } from './checks.js'
import { type View, viewThrough } from './view.js'

/** One command of a line, with the filters that its output goes through. */
export type Step = {
  invocation: Invocation
  /** What it runs, where it is a script that could be read. */
  inner: readonly Invocation[] | undefined
  kinds: readonly CheckKind[]
  /** `commits` is git with its hooks, which may check and format. */
  role: 'reads' | 'checks' | 'formats' | 'commits' | 'writes'
  view: View
  /** The files that its output is sent to. */
  logs: readonly string[]
  isStatusHidden: boolean
  /** It runs while the work is stashed, to see how things stood before. */
  isBaseline: boolean
}

/** What a closing `echo` prints of the status before it. */
export type StatusEcho = { label?: string; zero?: string; nonzero?: string }

export type Plan = { text: string; line: Line; steps: Step[]; echo: StatusEcho | undefined }

export type PlacedCall = CommandCall & { cwd?: string }

type Inner = Invocation[] | undefined

const ECHO_WITHIN = 120
const PRINTS_STATUS =
  /[;\n] *echo +["']?([\w :=-]*)\$(\?|\{?(?:PIPESTATUS\[0|pipestatus\[1)\]\}?)["']?\s*$/
const PRINTS_VERDICT =
  /(?:&& *echo +["']?([^"'$;&|]+?)["']? *)?\|\| *echo +["']?([^"'$;&|]+?)["']?\s*$/

/** The line that would exit with the status which this one prints. */
function withoutStatusEcho(text: string): [string, StatusEcho?] {
  const end = text.slice(-ECHO_WITHIN)
  const [status, label, variable] = PRINTS_STATUS.exec(end) ?? []
  if (status) {
    const before = text.slice(0, -status.length)
    return [variable === '?' ? before : `set -o pipefail\n${before}`, { label }]
  }
  const [verdict, zero, nonzero] = PRINTS_VERDICT.exec(end) ?? []
  return verdict ? [text.slice(0, -verdict.length), { zero, nonzero }] : [text]
}

export function gitWordsOf({ program, args }: Invocation): string {
  return program === 'git' ? afterOptions(args, GIT_VALUED).join(' ') : ''
}

function roleOf({
  invocation,
  inner,
  kinds,
}: Pick<Step, 'invocation' | 'inner' | 'kinds'>): Step['role'] {
  const git = gitWordsOf(invocation)
  if (/^(?:commit|push)\b/.test(git)) return 'commits'
  if (leavesFiles(invocation) || git.startsWith('add')) return 'reads'
  const writers = (inner ?? [invocation]).filter(one => !leavesFiles(one))
  const isPlain = (one: Invocation): boolean => isFormatter(one) || jobOf(one)?.doesMore === false
  if (writers.some(isFormatter) && writers.every(isPlain)) return 'formats'
  return kinds.length > 0 && !jobOf(invocation)?.doesMore ? 'checks' : 'writes'
}

/** For each command of the line, the programs that its scripts come down to. */
async function innerOf(text: string, options: ReadOptions, read: ReadFile): Promise<Inner[]> {
  const follow = scriptFollower(read)
  const groups: Inner[] = []
  await followLine(text, options, async invocation => {
    const outcome = await follow(invocation)
    if (invocation.file === undefined) groups.push(outcome && [])
    else if (!outcome) groups.at(-1)?.push(invocation)
    return outcome
  })
  return groups
}

function stepsOf(line: Line, groups: readonly Inner[]): Step[] {
  const { invocations, redirects } = line
  const written = Map.groupBy(
    redirects.filter(({ kind }) => kind !== 'read'),
    ({ position }) => position,
  )
  const steps: Step[] = []
  let isBaseline = false
  for (let at = 0; at < invocations.length; at++) {
    const invocation = invocations[at]!
    const inner = groups.length === invocations.length ? groups[at] : undefined
    const kinds = kindsOf(invocation, inner)
    const logs = (written.get(at) ?? []).map(({ word }) => word)
    const filters: Invocation[] = []
    const isFilter = (next: Invocation | undefined): next is Invocation =>
      next !== undefined &&
      (leavesFiles(next) || next.program.startsWith('tee')) &&
      (invocations[at]!.isCaptured || next.args.some(arg => logs.includes(arg)))
    while (isFilter(invocations[at + 1])) filters.push(invocations[++at]!)

    const stash = /^stash(?: (pop|apply|list|show|drop))?/.exec(gitWordsOf(invocation))
    if (stash) isBaseline = !stash[1]
    const isUnseen = logs.length > 0 && filters.length === 0
    const tees = filters.filter(({ program }) => program === 'tee').flatMap(({ args }) => args)
    const role = roleOf({ invocation, inner, kinds })
    const writesOutput = logs.length + tees.length > 0 || written.has(at)
    steps.push({
      invocation,
      inner,
      kinds,
      role: role === 'reads' && writesOutput ? 'writes' : role,
      view: isUnseen ? { lines: 'none' } : viewThrough(filters),
      logs: [...logs, ...tees].filter(word => !word.startsWith('-')),
      isStatusHidden:
        invocation.isStatusHidden || !!inner?.some(one => one.isStatusHidden && jobOf(one)),
      isBaseline,
    })
  }
  return steps
}

/** What a command line is about to do. */
export async function planOf({ command, ...options }: PlacedCall, read: ReadFile): Promise<Plan> {
  const [text, echo] = withoutStatusEcho(command)
  const line = readLine(text, options)
  const groups = line.invocations.every(onlyReads) ? [] : await innerOf(text, options, read)
  return { text: command, line, steps: stepsOf(line, groups), echo }
}

/** The place of the last step that may edit a file, or -1. A check's leavings and a formatter's pass are no edit. */
export function lastEditIn({ line, steps }: Plan): number {
  const isOpen = line.unknowns.length > 0 || steps.length === 0
  return isOpen ? steps.length : steps.findLastIndex(({ role }) => role === 'writes')
}
