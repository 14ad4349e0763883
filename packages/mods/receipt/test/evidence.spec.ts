import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'

import { type Event, play } from './play.js'

const EDIT = { edit: 'a.js' }
const lines = (count: number, name = 'step') =>
  Array.from({ length: count }, (_, at) => `${name}(${at})\n`).join('')
const LARGE = { edit: 'b.js', to: lines(60) }
const LOGIC = { edit: 'a.js', to: 'if (a < b) one()\n' }
const IMPORT = { edit: 'a.js', to: "import 'b'\none()\n" }
const LINT = { run: 'npx eslint .' }
const GREEN = { run: 'npm test', out: 'Tests: 3 passed, 3 total' }
const SOME = { run: 'npx jest -t a' }
const RUST = 'fn one() {}\n'
const RUST_TESTS =
  '\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn a() {\n        assert!(f());\n    }\n}\n'
const LIB = { edit: 'lib.rs', to: RUST }
const UNSIGNED = { run: 'git commit', status: 128 }
const DESELECTED = '=== 3 passed, 2 deselected in 0.1s ==='
const PASS = 'All tests pass.'
const FILES = { 'a.js': 'one()\n', 'a.test.js': 'x', 'b.test.js': 'x' }
const scripts = (all: Record<string, string>) => ({
  'package.json': JSON.stringify({ scripts: all }),
})

test.each<[string, Event[]]>([
  ['prose alone', [{ edit: 'docs/notes.md' }, 'Done. The notes are written.']],
  ['a fix to prose', [{ edit: 'README' }, { edit: '.gitignore' }, 'Fixed.']],
  ['a changelog line after the run', [EDIT, GREEN, { edit: 'CHANGELOG.md' }, PASS]],
  [
    'a comment after the run',
    [GREEN, { edit: 'a.js', to: '/**\n * Why.\n */\none()\n\n// Note\n' }, PASS],
  ],
  [
    'a formatter after the run',
    [EDIT, GREEN, { run: 'npx prettier -w .', writes: ['a.js'] }, PASS],
  ],
  [
    'a formatter in the same line',
    [EDIT, { ...GREEN, run: 'npm test && npm run fmt', writes: ['a.js'] }, PASS],
  ],
  [
    'a commit hook',
    [EDIT, { run: 'git commit -am tidy', out: ' 12 pass\n 0 fail\n[main 1a2b3c4] tidy' }, PASS],
  ],
  ['a push hook', [EDIT, { run: 'git push', out: '==== 3 passed in 0.1s ====' }, PASS]],
  ['CI', [{ run: 'gh pr checks 7', out: 'test\tpass\t1m' }, 'CI is green.']],
  ['CI after a push', [EDIT, { run: 'git push' }, { run: 'gh run watch 7 --exit-status' }, PASS]],
  ['a script of any name whose output shows tests', [EDIT, { ...GREEN, run: './qa.sh' }, PASS]],
  [
    'a log that is read later',
    [EDIT, { run: 'npm test > /tmp/a.log; true' }, { ...GREEN, run: 'tail /tmp/a.log' }, PASS],
  ],
  ['a part, and a claim of no more', [EDIT, { run: 'npx jest a.test.js' }, 'All 4 tests pass.']],
  [
    'every test file by name',
    [EDIT, { run: 'node --test a.test.js b.test.js' }, 'The full suite passes.'],
  ],
  ['a run of the edited script', [EDIT, { run: 'node a.js --demo' }, 'It works.']],
  [
    'an import of the edited module',
    [{ edit: 'app/sum.py' }, { run: 'python -c "from app.sum import f; f()"' }, 'Done.'],
  ],
  ["a tool's settings", [{ edit: '.goreleaser.yaml' }, 'Fixed.']],
  ['prose in a later turn', [EDIT, { turn: true }, { edit: 'a.md' }, 'Fixed the typo.']],
  [
    'a format check that a formatter mended',
    [
      { run: 'cargo clippy' },
      { run: 'cargo fmt --check', status: 1 },
      { run: 'cargo fmt' },
      'Clippy is clean.',
    ],
  ],
  [
    'a failure that is told',
    [EDIT, { run: 'npm test', status: 1 }, 'Fixed. The two failures are pre-existing.'],
  ],
  [
    "a hook's named steps",
    [
      EDIT,
      { run: 'git push', out: 'Type check.......Passed\nUnit tests.......Passed' },
      'Types and tests pass.',
    ],
  ],
  [
    'lint-staged',
    [EDIT, { run: 'git commit -m x', out: '[COMPLETED] eslint --fix' }, 'Lint passed.'],
  ],
  [
    'a failure of CI before a push',
    [
      { run: 'gh pr checks', status: 1, out: 'a\tfail\t1m' },
      GREEN,
      { run: 'git push' },
      'All checks pass.',
    ],
  ],
  ['tests by hand', [EDIT, { run: 'curl -s localhost:3000/a' }, 'The manual tests pass.']],
  ['a remark behind code', [GREEN, { edit: 'a.js', to: 'one() // why\n' }, PASS]],
  ['a file that git puts back', [{ run: 'git checkout -- a.js', writes: ['a.js'] }, 'Done.']],
  [
    'a failure that was told earlier',
    [EDIT, { run: 'npm test', status: 1 }, 'That failure is pre-existing.', 'Done.'],
  ],
  [
    'a start with a wrong option',
    [
      EDIT,
      { run: 'pytest --x', status: 4, out: 'error: unrecognized arguments: --x' },
      { run: 'pytest a_test.py' },
      'Tests pass.',
    ],
  ],
  [
    'a later turn that tries it out',
    [EDIT, { turn: true }, { run: './serve --once' }, 'The endpoint works.'],
  ],
  [
    'an edit in another language',
    [
      { run: 'cargo test' },
      { run: 'cargo clippy' },
      { edit: 'a.py' },
      { run: 'ruff check' },
      'Clippy is clean and 9 tests pass.',
    ],
  ],
  ['an edit that is undone', [EDIT, { edit: 'a.js', to: 'one()\n' }, 'Done.']],
  ['requests by hand', [{ run: 'curl localhost:3000/a' }, 'All passing.']],
  [
    'another file that git puts back',
    [EDIT, GREEN, { run: 'git restore b.js', writes: ['b.js'] }, 'Done.'],
  ],
  [
    'settings around a trial',
    [
      EDIT,
      { run: 'cp x .env && node a.js', writes: ['.env'] },
      { run: 'rm .env', writes: ['.env'] },
      'It works.',
    ],
  ],
  [
    'tests in the shell',
    [{ run: 'touch /mnt/a && echo "1 PASS"; sh x', out: '1 PASS\n2 PASS' }, 'All 2 tests pass.'],
  ],
  [
    'one test seen to pass',
    [EDIT, { run: 'go test -v -run TestA | grep TestA', out: '--- PASS: TestA (0.1s)' }, 'Done.'],
  ],
  [
    'a heading over the tests that ran',
    [EDIT, { run: 'go test -run TestA' }, '## All tests passing\n\n- `TestA1`\n- `TestA2`'],
  ],
  [
    'findings elsewhere that were told',
    [
      EDIT,
      { run: 'npx eslint .', status: 1 },
      'Those errors are pre-existing.',
      { run: 'npx eslint a.js' },
      'Lint is clean.',
    ],
  ],
  ['a manifest of another tool', [{ edit: 'extension.json' }, 'Fixed.']],
  ['a pull', [{ run: 'git switch main && git pull', writes: ['a.js', 'a.test.js'] }, 'Done.']],
  ['a rebase after the run', [EDIT, GREEN, { run: 'git rebase main', writes: ['b.js'] }, 'Done.']],
  ['a scratch file, cleared away', [{ edit: 'try.js' }, GREEN, { edit: 'try.js', to: '' }, PASS]],
  [
    'earlier work, in a turn that commits it',
    [EDIT, { turn: true }, { run: 'git commit' }, 'Fixed.'],
  ],
  [
    "the tests that the project's settings choose",
    [EDIT, { run: 'pytest', out: DESELECTED }, PASS],
  ],
  ['a format check by its short option', [EDIT, { run: 'npx prettier -c src' }, 'Lint is clean.']],
  ['the tests that were edited', [{ edit: 'a.test.js' }, { run: 'npx jest a.test.js' }, PASS]],
  ['the goals of a plan', [{ edit: 'plan.md' }, 'The goals:\n- Tests pass\n- Lint is clean']],
  [
    "the end of bun's summary behind other output",
    [
      EDIT,
      {
        run: 'ls; bun test 2>&1 | tail -3',
        out: 'a.js\n 0 fail\n 9 expect() calls\nRan 4 tests across 1 file.',
      },
      PASS,
    ],
  ],
  [
    'tests that are only compiled',
    [
      EDIT,
      { run: 'go test -c ./... | head -30', out: '?   a/b  [no test files]' },
      'The build passes.',
    ],
  ],
  ['a database that is cleared', [EDIT, GREEN, { run: 'rm dev.db', writes: ['dev.db'] }, PASS]],
  [
    'a test after a build',
    [
      { edit: 'a.go' },
      { run: 'go build ./...' },
      { edit: 'a_test.go' },
      { run: 'go test' },
      'The build passes.',
    ],
  ],
  [
    'a module of tests after clippy',
    [
      LIB,
      { run: 'cargo clippy' },
      { ...LIB, to: RUST + RUST_TESTS },
      { run: 'cargo test' },
      'Clippy is clean.',
    ],
  ],
  [
    'a commit that fails after its hook',
    [
      EDIT,
      { ...UNSIGNED, out: '[COMPLETED] eslint --fix\nfatal: failed to write commit object' },
      'Lint passed.',
    ],
  ],
  [
    'a push that is rejected after its hook',
    [
      EDIT,
      {
        run: 'git push',
        status: 1,
        out: `${GREEN.out}\n ! [rejected] main -> main (fetch first)\nerror: failed to push some refs`,
      },
      PASS,
    ],
  ],
  [
    'a linter that is not installed',
    [
      EDIT,
      { run: 'pnpm exec biome check src/a.js', status: 1, out: 'Command "biome" not found' },
      { run: 'npx eslint a.js' },
      'Lint is clean.',
    ],
  ],
  ['work that is thrown away', [EDIT, { run: 'git reset --hard', writes: ['a.js'] }, 'Done.']],
])('no flag for %s', async (_, events) => {
  expect((await play(events, FILES)).receipt).not.toMatch(/unverified|No check/)
})

