import * as fc from 'fast-check'
import { expect, test } from 'vitest'

import { statementsIn } from '../src/claims.js'

const kinds = (text: string) => statementsIn(text).claims.map(claim => claim.kind)

test.each([
  ['All tests pass.', 'tests'],
  ['**Tests are passing** ✅', 'tests'],
  ['No errors, and all 42 tests now pass.', 'tests'],
  ['`npm test` passes again.', 'tests'],
  ['The test suite is green.', 'tests'],
  ['I did not touch the API, but the tests pass.', 'tests'],
  ['- Tests: 12/12 passing\r\n', 'tests'],
  ['Tests pass with 0 failed.', 'tests'],
  ['I ran the tests and they all pass.', 'tests'],
  ['No more failing tests.', 'tests'],
  ['The tests that were failing before now pass.', 'tests'],
  ['The previously failing test passes reliably.', 'tests'],
  ['| unit tests | ✅ pass |', 'tests'],
  ['The error no longer occurs.', 'fix'],
  ['The parser now correctly handles CRLF.', 'fix'],
  ['The feature works.', 'fix'],
  ['The build succeeds.', 'build'],
  ['It compiles cleanly.', 'build'],
  ['Fixed.', 'fix'],
  ['Fixed the bug that did not let users log in.', 'fix'],
  ['I’ve fixed the off-by-one in `sum`.', 'fix'],
  ['The crash is now fixed!', 'fix'],
  ['1. Found the cause and fixed it', 'fix'],
  ["That's fixed. Shall I commit?", 'fix'],
  ['Fixed it, want me to commit?', 'fix'],
  ['Login works now.', 'fix'],
  ['It works.', 'fix'],
  ['This resolves the race.', 'fix'],
  ['Fixed it. I have not run the tests.', 'fix'],
  ['Tested and working.', 'fix'],
  ['The commit hooks (tests and lint) all passed.', 'tests'],
  ['Tests, lint and the build all pass.', 'lint'],
  ['- `npm run lint` - 0 issues', 'lint'],
  ['**Typecheck**: clean', 'types'],
  ['No type errors.', 'types'],
  ['| Tests | ✅ |', 'tests'],
  ['20/20 tests passed.', 'tests'],
  ['CI is green.', 'ci'],
  ['The code passes all the tests.', 'tests'],
  ['The linter reports 0 issues.', 'lint'],
  ['Three typos fixed:', 'done'],
  ['Resolved the merge conflict in `a.js`.', 'done'],
  ['All review comments have been addressed.', 'done'],
  ['All pass.', 'checks'],
  ['All clean.', 'done'],
  ['Confirmed.', 'done'],
  ['Done.', 'done'],
  ['All done — the flag is in.', 'done'],
  ['The migration is complete.', 'done'],
  ['I implemented the parser.', 'done'],
])('%j is a claim', (text, kind) => {
  expect(kinds(text)).toContain(kind)
})

test.each([
  'I have not fixed it.',
  "I haven't fixed or verified anything yet.",
  'It isn’t fixed.',
  'This is not yet done.',
  'Nothing is fixed.',
  'I fixed nothing.',
  "The tests don't pass.",
  'None of the tests pass.',
  'Not all tests pass.',
  'The tests no longer pass.',
  '3 tests pass, but 2 fail.',
  "I can't say that the tests pass.",
  "I couldn't get it working again.",
  '18/20 tests passed.',
  'Only 18 of 20 tests pass.',
  'Tests: 18 passed, 2 failed',
  'All tests pass except one.',
  'Not tested.',
  'The working tree is clean.',
  'Added tests ✅',
  'Pass the flag to the build.',
  'Is it fixed?',
  'Do the tests pass?',
  "I'll check whether the tests pass.",
  'Let me make sure the tests pass.',
  'If the tests pass, merge it.',
  'Once it is fixed, tell me.',
  'This should make the tests pass.',
  'It should be fixed now.',
  'The tests passed before my change.',
  'It was fixed in v2.',
  'The buffer has a fixed size.',
  'Fixed-width fonts look best.',
  'It uses position: fixed.',
  'The test passes null to the parser.',
  'You wrote "all tests pass" in the log.',
  '> Tests pass',
  '```\nAll tests passed\n```',
  '- [ ] tests pass',
  'Here is how it works.',
  'The path is resolved relative to the config file.',
  'Tests pass: no',
  'I thought I fixed it.',
  'The test passes on main but fails here.',
  'Check that the error no longer occurs.',
  "I can't promise that it no longer crashes.",
  'It no longer works.',
  'The queue now works like a lock.',
  '| Storage (schema, types, queries) | PASS |',
  'The claim is unverified.',
])('%j is no claim', text => {
  expect(kinds(text)).toEqual([])
})

test('a negation says what it takes back', () => {
  expect(statementsIn('I have not fixed it.').denied).toContain('fix')
})

test('text in a code block never adds a claim', async () => {
  const word = fc.constantFrom('tests', 'pass', 'fixed', 'done', 'not', '.', '\n', '"', 'is')
  await fc.assert(
    fc.property(fc.array(word), words => {
      expect(kinds(`Output:\n\`\`\`\n${words.join(' ')}\n\`\`\``)).toEqual([])
    }),
    { seed: 1 },
  )
})

test.each([
  ['All tests pass.', 'all tests pass'],
  ['Fixed, and all the existing tests still pass.', 'all the existing tests still pass'],
  ['The full suite passes.', 'the full suite passes'],
  ['I ran the full suite and the tests pass.', 'tests pass (full suite)'],
  ['The tests pass.', 'tests pass'],
])('the quote of %j keeps its reach', (text, words) => {
  expect(statementsIn(text).claims.at(-1)?.words).toBe(words)
})
