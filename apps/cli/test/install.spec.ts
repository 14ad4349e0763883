import { join } from 'node:path'

import { startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

import { projectWith, WORKSPACE } from './command-line.js'

const PLACE = '~/.claude/modyard/marketplace/plugins'

async function pinStatus(project, line = '/fable-pin') {
  const session = await startSession({ project })
  return session.command(line).finally(() => session.close())
}

test('it changes nothing for a wrong name, no name, no yes or an old Claude Code', async () => {
  const { project, modyard } = projectWith()
  expect((await modyard('install', 'esentials', '--yes')).stderr).toMatch(
    /not a Modyard plugin.*essentials/,
  )
  expect((await modyard('install')).stderr).toContain('  receipt: ')
  const unasked = await modyard('install', 'receipt')
  expect(unasked).toMatchObject({ code: 2, stdout: expect.stringContaining('receipt (L') })
  expect(unasked.stderr).toContain('Add --yes')
  project.stub('claude', 'echo "2.1.300 (Claude Code)"')
  expect((await modyard('install', 'receipt', '--yes')).stderr).toContain('claude update')
  expect(project.exists('~/.claude/modyard')).toBe(false)
})

test('a plugin that was installed from a clone comes along, and its data outlives an update', async () => {
  const { project, run, modyard } = projectWith()
  await run('claude', ['plugin', 'marketplace', 'add', join(WORKSPACE, 'apps/marketplace/dist')])
  await run('claude', ['plugin', 'install', 'fable-pin@modyard'])
  await pinStatus(project, '/fable-pin off')

  expect((await modyard('install', 'Copy-Band@modyard', '--yes')).stdout).toContain(
    'Installed copy-band.',
  )
  project.write(`${PLACE}/fable-pin/hooks/register.js`, 'an older one')
  expect((await modyard('update', '--yes')).stdout).toMatch(/Updated .*fable-pin/)
  expect(await pinStatus(project)).toContain('Off: subagents')

  await modyard('uninstall', 'copy-band', '--yes')
  expect(project.exists(`${PLACE}/copy-band`)).toBe(false)
  expect(await pinStatus(project)).toContain('Off: subagents')
  project.write('~/.claude/modyard/saved', 'kept')
  expect(await modyard('uninstall', '--yes')).toMatchObject({ code: 0 })
  expect([PLACE, '~/.claude/modyard/saved'].map(path => project.exists(path))).toEqual([
    false,
    true,
  ])
  expect((await run('claude', ['plugin', 'marketplace', 'list'])).stdout).not.toContain('modyard')
})

test('the doctor names what keeps a plugin from loading', async () => {
  const { project, modyard, json } = projectWith()
  expect((await json('doctor')).problems).toEqual([expect.stringContaining('modyard install')])
  await modyard('install', 'essentials', '--yes')
  expect(await modyard('doctor')).toMatchObject({ code: 0 })

  const settings = JSON.parse(project.read('~/.claude/settings.json'))
  const pluginConfigs = { 'essentials@modyard': { options: { merge_gate: 'false' } } }
  project.write('~/.claude/settings.json', JSON.stringify({ ...settings, pluginConfigs }))
  project.write(
    '.claude/settings.json',
    '{ "disableAllHooks": true, "env": { "CLAUDE_MODS_DISABLE": "receipt" } }',
  )
  expect((await json('doctor')).problems).toEqual([
    expect.stringContaining('"disableAllHooks"'),
    expect.stringContaining('turns off: receipt'),
    expect.stringContaining('must be a boolean, as in "merge_gate": true'),
  ])
})