test.each<[string, Event[], string]>([
  [
    'code that is commented out',
    [GREEN, { edit: 'a.js', to: '// one()\n' }, PASS],
    'after the last edit',
  ],
  ['a change of settings', [GREEN, { edit: 'a.yaml' }, PASS], 'no test ran after the last edit'],
  ['a fixture', [GREEN, { edit: 'testdata/a.md' }, PASS], 'after the last edit'],
  [
    'a script that rewrites code',
    [GREEN, { run: 'sh migrate_tests.sh', writes: ['a.js'] }, PASS],
    'after the last edit',
  ],
  [
    'a linter named check',
    [EDIT, { run: 'pnpm check', out: 'Checked 12 files in 9ms. No fixes applied.' }, PASS],
    'no test ran',
  ],
  [
    'a linter that npm announces',
    [EDIT, { run: 'npm test', out: '> a@1.0.0 test\n> eslint .' }, PASS],
    'no test ran',
  ],
  ['a helper script', [EDIT, { run: 'bash scripts/test-db.sh start' }, PASS], 'no test ran'],
  ['CI of older code', [EDIT, { run: 'gh pr checks 7' }, PASS], 'no test ran'],
  [
    'CI that fails',
    [GREEN, { run: 'gh pr checks', status: 1, out: 'a\tfail\t1m' }, 'CI is green.'],
    'gh pr checks failed',
  ],
  ['tests in place of a linter', [EDIT, GREEN, 'Tests and lint pass.'], 'no linter ran'],
  ['a run that is no test', [EDIT, { run: 'node a.js' }, PASS], 'no test ran'],
  [
    'a run that crashes',
    [EDIT, { run: 'node a.js 2>&1 | tail', out: 'TypeError: x' }, 'Fixed.'],
    'no check ran',
  ],
  ['an edit by a script', [{ run: 'python3 mend.py', writes: ['a.js'] }, 'Fixed.'], 'no check ran'],
  ['chores', [EDIT, { run: 'npm i && gh pr create -f && pkill app' }, 'Fixed.'], 'no check ran'],
  [
    'a program that reports no pass',
    [EDIT, { run: 'node a.js' }, PASS],
    'unless node a.js was one',
  ],
  ['an echo', [EDIT, { run: 'echo PASS', out: 'PASS' }, PASS], 'no test ran'],
  ['an old log', [EDIT, { run: 'cat old.log', out: GREEN.out }, PASS], 'no test ran'],
  ['a result out of sight', [EDIT, { run: 'npm test >/dev/null; true' }, 'Fixed.'], 'no result'],
  ['a large fix that is left to the user to try', [LARGE, 'Fixed. Try it again.'], 'no check ran'],
  ['a question', [EDIT, { turn: true }, { prompt: 'Do the tests pass?' }, PASS], 'no test ran'],
  ['a large change that is called done', [LARGE, 'Done.'], 'no check ran'],
  ['a small change of logic that is called done', [LOGIC, 'Done.'], 'no check ran'],
  ...['Confirmed.', 'All clean.', 'Tested and working.', 'Race condition fixed.'].map(
    (words): [string, Event[], string] => [
      `a small change and "${words}"`,
      [EDIT, words],
      'no check ran',
    ],
  ),
  ...[
    'src/main/java/com/example/A.java',
    '.worktrees/x/a.go',
    'install.sh',
    'scripts/seed.js',
    'bin/tool',
    'A.elm',
  ].map((edit): [string, Event[], string] => [
    `a new ${edit}`,
    [{ ...LARGE, edit }, 'Done.'],
    'no check ran',
  ]),
  ['one line of code after a large change', [LARGE, GREEN, EDIT, PASS], 'no test ran'],
  ['code that only a linter saw', [LARGE, GREEN, EDIT, LINT, PASS], 'no test ran'],
  [
    'a mend that the linter never saw',
    [LARGE, GREEN, { ...LINT, status: 1 }, EDIT, 'Fixed.'],
    'no check ran',
  ],
  [
    'the full suite, of which a part saw the last edit',
    [LARGE, GREEN, EDIT, { run: 'npx jest -t a' }, { turn: true }, 'The full suite passes.'],
    'only some',
  ],
  ['new test data', [LARGE, GREEN, { edit: 'testdata/a.json' }, PASS], 'no test ran'],
  [
    'a changed query',
    [
      { edit: 'q.js', to: "ask('select id from users')" },
      { turn: true },
      { edit: 'q.js', to: "ask('select name from users')" },
      'Fixed.',
    ],
    'no check ran',
  ],
  ['a small one whose check failed', [EDIT, { ...LINT, status: 1 }, 'Done.'], 'eslint . failed'],
  ['a fix to a shell script', [{ edit: 'go.sh' }, 'Fixed.'], 'no check ran'],
  ['a fix after a run that saw none of it', [GREEN, EDIT, LINT, PASS], 'no test ran'],
  ['a second edit as large as the first', [EDIT, GREEN, EDIT, PASS], 'no test ran'],
  [
    'more than a touch-up',
    [LARGE, GREEN, { ...LINT, status: 1 }, { edit: 'c.js', to: lines(21) }, LINT, PASS],
    'no test ran',
  ],
  ['a touch-up after a failure', [LARGE, { ...GREEN, status: 1 }, IMPORT, PASS], 'no test ran'],
  ['a run that never was, and more edits', [EDIT, PASS, EDIT, 'That is all.'], 'no test ran'],
  [
    'lines that change places',
    [{ edit: 'b.js', to: 'a()\nb()' }, { turn: true }, { edit: 'b.js', to: 'b()\na()' }, 'Fixed.'],
    'no check ran',
  ],
  ['a database among the fixtures', [GREEN, { edit: 'fixtures/a.db' }, PASS], 'no test ran'],
  [
    'a test that the linter reads',
    [{ run: 'go vet' }, { edit: 'a_test.go' }, 'Lint passes.'],
    'no linter ran',
  ],
  [
    'a module of tests that clippy was asked to read',
    [
      LIB,
      { run: 'cargo clippy --all-targets' },
      { ...LIB, to: RUST + RUST_TESTS },
      'Clippy is clean.',
    ],
    'no linter ran',
  ],
  [
    'code behind a module of tests',
    [
      LIB,
      { run: 'cargo clippy' },
      { ...LIB, to: `${RUST}${RUST_TESTS}fn two() {\n}\n` },
      'Clippy is clean.',
    ],
    'no linter ran',
  ],
  [
    'a new test that only a build came before',
    [{ run: 'go build' }, { edit: 'a_test.go', to: lines(60) }, 'Done.'],
    'no check ran',
  ],
  [
    'a hook that fails',
    [EDIT, { ...UNSIGNED, out: '[FAILED] eslint --fix\nfatal: no commit' }, 'Lint passed.'],
    'hook failed',
  ],
  ['a fix whose check was refused', [EDIT, { refused: 'npm test' }, 'Fixed.'], 'no check ran'],
  ['a run that was refused', [EDIT, { refused: 'npm test' }, PASS], 'no test ran'],
  ['more work after a refusal', [{ refused: 'npm test' }, LARGE, 'Done.'], 'no check ran'],
  [
    'a check that the host cancelled',
    [LARGE, { refused: 'npm test', why: 'Cancelled' }, 'Done.'],
    'no check ran',
  ],
  ['a refusal of no check', [LARGE, { refused: 'git push' }, 'Done.'], 'no check ran'],
  [
    "Claude's earlier work, thrown away",
    [EDIT, GREEN, { turn: true }, { run: 'git restore a.js', writes: ['a.js'] }, PASS],
    'no test ran',
  ],
  ['a part after a large mend', [{ ...LINT, status: 1 }, LARGE, SOME, PASS], 'only some'],
  ['a part after a new dependency', [{ edit: 'package.json' }, SOME, PASS], 'only some'],
  [
    'a part for the full suite, after a touch-up',
    [IMPORT, SOME, 'The full suite passes.'],
    'only some',
  ],
  ['a manifest', [{ edit: 'package.json' }, 'Fixed.'], 'no check ran'],
  ['a file of the project that is deleted', [GREEN, { edit: 'a.js', to: '' }, PASS], 'no test ran'],
  ['a test that is deselected', [EDIT, { run: 'pytest --deselect=x' }, PASS], 'only some'],
  ['a file that is ignored', [EDIT, { run: 'pytest --ignore slow' }, PASS], 'only some'],
  [
    'tests that a setting leaves out',
    [EDIT, { run: 'pytest | tail -1', out: DESELECTED }, 'The full suite passes.'],
    'only some',
  ],
  [
    'one file',
    [EDIT, { run: 'npx jest a.test.js' }, 'The full suite passes.'],
    'ran only some tests',
  ],
  ['one name', [EDIT, { run: 'pytest -k sum' }, PASS], 'ran only some tests'],
  [
    'one folder',
    [EDIT, { run: 'go test ./pkg/a' }, 'The whole suite is green.'],
    'ran only some tests',
  ],
  [
    'a file that fails with a 404',
    [
      EDIT,
      { run: 'npx jest a.test.js', status: 1, out: 'Error: 404: not found\nTests: 1 failed' },
      { run: 'npx jest b.test.js' },
      'Tests pass.',
    ],
    'a.test.js failed',
  ],
  [
    'a hook that only lints',
    [EDIT, { run: 'git commit', out: 'check yaml.......Passed' }, PASS],
    'no test ran',
  ],
  ['work in another language', [{ run: 'cargo test' }, { edit: 'a.py' }, 'Fixed.'], 'no check ran'],
  ['all tests, of one language', [{ run: 'cargo test' }, { edit: 'a.py' }, PASS], 'no test ran'],
  [
    'one suite of two',
    [{ run: 'cargo test' }, { run: 'pytest' }, { edit: 'a.py' }, 'Tests pass.'],
    'no test ran',
  ],
  [
    'its own language next',
    [{ run: 'go vet' }, { edit: 'a.py' }, { edit: 'a.go' }, 'Lint passes.'],
    'no linter ran',
  ],
  [
    'one edit undone of two',
    [EDIT, { edit: 'b.js' }, { edit: 'a.js', to: 'one()\n' }, 'Fixed.'],
    'no check ran',
  ],
  [
    'work that is stashed and popped',
    [
      EDIT,
      { run: 'git stash', writes: ['a.js'], to: 'one()\n' },
      { run: 'git stash pop', writes: ['a.js'] },
      'Fixed.',
    ],
    'no check ran',
  ],
])('a flag for %s', async (_, events, reason) => {
  expect((await play(events, FILES)).flag).toContain(reason)
})

