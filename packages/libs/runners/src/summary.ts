import {
  CLEAN_EXIT,
  FAILED_EXIT,
  HOOK_STEPS,
  LOOSE_FORM,
  SUMMARY_FORMS,
  type SummaryForm,
} from './summaries.js'
import { isVague, kindOfTask } from './tasks.js'
import type { Kind } from './tools.js'

/** `empty` is a run that found no test, or skipped them all. */
export type Summary = 'passed' | 'failed' | 'empty'

export type Finding = {
  kind: Kind
  summary: Summary
  /** It speaks only for the output in view, as one package's `ok` does. */
  isPiecemeal: boolean
}

export type Reading = {
  /** One for each known tool whose summary is there. */
  findings: Finding[]
  /** What lines such as `3 passed` say, which a test may also have logged. */
  loose: Summary | undefined
  /** A task runner reports an exit with an error, after the last summary of a pass. */
  hasFailedExit: boolean
  hasCleanExit: boolean
  /** The commands that a task runner says it runs. */
  commands: string[]
  /** The lines, without the task runners' prefixes and their own talk. */
  rows: string[]
}

const LONGEST_LINE = 300
/** mise's `[lint:go] `, turbo's `web:test: `, and pnpm's `apps/web test: `. */
const PREFIX =
  /^(?:\[(?!warn\]|error\])[a-z][\w:.-]*\]|[\w@/.-]+:[a-z][\w:-]*:|[\w@/.-]+ (?:test|lint|build|type|check)[\w:-]*(?::|(?=\$ )))(?:\s+|$)/
const ANNOUNCED = /^[>$] (?![\w@/.-]+@\S* |\d+ \||Task |[\w:-]+$)(\S.*)/
const TALK =
  /^[>$] (?!Task )|^(?:npm (?:warn|notice)|\W*WARN\b|go: downloading|Scope: |yarn run v|(?:Done|Finished) in \d|Done$|Shell cwd was reset|\w*make\S*: (?:Entering|Leaving))/
/** A line that reports one passing test, whose title may hold any word. */
const ONE_PASS = /^(?:[✓✔√] |\(pass\) |# Subtest|ok \d.*(?:fail|error))|\.\.\. ok\b|\bPASSED +\[/i

function summaryIn(text: string, form: SummaryForm): Summary | undefined {
  return (['failed', 'passed', 'empty'] as const).find(summary => form[summary]?.test(text))
}

/** A step's title is all that tells what it ran, and most steps of a hook are linters. */
function hookFindings(row: string): Finding[] {
  return HOOK_STEPS.flatMap(([summary, pattern]) => {
    const title = pattern.exec(row)?.findLast(Boolean)
    if (!title || title.startsWith('prettier --write')) return []
    const kind = kindOfTask(title) ?? 'lint'
    const isCheckInName = kind === 'test' && title.split(' ').every(isVague)
    return { kind: isCheckInName ? 'lint' : kind, summary, isPiecemeal: true }
  })
}

const lastIndexOf = (pattern: RegExp, text: string): number =>
  [...text.matchAll(new RegExp(pattern, 'gm'))].at(-1)?.index ?? -1

/** What the output of runners, linters and build tools says. Remove colour codes first. */
export function readOutput(output: string): Reading {
  const lines = output
    .split(/[\r\n]+/)
    .map(line => line.trim().slice(0, LONGEST_LINE).replace(PREFIX, ''))
    .filter(Boolean)
  const rows = lines.filter(line => !TALK.test(line))
  const text = rows.join('\n')
  const found = SUMMARY_FORMS.flatMap(form => {
    const summary = summaryIn(text, form)
    return summary ? { form, summary } : []
  })
  const failedAt = lastIndexOf(FAILED_EXIT, text)
  return {
    findings: [
      ...found.map(({ form, summary }) => ({
        kind: form.kind,
        summary,
        isPiecemeal: form.isPiecemeal ?? false,
      })),
      ...rows.flatMap(hookFindings),
    ],
    loose: summaryIn(rows.filter(row => !ONE_PASS.test(row)).join('\n'), LOOSE_FORM),
    hasFailedExit:
      failedAt >= 0 &&
      found.every(({ form }) => !form.passed || lastIndexOf(form.passed, text) < failedAt),
    hasCleanExit: CLEAN_EXIT.test(text),
    commands: lines.flatMap(line => ANNOUNCED.exec(line)?.[1] ?? []),
    rows,
  }
}

/** The worst of several, where a pass makes up for a run of nothing beside it. */
export function worstOf(findings: readonly Finding[]): Summary | undefined {
  const summaries = findings.map(({ summary }) => summary)
  return (['failed', 'passed', 'empty'] as const).find(summary => summaries.includes(summary))
}

/** What one command's output says of its result. A tool's own summary outranks any other line. */
export function summaryOf(output: string): Summary | undefined {
  const { findings, loose, hasFailedExit, hasCleanExit } = readOutput(output)
  const all = worstOf(findings)
  if (hasFailedExit || all === 'failed') return 'failed'
  return (
    worstOf(findings.filter(({ kind }) => kind === 'test')) ??
    all ??
    (hasCleanExit ? 'passed' : loose)
  )
}
