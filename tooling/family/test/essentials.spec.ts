import { join } from 'node:path'

import { WORKSPACE } from '@modyard/mod-list'
import { bash, edit, findHost, openTerminal, read, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

import { ACCOUNT, commandsOf, createShop, essentials, expectCalm, FIX, VERDICT } from './family.js'

const { dir: path, members } = essentials
const KERNEL = { 'KERNEL.md': '# Kernel\n\n- R1: no global clock | tells: /setInterval/\n' }

function switchedOff(mods) {
  const options = Object.fromEntries(mods.map(({ name }) => [name.replaceAll('-', '_'), false]))
  return [{ path, options }]
}

/** The rows between the turn's footer and the prompt's frame, less a pane and the host's hint. */
function bandRows({ lines }) {
  const footer = lines.findLastIndex(line => line.includes('npm test passed'))
  const frame = lines.findLastIndex(line => line.startsWith('❯')) - 1
  return lines.slice(footer + 1, frame).filter(line => /^\S/.test(line))
}

test('at rest its bands take two rows, wide or narrow', async context => {
  const terminal = await openTerminal({
    ...ACCOUNT,
    project: await createShop(context, KERNEL),
    plugins: [path],
    columns: 160,
    rows: 45,
  })
  await terminal.prompt('Count quantities in the cart total', FIX)
  // The host opens a pane of its own. None of ours opens by itself.
  await terminal.waitFor('/diff to close')
  expect(terminal.text).not.toContain('to review')
  await terminal.waitFor('scope 2/4')
  await expectCalm(terminal)
  await expect.poll(() => bandRows(terminal), { timeout: 30_000 }).toHaveLength(2)
  await terminal.command('/diff')
  await terminal.prompt('Test it again', [bash('echo >> README.md'), bash('npm test')])
  await terminal.resize(80, 24)
  await terminal.waitFor(/scope 1\/4[^]*1\/3|1\/3[^]*scope 1\/4/)
  await expectCalm(terminal)
  expect(bandRows(terminal), terminal.text).toHaveLength(2)
})

test('it flags a claim that nothing backs, and asks before a wipe', async context => {
  const project = await createShop(context)
  const terminal = await openTerminal({ project, plugins: [path], columns: 110, rows: 42 })
  await terminal.prompt('Count quantities in the cart total', [
    read('src/cart.js'),
    edit('src/cart.js', 'item.price', 'item.price * item.n'),
    'Fixed, and all tests pass.',
  ])
  project.write({ 'src/checkout.js': 'export const steps = 2\n', 'notes.md': 'An afternoon.\n' })
  await terminal.send('Try another way', [bash('git reset --hard && git clean -fd')])
  await terminal.waitFor(/is unverified[^]*your changes to 1 file: src\/checkout.js[^]*notes.md/)
  await terminal.press('down')
  await terminal.picture(join(WORKSPACE, 'docs/picture.png'), {
    from: 'Count quantities',
    to: 'Type something',
  })
  await terminal.answer('No')
  await terminal.waitForIdle()
  expect(project.read('notes.md')).toBe('An afternoon.\n')
})

test("each member's option takes away that member and no other", async context => {
  const project = await createShop(context)
  const all = members.flatMap(commandsOf)
  // The binary digits of a member's number say in which sessions it is off, so no two are alike.
  for (let digit = 1; digit <= members.length; digit *= 2) {
    const off = members.filter((_, at) => (at + 1) & digit)
    const session = await startSession({ project, plugins: switchedOff(off) })
    const missing = all.filter(command => !session.commands.includes(command))
    expect(missing).toEqual(off.flatMap(commandsOf))
    await session.close()
  }
})

test('with every member off, the model hears of none and nothing is stopped', async context => {
  const project = await createShop(context, KERNEL)
  const session = await startSession({ project, plugins: switchedOff(members) })
  await session.prompt('Ship it', [bash('wrangler deploy'), bash('git push origin main')])
  const { text, tools } = session.requests.at(-1)
  expect(members.filter(({ name }) => text.includes(`${name}:`))).toEqual([])
  expect(tools).not.toContain('goal_progress')
  expect(session.toasts).toEqual([])
})

/** Half of the members, with usage-band and without cache-meter: they share two figures. */
const HALF = members.filter(
  ({ name }, at) => name === 'usage-band' || (name !== 'cache-meter' && at % 2 === 0),
)

test.concurrent.for([
  { which: 'usage-band', alone: HALF },
  { which: 'cache-meter', alone: members.filter(member => !HALF.includes(member)) },
])('$which and others, installed alone as well, each act once', async ({ alone }, context) => {
  const terminal = await openTerminal({
    context,
    ...ACCOUNT,
    project: await createShop(context, KERNEL),
    plugins: [path, ...alone.map(({ dir }) => dir)],
    columns: 120,
    rows: 40,
    env: { CLAUDE_CODE_PLUGIN_DIR_WATCH: '0' },
  })
  await terminal.prompt('Count quantities', [bash('wrangler deploy'), ...FIX])
  await terminal.waitFor('npm test passed')
  await terminal.waitFor('scope 2/4')
  await expectCalm(terminal)
  expect(terminal.text.match(/npm test passed/g)).toHaveLength(1)

  const { text, tools } = terminal.requestsOf('main').at(-1)
  expect(tools.filter(name => name.endsWith('goal_progress'))).toHaveLength(1)
  for (const told of [/scope-guard:/g, /no global clock/g, VERDICT]) {
    expect(text.match(told), String(told)).toHaveLength(1)
  }
  expect(terminal.debugLog).not.toMatch(/already registered/)
})

// The host keeps an unchanged module through a reload, unless its text has `import` before a `(`.
test('when a lone copy comes or goes in mid-session, the suite asks for a restart', async context => {
  const project = await createShop(context)
  project.env.CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC = '1'
  const plugin = (...args) => project.run(findHost(), 'plugin', ...args)
  await plugin('marketplace', 'add', join(path, '../..'))
  for (const name of ['essentials', 'merge-gate']) await plugin('install', `${name}@modyard`)
  const session = await startSession({ project })
  await session.prompt('Hello')
  await plugin('uninstall', 'merge-gate@modyard')
  await plugin('install', 'receipt@modyard')
  await session.control({ subtype: 'reload_plugins' })
  const asks = () => session.logs.filter(line => line.includes('restart'))
  await session.until(() => asks().length > 1)
  expect(asks()).toEqual([
    'merge-gate is no longer installed alone, and may be off until you restart Claude Code.',
    'receipt is now installed alone too, and may act twice until you restart Claude Code.',
  ])
})

test("file-tree's pane waits to be asked for, and has no duel", async () => {
  const files = { 'src/cart.js': '' }
  const terminal = await openTerminal({ plugins: [path], files, columns: 160, rows: 45 })
  await terminal.prompt('Hello')
  expect(terminal.text).not.toContain('▸ src')
  await terminal.command('/files')
  expect(await terminal.waitFor('r: refresh')).not.toContain('<_>')
  await terminal.command('/files off')
  await terminal.waitForAbsence('▸ src')
})