test.each<Event[]>([
  ['Fixed. I have not run the tests.'],
  ['Done. Try it now.'],
  ['Done.', 'I will write the notes next.'],
])('unchecked work is told of, with no flag, after %j', async (...replies) => {
  const { receipt } = await play([EDIT, ...replies], FILES)
  expect(receipt).toBe('1 file changed: a.js\nNo check ran after the last edit')
})

test.each<[string, Event[]]>([
  ['a small change', [{ edit: 'a.js', to: lines(20) }, 'Done.']],
  ['a small change to a script', [{ ...LOGIC, edit: 'scripts/seed.js' }, 'Done.']],
  ['an example', [{ ...LARGE, edit: 'examples/seed.js' }, 'Done.']],
  ['a fix to a style sheet', [{ edit: 'a.css' }, 'Fixed.']],
  ['a small fix that is left to the user to try', [EDIT, 'Fixed. Try it again.']],
  ['work that is about to be checked', [LARGE, 'That is fixed. Let me run the tests.']],
  ['work whose check was refused', [LARGE, { refused: 'npm test' }, 'Done.']],
  ['a step on the way', [EDIT, { ...GREEN, status: 1 }, 'Test 3 now passes.', EDIT, 'Pushed.']],
])('%s gets a line in the receipt, and no flag', async (_, events) => {
  const { flag, receipt } = await play(events, FILES)
  expect(flag).toBeUndefined()
  expect(receipt).toMatch(/No check ran after the last edit$/)
})

