import { readFileSync } from 'node:fs'
import { stripVTControlCharacters } from 'node:util'

import { expect, test } from 'vitest'

import { ciResultOf, readOutput, summaryOf } from '../src/index.js'

const RECORDINGS = readFileSync(new URL('recordings.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map(line => JSON.parse(line))

test.each(
  RECORDINGS.filter(({ command }) => /test|jest|mocha|rspec|phpunit|bats|ava/.test(command)),
)('the recording of $tool, $case, reads as $expected', ({ output, expected }) => {
  expect(summaryOf(stripVTControlCharacters(output))).toBe(expected)
})

test("reads through task runners' prefixes, and lists what they announce", () => {
  const output =
    '[lint] $ golangci-lint run\n[lint:go] 0 issues.\nweb:test: Tests: 2 passed, 2 total'
  expect(readOutput(output)).toMatchObject({
    commands: ['golangci-lint run'],
    findings: [
      { kind: 'test', summary: 'passed' },
      { kind: 'lint', summary: 'passed' },
    ],
  })
})

test.each([
  ['test\tpass\t1m\nfail-fast\tskipping\t0', 'passed'],
  ['test\tpass\t1m\nlint\tfail\t9s', 'failed'],
  ['test\tpending\t0\nlint\tpass\t9s', 'running'],
  ['test\tpass\t1m\nCodeRabbit\tpending\t0', 'passed'],
  ['test\tpass\t1m\npreview\tpending\t0', 'running'],
  ['test\tpass\t1m\nreview\tfail\t9s', 'failed'],
  ['test\tpending\t0\ntest\tpass\t1m', 'passed'],
  ['completed\tsuccess\tMend\tCI\tmain\ncompleted\tfailure\tBreak\tCI\tmain', 'passed'],
  ['in_progress\t\tMend\tCI\tmain\ncompleted\tsuccess\tOld\tCI\tmain', 'running'],
  ['✓ main CI · 12\nJOBS\n✓ test in 9s (ID 3)', 'passed'],
  ['X main CI · 12\nJOBS\nX test in 9s (ID 3)', 'failed'],
  ['[{"conclusion":"SUCCESS"},{"conclusion":"FAILURE"}]', 'failed'],
  ['no checks reported on the branch', undefined],
])('gh printing %j means %s', (output, result) => {
  expect(ciResultOf(output)).toBe(result)
})

test.each([
  'Tests:       12 passed, 12 total',
  ' Test Files  2 passed (2)\n      Tests  9 passed (9)',
  '===== 4 passed, 1 xfailed in 0.12s =====',
  'ℹ tests 3\nℹ pass 3\nℹ fail 0\nℹ cancelled 0',
  '# tests 3\r\n# pass 3\r\n# fail 0',
  '  ✔ reports 3 errors as FAILED\n\n  7 passing (20ms)',
  'Ran 3 tests in 0.001s\n\nOK',
  'ok  \texample.com/a\t0.002s\n?   \texample.com/b\t[no test files]',
  'test result: ok. 5 passed; 0 failed; 0 ignored\nrunning 0 tests',
  '14 examples, 0 failures',
  'Tests run: 8, Failures: 0, Errors: 0, Skipped: 0',
  'Passed!  - Failed:     0, Passed:     6, Skipped:     0',
  '100% tests passed, 0 tests failed out of 4',
  'OK (3 tests, 5 assertions)',
  'BUILD SUCCESSFUL in 3s',
  'All tests passed',
  '✓ built in 1.2s',
])('%j shows a pass', output => {
  expect(summaryOf(output)).toBe('passed')
})

test.each([
  'Tests:       1 failed, 11 passed, 12 total',
  '===== 3 passed, 1 error in 0.12s =====',
  '# pass 2\n# fail 1',
  '7 passing\n1 failing',
  'ok  \texample.com/a\t0.002s\nFAIL\texample.com/b\t0.1s\nFAIL',
  'FAILED (failures=1)',
  '3 passed\nmake: *** [Makefile:2: test] Error 1',
  '3 passed\n ELIFECYCLE  Test failed. See above for more details.',
  'Tests run: 8, Failures: 2, Errors: 0',
  '14 examples, 1 failure',
  "src/a.ts(1,7): error TS2322: Type 'string' is not assignable",
])('%j shows a failure', output => {
  expect(summaryOf(output)).toBe('failed')
})

test.each([
  'no tests ran in 0.01s',
  'Ran 0 tests in 0.000s\n\nOK',
  'ℹ tests 0\nℹ pass 0\nℹ fail 0',
  'No tests found, exiting with code 0',
  'ok  \texample.com/a\t0.002s [no tests to run]',
  '===== 4 deselected in 0.01s =====',
  'Finished `dev` profile\nrunning 0 tests\ntest result: ok. 0 passed; 0 failed',
])('%j shows that nothing ran', output => {
  expect(summaryOf(output)).toBe('empty')
})

test.each(['', 'running tests', 'PASS src/a.test.js', 'ok 1 - adds', 'password ok'])(
  '%j shows nothing',
  output => {
    expect(summaryOf(output)).toBeUndefined()
  },
)
