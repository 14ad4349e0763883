import { edit, startSession, write } from '@modyard/testing'
import { expect, test } from 'vitest'

test('counts each edited file once, and no failed edit', async () => {
  const session = await startSession({ plugins: ['.'] })
  await session.prompt('Write it', [
    write('a.txt', 'one'),
    edit('a.txt', 'one', 'two'),
    edit('missing.txt', 'one', 'two'),
  ])
  expect(await session.command('/{{name}}')).toBe('1 file edited.')
  expect(await session.command('/{{name}} reset')).toBe('0 files edited.')
  session.assertCacheSafe()
})

test('counts nothing while it is off', async () => {
  const session = await startSession({ plugins: ['.'] })
  await session.command('/{{name}} off')
  await session.prompt('Write it', [write('a.txt', 'one')])
  await session.command('/{{name}} on')
  expect(await session.command('/{{name}}')).toBe('0 files edited.')
})
