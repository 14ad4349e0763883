import { rmSync } from 'node:fs'
import { join } from 'node:path'

import { startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

import { wrapped } from '../src/install/wrap.js'
import { BIN, projectWith, WORKSPACE } from './command-line.js'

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

test("another project's plugin is no problem here, and is uninstalled from anywhere", async () => {
  const { project, run, modyard } = projectWith({ '~/other/a': '', '~/gone/a': '' })
  await modyard('install', 'fable-pin,copy-band', '--yes')
  await run('claude', ['plugin', 'uninstall', 'copy-band@modyard'])
  for (const cwd of ['~/other', '~/gone'])
    await run('claude', ['plugin', 'install', 'copy-band@modyard', '--scope', 'project'], cwd)
  rmSync(project.path('~/gone'), { recursive: true })
  expect(await modyard('doctor')).toMatchObject({ code: 0 })
  expect(await modyard('uninstall', '--yes')).toMatchObject({ code: 0 })
  expect(project.read('~/other/.claude/settings.json')).not.toContain('copy-band')
  expect((await run('claude', ['plugin', 'list'])).stdout).not.toContain('@modyard')
})

test('the doctor reads the settings that the host reads, from a subfolder too', async () => {
  const pluginConfigs = { 'fable-pin@modyard': { options: { model: 5 } } }
  const { project, run, modyard } = projectWith({
    'sub/.claude/settings.json': JSON.stringify({ pluginConfigs }),
    '.claude/settings.local.json': '',
  })
  project.git('init')
  await modyard('install', 'fable-pin', '--yes')
  const doctor = () => run(process.execPath, [BIN, 'doctor'], 'sub')
  const start = () => startSession({ project, cwd: 'sub', allowFaults: true })
  expect(await doctor()).toMatchObject({ code: 0 })
  expect(await (await start()).command('/fable-pin status')).toContain('subagents')

  project.write('.claude/settings.local.json', '{ "disableAllHooks": true }')
  expect((await doctor()).stdout).toContain('"disableAllHooks"')
  await expect((await start()).command('/fable-pin status')).rejects.toThrow('fable-pin')
})

test('lines break between words in a terminal', () => {
  expect(wrapped(['  desk: write or delete files', ''], 24)).toEqual([
    '  desk: write or\n    delete files',
    '',
  ])
})

test('the doctor names what keeps a plugin from loading', async () => {
  const { project, modyard, json } = projectWith()
  expect((await json('doctor')).problems).toEqual([expect.stringContaining('modyard install')])
  await modyard('install', 'essentials', '--yes')
  expect(await modyard('doctor')).toMatchObject({ code: 0 })

  const settings = JSON.parse(project.read('~/.claude/settings.json'))
  const pluginConfigs = {
    'essentials@modyard': { options: { merge_gate: 'false', cache_meter_cacheTtl: '60m' } },
  }
  project.write('~/.claude/settings.json', JSON.stringify({ ...settings, pluginConfigs }))
  project.write(
    '.claude/settings.json',
    '{ "disableAllHooks": true, "env": { "CLAUDE_MODS_DISABLE": "receipt" } }',
  )
  expect((await json('doctor')).problems).toEqual([
    expect.stringContaining('"disableAllHooks"'),
    expect.stringContaining('turns off: receipt'),
    expect.stringContaining('must be a boolean, as in "merge_gate": true'),
    expect.stringContaining('Make it one of auto, 5m, 1h'),
  ])
})
