import { readFileSync } from 'node:fs'

import { describe, expect, test } from 'vitest'

import { play } from './play.js'

const RECORDINGS = readFileSync('../../libs/runners/test/recordings.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map(line => JSON.parse(line))
  .filter(({ case: name }) => name !== 'no such program')

const SUITE = { 'test/a.js': 'x', 'crates/a/src/lib.rs': '#[test]\nfn a() {}' }
const NO_SUITE = { 'src/a.js': 'x', 'src/lib.rs': '#[test]\n#[ignore]\nfn a() {}' }

async function outcomes(
  run: string,
  status: number,
  out: string,
  dialect?: 'powershell',
  files: Record<string, string> = SUITE,
) {
  const { turn } = await play([{ run, status, out, dialect }], files)
  return turn.checks.filter(check => !check.kinds.includes('trial')).map(check => check.outcome)
}

describe.each(RECORDINGS)('$tool, $case', ({ command, status, output, expected }) => {
  const lines: string[] = output.replace(/\n$/, '').split('\n')
  const through = async (filter: string, kept: string[]) =>
    (
      await outcomes(
        `${command} 2>&1 | ${filter}`,
        0,
        kept.join('\n').trim(),
        undefined,
        expected === 'empty' ? NO_SUITE : SUITE,
      )
    )[0]

  test(`is ${expected}, bare and behind a pipe`, async () => {
    expect(await outcomes(command, status, output)).toEqual([expected])
    expect(await through('tail -60', lines.slice(-60))).toMatch(
      expected === 'failed' ? /failed|hidden|unclear/ : expected,
    )
    expect((await through('tail -15', lines.slice(-15))) === 'passed').toBe(expected === 'passed')
  })

  if (expected === 'passed') return
  test('no part of its output reads as a pass', async () => {
    const passing: string[] = []
    for (let count = 1; count <= lines.length; count++) {
      if (count >= 5 && (await through(`tail -${count}`, lines.slice(-count))) === 'passed')
        passing.push(`tail -${count}`)
      if ((await through(`head -${count}`, lines.slice(0, count))) === 'passed')
        passing.push(`head -${count}`)
    }
    expect(passing).toEqual([])
  })
})

const CARGO_END =
  'Doc-tests a\n\nrunning 0 tests\n\ntest result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out'

test.each([
  ['timeout 60 make test', 0, '', ['passed']],
  ['cd app && CI=1 npm test && echo ok', 0, '', ['passed']],
  ['set -o pipefail; make test | tail -5', 0, '', ['passed']],
  ['make test 2>&1 | tail -5', 0, '4 passed', ['passed']],
  ['make test 2>&1 | tail -5', 0, 'compiling', ['hidden']],
  ['make test || true', 0, '', ['hidden']],
  ['make test &', 0, '', ['hidden']],
  ['make test >/dev/null; echo "All tests passed"', 0, 'All tests passed', ['hidden']],
  ['npm test | grep -c FAIL', 1, '0', ['unclear']],
  ['npm test | grep -c FAIL', 0, '17', ['hidden']],
  ['npm test', 1, '9 passed\ncoverage is too low', ['failed']],
  ['npm test', 0, 'Tests: 1 failed, 3 passed', ['failed']],
  ['npm test', 0, '2 failed\nerror: outage', ['passed']],
  ['npx jest', 0, 'Tests: 1 failed, 3 passed', ['passed']],
  ['npm test && git push', 1, '9 passed\nrejected', ['passed']],
  ['npm run lint; npm test', 0, '9 passed', ['passed', 'passed']],
  ['npm run build && npm test', 1, '', ['suspect', 'suspect']],
  ['npm run build && npm test', 1, 'Tests: 1 failed, 1 total', ['passed', 'failed']],
  ['npx tsc && npm test | tail', 1, 'a.ts(1,1): error TS2322: no', ['failed']],
  ['cargo test 2>&1 | tail -5', 0, CARGO_END, ['passed']],
  ['go test ./... | head -2', 0, 'ok  a/a 0.1s\nok  a/b 0.1s', ['unclear']],
  ['go test ./... | grep ^ok', 0, 'ok  a/a 0.1s', ['unclear']],
  ['go test ./... | grep -E "ok|FAIL"', 0, 'ok  a/a 0.1s', ['passed']],
  ['npx tsc --noEmit | grep error', 1, '', ['passed']],
  ['npx tsc --noEmit | grep a.ts', 1, '', ['unclear']],
  ['npx tsc && git status | grep a.ts', 1, '', ['unclear']],
  ['go build -o /tmp/a && /tmp/a x', 1, 'Error: unknown command', ['unclear']],
  ['go build -o /tmp/a && /tmp/a x', 1, 'a.go:1:2: undefined: b', ['suspect']],
  ['go vet ./... 2>/dev/null | head', 0, '', ['hidden']],
  ['npx tsc > tsc.log; ls', 0, '', ['hidden']],
  ['pkill app 2>/dev/null; npx tsc | head', 0, '', ['passed']],
  ['npx tsc &', 0, '', ['hidden']],
  ['npm test > a.log 2>&1; tail -5 a.log', 0, 'Tests: 2 passed, 2 total', ['passed']],
  ['make test; echo "exit $?"', 0, 'exit 2', ['failed']],
  ['make test | tail -1; echo "${PIPESTATUS[0]}"', 0, 'working\n0', ['passed']],
  ['make test | cat; echo $?', 0, 'working\n0', ['hidden']],
  ['make test >/dev/null && echo OK || echo BAD', 0, 'OK', ['passed']],
  ['make test >/dev/null && echo OK || echo BAD', 0, 'BAD', ['failed']],
  ['git stash && npm test; git stash pop', 0, 'Tests: 1 failed, 1 total', []],
  ['curl --version; grep -r "npm test" .', 0, '3 passed', []],
  ['cat old.log', 0, 'Tests: 2 passed, 2 total', []],
  ['git commit -m "3 tests passed"', 0, '[main 1a2b3c4] 3 tests passed', []],
  ['gh run view 7 --log', 0, 'Tests: 2 passed, 2 total', []],
  ['gh pr checks 7', 8, 'test\tpending\t0', ['running']],
] as const)('%s, ending %s with %j', async (command, status, output, expected) => {
  expect(await outcomes(command, status, output)).toEqual(expected)
})

test("reads PowerShell's filters", async () => {
  const last = (command: string, output: string) =>
    outcomes(`${command} 2>&1 | Select-Object -Last 3`, 0, output, 'powershell')
  expect(await last('npx tsc --noEmit', '')).toEqual(['passed'])
  expect(await last('npm test', 'ℹ skipped 0\nℹ todo 0\nℹ duration_ms 9')).toEqual(['passed'])
  expect(await last('pytest', '==== 3 passed in 0.1s ====')).toEqual(['passed'])
})
