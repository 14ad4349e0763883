import { bash, edit, read, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

const files = {
  'a.js': Buffer.from('\uFEFF// old\r\nexports.total = 1 + 1\r\n', 'utf16le'),
  'a.test.js': "require('node:test')('runs', () => {})\n",
}

test.each([
  ['// old', '// new', false],
  ['1 + 1', 'sum(2, 3)', true],
])('in a UTF-16 file, a change of %s is weighed by its lines', async (before, after, isFlagged) => {
  const session = await startSession({ plugins: ['.'], git: true, files })
  await session.prompt('Go', [
    bash(`${process.execPath} --test a.test.js`),
    read('a.js'),
    edit('a.js', before, after),
    'All tests pass.',
  ])
  const receipt = await session.until(async () =>
    /^1 file changed[^]*/.exec(await session.command('/receipt')),
  )
  expect(receipt[0].includes('unverified')).toBe(isFlagged)
})