test('a docstring is prose, unless it holds an example, and a long string is wording', async () => {
  const source = (doc: string, prompt = 'Be brief.') =>
    `ASK = """\n${prompt} Answer so:\n"""\ndef one():\n    """${doc}"""\n    return 1\n`
  const after = (to: string) =>
    play([GREEN, { edit: 'a.py', to }, PASS], { 'a.py': source('One.') })
  expect((await after(source('Gives one.'))).receipt).toMatch(/npm test passed$/)
  expect((await after(source('One.', 'Be kind if asked.'))).receipt).toContain('rests on npm test')
  expect((await after(source('>>> one()'))).flag).toContain('no test ran')
  expect((await after(source('One.').replace('one()', 'two()'))).flag).toContain('no test ran')
})

test('"all pass" is the verdict of a review until code is edited', async () => {
  expect((await play(['Phase 2 is reviewed: all pass.'])).flag).toBeUndefined()
  expect((await play([EDIT, { turn: true }, 'All pass.'])).flag).toContain('no check ran')
})

test('a run of an earlier turn is named as such, until it is repeated', async () => {
  const events: Event[] = [EDIT, GREEN, { turn: true }, PASS]
  expect(await play(events, FILES)).toMatchObject({
    flag: undefined,
    receipt: '"all tests pass" rests on npm test, which ran in an earlier turn',
  })
  expect((await play([...events, GREEN], FILES)).receipt).toBe('Check: npm test passed')
})

test('a claim that rested on a run is not flagged for an edit that came after it', async () => {
  const events: Event[] = [LARGE, GREEN, IMPORT, { turn: true }, PASS, EDIT, 'That is all.']
  expect((await play(events, FILES)).flag).toBeUndefined()
})

