import { symlinkSync } from 'node:fs'
import { join } from 'node:path'

import { expect, test } from 'vitest'

import { buildPlugin } from '../src/index.js'
import { hookThat, modWith, packageJson } from './mods.js'

const PAD = {
  'node_modules/pad/package.json': '{ "name": "pad", "version": "2.0.0", "main": "i.js" }',
  'node_modules/pad/i.js': 'export function pad(text) { return ` ${text}` }',
}

test("the author's files, settings hooks and manifest fields outlive a build; the last build's files do not", async () => {
  const own = {
    'hooks/notify.sh': 'echo done',
    'hooks/helper.js': 'console.log(1)',
    'hooks/lib/more.py': 'pass',
    'hooks/hooks.json': '{"modules":["./register.js"],"hooks":{"Stop":[]}}',
  }
  const mod = await modWith({
    ...own,
    ...PAD,
    '.claude-plugin/plugin.json': '{ "name": "old", "mcpServers": { "a": { "command": "a" } } }',
    'src/register.ts': hookThat('$.ui.log(pad(e.cwd))', `import { pad } from 'pad'`),
  })
  await buildPlugin(mod.folder)
  expect(mod.has('hooks/vendor.js')).toBe(true)
  await mod.write({ 'src/register.ts': hookThat('') })
  await buildPlugin(mod.folder)
  expect(['hooks/vendor.js', 'hooks/vendor.LICENSE.txt'].filter(mod.has)).toEqual([])
  for (const [name, text] of Object.entries(own)) expect(mod.read(name)).toBe(text)
  expect(JSON.parse(mod.read('.claude-plugin/plugin.json'))).toMatchObject({
    name: 'demo',
    mcpServers: { a: { command: 'a' } },
  })
})

test("a list of the author's gains the module, and loses nothing", async () => {
  const mod = await modWith({ 'hooks/hooks.json': '{"modules":["./mine.js"],"hooks":{"Stop":[]}}' })
  await buildPlugin(mod.folder)
  expect(JSON.parse(mod.read('hooks/hooks.json'))).toEqual({
    modules: ['./mine.js', './register.js'],
    hooks: { Stop: [] },
  })
})

test.each([{}, { FOOTPRINT: '' }])(
  'a hand-written register.js is never replaced, beside %j',
  async files => {
    const mod = await modWith({ ...files, 'hooks/register.js': hookThat('mine()') })
    await expect(buildPlugin(mod.folder)).rejects.toThrow(
      /write over .*register\.js.*Rename or move/,
    )
    expect(mod.read('hooks/register.js')).toContain('mine()')
  },
)

test("a new mod's FOOTPRINT does not make hand-written files an old build's", async () => {
  const own = { 'hooks/vendor.js': 'mine', 'hooks/state.d.ts': 'mine' }
  const mod = await modWith({ FOOTPRINT: '', ...own })
  await buildPlugin(mod.folder)
  expect(Object.keys(own).map(mod.read)).toEqual(['mine', 'mine'])
})

test('a link where the build would write is not followed', async () => {
  const mod = await modWith({ 'hooks/a.txt': '' })
  symlinkSync(join(mod.folder, 'elsewhere'), join(mod.folder, 'hooks/register.js'))
  await expect(buildPlugin(mod.folder)).rejects.toThrow('write over')
  expect(mod.has('elsewhere')).toBe(false)
})

test('hand-written options are not dropped', async () => {
  const mod = await modWith({ '.claude-plugin/plugin.json': '{ "userConfig": { "a": {} } }' })
  await expect(buildPlugin(mod.folder)).rejects.toThrow('"modyard.options"')
})

test('what 0.1 built, with no mark, is replaced', async () => {
  const mod = await modWith({
    FOOTPRINT: '',
    'hooks/register.js':
      'import { a } from "./vendor.js";\nfunction register() {}\nexport { register, start };\n',
    'hooks/vendor.js': 'export const a=1',
    'hooks/vendor.LICENSE.txt': 'a',
    'hooks/state.d.ts': `declare module 'claude-code' {\n  interface PluginState {\n    "demo": {\n      "a": unknown\n    }\n  }\n}\n`,
  })
  await buildPlugin(mod.folder)
  expect(mod.read('hooks/register.js')).toContain('session.start')
  expect(
    ['hooks/vendor.js', 'hooks/vendor.LICENSE.txt', 'hooks/state.d.ts'].filter(mod.has),
  ).toEqual([])
})

test('an author given as an object, and any line comment, come through', async () => {
  const mod = await modWith({
    'package.json': packageJson({ author: { name: 'Ann', email: 'ann@example.com' } }),
    'src/register.ts': `/// three slashes */ and a close\n// why it is so\n${hookThat('').trim()}`,
  })
  await buildPlugin(mod.folder)
  expect(JSON.parse(mod.read('.claude-plugin/plugin.json')).author.name).toBe('Ann')
  expect(mod.read('hooks/register.js')).toContain('why it is so')
})
