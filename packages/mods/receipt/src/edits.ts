import { commandText } from './checks.js'
import { bareLinesOf, isArchive, isCode, isOutput, isTestFile, needsCheck } from './files.js'
import { type Subject, subjectOf } from './languages.js'
import { type Size, sizeOf, sumOf, UNKNOWN_SIZE } from './size.js'
import { gitWordsOf, lastEditIn, type Plan } from './steps.js'
import { testsIn } from './tests.js'
import { type TestChanges, testChanges } from './weakening.js'

type Texts = { before: string; after: string }

export type Edit = {
  /** As it is shown. */
  file: string
  /** Where a moved file was. */
  from?: string | undefined
  kind: 'created' | 'modified' | 'deleted' | 'moved'
  /** Equal for equal contents, and empty for no file. `replaced` is what a move overwrote. */
  ids?: Partial<Record<'before' | 'after' | 'replaced', string | undefined>>
  /** The text before and after, where both are known. A missing file's is empty. */
  read: () => Promise<Texts | undefined>
}

/** What one call's edits mean for the checks. */
export type Effect = {
  /** Missing where only comments changed. */
  size: Size | undefined
  /** git has only brought in, or put back, code that was written before. */
  isByGit: boolean
  /** The files that call for a check, with their text where it was read. */
  code: Map<string, Texts | undefined>
  subjects: Subject[]
  /** git has thrown away the changes to the files that it was given. */
  discards: boolean
  tests: TestChanges[]
}

const MOST_READ_FILES = 200
const LONGEST_SOURCE = 1_000_000
const BRINGS_CODE =
  /^(?:checkout|switch|restore|clean|stash|reset|pull|merge|rebase|cherry-pick|worktree|gh pr (?:checkout|merge))\b/
const DISCARDS =
  /^(?:checkout --|restore(?: --staged| --worktree| -[SW]+| --)*) [^-]|^checkout \.|^reset --hard|^clean /

const mayHoldTests = (file: string): boolean => isTestFile(file) || file.endsWith('.rs')
const heldTests = ({ file, from = file }: Edit): boolean => mayHoldTests(from)

/** The log of a check is no edit. */
export function withoutLogs(edits: readonly Edit[], plan: Plan | undefined): Edit[] {
  const logs = plan?.steps.flatMap(({ role, logs }) => (role === 'checks' ? logs : [])) ?? []
  return edits.filter(({ file }) => !logs.some(log => `/${log}`.endsWith(`/${file}`)))
}

/** Leaves out prose, a new archive, a formatter's pass, and what a check makes as a matter of course. */
function codeAmong(edits: readonly Edit[], plan: Plan | undefined): Edit[] {
  const code = edits.filter(
    ({ file, from = file, kind }) =>
      (isCode(file) || isCode(from)) && !(kind === 'created' && isArchive(file)),
  )
  if (!plan || lastEditIn(plan) >= 0) return code
  const formats = plan.steps.some(({ role }) => role === 'formats' || role === 'commits')
  return formats ? [] : code.filter(({ file, kind }) => kind !== 'created' && !isOutput(file))
}

/** `plan` is that of the command which made the edits, and `failures` are as for `testChanges`. */
export async function effectOf(
  edits: readonly Edit[],
  plan: Plan | undefined,
  failures: readonly string[] | undefined,
): Promise<Effect> {
  const code = codeAmong(edits, plan)
  const testsFirst = code.toSorted((a, b) => Number(heldTests(b)) - Number(heldTests(a)))
  const tests: TestChanges[] = []
  const texts = new Map<string, Texts>()
  let size = code.length > MOST_READ_FILES ? UNKNOWN_SIZE : undefined
  for (const edit of testsFirst.slice(0, MOST_READ_FILES)) {
    if (size && size.lines >= UNKNOWN_SIZE.lines && !heldTests(edit)) break
    const { file, from = file } = edit
    const { before = '', after = '' } = (await edit.read()) ?? {}
    const isReadable = before.length + after.length <= LONGEST_SOURCE
    const isCompared = isReadable && before !== after && from === file
    if (isCompared) texts.set(file, { before, after })
    const versions = isCompared ? [before, after].map(text => bareLinesOf(file, text)) : undefined
    if (!versions || !before || !after || versions[0]!.join('\n') !== versions[1]!.join('\n'))
      size = sumOf(size, sizeOf(file, versions, !!failures))
    if (!isReadable || !heldTests(edit)) continue
    // A file that is renamed to `.bak` holds tests no longer.
    const left = mayHoldTests(file) ? testsIn(file, after) : []
    tests.push(testChanges(from, testsIn(from, before), left, failures))
  }
  const writers = plan?.steps.filter(({ role }) => role === 'writes') ?? []
  const allRun = (pattern: RegExp): boolean =>
    writers.length > 0 &&
    writers.every(({ invocation }) =>
      pattern.test(gitWordsOf(invocation) || commandText(invocation)),
    )
  const isByGit = allRun(BRINGS_CODE)
  return {
    size,
    isByGit,
    code: new Map(
      code.filter(({ file }) => needsCheck(file)).map(({ file }) => [file, texts.get(file)]),
    ),
    subjects: code.map(({ file }) => subjectOf(file, texts.get(file))),
    discards: allRun(DISCARDS),
    tests: isByGit ? [] : tests,
  }
}