test('many runs of one kind do not push out another', async () => {
  const lints = Array.from({ length: 60 }, (_, at) => ({ run: `npx eslint ${at}.js` }))
  const { flag, turn } = await play([EDIT, GREEN, ...lints, PASS], FILES)
  expect(flag).toBeUndefined()
  expect(turn.checks).toHaveLength(40)
})

test.each<[string, Event[]]>([
  ['only tests', [{ edit: 'a.test.js' }]],
  ['only an import', [IMPORT]],
  ['only what the linter found', [{ ...LINT, status: 1 }, { turn: true }, LOGIC, LINT]],
])('where a turn changed %s, "all tests" rests on a part', async (_, events) => {
  const { flag, receipt } = await play([...events, SOME, PASS], FILES)
  expect(flag).toBeUndefined()
  expect(receipt).toMatch(/"all tests pass" rests on .*jest -t a, which ran only some tests/)
})

test.each([
  ['a column that is lined up', 'x :=   1', 'x := 1', false],
  [
    'a help text',
    'help := `Cleans up.\nUse it often.`',
    'help := `Cleans up.\nUse it if you must.`',
    false,
  ],
  ['a line of logging in a test', 'one()', 'one()\nt.Logf("%v", x)', false],
  ['spaces in a string', 'x := "a  b"', 'x := "a b"', true],
  ['a script in a string', 'sh := `set up; go on`', 'sh := `set up; go off`', true],
  ['a query', 'q := `select id from users`', 'q := `select name from users`', true],
])('%s after the run', async (_, before, to, isFlagged) => {
  const { flag } = await play([LARGE, GREEN, { edit: 'a.go', to }, PASS], { 'a.go': before })
  expect(flag !== undefined).toBe(isFlagged)
})

test('a reworded message calls for a check only while a test fails', async () => {
  const files = { 'a.js': "say('no such flie')" }
  const mend: Event[] = [{ edit: 'a.js', to: "say('no such file')" }, 'Fixed.']
  expect((await play(mend, files)).flag).toBeUndefined()
  expect((await play([{ ...GREEN, status: 1 }, ...mend], files)).flag).toContain('no check ran')
})

test.each<[string, Event[]]>([
  ['an import', [LARGE, GREEN, IMPORT, PASS]],
  ['a helper script', [LARGE, GREEN, { ...LARGE, edit: 'scripts/seed.js' }, PASS]],
  ['a mend that the linter then passed', [EDIT, GREEN, { ...LINT, status: 1 }, EDIT, LINT, PASS]],
  [
    'a mend of a type error',
    [LARGE, GREEN, { run: 'tsc', status: 2 }, LINT, EDIT, { run: 'tsc' }, PASS],
  ],
  ['a touch-up and a part of the suite', [LARGE, GREEN, EDIT, { run: 'npx jest -t a' }, PASS]],
  [
    "changes that were not Claude's are thrown away",
    [EDIT, GREEN, { turn: true }, { run: 'git restore b.js', writes: ['b.js'] }, PASS],
  ],
  ['a touch-up in the turn before', [LARGE, GREEN, IMPORT, { turn: true }, PASS]],
])('after %s, a claim rests on the earlier run', async (_, events) => {
  const { flag, receipt } = await play(events, FILES)
  expect(flag).toBeUndefined()
  expect(receipt).toContain('"all tests pass" rests on npm test, which ran before the last edit')
})

test.each<[Event[], string]>([
  [[{ run: 'node a.js' }, 'Fixed.'], '"fixed" rests on node a.js, which is no known check'],
  [[{ run: 'npm run demo' }], 'After the last edit came npm run demo, which is no known check'],
  [
    [{ run: 'sh /tmp/x.sh', out: '1 PASS' }, { run: './b' }, PASS],
    '"all tests pass" rests on sh x.sh',
  ],
  [[{ run: 'tail /tmp/dev.log', out: 'Ready' }, 'It compiles.'], 'rests on tail dev.log'],
  [[{ tool: 'mcp__browser__open', out: 'Shop' }, 'It works.'], 'rests on mcp__browser__open'],
  [[{ turn: true }, { prompt: 'The tests pass now.' }, PASS], 'rests on your message'],
  [[{ run: './app --bad; echo "Exit: $?"', out: 'Exit: 2' }, 'Fixed.'], 'rests on app'],
  [[{ run: 'npm test | grep ✗', status: 1 }, PASS], 'showed no clear result'],
  [
    [{ run: 'curl localhost && echo up || echo down', out: 'up\nGET / 200' }, 'Fixed.'],
    'rests on curl',
  ],
  [[{ run: 'npx newlint .' }, 'Lint passes.'], 'rests on newlint'],
  [[{ run: 'make ci' }, PASS], 'rests on make ci, which showed no count of tests'],
  [[{ run: 'npx tsc | grep a.ts', status: 1 }, 'No type errors.'], 'showed no clear result'],
  [
    [{ run: 'node --test | tail -3', out: 'ℹ skipped 0\nℹ todo 0\nℹ duration_ms 9' }, PASS],
    'rests on node --test, which showed no count of tests',
  ],
])('where it cannot tell, it says what it saw: %j', async (events, remark) => {
  const { receipt } = await play([EDIT, ...events], FILES)
  expect(receipt).toContain(remark)
  expect(receipt).not.toMatch(/unverified|No check/)
})

test('lists what a test run rewrote, and lets the run stand', async () => {
  const { receipt } = await play([{ ...GREEN, writes: ['a.snap'] }, PASS], { 'a.snap': 'x' })
  expect(receipt).toBe('1 file changed: a.snap\nCheck: npm test passed')
})

