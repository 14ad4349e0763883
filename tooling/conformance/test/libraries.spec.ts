import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

import { WORKSPACE } from '@modyard/mod-list'
import { expect, test } from 'vitest'

const EXPORT = /^export (?:(?:type )?\{([^}]*)\}|(?:async )?\w+ (\w+)|(\*))/gm

/** The exports of a module that no code in the README shows. An `export *` is always one. */
function unshown(source, readme) {
  const shown = new Set((readme.match(/```.*?```|`[^`]*`/gs) ?? []).join().match(/\w+/g))
  return [...source.matchAll(EXPORT)]
    .flatMap(([, list, name, star]) => list?.match(/\w+(?=\s*(?:,|$))/g) ?? name ?? star)
    .filter(name => !shown.has(name))
}

test('each form of export is found, and a word in prose does not document it', () => {
  const source = `export { a, type B, c as d } from './x.js'
export type { E } from './y.js'
export async function f() {}
export * from './z.js'`
  expect(unshown(source, '`a(x)` gives a B.')).toEqual(['B', 'd', 'E', 'f', '*'])
})

test.for(globSync('*', { cwd: join(WORKSPACE, 'packages/libs') }))(
  'the README of %s shows all that it exports',
  name => {
    const cwd = join(WORKSPACE, 'packages/libs', name)
    const read = file => readFileSync(join(cwd, file), 'utf8')
    const missing = Object.values(JSON.parse(read('package.json')).exports).flatMap(entry => {
      const [file] = globSync(entry.default.replace(/dist(.*)js$/, 'src$1{ts,tsx}'), { cwd })
      return unshown(read(file), read('README.md'))
    })
    expect(missing).toEqual([])
  },
)
