import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'

import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'

import { STAT_ONLY, statIndexesOf } from '../src/stat-index.js'

test('git names just the files whose size or time is not the one in the index', async () => {
  const top = mkdtempSync(`${tmpdir()}/stat-index-`)
  onTestFinished(() => rmSync(top, { recursive: true }))
  const env = { PATH: process.env.PATH, GIT_DIR: `${top}/.git` }
  execFileSync('git', ['init', '-q'], { env })
  const file = fc.record({
    name: fc.string({ unit: fc.constantFrom('a', 'b', 'é', '🎉', ' ', '\n'), minLength: 1 }),
    size: fc.nat(3),
    seconds: fc.double({ min: 1, max: 1e9, noNaN: true }),
    change: fc.constantFrom('none', 'size', 'time', 'gone'),
  })
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(file, { selector: ({ name }) => name, minLength: 1 }),
      async files => {
        const folder = mkdtempSync(`${top}/files-`)
        function put(name, size, seconds) {
          writeFileSync(`${folder}/${name}`, 'x'.repeat(size))
          utimesSync(`${folder}/${name}`, seconds, seconds)
        }
        files.sort((a, b) => (a.name < b.name ? -1 : 1))
        for (const { name, size, seconds } of files) put(name, size, Math.floor(seconds) + 0.7)
        const seen = files.map(({ name }) => [name, statSync(`${folder}/${name}`)])
        writeFileSync(`${top}/.git/index`, (await statIndexesOf(seen))[0])
        for (const { name, size, seconds, change } of files) {
          if (change === 'gone') rmSync(`${folder}/${name}`)
          if (change === 'size') put(name, size + 1, seconds)
          if (change === 'time') put(name, size, seconds + 2)
        }
        const args = [...STAT_ONLY, `--work-tree=${folder}`, 'diff-files', '-z', '--name-only']
        expect(execFileSync('git', args, { env, cwd: folder, encoding: 'utf8' })).toBe(
          files.flatMap(({ name, change }) => (change === 'none' ? [] : `${name}\0`)).join(''),
        )
      },
    ),
    { seed: 5, numRuns: 40 },
  )
})