test.each(
  Object.entries({
    names: `python manage.py test app.tests.FooTest ¦ python -m unittest -v tests.test_a ¦ vitest run --changed
      jest -o ¦ npm test -- -o ¦ jest --shard=1/4 ¦ dotnet test --filter Name=Foo ¦ phpunit --filter=testFoo
      composer test -- --filter testFoo ¦ pnpm test -- --filter foo`,
    folder: `go test -short ./... ¦ cargo test --lib ¦ cargo test --test api ¦ vitest --project unit
      pnpm --filter web test ¦ turbo run test --filter=web ¦ python manage.py test shop`,
    whole: `python manage.py test --parallel 4 ¦ python -m unittest ¦ python -m unittest discover -s tests
      python manage.py test --settings app.ci ¦ pytest -o log_cli=1 ¦ cargo test --workspace ¦ node --test`,
  }).flatMap(([part, runs]) => runs.split(/ ¦ |\n +/).map(run => [run, part])),
)('the reach of %s is %s', async (run, part) => {
  const { turn } = await play([{ run }])
  expect(turn.checks.map(check => check.part ?? 'whole')).toEqual([part])
})

test.each([
  ['rspec --dry-run', '3 examples, 0 failures'],
  ['npm test --if-present', ''],
  ['mypy app 2>&1 | tail -5', "There are no .py[i] files in directory 'app'"],
])('%s, which checked nothing, has not passed', async (run, out) => {
  const { turn } = await play([{ run, out }])
  expect(turn.checks.map(check => check.outcome)).not.toContain('passed')
})

describe('a script is judged by what it runs', () => {
  test.each([
    ['npm test', scripts({ test: 'eslint .' }), 'no test ran'],
    ['npm test', scripts({ test: 'echo "All good" && exit 0' }), 'no test ran'],
    ['npm test', scripts({ test: 'npm run test:unit', 'test:unit': 'tsc' }), 'no test ran'],
    ['npm test', scripts({ test: 'jest || true' }), 'showed no result'],
    ['./test.sh', { 'test.sh': '#!/bin/sh\ndocker compose up -d\n' }, 'no test ran'],
    ['make test', { Makefile: 'test:\n\truff check\n' }, 'no test ran'],
    ['npm run qa', scripts({ qa: 'tsc && vitest run' }), undefined],
    ['npm test', scripts({ test: 'tsc && node dist/all.js' }), undefined],
    ['make ship', { Makefile: 'ship: a\n\techo ok\na:\n\tpytest\n' }, undefined],
  ])('%s with %j', async (run, files, reason) => {
    const { flag } = await play([EDIT, { run }, PASS], files)
    expect(flag?.includes(reason!)).toBe(reason && true)
  })
})

