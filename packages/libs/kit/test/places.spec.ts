import { expect, test } from 'vitest'

import { isScratch, isTemporary, pathsFor } from '../src/index.js'

test('scratch files are those in a temporary folder outside the project, and plans', () => {
  const places = {
    paths: pathsFor('linux'),
    root: '/tmp/app',
    home: '/home/me',
    config: '/home/me/.claude',
  }
  const scratch = ['/tmp/x.py', '/private/var/folders/a/b', '/home/me/.claude/plans/p.md']
  const work = ['/tmp/app/x.py', '/home/me/.claude/settings.json', '/etc/hosts', '/srv/tmp/x']
  expect([...scratch, ...work].filter(file => isScratch(places, file))).toEqual(scratch)

  const windows = {
    paths: pathsFor('windows'),
    root: 'C:\\app',
    home: 'C:/Users/me',
    config: 'C:/Users/me/.claude',
  }
  expect(isScratch(windows, 'C:/users/me/AppData/Local/Temp/x')).toBe(true)
  expect(isScratch(windows, 'C:/app/x')).toBe(false)
})

test('a home folder beneath a temporary one is not temporary, and nor is what holds it', () => {
  const places = { paths: pathsFor('linux'), root: '/app', home: '/tmp/a/me', config: '/c' }
  const paths = ['/tmp', '/tmp/a', '/tmp/a/me/notes', '/tmp/a/x', '/scratch/x']
  expect(paths.filter(path => isTemporary(places, path))).toEqual(['/tmp/a/x'])
  expect(paths.filter(path => isTemporary(places, path, ['/scratch']))).toEqual(['/scratch/x'])
})
