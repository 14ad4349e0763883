import { appendFileSync } from 'node:fs'

import { fuse } from '@modyard/build'
import { createProject, findHost, openTerminal, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

// A zone in which it is about noon, so that no test runs over midnight.
const hoursBehind = new Date().getUTCHours() - 12
const env = { TZ: `Etc/GMT${hoursBehind < 0 ? '' : '+'}${hoursBehind}` }

function syncedAgo(days) {
  return `\uFEFF${JSON.stringify({ version: 1, last: new Date(Date.now() - days * 86_400_000), durationsMs: [130_000] })}\r\n`
}

// It publishes before notices has started.
const backup = {
  name: 'backup',
  manifest: { types: './state.d.ts' },
  files: {
    'state.d.ts':
      "export {}\ndeclare module 'claude-code' { interface PluginState { backup: { 'notices.published': unknown } } }",
  },
  source: `export function register(on) {
    on('session.start', {}, async ($, e, next) => {
      await $.command.register({ name: 'backup', description: 'Back up' })
      await $.state.set({ plugin: 'backup', key: 'notices.published' }, [{ id: 'due', text: 'A backup is due', command: '/backup all now', label: 'Back up' }])
      return next(e)
    })
    on('command.run', { command: 'backup' }, async ($, e) => {
      await $.state.set({ plugin: 'backup', key: 'notices.published' }, [])
      $.ui.log('Backed up ' + e.args)
      return {}
    })
  }`,
}

test('the most urgent notice has the row, the toast and Tab, and its buttons work', async () => {
  const terminal = await openTerminal({
    plugins: [backup, '.', { path: '../desk', options: { home: '~/notes' } }],
    env,
    files: { '~/notes/.desk/sync.json': syncedAgo(8) },
  })
  await terminal.waitFor(
    'Last sync 8 days ago, usually 2m 10s · +1 more  [ Sync now ]  [ Tomorrow ]',
  )
  await terminal.until(() => terminal.text.match(/Last sync 8/g).length === 2)
  await terminal.waitFor(/❯.\/\w+:sync/)
  await terminal.picture('picture.png', { from: 'Sync now' })
  await terminal.type('1')
  await terminal.waitFor(/❯.1$/m)
  await terminal.press('backspace')
  await terminal.command('/notices off')
  await terminal.waitForAbsence('Sync now')
  await terminal.command('/notices on')
  await terminal.waitFor('Sync now')
  await terminal.click('Sync now')
  await terminal.waitForRequest({ text: "Sync the user's desk" })
  await terminal.waitFor('OK.')
  await terminal.waitFor('Sync now')
  await terminal.click('Tomorrow')
  await terminal.waitFor('A backup is due  [ Back up ]')
  await terminal.waitFor(/❯.\/backup all now/)
  await terminal.press('tab', 'enter')
  await terminal.waitFor('Backed up all now')
  expect(await terminal.waitForAbsence('A backup is due')).not.toContain('Tomorrow')
})

test('a hint is only the suggestion', async () => {
  const terminal = await openTerminal({
    plugins: ['.'],
    env,
    files: { '~/desk/.desk/sync.json': syncedAgo(3) },
  })
  await terminal.waitFor(/❯.\/\w+:sync/)
  expect(terminal.text).not.toContain('Tomorrow')
})

test("a notice runs although the host is slow to take the command's reply", async () => {
  const source = `export function register(on) {
    on('session.surfaces', {}, async ($, e, next) => { await $.clock.sleep(200); return next(e) })
  }`
  const session = await startSession({ plugins: ['.', backup, { name: 'slow', source }], env })
  await session.command('/notices run backup:due')
  await session.until(() => session.logs.some(line => /Backed up|did not run/.test(line)))
  expect(session.logs.join()).toContain('Backed up all now')
})

test('/notices lists, runs and snoozes, and a snooze holds in every session until the next day', async () => {
  const project = createProject({
    files: { 'knowledge/raw/user/feedback.md': '## 2020-01-01T00:00:00Z\r\n\r\nOld' },
  })
  const session = await startSession({ project, plugins: ['.', backup], env })
  expect(await session.command('/notices')).toMatch(
    /^1. sync: Never synced: notes have waited \d+ days. Runs \/\w+:sync\n2. backup:due: A backup/,
  )
  project.write('.desk/sync.json', syncedAgo(2))
  expect(await session.command('/notices run 7')).toBe(
    'There is no notice "7".\n1. backup:due: A backup is due. Runs /backup all now',
  )
  await session.command('/notices run BACKUP:due')
  await session.until(() => session.logs.join().includes('Backed up all now'))
  project.write('.desk/sync.json', syncedAgo(5))
  expect(await session.command('/notices snooze')).toBe(
    'Snoozed until tomorrow: Last sync 5 days ago, usually 2m 10s',
  )

  const dayAway = {
    TZ:
      hoursBehind > 0
        ? `Etc/GMT${hoursBehind - 13}`
        : hoursBehind < 0
          ? `Etc/GMT+${hoursBehind + 13}`
          : 'Etc/GMT-13',
  }
  const [same, other] = await Promise.all(
    [env, dayAway].map(zone => startSession({ project, plugins: ['.'], env: zone })),
  )
  expect(await same.command('/notices')).toContain('(snoozed until tomorrow)')
  expect(await other.command('/notices')).toMatch(/Runs \/\w+:sync$/)
  expect(session.requests).toEqual([])
})

test('a notice is heard by a suite that starts later, and outlives /clear and a reload', async () => {
  const project = createProject()
  const suite = project.path('~/suite')
  await fuse({ name: 'suite', version: '1.0.0', description: 'One mod', members: ['.'] }, suite)
  const session = await startSession({ project, plugins: [backup, suite], subscription: 'team' })
  await session.clear()
  appendFileSync(`${session.plugins[1].dir}/hooks/register.js`, '\n// A new release\n')
  await session.command('/reload-plugins')
  await session.until(() => session.debugLog.match(/suite@inline session\.start settled/g)?.[1])
  expect(await session.command('/notices')).toContain('backup:due')
})

test("a newer version in the marketplace's local copy is a notice, until its button installs it", async () => {
  const manifest = (name, version) => ({
    [`~/market/${name}/.claude-plugin/plugin.json`]: JSON.stringify({ name, version }),
  })
  const project = createProject({
    files: {
      '~/market/.claude-plugin/marketplace.json': JSON.stringify({
        name: 'market',
        owner: { name: 'Market' },
        plugins: ['tally', 'plain'].map(name => ({ name, source: `./${name}` })),
      }),
      ...manifest('tally', '0.9.0'),
      ...manifest('plain', '0.9.0'),
      '~/market/tally/hooks/hooks.json': '{ "modules": ["./register.js"] }',
      '~/market/tally/hooks/register.js':
        "export function register(on) { on('turn.start', ($, e, next) => next(e)) }",
    },
  })
  project.exec(findHost(), 'plugin', 'marketplace', 'add', project.path('~/market'))
  for (const name of ['tally', 'plain'])
    project.exec(findHost(), 'plugin', 'install', `${name}@market`)
  project.write({ ...manifest('tally', '0.10.0'), ...manifest('plain', '0.10.0') })
  const terminal = await openTerminal({ project, plugins: ['.'] })
  await terminal.waitFor('Update: tally 0.10.0 (you have 0.9.0)  [ Update all ]')
  await terminal.click('Update all')
  await terminal.waitFor('Updated 1 marketplace')
  await terminal.waitForAbsence('you have')
  expect(project.read('~/.claude/plugins/installed_plugins.json')).toContain('0.10.0')
})