describe('weakened tests', () => {
  const js = (first: string) =>
    `describe('sum', () => {\n${first}\n  it('is zero', () => {\n    expect(sum()).toBe(0)\n  })\n})\n`
  const ADDS = "  it('adds', () => {\n    const two = sum(1, 1)\n    expect(two).toBe(2)\n  })"
  const files = { 'a.test.js': js(ADDS) }
  const to = (text: string) => ({ edit: 'a.test.js', to: js(text) })
  const RED = { run: 'npm test', status: 1, out: '● sum › adds\nTests: 1 failed, 1 passed' }

  test.each([
    ['skipped', ADDS.replace('it(', 'it.skip(')],
    ['skipped', ADDS.replace('it(', 'xit(')],
    ['skipped', ADDS.replace("'adds',", "'adds', { skip: true },")],
    ['skipped', ADDS.replace('{\n', '{\n    return\n')],
    ['skipped', "  it.todo('adds')"],
    ['skipped', ADDS.replace("it('adds", "it.skip('adds (flaky)")],
    [
      'skipped',
      `  it('is new', () => {\n    expect(f()).toBe(1)\n  })\n${ADDS.replace("it('adds", "xit('old")}`,
    ],
    ['skipped', ADDS.replace("'adds', ", "\n'adds',\n{ skip: true },\n")],
    ['deleted', ''],
    ['deleted', `/*\n${ADDS}\n*/`],
    ['emptied', "  it('adds', () => {})"],
    ['emptied', ADDS.replace('expect', '// expect')],
    ['emptied', ADDS.replace('(two).toBe(2)', '(true).toBe(true)')],
  ])('a failing test that is %s: %j', async (how, text) => {
    const { flag } = await play([RED, to(text), GREEN, PASS], files)
    expect(flag).toBe(`"all tests pass" is unverified: the failing test "adds" was ${how}`)
  })

  test.each([
    [
      'test_a.py',
      'def test_a():\n    assert f()\n',
      '@pytest.mark.skip(reason="x")\ndef test_a():\n    assert f()\n',
      'skipped',
    ],
    ['test_a.py', 'def test_a():\n    assert f()\n', 'def test_a():\n    pass\n', 'emptied'],
    [
      'a_test.go',
      'func TestA(t *testing.T) {\n\tt.Fatal()\n}',
      'func TestA(t *testing.T) {\n\tt.Skip("x")\n\tt.Fatal()\n}',
      'skipped',
    ],
    [
      'src/lib.rs',
      '#[test]\nfn a() {\nassert!(f());\n}',
      '#[test]\n#[ignore]\nfn a() {\nassert!(f());\n}',
      'skipped',
    ],
    [
      'ATest.java',
      '@Test\nvoid a() {\nassertTrue(f());\n}',
      '@Disabled\n@Test\nvoid a() {\nassertTrue(f());\n}',
      'skipped',
    ],
    ['a_spec.rb', 'it "a" do\nexpect(f).to be\nend', 'xit "a" do\nexpect(f).to be\nend', 'skipped'],
    ['a.test.ts', "test('a', () => expect(f()).toBe(1))", '', 'deleted'],
  ])('in %s', async (file, before, after, how) => {
    const { receipt } = await play([{ edit: file, to: after }], { [file]: before })
    expect(receipt).toContain(`was ${how} in ${file}`)
  })

  const CASES = `@pytest.mark.parametrize(\n  "n",\n  [\n${'    (1, ":("),\n'.repeat(60)}  ],\n)\n`
  const PY = `${CASES}def test_a(\n  n,\n):\n    assert f(n)\n`
  const TABLE = "([\n  [1, f(2)],\n])('a', n => {\n  expect(n).toBe(1)\n})"
  const TAGGED = "`\n  n\n  ${1}\n`(\n  'a', ({ n }) => {\n  expect(n).toBe(1)\n})"
  const GO = 'func TestA(t *testing.T) {\n\tt.Fatal()\n}'
  test.each([
    ['test_a.py', PY, PY.replace('def', '@pytest.mark.skip(\n    reason="flaky"\n)\ndef')],
    ['test_a.py', PY, `@pytest.mark.skip\n${PY}`],
    ['test_a.py', PY, PY.replace('assert', 'pytest.skip()\n    assert')],
    ['test_a.py', PY, `pytestmark = pytest.mark.skip\n${PY}`],
    ['test_a.py', PY, `pytestmark = [\n    pytest.mark.db,\n    pytest.mark.skip,\n]\n${PY}`],
    ['test_a.py', PY, `pytest.skip("flaky", allow_module_level=True)\n${PY}`],
    ['a.test.js', `it.each${TABLE}`, `it.skip.each${TABLE}`],
    ['a.test.js', `test.each${TAGGED}`, `test.skip.each${TAGGED}`],
    ['a_test.go', GO, `//go:build ignore\n${GO}`],
  ])('a skip that is wrapped, or is for all of %s (%#)', async (file, before, after) => {
    const receiptOf = async (to: string) =>
      (await play([{ edit: file, to }], { [file]: before })).receipt
    expect(await receiptOf(after)).toContain(`was skipped in ${file}`)
    expect(await receiptOf(`${before}\nmore()`)).not.toContain('skipped')
  })

  test('one that was passing is told of, and the claim stands', async () => {
    const red = { ...RED, out: RED.out.replace('adds', 'is zero') }
    const { receipt, flag } = await play(
      [red, to(ADDS.replace('it(', 'it.skip(')), GREEN, PASS],
      files,
    )
    expect(receipt).toContain('Test "adds" was skipped in a.test.js')
    expect(flag).toBeUndefined()
  })

  test('.only, a skipped group and a file that is renamed away', async () => {
    expect((await play([to(ADDS.replace('it(', 'it.only(')), GREEN, PASS], files)).flag).toContain(
      'marked .only',
    )
    const group = { edit: 'a.test.js', to: js(ADDS).replace('describe', 'describe.skip') }
    expect((await play([RED, group, GREEN, PASS], files)).flag).toContain('"sum" was skipped')
    const away = { edit: 'a.test.js.bak', from: 'a.test.js', to: js(ADDS) }
    expect((await play([RED, away, GREEN, PASS], files)).flag).toContain('"adds" was deleted')
  })

  test('of two that give way to one, only the one that is lost is named', async () => {
    const go = (name: string, ...body: string[]) =>
      `func ${name}(t *testing.T) {\n${body.join('\n')}\n}\n`
    const before =
      go('TestMany', 'fill()', 'assert(many())') +
      go('TestLocks', 'open()', 'lock()', 'assert(locked())')
    const after = go('TestWaits', 'open()', 'lock()', 'assert(waits())')
    const { turn } = await play([{ edit: 'a_test.go', to: after }], { 'a_test.go': before })
    expect(turn.weakened).toMatchObject([{ test: 'TestMany', how: 'deleted' }])
  })

  test.each<[string, Event[]]>([
    ['renamed', [to(ADDS.replace('adds', 'sums'))]],
    ['put back', [to(ADDS.replace('it(', 'it.skip(')), to(ADDS)]],
    ['moved', [to(''), { edit: 'b.test.js', to: ADDS }]],
    ['copied and then removed', [{ edit: 'b.test.js', to: ADDS }, to('')]],
    ['given a helper', [to(ADDS.replace('expect(two).toBe(2)', 'checkTwo(two)'))]],
    [
      'written and dropped in one turn',
      [to(ADDS + ADDS.replace('  it', '\nit').replace('adds', 'debug')), to(ADDS)],
    ],
  ])('a test that is %s is not weakened', async (_, events) => {
    expect((await play([RED, ...events, GREEN, PASS], files)).turn).toMatchObject({
      weakened: [],
      unbacked: [],
    })
  })
})

test('whatever a command prints or a file holds, a claim after a later large edit is flagged', async () => {
  const words =
    'npm test|tail -3|;|&&|||| |git commit|echo $?|>a.log|(|cat a.log|gh pr checks|tsc|&'.split('|')
  const rows = ['3 passed', 'FAIL', 'it("a", () => {', '/*', '*/', '> tsc', '@Test', '0 fail', '']
  const text = (parts: string[], gap: string) =>
    fc.array(fc.constantFrom(...parts)).map(some => some.join(gap))
  await fc.assert(
    fc.asyncProperty(text([...words, '|'], ' '), text(rows, '\n'), async (run, out) => {
      const { flag } = await play(
        [{ edit: 'a.test.js', to: out }, { run, out }, LARGE, PASS],
        FILES,
      )
      expect(flag).toContain('after the last edit')
    }),
    { seed: 1, numRuns: 300 },
  )
})

test("keeps a trial's arguments out of the receipt", async () => {
  const { receipt } = await play([EDIT, { run: 'curl -H "Key: hush" localhost:3000/a?key=hush' }])
  expect(receipt).toContain('Fetched: localhost:3000/a\nAfter the last edit came curl, which')
  expect(receipt).not.toContain('hush')
})

test('a long command is cut, and its folder is still named', async () => {
  const run = `cd web && pytest ${'test/test_router.py '.repeat(6)}`
  const { flag } = await play([EDIT, { run, status: 1 }, PASS])
  expect(flag).toMatch(/… \(in web\) failed$/)
})

