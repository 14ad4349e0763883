import { readFileSync, rmSync } from 'node:fs'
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

  const configOf = name => ({ [`${name}@modyard`]: { options: { own: `${name}'s` } } })
  const settings = JSON.parse(project.read('~/.claude/settings.json'))
  const rest = { ...configOf('fable-pin'), ...configOf('money-band') }
  project.write(
    '~/.claude/settings.json',
    JSON.stringify({ ...settings, pluginConfigs: { ...configOf('copy-band'), ...rest } }),
  )
  async function savedBy(...names) {
    const { stdout } = await modyard('uninstall', ...names, '--yes')
    return JSON.parse(readFileSync(/saved in (.*?\.json)/.exec(stdout)[1], 'utf8')).pluginConfigs
  }
  expect(await savedBy('copy-band')).toEqual(configOf('copy-band'))
  expect(project.exists(`${PLACE}/copy-band`)).toBe(false)
  expect(await pinStatus(project)).toContain('Off: subagents')
  project.write('~/.claude/modyard/saved', 'kept')
  expect(await savedBy()).toEqual(rest)
  expect([PLACE, '~/.claude/modyard/saved'].map(path => project.exists(path))).toEqual([
    false,
    true,
  ])
  expect((await run('claude', ['plugin', 'marketplace', 'list'])).stdout).not.toContain('modyard')
  await modyard('install', 'fable-pin', '--yes')
  expect(await pinStatus(project)).toContain('Off: subagents')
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

test('lines break between words in a terminal', () => {
  expect(wrapped(['  desk: write or delete files', ''], 24)).toEqual([
    '  desk: write or\n    delete files',
    '',
  ])
})

test('the doctor names what keeps a plugin from loading, by the settings that the host reads', async () => {
  const optionsFor = options => ({ pluginConfigs: { 'essentials@modyard': { options } } })
  const { project, modyard, run } = projectWith({
    // The host takes no option from a project, and the local file from the repository's top.
    'sub/.claude/settings.json': JSON.stringify(optionsFor({ receipt: 5 })),
    '.claude/settings.local.json': '',
  })
  project.git('init')
  const problems = async () =>
    JSON.parse((await run(process.execPath, [BIN, 'doctor', '--json'], 'sub')).stdout).problems
  expect(await problems()).toEqual([expect.stringContaining('modyard install')])
  await modyard('install', 'essentials', '--yes')
  expect(await problems()).toEqual([])
  expect((await modyard('uninstall', 'receipt', '--yes')).stderr).toContain('/modyard off NAME')

  const settings = JSON.parse(project.read('~/.claude/settings.json'))
  const setOptions = options =>
    project.write(
      '~/.claude/settings.json',
      JSON.stringify({ ...settings, ...optionsFor(options) }),
    )
  setOptions({ merge_gate: 'false', merge_gate_trunk: ['main', 'dev'], cache_meter_cacheTtl: 60 })
  project.write(
    '.claude/settings.local.json',
    '{ "disableAllHooks": true, "env": { "CLAUDE_MODS_DISABLE": "receipt" } }',
  )
  expect(await problems()).toEqual([
    expect.stringContaining('"disableAllHooks"'),
    expect.stringContaining('turns off: receipt'),
    expect.stringContaining('must be a boolean, as in "merge_gate": false'),
    expect.stringContaining('must be a string, as in "merge_gate_trunk": "main,dev"'),
    expect.stringContaining('Make it one of auto, 5m, 1h'),
  ])
})
