import { spawn } from 'node:child_process'
import { join } from 'node:path'

import { expect, onTestFinished, test } from 'vitest'

import { bundleHooks, fuse } from '../src/index.js'
import { BIN, hookThat, modWith, packageJson } from './mods.js'

const library = (folder, name, code) => ({
  [`${folder}/${name}/package.json`]: JSON.stringify({
    name,
    version: '1.0.0',
    license: 'ISC',
    type: 'module',
    main: 'i.js',
  }),
  [`${folder}/${name}/i.js`]: code,
})

test('packages that take $ or on, by any name, stay readable and count in the footprint', async () => {
  const mod = await modWith({
    ...library(
      'node_modules',
      'reader',
      'export async function readAll(host, names) { return Promise.all(names.map(name => host.fs.read(name))) }',
    ),
    ...library(
      'node_modules',
      'watcher',
      `export function watchTurns(on) { on('turn.start', {}, ($, e, next) => next(e)) }`,
    ),
    'src/register.ts': hookThat(
      `await readAll($, ['a']); watchTurns(on)`,
      `import { readAll } from 'reader'\nimport { watchTurns } from 'watcher'`,
    ),
  })
  expect(mod.build('--pin')).toMatchObject({ status: 0, stderr: '' })
  expect(mod.read('FOOTPRINT')).toMatch(/hook turn\.start\ncall fs\.read/)
  expect(mod.read('hooks/reader.js')).toContain('host.fs.read(name)')
  expect(mod.read('hooks/vendor.LICENSE.txt')).toContain('reader 1.0.0 (ISC)')
})

test('two copies of one version of a library are carried once', async () => {
  const pad = 'export function pad(text) { return `PADDING${text}` }'
  const mod = await modWith({
    ...library('node_modules', 'pad', pad),
    ...library(
      'node_modules',
      'user',
      `import { pad } from 'pad'\nexport const used = text => pad(text)`,
    ),
    ...library('node_modules/user/node_modules', 'pad', pad),
    'src/register.ts': hookThat(
      '$.ui.log(pad(used(e.cwd)))',
      `import { pad } from 'pad'\nimport { used } from 'user'`,
    ),
  })
  const files = await bundleHooks(join(mod.folder, 'src/register.ts'))
  expect(files['hooks/vendor.LICENSE.txt'].match(/^pad /gm)).toHaveLength(1)
})

test("the validator's error names the line of the source", async () => {
  const mod = await modWith({
    'src/register.ts': hookThat('await load($)', `import { load } from './load.js'`),
    'src/load.ts': `type Unused = 1\n\n// One\n// Two\nexport async function load($: any) {\n\n  const { fs } = $\n  return fs.read('a')\n}`,
  })
  const { status, stderr } = mod.build('--pin')
  expect(status).toBe(1)
  expect(stderr).toContain(`${join('src', 'load.ts')}:7`)
})

test('--watch builds at each save, and goes on after a fault', async () => {
  const mod = await modWith()
  mod.build('--pin')
  const child = spawn(process.execPath, [BIN, '--watch'], { cwd: mod.folder })
  onTestFinished(() => void child.kill())
  let printed = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', text => (printed += text))
  const sees = pattern => expect.poll(() => printed, { timeout: 60_000 }).toMatch(pattern)
  await sees(/Built at/)
  await mod.write({ 'src/register.ts': hookThat('const = 1') })
  await sees(/src.register\.ts:3/)
  await mod.write({ 'src/register.ts': hookThat('e.cwd.concat("mended")') })
  await sees(/register\.ts:3[^]*Built at/)
  expect(mod.read('hooks/register.js')).toContain('mended')
})

test.each([
  [hookThat(''), 'writes its own "register"'],
  [`export function start() {}\n${hookThat('')}`, 'writes its own "register"'],
  ['export function begin() {}', 'exports "start"'],
])('a suite refuses the member %j, and writes nothing', async (source, message) => {
  const mod = await modWith({ 'src/register.ts': source })
  const suite = { name: 'both', version: '1.0.0', description: 'Both', members: [mod.folder] }
  await expect(fuse(suite, join(mod.folder, 'out'))).rejects.toThrow(message)
  expect(mod.has('out')).toBe(false)
})

test('a misspelt field of package.json is named before the types are checked', async () => {
  const mod = await modWith({ 'package.json': packageJson({ modyard: { gaurds: ['edits'] } }) })
  expect(mod.build('--typecheck').stderr).toContain('"modyard" has "gaurds". It takes')
})