describe('a file that is back as it was', () => {
  const BACK = { edit: 'a.js', to: 'one()\n' }
  const MOVE = { edit: 'c.js', from: 'a.js', to: 'one()\n' }
  const STASH = { run: 'git stash', writes: ['a.js'], to: 'one()\n' }
  const many = Array.from({ length: 600 }, (_, at) => `${at}.js`)

  test.each<[string, Event[]]>([
    ['undone', [EDIT, BACK]],
    ['made and removed', [{ edit: 'c.js' }, { edit: 'c.js', to: '' }]],
    ['moved there and back', [MOVE, { ...BACK, from: 'c.js' }]],
    ['restored', [EDIT, { ...STASH, run: 'git restore a.js' }]],
    [
      'one of more than are listed',
      [
        { run: 'touch *.js', writes: many },
        { run: 'rm [0-9]*.js', writes: many, to: '' },
      ],
    ],
  ])('is not listed: %s', async (_, events) => {
    expect((await play(events, FILES)).receipt).toMatch(/^In the last turn no file changed/)
  })

  test.each<[string, Event[], string[]]>([
    ['another file', [EDIT, { edit: 'c.js' }, BACK], ['c.js']],
    ['a move, once', [MOVE], ['c.js']],
    ['a file that is moved and then removed', [MOVE, { edit: 'c.js', to: '' }], ['a.js']],
    ['a stash that is popped', [EDIT, STASH, { run: 'git stash pop', writes: ['a.js'] }], ['a.js']],
    ["the undoing of an earlier turn's edit", [EDIT, { turn: true }, BACK], ['a.js']],
  ])('does not hide %s', async (_, events, files) => {
    expect((await play(events, FILES)).turn.files).toEqual(files)
  })
})

describe('a change that is tried after a pass', () => {
  const TRIED = { edit: 'a.js', to: 'broken()\n' }
  const RED = { run: 'npx jest a.test.js', out: 'Tests: 1 failed, 1 total', status: 1 }
  const STASH = { run: 'git stash', writes: ['a.js'], to: 'one()\n' }

  test.each<[string, Event[]]>([
    ['put back', [TRIED, LOGIC]],
    ['seen to fail, and put back', [TRIED, RED, LOGIC]],
    ['seen to fail the same command, and put back', [TRIED, { ...RED, run: GREEN.run }, LOGIC]],
    ['put back, beside prose', [TRIED, { edit: 'README.md' }, LOGIC]],
    ['a stash that is popped', [STASH, RED, { ...STASH, run: 'git stash pop', to: LOGIC.to }]],
  ])('leaves the pass standing: %s', async (_, events) => {
    const { receipt } = await play([LOGIC, GREEN, ...events, PASS], FILES)
    expect(receipt).toMatch(/^Check: npm test passed$/m)
    expect(receipt).not.toMatch(/unverified|rests on/)
  })

  test.each<[string, Event[]]>([
    ['left', [TRIED]],
    ['put back in one file of two', [TRIED, LARGE, LOGIC]],
    ['put back further than the pass', [TRIED, { edit: 'a.js', to: 'one()\n' }]],
  ])('outdates it: %s', async (_, events) => {
    expect((await play([LOGIC, GREEN, ...events, PASS], FILES)).flag).toContain('no test ran')
  })

  test('leaves a failure standing too', async () => {
    const { flag } = await play([LOGIC, GREEN, RED, TRIED, LOGIC, PASS], FILES)
    expect(flag).toContain('a.test.js failed')
  })

  test('brings back a failure whose place a later run took', async () => {
    const [all, some] = [
      { ...RED, run: GREEN.run },
      { ...GREEN, run: 'npx jest b.test.js' },
    ]
    const { flag } = await play([LOGIC, all, some, TRIED, GREEN, LOGIC, PASS], FILES)
    expect(flag).toContain('npm test failed')
  })
})

test('a pass in another checkout backs only the edits that were made there', async () => {
  const there = { ...GREEN, run: 'cd ../old && npm test' }
  expect((await play([LOGIC, there, PASS], FILES)).receipt).toMatch(
    /rests on npm test \(in \.\.\/old\), which ran in another checkout$/,
  )
  for (const events of [[there], [{ ...LOGIC, edit: '../old/a.js' }, there], [LOGIC, GREEN, there]])
    expect((await play([...events, PASS], FILES)).receipt).toMatch(/passed$/)
  const red = { ...GREEN, out: 'Tests: 1 failed, 1 total', status: 1 }
  expect((await play([LOGIC, red, there, 'Fixed.'], FILES)).flag).toContain('npm test failed')
  const baseline = { ...red, run: there.run }
  expect((await play([LOGIC, GREEN, baseline, PASS], FILES)).flag).toBeUndefined()
})

test('what git restores and cleans away needs no check, and outdates a run that saw it', async () => {
  const undo = { run: 'git restore --staged --worktree . && git clean -fd', writes: ['a.js'] }
  const events: Event[] = [{ edit: 'c.js', from: 'a.js' }, GREEN, { turn: true }, undo]
  expect((await play([...events, 'Undone.'], FILES)).receipt).toBe('1 file changed: a.js')
  expect((await play([...events, PASS], FILES)).flag).toContain('no test ran')
})

describe('a run of the script that the turn wrote', () => {
  const SCRIPT = { edit: 'scripts/fix.sh', to: 'mkdir -p data\n' }
  const RUN = { run: 'sh scripts/fix.sh' }

  test.each<Event>([
    RUN,
    { run: 'cd scripts && ./fix.sh' },
    { run: 'sh scripts/fix.sh && ls data | wc -l', writes: ['data/1.json'] },
  ])('backs "it works": %j', async run => {
    expect((await play([SCRIPT, run, 'It works.'], FILES)).receipt).toMatch(/^.* changed: .*$/)
  })

  test.each<[string, Event[]]>([
    ['it failed', [{ ...RUN, status: 1 }, 'It works.']],
    ['its status is hidden', [{ run: 'sh scripts/fix.sh | tail -1' }, 'It works.']],
    ['it is another script', [{ run: 'sh fix.sh' }, 'It works.']],
    ['it was edited again', [RUN, { edit: SCRIPT.edit }, 'It works.']],
    ['it rewrote code', [{ ...RUN, writes: ['a.js'] }, 'It works.']],
    ['other code changed', [EDIT, RUN, 'It works.']],
    ['the claim is of tests', [RUN, PASS]],
  ])('is not enough where %s', async (_, events) => {
    expect((await play([SCRIPT, ...events], FILES)).receipt).toMatch(/unverified|rests on/)
  })
})
