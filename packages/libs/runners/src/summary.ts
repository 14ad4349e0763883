/** `empty` is a run that found no test to run. */
export type Summary = 'passed' | 'failed' | 'empty'

const FAILED = [
  /\b[1-9]\d* (?:tests? |examples? |specs? )?(?:failed|failing|failures?|fail|errors?)\b(?! ?[:=] ?\d)/i,
  /\b(?:failed|failures|errors)[:=] *[1-9]|^[#ℹ] (?:fail|cancelled) [1-9]/i,
  /^(?:--- )?FAIL|^not ok\b|\bFAILED\b|^BUILD FAILURE|^\[ERROR\]|^Traceback |^panic: /,
  /^\w*make(?:\[\d+\])?: \*\*\*|^npm (?:ERR!|error)|ELIFECYCLE|^error(?:\[E\d+\])?:|\berror TS\d/,
  /^(?:Failed to compile|Build failed|AssertionError|Segmentation fault|Killed$)/,
]

const PASSED = [
  /\b[1-9]\d* (?:tests? |checks? )?(?:passed|passing|pass)\b/i,
  /^[#ℹ] pass [1-9]|\bPassed: *[1-9]|^Tests run: [1-9]|^\[ +PASSED +\] [1-9]/,
  /^[1-9]\d* (?:tests?|examples?|specs?|runs?),.*\b0 failures|^Executed [1-9]\d* tests?, with 0 f/,
  /^ok\s+\S+\s+(?:[\d.]+s|\(cached\))(?! \[no tests)|^(?:OK(?: \(.*\))?|PASS(?:ED)?)$/,
  /^(?:all )?(?:tests?|checks) (?:passed|ok|successful)\b|^100% tests passed/i,
  /\bBUILD SUCCESS|^Build succeeded|\bCompiled successfully|^✓ built in |^Finished `?(?:dev|release)/,
  /^Success: no issues found|^Found 0 errors/,
]

const EMPTY =
  /\bno tests? (?:ran|found|to run|were found|files)|^Ran 0 tests|^running 0 tests|^[#ℹ] tests 0$|^0 (?:passing|examples)|^=* ?\d+ (?:skipped|deselected) in /i

/** A line that reports one passing test, whose title may hold any word. */
const ONE_PASS = /^(?:[✓✔√] (?!built in )|ok \d|# Subtest|--- PASS|test \S+ \.\.\. ok)|\bPASSED +\[/
const LONGEST_LINE = 300

/** What the output of a runner or build tool says of its result. One failure outweighs any pass. */
export function summaryOf(output: string): Summary | undefined {
  let lines = output
    .split(/[\r\n]+/)
    .map(line => line.slice(0, LONGEST_LINE).trim())
    .filter(line => !ONE_PASS.test(line))
  const shows = (patterns: readonly RegExp[]): boolean =>
    lines.some(line => patterns.some(pattern => pattern.test(line)))

  if (shows(FAILED)) return 'failed'
  // Python's unittest and cargo print their word of success after a run of nothing, too.
  const isEmpty = shows([EMPTY])
  if (isEmpty) lines = lines.filter(line => !/^(?:OK|PASS|Finished .*)$/.test(line))
  if (shows(PASSED)) return 'passed'
  return isEmpty ? 'empty' : undefined
}
