import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'

import { createProject, startSession, tool } from '@modyard/testing'
import { expect, test } from 'vitest'

const FILE = '~/.claude/chrome-browsers.json'
const PROFILES = '{ "default": "work", "browsers": { "work": "id-work", "home": "id-home" } }'

async function open(profiles, server = 'claude_in_chrome') {
  const project = createProject({
    files: { '~/connected.json': '["id-home","id-work"]', ...(profiles && { [FILE]: profiles }) },
  })
  const args = [`${import.meta.dirname}/fixtures/chrome-server.mjs`]
  const mcpServers = { [server]: { command: process.execPath, args } }
  const session = await startSession({ project, plugins: ['.'], mcpServers, subscription: 'team' })
  const navigate = tool(`mcp__${server}__navigate`, { url: 'page' })
  return { session, project, visit: async () => (await session.call(navigate)).text }
}

test('calls go to the default, then to what the user or the model chooses', async () => {
  const { session, visit } = await open(PROFILES)
  expect(await visit()).toBe('id-work opened page')
  expect(session.requests[0].text).toContain('work = id-work; home = id-home')

  expect(await session.command('/chromep Home')).toBe('Browser calls now go to home.')
  expect(await visit()).toBe('id-home opened page')

  await session.call(tool('mcp__claude_in_chrome__select_browser', { deviceId: 'id-work' }))
  expect(await visit()).toBe('id-work opened page')
  expect((await session.prompt('Hello')).requests[0].news).not.toContain('chrome-switch')
  session.assertCacheSafe()

  await session.compact()
  expect((await session.prompt('Hello')).requests[0].text).toContain('work = id-work')
})

test('the chosen profile outlasts a reload, also one after /clear', async () => {
  const { session, visit } = await open(PROFILES)
  async function reload() {
    appendFileSync(`${session.plugins[0].dir}/hooks/register.js`, '\n// A new release\n')
    await session.control({ subtype: 'reload_plugins' })
  }
  await session.command('/chromep home')
  await reload()
  expect(await visit()).toBe('id-home opened page')
  await session.clear()
  await reload()
  expect(await visit()).toBe('id-home opened page')
})

test('a profile that is not connected stops the call, also when it drops out later', async () => {
  const { session, project, visit } = await open(PROFILES)
  expect(await visit()).toBe('id-work opened page')
  project.write('~/connected.json', '["id-home"]')
  expect(await visit()).toMatch(
    /chrome-switch: the Chrome profile "work" is not connected.*\/chromep/,
  )
  expect(await session.command('/chromep')).toMatch(/work · default · selected · not connected/)

  project.write('~/connected.json', '["id-home","id-work"]')
  expect(await visit()).toBe('id-work opened page')
})

test('the profile is selected again after the extension has forgotten it', async () => {
  const { session, visit } = await open(PROFILES)
  await session.call(tool('mcp__claude_in_chrome__reconnect', {}))
  expect(await visit()).toBe('id-work opened page')
})

test('with no file it does nothing, and pick, map and default write one', async () => {
  const { session, project, visit } = await open()
  expect(await visit()).toBe('id-home opened page')
  expect(session.requests[0].text).not.toContain('chrome-switch:')
  expect(await session.command('/chromep map work')).toMatch(/^Pick a browser first/)

  expect(await session.command('/chromep')).toContain('2. Browser 2 (id-work)')
  project.write('~/connected.json', '["id-work","id-home"]')
  await session.command('/chromep pick 2')
  await session.command('/chromep map 仕事')
  await session.command('/chromep default 仕事')
  expect(JSON.parse(project.read(FILE))).toEqual({ default: '仕事', browsers: { 仕事: 'id-work' } })
  expect(await session.command('/chromep pick 3')).toMatch(/no browser 3/)
  expect(await session.command('/chromep other')).toMatch(/No profile is labelled "other"/)
})

test("a file keeps the user's comments, and a broken one is reported and never overwritten", async () => {
  const typed =
    '\uFEFF{\r\n  // mine\r\n  "default": "Work",\r\n  "browsers": { "work": " id-work ", },\r\n}\r\n'
  const { session, project, visit } = await open(typed)
  expect(await visit()).toBe('id-work opened page')
  await session.command('/chromep pick 1')
  await session.command('/chromep map home')
  expect(project.read(FILE)).toMatch(/^\uFEFF\{\r\n {2}\/\/ mine\r\n[^]*"home": "id-home"/)

  for (const [broken, fault] of [
    ['{\n"default": "work"\n"browsers": {}}', /chrome-browsers.json:3: comma expected/],
    ['{ "default": "gone", "browsers": {} }', /the default, "gone", is not in "browsers"/],
    ['{ "Default": "work" }', /"Default" is misspelt/],
  ]) {
    project.write(FILE, broken)
    expect(await visit()).toMatch(fault)
    expect(await session.command('/chromep map other')).toMatch(fault)
    expect(project.read(FILE)).toBe(broken)
  }
})

test('labels at the top of a UTF-16 file count, under either name of the server', async () => {
  const { session, project, visit } = await open(undefined, 'claude-for-chrome')
  writeFileSync(project.path(FILE), '\uFEFF{ "_note": "mine", "work": "id-work" }', 'utf16le')
  expect(await visit()).toBe('id-work opened page')
  await session.command('/chromep pick 1')
  await session.command('/chromep map home')
  expect(JSON.parse(readFileSync(project.path(FILE), 'utf16le').slice(1))).toEqual({
    _note: 'mine',
    work: 'id-work',
    home: 'id-home',
    default: 'work',
  })
})

test('off leaves the browser to the extension, and tells the model nothing', async () => {
  const { session, visit } = await open(PROFILES)
  expect(await session.command('/chromep status')).toBe('On: browser calls go to work.')
  await session.command('/chromep off')
  expect(await visit()).toBe('id-home opened page')
  expect(session.requests[0].text).not.toContain('id-work')
})
