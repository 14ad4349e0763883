import { startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

import { projectWith } from './command-line.js'

const ID = 'file-tree@modyard'
const SETTINGS = '~/.claude/settings.json'

/** Each `pluginConfigs`, whether the host then loads the plugin, and what the doctor says. */
const CONFIGS = [
  [{ [ID]: { options: { duel: false, background: '' } } }, true],
  [null, false, /ignores all of .* "pluginConfigs" is null.* as in \{ "essentials@modyard"/],
  [{ other: null }, false, /ignores all of .* > "other" is null.* as in \{ "options": \{\} \}/],
  [{ [ID]: { options: [] } }, false, /ignores all of .* > "options" is \[\]/],
  [{ [ID]: { options: { duel: null } } }, false, /ignores all of .* > "duel" is null.* as in/],
  [{ [ID]: { mcpServers: { a: { b: null } } } }, false, /ignores all of .* > "b" is null/],
  [{ [ID]: { options: { duel: 'no' } } }, false, /must be a boolean, as in "duel": false/],
  [
    { [ID]: { options: { cover_frame: false } } },
    true,
    /no option "cover_frame".* Write "coverFrame"/,
  ],
  [{ [ID]: { options: { duell: false } } }, true, /no option "duell".* one of background, /],
  [{ [ID]: { duel: false } }, true, /does not get .*\{ "options": \{ "duel": false \} \}/],
  [{ 'file-tree': { options: { duel: 'no' } } }, true, /does not get .*"file-tree@modyard": \{/],
]

test('the doctor says of each pluginConfigs what the host does with it', async () => {
  const { project, modyard, json } = projectWith()
  await modyard('install', 'file-tree', '--yes')
  const settings = JSON.parse(project.read(SETTINGS))
  for (const [pluginConfigs, loads, ...problems] of CONFIGS) {
    project.write(SETTINGS, JSON.stringify({ ...settings, pluginConfigs }))
    const session = await startSession({ project, allowFaults: true })
    const isLoaded = await session.command('/files status').then(Boolean, () => false)
    await session.close()
    expect({ pluginConfigs, isLoaded, problems: (await json('doctor')).problems }).toEqual({
      pluginConfigs,
      isLoaded: loads,
      problems: problems.map(problem => expect.stringMatching(problem)),
    })
  }
}, 120_000)

test('settings in UTF-16 are a problem only where the host does not read them', async () => {
  const { project, modyard, json } = projectWith()
  await modyard('install', 'file-tree', '--yes')
  const bytes = Buffer.from(`\uFEFF${project.read(SETTINGS)}`, 'utf16le')
  project.write(SETTINGS, bytes)
  expect((await json('doctor')).problems).toEqual([])
  project.write(SETTINGS, bytes.swap16())
  expect((await json('doctor')).problems[0]).toContain('big-endian UTF-16')
})

test('an option that a mod reads by itself is no problem, and a stray comma is the only one', async () => {
  const { project, modyard, json } = projectWith()
  await modyard('install', 'essentials', 'money-band', '--yes')
  const pluginConfigs = {
    'money-band@modyard': { options: { efTarget: 20_000 } },
    'essentials@modyard': { options: { usage_band_rate: 1.3, scope_guard_limit: 8 } },
  }
  const text = JSON.stringify({ ...JSON.parse(project.read(SETTINGS)), pluginConfigs })
  project.write(SETTINGS, text)
  expect((await json('doctor')).problems).toEqual([])
  project.write(SETTINGS, text.replace(/\}$/, ',}'))
  expect((await json('doctor')).problems).toEqual([expect.stringContaining('Make it valid JSON')])
})
