import { posix } from 'node:path'

import * as fc from 'fast-check'
import { expect, test } from 'vitest'

import { pathsFor } from '../src/index.js'

const windows = pathsFor('windows')
const linux = pathsFor('linux')

test.each(['C:\\x\\y', 'c:/x/y/', '/c/x/y', 'C:\\x\\z\\..\\y', '\\\\?\\C:\\x\\y'])(
  '%s is C:/x/y on Windows',
  path => {
    expect(windows.normalize(path)).toBe('C:/x/y')
  },
)

test('letter case matters on Linux alone', () => {
  expect(windows.beneath('c:\\Repo', '/c/repo/Src/a.ts')).toBe('Src/a.ts')
  expect(linux.beneath('/Repo', '/repo/a.ts')).toBeUndefined()
})

test('a backslash and /c are ordinary names on Linux', () => {
  expect(linux.normalize('/c/a\\b')).toBe('/c/a\\b')
})

test('a sibling that shares a prefix is not beneath the root', () => {
  expect(linux.beneath('/a/b', '/a/bc')).toBeUndefined()
  expect(linux.beneath('/a/b', '/a/b/../c')).toBeUndefined()
  expect(linux.beneath('/a/b/', '/a/b')).toBe('')
  expect(linux.beneath('/', '/a')).toBe('a')
})

test('nothing climbs out of a drive or a share', () => {
  expect(windows.resolve('D:\\a', '..\\..\\b')).toBe('D:/b')
  expect(windows.dirname('\\\\box\\share')).toBe('//box/share/')
  expect(windows.dirname('C:\\')).toBe('C:/')
})

test('on Linux the results are those of node:path', async () => {
  const path = fc
    .array(fc.constantFrom('a', 'b c', '.', '..', '', 'é'))
    .map(names => names.join('/'))
  await fc.assert(
    fc.property(path, path, (base, part) => {
      const resolved = posix.resolve(`/${base}`, part)
      expect(linux.resolve(`/${base}`, part)).toBe(resolved)
      expect(linux.dirname(resolved)).toBe(posix.dirname(resolved))
      expect(linux.basename(resolved)).toBe(posix.basename(resolved))
    }),
    { seed: 1 },
  )
})

test.each([
  '\\\\wsl.localhost\\Ubuntu\\home\\me',
  '//wsl.localhost/Ubuntu/home/x/../me/',
  '\\\\?\\UNC\\wsl.localhost\\Ubuntu\\home\\me',
])('%s keeps its share', path => {
  expect(windows.resolve(path, 'src\\a.ts')).toBe('//wsl.localhost/Ubuntu/home/me/src/a.ts')
})
