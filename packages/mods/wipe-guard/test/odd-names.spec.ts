import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'

import { unquoteName } from '@modyard/snapshots'
import { bash, needsPrograms } from '@modyard/testing'
import * as fc from 'fast-check'
import { describe, expect, onTestFinished, test } from 'vitest'

import { exactLister } from '../src/odd-names.js'
import { createCrowd, createShop, openWith } from './shop.js'

/** `$e` and `$o` are é and ö in Latin-1, which the host garbles alike. */
const ODD = "e=$(printf '\\351'); o=$(printf '\\366');"
const sh = (project, text) => String(project.exec('sh', '-c', ODD + text)).trim()

describe.runIf(process.platform === 'linux')('names that are not UTF-8', () => {
  test('a folder is listed with each name and size exact', async () => {
    const top = mkdtempSync(`${tmpdir()}/odd-names-`)
    onTestFinished(() => rmSync(top, { recursive: true }))
    const list = exactLister({
      list: async folder => readdirSync(folder).map(name => ({ name })),
      run: async ([program, ...args], cwd, env) =>
        String(execFileSync(program, args, { cwd, env })),
    })
    const byte = fc.constantFrom(0xe9, 0xf6, ...Buffer.from('a *?["\\\n\t->'))
    const name = fc.array(byte, { maxLength: 5 }).map(bytes => Buffer.from([0xff, ...bytes]))
    const held = bytes =>
      unquoteName(`"${[...bytes].map(each => `\\${each.toString(8).padStart(3, 0)}`).join('')}"`)
    const names = fc.uniqueArray(name, { selector: held, minLength: 1, maxLength: 4 })
    const property = fc.asyncProperty(names, async all => {
      const root = mkdtempSync(`${top}/a-`)
      const pathOf = (...steps) =>
        Buffer.from([root, ...steps.map(step => step.toString('latin1'))].join('/'), 'latin1')
      for (const [size, each] of all.entries()) {
        mkdirSync(pathOf(each))
        writeFileSync(pathOf(each, each), 'x'.repeat(size))
      }
      expect(new Set((await list(root)).map(entry => entry.name))).toEqual(new Set(all.map(held)))
      for (const [size, each] of all.map(held).entries())
        expect(await list(`${root}/${each}`)).toMatchObject([{ name: each, kind: 'file', size }])
    })
    await fc.assert(property, { seed: 9, numRuns: 40 })
  })

  test('a line that discards such work is refused, and a clean file goes with no word', async context => {
    needsPrograms(context, 'rsync')
    const project = createShop({ isDirty: false })
    sh(project, 'mkdir old; echo one > old/caf$e; echo two > old/caf$o; echo three > "old/a\nb"')
    project.commit('Old files')
    const { session, script } = await openWith(project)
    expect((await session.call(bash('rm -r old'))).news).not.toContain('wipe-guard')
    project.git('checkout', 'old')
    expect(await script('rm -r old')).not.toContain('wipe-guard')
    project.git('checkout', 'old')
    sh(project, 'echo MINE >> old/caf$o; mkdir -p new/d$e data; echo MINE | tee new/d$e/a data/$e')
    for (const [line, name] of Object.entries({
      'git reset --hard': 'old/caf\uFFFD',
      'rm old/caf*': 'old/caf\uFFFD',
      'git clean -fd': 'new/d\uFFFD/a',
      'find new -type f -delete': 'new/d\uFFFD/a',
      'rm -r data': 'data/\uFFFD',
      'rsync -a --delete docs/ data/': 'data/\uFFFD',
    }))
      expect((await session.call(bash(line))).text, line).toMatch(
        new RegExp(`not run.* 1 file[^:]*: ${name}\\.`),
      )
  })

  test.for([
    { where: 'a small ignored folder', create: createShop },
    { where: 'a folder of thousands', create: createCrowd },
  ])('in $where, what a script wipes is announced and comes back', async ({ create }) => {
    const project = create()
    project.write({ '.git/info/exclude': '*.dat\n', 'data/\uFFFD.txt': 'mark' })
    const files = 'data/caf$e data/caf$o data/d$e/a data/d$o/a $e.dat $o/a.dat'
    sh(project, `mkdir data/d$e data/d$o $o; n=0; for f in ${files}; do echo $((n+=1)) > $f; done`)
    sh(project, `touch -t 202001010000 ${files}`)
    const { session, script } = await openWith(project)
    expect(await script('true')).not.toContain('wipe-guard')
    expect(await script(`${ODD} rm data/caf$o; : > data/d$e/a`)).toMatch(
      /in 2 files.*A copy is kept/,
    )
    await session.command('/restore last')
    expect(await script(`${ODD} rm ${files} data/\uFFFD.txt`)).toMatch(/in 7 files.*A copy is kept/)
    await session.command('/restore last')
    expect(sh(project, `cat ${files} data/\uFFFD.txt`)).toBe('1\n2\n3\n4\n5\n6\nmark')
  })
})
