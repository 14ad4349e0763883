import { join } from 'node:path'

import { fuse } from '@modyard/build'
import { openTerminal } from '@modyard/testing'
import { expect, test } from 'vitest'

import { afterBreak, REPLY } from './sessions.js'

const BAND = '../usage-band'
const METER = { path: '../cache-meter', options: { cacheTtl: '1h' } }

async function suite(root: string, members: string[], options = {}) {
  const path = join(root, 'suite')
  await fuse({ name: 'suite', version: '0.1.0', description: 'Costs', members }, path)
  return { path, options }
}

test.each([
  ['alone', async () => [BAND, '.', METER]],
  [
    'fused',
    async root => [await suite(root, [BAND, METER.path, '.'], { cache_meter_cacheTtl: '1h' })],
  ],
  ['part fused', async root => [METER, await suite(root, [BAND, '.'])]],
])('the three cost mods, %s, show each figure once and agree on it', async (_, plugins) => {
  const options = await afterBreak(30)
  const terminal = await openTerminal({ ...options, plugins: await plugins(options.project.root) })
  await terminal.waitFor('Opus 5.6 · ctx 200k/1M 20% · session $1.00')
  await terminal.waitFor(/cache ━+─+ 2\dm · miss \$1.60(?! ·)/)
  expect(terminal.text.match(/ctx 2|session \$/g)).toHaveLength(2)

  await terminal.command('/usage-band off')
  await terminal.waitFor(/miss \$1.60 · ctx .*20% · session \$1.00/)
  await terminal.command('/cache-tax')
  await terminal.waitFor(/Cold price +\$1.60/)
  await terminal.waitFor(/The cache is warm for another 2\dm/)
})

test.skipIf(process.env.MODYARD_SUITE)(
  'installed one by one, the most urgent row is first, whatever their order',
  async () => {
    const source = `export function register(on) {
    on('ui.render', { component: 'AbovePrompt' }, ($, e) => $.ui.resolve(e).Text({ children: ['A stranger'] }))
  }`
    const limits = { fiveHour: { percent: 97, resetsInSeconds: 600 } }
    const plugins = [METER, { name: 'stranger', source }, '.', BAND]
    const terminal = await openTerminal({
      plugins,
      subscription: 'max',
      limits,
      usage: REPLY.usage,
    })
    await terminal.prompt('One')
    await terminal.prompt('Two')
    await terminal.waitFor('Keep warm')
    expect(await terminal.waitFor('5h 97%')).toMatch(/5h 97%.*\n.*Keep warm.*\nA stranger\ncache /)
  },
)
