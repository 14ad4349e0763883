import { bash, createProject, openTerminal, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

import { rowsOf } from '../src/front-door/overview.js'
import { appendEntry } from '../src/runtime/log.js'
import { alpha, suite } from './mods.js'

const files = { 'a.txt': 'a', '~/other/b.txt': 'b' }

test('it lists each mod, a lone one too, with what it did in this session', async () => {
  const plugins = [{ ...suite, options: { keeper: false } }, alpha]
  const session = await startSession({ files, plugins })
  await session.prompt('Go', [bash('echo risky'), bash('echo not-beta')])
  expect((await session.command('/modyard')).split('\n').slice(1, -1)).toEqual([
    'off  keeper           off in /config',
    'on   beta    /beta    stopped 2, asked 1',
    'on   alpha   /alpha   asked 1',
  ])
  expect(await session.command('/modyard off alpha')).toBe('alpha is off in this project.')
  expect(await session.command('/alpha')).toContain('Elsewhere it is on.')
  expect(await session.command('/modyard on keeper')).toContain('off in /config')
  expect(await session.command('/modyard on gamma')).toContain('The mods are keeper, beta, alpha.')
  await session.clear()
  expect(await session.command('/modyard')).not.toContain('stopped')
})

test('a count that the log may have cut short, and a text that it did, say so', async () => {
  let log = []
  const saved = { update: async change => (log = change(log)) }
  for (let at = 0; at < 200; at++) {
    const kind = at % 2 ? 'masked' : 'model'
    await appendEntry(saved, { at, session: 's', mod: 'beta', kind, text: 'word '.repeat(at) })
  }
  const activity = startedAt =>
    rowsOf([{ name: 'beta', problems: [] }], log, { id: 's', startedAt })[0].activity
  expect([0, 51].map(activity)).toEqual([
    'masked 75+, 75+ model calls',
    'masked 75, 75 model calls',
  ])
  expect([log[0], log[149]].map(({ text }) => text.endsWith('…'))).toEqual([false, true])
})

test("the log is this project's, from any session, as text and as JSON", async () => {
  const project = createProject({ files })
  const first = await startSession({ project, plugins: [suite] })
  await first.call(bash('echo not-beta'))
  await first.close()
  const [here, elsewhere] = await Promise.all(
    ['.', '~/other'].map(cwd => startSession({ project, cwd, plugins: [suite] })),
  )
  expect(await here.command('/modyard log')).toMatch(
    /\n\d\d:\d\d beta stopped: use another word\.$/,
  )
  expect(await here.command('/beta log')).toContain('beta stopped')
  const { text } = await here.prompt('/modyard log json')
  expect(JSON.parse(text.split('\n')[1]).entries).toMatchObject([
    { mod: 'beta', kind: 'stopped', session: first.id },
  ])
  expect(await elsewhere.command('/modyard log')).toBe('Nothing has been logged in this project.')
})

test('the pane switches a mod, and the log takes back an "always"', async () => {
  const terminal = await openTerminal({ files, plugins: [suite] })
  await terminal.command('/modyard')
  await terminal.waitFor('esc to close')
  await terminal.press('tab', 'enter')
  await terminal.waitFor('off  keeper')
  await terminal.click('on   beta')
  await terminal.waitFor('off  beta')
  await terminal.press('escape')
  await terminal.waitForAbsence('off  beta')
  const turn = terminal.prompt('Go', [bash('echo risky not-beta')])
  await terminal.answer('Always in this project')
  expect((await turn).results[0].isError).toBe(false)

  const later = await startSession({ project: terminal.project, plugins: [suite] })
  expect(await later.command('/modyard log')).toContain('1. alpha: risk (always)')
  expect(await later.command('/modyard forget 1')).toBe('alpha will ask again about: risk')
  expect((await later.call(bash('echo risky'))).isError).toBe(true)
})

test('a pane that the terminal cuts short says how many mods are below', async () => {
  const terminal = await openTerminal({ plugins: [suite, alpha], fullscreen: false, rows: 15 })
  await terminal.command('/modyard')
  const [, below] = /↓ (\d) more · Tab/.exec(await terminal.waitFor('more · Tab'))
  expect(Number(below) + terminal.text.match(/on {3}\w+/g).length).toBe(3)
  await terminal.press('down', 'down')
  await terminal.waitFor('on   alpha')
})

test('the doctor names a mod that did not start, and the limits of a Team account', async () => {
  const plugins = [{ ...suite, options: { beta_isBroken: true } }]
  const session = await startSession({ files, plugins, subscription: 'team', allowFaults: true })
  expect(await session.command('/modyard doctor')).toMatch(
    /- beta: .*did not start: no start\n.*is managed/,
  )
  const well = await startSession({ files, plugins: [suite] })
  expect(await well.command('/modyard doctor')).toMatch(
    /^Nothing keeps the mods from working, on [^\n]+$/,
  )
})
