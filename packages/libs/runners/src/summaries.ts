import type { Kind } from './tools.js'

/**
 * How a tool sums up its run. Patterns see trimmed lines, with no blank ones and no task runner's
 * prefix. Of one tool's, `failed` outranks `passed`, and `passed` outranks `empty`.
 */
export type SummaryForm = {
  kind: Kind
  failed?: RegExp
  passed?: RegExp
  /** No test was found, or all were skipped. */
  empty?: RegExp
  /** It reports each package or test as it goes, so a part of its output does not speak for the rest. */
  isPiecemeal?: true
}

export const SUMMARY_FORMS: readonly SummaryForm[] = [
  // jest, vitest
  {
    kind: 'test',
    failed:
      /^(?:Tests|Test Suites|Test Files):? +[1-9]\d* failed|^Errors +[1-9]\d* errors?$|^(?:Jest|ERROR): .*(?:[Cc]overage.*threshold|Uncovered count)/m,
    passed: /^Tests:? +(?:\d+ \w+, )*[1-9]\d* passed/m,
    empty: /^Tests:? +(?:\d+ (?:skipped|todo|total)|no tests)|^No test(?:s| files) found/m,
  },
  // node, tape
  {
    kind: 'test',
    failed: /^[#ℹ] (?:fail|cancelled) +[1-9]|^✖ failing tests:|^ℹ Error: .*coverage does not meet/m,
    // `tail -5` cuts off the count of passes. The spec reporter (ℹ) lists any failure below its counts.
    passed:
      /^[#ℹ] pass +[1-9]|(?<![^])(?:[#ℹ] fail 0\n[#ℹ] cancelled 0\n[#ℹ]|(?:ℹ cancelled 0\n)?ℹ) skipped 0$/m,
    empty: /^[#ℹ] pass +0$/m,
  },
  // bun
  {
    kind: 'test',
    failed: /^\d+ (?:pass|skip|todo|filtered out)\n(?:[1-9]\d* fail$|0 fail\n\d+ errors?$)/m,
    passed:
      /^[1-9]\d* pass\n(?:\d+ (?:skip|todo|filtered out)\n)*0 fail$|^(?<!\d (?:pass|skip|todo|filtered out)\n)0 fail\n.*calls\nRan /m,
    empty: /^0 pass$|^error: regex .* matched 0 tests|^note: Tests need /m,
  },
  // mocha
  {
    kind: 'test',
    failed: /^\d+ (?:passing.*|pending)\n[1-9]\d* failing$/m,
    passed: /^[1-9]\d* passing(?: \(\w+\))?$/m,
    empty: /^0 passing\b|^Error: No test files found/m,
  },
  // playwright
  {
    kind: 'test',
    failed: /^[1-9]\d* (?:failed|interrupted)\n.* › /m,
    passed: /^[1-9]\d* passed \([\d.]+m?[smh]\)$/m,
    empty: /^Error: No tests found/m,
  },
  // deno
  {
    kind: 'test',
    failed: /^FAILED \| \d+ passed|^error: Test failed/m,
    passed: /^ok \| [1-9]\d* passed/m,
    empty: /^ok \| 0 passed|^error: No test modules found/m,
  },
  // pytest
  {
    kind: 'test',
    failed:
      /^(?:=+ )?(?:\d+ \w+, )*[1-9]\d* (?:failed|errors?)(?:, \d+ \w+)* in [\d.]+s|^FAIL Required test coverage/m,
    passed: /^(?:=+ )?[1-9]\d* passed(?:, \d+ [a-z ]+)* in [\d.]+s/m,
    empty:
      /^(?:=+ )?(?:no tests ran|\d+ (?:skipped|deselected|warnings?))(?:, \d+ \w+)* in [\d.]+s/m,
  },
  // unittest
  {
    kind: 'test',
    failed: /^FAILED \((?:failures|errors|unexpected successes)=/m,
    passed: /^Ran ([1-9]\d*) tests? in .*\nOK(?! \(skipped=\1\))/m,
    empty: /^Ran \d+ tests? in .*\n(?:OK|NO TESTS RAN)/m,
  },
  // go
  {
    kind: 'test',
    isPiecemeal: true,
    failed: /^--- FAIL: |^FAIL\s+\S+\s+(?:[\d.]+s$|\[\w+ failed)|^(?:ok|\?)\s+\S+\s.*\nFAIL$/m,
    passed:
      /^(?<!--- SKIP.*\nPASS\n)ok\s+\S+\s+(?:[\d.]+s|\(cached\))(?!.*\[no tests)|^--- PASS: /m,
    empty: /\[no test(?:s to run| files)\]$|^--- SKIP: /m,
  },
  // cargo
  {
    kind: 'test',
    isPiecemeal: true,
    failed: /^test result: FAILED|^error: (?:(?:doc)?test(?: run)?|\d+ targets?) failed/m,
    passed: /^test result: ok\. [1-9]|^Summary \[.*\] +(\d+) tests? run: \1 passed/m,
    empty: /^test result: ok\. 0 passed/m,
  },
  // rspec, minitest, mix
  {
    kind: 'test',
    failed:
      /^\d+ (?:example|run|test|spec)s?, (?:\d+ \w+, )*[1-9]\d* (?:failure|error)|^Failed examples:/m,
    passed:
      /^([1-9]\d*) (?:example|run|test|spec)s?, (?:\d+ \w+, )?0 failures(?!.*\b\1 (?:pending|skip|excluded))/m,
    empty: /^\d+ (?:example|run|test|spec)s?, (?:\d+ \w+, )?0 failures/m,
  },
  // phpunit
  {
    kind: 'test',
    failed: /^(?:FAILURES|ERRORS)!$|^Tests: \d+, Assertions: .*(?:Failures|Errors): /m,
    passed: /^OK \([1-9]\d* tests?|^Tests: \d+, Assertions: [1-9]/m,
    empty: /^No tests executed!|^Tests: \d+, Assertions: 0/m,
  },
  // maven
  {
    kind: 'test',
    failed:
      /^(?:\[\w+\] )?Tests run: \d+, Failures: (?:[1-9]|0, Errors: [1-9])|There are test failures/m,
    passed: /^(?:\[\w+\] )?Tests run: ([1-9]\d*), Failures: 0, Errors: 0, Skipped: (?!\1\b)/m,
    empty: /^(?:\[\w+\] )?(?:Tests run: \d|No tests to run|Tests are skipped)/m,
  },
  // gradle
  {
    kind: 'test',
    isPiecemeal: true,
    failed: /^\d+ tests? completed, \d+ failed/m,
    passed: /^> Task \S*:test(?: UP-TO-DATE| FROM-CACHE)?$/m,
    empty: /^> Task \S*:test (?:NO-SOURCE|SKIPPED)/m,
  },
  // ctest, gtest
  {
    kind: 'test',
    failed: /^\d+% tests passed, [1-9]|^Errors while running CTest|^\[ +FAILED +\] /m,
    passed: /^100% tests passed|^\[ +PASSED +\] [1-9]/m,
    empty: /^No tests were found/m,
  },
  // dotnet, swift
  {
    kind: 'test',
    failed:
      /^Failed! +- Failed:|^Test summary: .*failed: [1-9]|^Executed \d+ tests?, with [1-9]\d* f/m,
    passed:
      /^Passed! +- Failed: +0, Passed: +[1-9]|^Test summary: .*succeeded: [1-9]|^Executed [1-9]\d* tests?, with 0 f/m,
    empty: /^No test (?:is available|matches)|^Skipped! +- |^Executed 0 tests/m,
  },
  // tsc, mypy, pyright, svelte-check
  {
    kind: 'types',
    failed:
      /^(?:\S+(?:\(\d+,\d+\):|:\d+:\d+ -) )?error TS\d+|^Found [1-9]\d* errors? in |^There are no \.py\[i\] files|^mypy: (?:error|can(?:'|no)t )|^(?:svelte-check found )?[1-9]\d* errors?(?:,| and) \d+ warning/m,
    passed: /^Success: no issues found|^(?:svelte-check found )?0 errors(?:,| and) \d+ warning/m,
  },
  // eslint
  {
    kind: 'lint',
    failed: /^✖ \d+ problems? \([1-9]|^ESLint found too many warnings|^Oops! Something went wrong/m,
    passed:
      /^✖ \d+ problems? \(0 errors|^0 errors and \d+ warnings? potentially|^✔ No ESLint warnings/m,
  },
  // biome, oxlint, ruff
  {
    kind: 'lint',
    failed:
      /^Found (?:\d+ warnings? and )?[1-9]\d* errors?(?:\.| \(\d+ fixed, [1-9])|^× Some (?:errors|warnings) were|^\d+ files? would be reformatted|^\[\*\] \d+ fixable/m,
    passed:
      /^Checked [1-9]\d* files? in |^Found (?:\d+ warnings? and )?0 errors|^All checks passed!|^\d+ files? (?:already formatted|would be left)|\(\d+ fixed, 0 remaining/m,
  },
  // golangci-lint, rubocop
  {
    kind: 'lint',
    failed: /^[1-9]\d* issues:$|^\* [a-z\d]+: \d+$|^\d+ files? inspected, [1-9]/m,
    passed: /^0 issues\.$|^\d+ files? inspected, no offenses/m,
  },
  // prettier
  {
    kind: 'lint',
    failed: /^(?:\[warn\] )?(?:Code style|Format) issues found/m,
    passed: /^All matched files use /m,
  },
  // cargo build
  {
    kind: 'build',
    failed: /^error(?:\[E\d+\]:|: could not compile)/m,
    passed: /^Finished `?(?:dev|release|test)\b/m,
  },
  // maven, gradle, msbuild
  {
    kind: 'build',
    failed:
      /^(?:\[INFO\] )?BUILD FAIL(?:URE|ED)|^Build FAILED|^\[ERROR\] .*(?:Help 1|Failed to execute)/m,
    passed: /^(?:\[INFO\] )?BUILD SUCCESS|^Build succeeded/m,
  },
  // vite, next, webpack, tsup
  {
    kind: 'build',
    failed:
      /^(?:[✗x] )?(?:error during build|Build failed|Failed to compile)|\bcompiled with \d+ error/m,
    passed:
      /^✓ built in |^webpack .*compiled |^\w+ ⚡️ Build success|^[○ƒ] +\((?:Static|Dynamic)\) /m,
  },
]

/** A line by which pre-commit, lint-staged or lefthook reports one of a hook's steps. */
export const HOOK_STEPS: readonly (readonly ['passed' | 'failed', RegExp])[] = [
  [
    'passed',
    /^([^.]+)\.{4,}Passed$|^\[COMPLETED\] ([a-z][^*—]*)$|^✔️? ([\w:-]+) \([\d.]+ seconds\)$/,
  ],
  ['failed', /^([^.]+)\.{4,}Failed$|^\[FAILED\] ([a-z][^*—]*)$|^🥊 ([\w:-]+) \([\d.]+ seconds\)$/u],
]

/** What a task runner or the shell prints when a command has exited with an error. */
export const FAILED_EXIT =
  /^\w*make(?:\[\d+\])?: \*\*\*|^npm (?:ERR!|error)|^\W*ELIFECYCLE|^(?:Error: )?ERR_PNPM_|^error(?:: script ".*" exited| Command failed|: [Rr]ecipe .* failed|: Script not found)|^ERROR +(?:task|run) failed|^mise ERROR|^task: Failed|^husky - .*(?:failed|exited)|^Killed$|^Segmentation fault/m

/** What one prints when all its commands have exited with 0. */
export const CLEAN_EXIT =
  /^Tasks: +([1-9]\d*) successful, \1 total|^BUILD SUCCESSFUL in |^NX +Successfully ran/m

/** Counts that could as well be a test's own log lines. They are read where no summary above is found. */
export const LOOSE_FORM: SummaryForm = {
  kind: 'test',
  isPiecemeal: true,
  failed:
    /\b[1-9]\d* (?:tests? |examples? |specs? )?(?:failed|failing|failures?|fail|errors?)\b(?! ?[:=] ?\d)|\b(?:[Ff]ailed|[Ff]ailures|[Ee]rrors)[:=] *[1-9]|^FAIL|^not ok\b(?!.*# TODO)|^\(fail\)|\bFAILED\b|^Traceback |^panic: |^\w*Error\b|^error:|command not found|: not found$/m,
  passed:
    /\b[1-9]\d* (?:tests? )?(?:passed|passing|pass)\b|\bPassed: *[1-9]|^(?:OK|PASS|PASSED)$|^(?:[Aa]ll )?[Tt]ests? (?:passed|ok|successful)\b|^1\.\.[1-9]\d*\n(?:ok .*# skip.*\n)*ok (?!.*# skip)/m,
  empty: /\b[Nn]o tests? (?:ran|found|to run)|^\d+ (?:tests? )?skipped$|^ok \d+ .*# skip/m,
}
