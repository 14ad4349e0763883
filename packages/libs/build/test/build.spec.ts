import { expect, test } from 'vitest'

import { modWith, packageJson } from './mods.js'

const source = call => `import { pad } from 'pad'
const LABEL: string = 'kept as const'
export function register(on) {
  on('session.start', {}, async ($, e, next) => { ${call}; $.ui.log(pad(LABEL)); return next(e) })
}`

function makeMod() {
  const options = { size: { type: 'number', title: 'Size', description: 'How large', default: 3 } }
  return modWith({
    'package.json': `\uFEFF${packageJson({ modyard: { options } })}`,
    'src/register.ts': source(''),
    'node_modules/pad/package.json':
      '{ "name": "pad", "version": "2.0.0", "license": "ISC", "main": "i.js" }',
    'node_modules/pad/LICENSE': 'The pad licence',
    'node_modules/pad/i.js':
      'exports.pad = function (longParameter) { return ` ${longParameter}` }',
  })
}

test('own code stays readable, and third-party code is minified apart with its licence', async () => {
  const mod = await makeMod()
  expect(mod.build('--pin')).toMatchObject({ status: 0, stderr: '' })

  expect(JSON.parse(mod.read('.claude-plugin/plugin.json'))).toMatchObject({
    name: 'demo',
    version: '1.2.3',
    userConfig: { size: { default: 3 } },
  })
  expect(mod.read('hooks/register.js')).toContain('const LABEL = "kept as const"')
  expect(mod.read('hooks/vendor.js')).not.toContain('longParameter')
  expect(mod.read('hooks/vendor.LICENSE.txt')).toContain('pad 2.0.0 (ISC)\n\nThe pad licence\n')
})

test('a wider footprint fails the build by name until it is pinned again, in a README made for it', async () => {
  const mod = await makeMod()
  mod.build('--pin')
  await mod.write({ 'src/register.ts': source(`await $.env.get('TOKEN')`) })

  const failed = mod.build()
  expect(failed.status).toBe(1)
  expect(failed.stderr).toContain('new: call env.get\n  new: env-read TOKEN')

  mod.build('--pin')
  expect(mod.build().status).toBe(0)
  expect(mod.read('README.md')).toMatch(/\*\*L1\*\*[^]*`TOKEN`/)
})

test('code that outgrows its pinned budget fails the build, and pinning again does not hide it', async () => {
  const mod = await makeMod()
  mod.build('--pin')
  const { modyard } = JSON.parse(mod.read('package.json'))
  expect(modyard).toMatchObject({ budgetKb: 3, options: { size: { default: 3 } } })

  await mod.write({ 'src/register.ts': source(`$.ui.log('${'x'.repeat(9000)}')`) })
  for (const failed of [mod.build(), mod.build('--pin')]) {
    expect(failed.status).toBe(1)
    expect(failed.stderr).toMatch(/its budget is 3 kB.*set "budgetKb" to 1\d in .*package\.json/)
  }
})

test('an import that cannot be bundled fails the build', async () => {
  const mod = await makeMod()
  await mod.write({
    'src/register.ts': `import 'node:fs'\nexport function register() {}`,
  })
  expect(mod.build('--pin')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('node:fs'),
  })
})

test("a mod's own state keys are declared to the validator, and no other plugin's", async () => {
  const mod = await makeMod()
  await mod.write({
    'src/register.ts': source(`await $.state.set({ plugin: 'demo', key: 'demo.count' }, 1)`),
    'src/state.d.ts': `import type { Count } from './count.js'
declare module 'claude-code' {
  interface PluginState { demo: { 'demo.count': Count }; other: { 'other.count': Count } }
}`,
  })
  expect(mod.build('--pin')).toMatchObject({ status: 0, stderr: '' })
  expect(mod.read('hooks/state.d.ts')).not.toContain('other')
})
