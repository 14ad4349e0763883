import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

import { bash, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

import { plugin, projectWith, WORKSPACE } from './command-line.js'

const [PIN, TIMER] = ['fable-pin', 'wod-timer'].map(name => join(WORKSPACE, 'packages/mods', name))

const member = (name, code = 'export function start() {}') => ({
  [`${name}/package.json`]: JSON.stringify({ name, version: '1.0.0', description: name }),
  [`${name}/hooks/hooks.json`]: '{}',
  [`${name}/dist/register.js`]: code,
})

test('a suite runs each member, with an option to turn one off, and can be made again', async () => {
  const { project, modyard } = projectWith()
  expect((await modyard('bundle', PIN, '--name', 'mine')).code).toBe(0)
  expect((await modyard('bundle', PIN, TIMER, '--name', 'mine')).code).toBe(0)
  const path = project.path('mine')
  const session = await startSession({ plugins: [{ path, options: { fable_pin: false } }] })
  expect(await session.command('/wod-timer')).toBeTypeOf('string')
  await expect(session.command('/fable-pin')).rejects.toThrow(/fable-pin/)
})

test('all the mods that have hooks fuse, by name, and work in one plugin', async () => {
  const cwd = join(WORKSPACE, 'packages/mods')
  const names = globSync('*/hooks', { cwd }).map(path => path.split(/[/\\]/)[0])
  const { project, modyard } = projectWith()
  expect(await modyard('bundle', ...names)).toMatchObject({ code: 0, stderr: '' })

  const session = await startSession({ plugins: [project.path('suite')], git: true })
  const commands = names.flatMap(
    name =>
      readFileSync(join(cwd, name, 'FOOTPRINT'), 'utf8').match(/(?<=\{command=)[\w-]+/g) ?? [],
  )
  expect(session.commands).toEqual(expect.arrayContaining(commands))
  expect((await session.call(bash('git push origin main'))).text).toContain('merge-gate:')
  expect(project.read('suite/skills/sync/SKILL.md').match(/mcp__\w+/g)).toEqual([
    'mcp__suite__desk_sync',
  ])
})

test("one member's variable may have the name of another's function", async () => {
  const { project, modyard } = projectWith({
    ...member(
      'counts',
      'export function start($) { let say = 1; say += 2; $.ui.log(`is ${say}`) }',
    ),
    ...member(
      'greets',
      "function say($, text) { $.ui.log(text) }\nexport function start($) { say($, 'hello') }",
    ),
  })
  expect(await modyard('bundle', PIN, 'counts', 'greets')).toMatchObject({ code: 0, stderr: '' })
  const session = await startSession({ plugins: [project.path('suite')] })
  await session.prompt('Hi')
  expect(JSON.stringify(session.logs)).toMatch(/is 3.*hello/)
})

test('two skills of one name are refused, as one would replace the other', async () => {
  const manifest = { name: 'mine', version: '1.0.0', description: 'Mine', files: ['skills'] }
  const { modyard } = projectWith({
    ...member('mine'),
    'mine/package.json': JSON.stringify(manifest),
    'mine/skills/sync/SKILL.md': 'Mine',
  })
  const { stderr } = await modyard('bundle', 'desk', 'mine')
  expect(stderr).toContain('@modyard/desk and mine both have skills/sync')
})

test.each([
  [[PIN, '--out', '.'], 'holds other files'],
  [[PIN, '--out', 'hooks/mine.txt'], 'holds other files'],
  [['finished'], 'finished plugin'],
  [[PIN, PIN], 'listed twice'],
  [['no-such-mod'], 'neither'],
])('bundle %j is refused, and writes nothing', async (args, why) => {
  const { project, modyard } = projectWith({ 'hooks/mine.txt': 'mine', ...plugin('finished', '') })
  expect(await modyard('bundle', ...args)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(why),
  })
  expect([project.exists('suite'), project.exists('hooks/mine.txt')]).toEqual([false, true])
})
