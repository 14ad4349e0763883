import { expect, test } from 'vitest'

import { disables } from '../src/enabled.js'
import { hintOf, isTooOld, replyTo } from '../src/index.js'

const echo = label => ({ does: `does ${label}`, run: rest => `${label}:${rest}` })
const commands = {
  '': echo('bare'),
  log: echo('log'),
  'mode ask|warn': echo('mode'),
  'add <text>': echo('add'),
  'list [filter]': echo('list'),
  '<n>': { does: 'sets', run: rest => (/^\d+$/.test(rest) ? `n:${rest}` : undefined) },
  break: { does: 'throws', run: () => Promise.reject(new Error('no disk')) },
}
const reply = args => replyTo({ command: 'x', args }, commands)

test.each([
  ['', 'bare:'],
  ['  LOG ', 'log:'],
  ['Mode   WARN', 'mode:warn'],
  ['add Two  words\nand a line', 'add:Two  words\nand a line'],
  ['list', 'list:'],
  ['list Abc', 'list:Abc'],
  ['12', 'n:12'],
  ['break', '/x failed: no disk'],
  ['add \u001B[31mred\u0007', 'add:red'],
])('%j is answered with %j', async (args, expected) => {
  expect(await reply(args)).toBe(expected)
})

test.each(['log more', 'mode', 'mode block', 'add', 'twelve', 'constructor'])(
  '%j gets the usage',
  async args => {
    expect(await reply(args)).toMatch(
      /^Usage:\n {2}\/x +does bare\n[^]*\/x mode ask\|warn {2}does mode/,
    )
  },
)

test('the hint lists each word once', () => {
  expect(hintOf(commands)).toBe('[log|mode|add|list|<n>|break]')
})

test.each([
  ['all', true],
  ['ALL', true],
  ['desk, Receipt', true],
  ['receipts', false],
  ['', false],
  [undefined, false],
])('CLAUDE_MODS_DISABLE=%s turns receipt off: %s', (list, expected) => {
  expect(disables(list, 'receipt')).toBe(expected)
})

test.each([
  ['2.1.99', true],
  ['2.1.353', true],
  ['2.1.354', false],
  ['2.1.1000', false],
  ['2.2.0-dev.1', false],
])('Claude Code %s is too old: %s', (version, expected) => {
  expect(isTooOld(version)).toBe(expected)
})
