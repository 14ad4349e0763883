import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

import { bash, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

import { plugin, projectWith, WORKSPACE } from './command-line.js'

const [PIN, TIMER] = ['fable-pin', 'wod-timer'].map(name => join(WORKSPACE, 'packages/mods', name))

const member = (name, code = 'export function start() {}') => ({
  [`${name}/package.json`]: JSON.stringify({ name, version: '1.0.0', description: name }),
  [`${name}/src/register.ts`]: code,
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
  const names = globSync('*/src/register.ts*', { cwd }).map(path => path.split(/[/\\]/)[0])
  const { project, modyard } = projectWith()
  expect(await modyard('bundle', ...names)).toMatchObject({ code: 0, stderr: '' })

  const session = await startSession({ plugins: [project.path('suite')], git: true })
  const commands = names.flatMap(name =>
    Object.keys(JSON.parse(readFileSync(join(cwd, name, 'package.json'), 'utf8')).modyard.commands),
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

test('bundling again removes only what the last bundle wrote, and stops at a file that was changed', async () => {
  const { project, modyard } = projectWith({
    ...member('one'),
    ...member('two'),
    'one/skills/old/SKILL.md': '---\ndescription: Old\n---\nOld',
  })
  await modyard('bundle', PIN, 'one', 'two')
  const own = {
    'suite/hooks/mine.sh': 'mine',
    'suite/skills/mine/SKILL.md': 'mine',
    'suite/assets/a.txt': 'mine',
  }
  expect(project.exists('suite/skills/old')).toBe(true)
  project.write(own)
  expect(await modyard('bundle', PIN, 'two')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('hooks/mine.sh'),
  })
  expect(Object.keys(own).map(path => project.read(path))).toEqual(['mine', 'mine', 'mine'])
  expect(project.exists('suite/skills/old')).toBe(false)

  project.write('suite/hooks/hooks.json', '{ "modules": ["./register.js"], "hooks": {} }')
  expect((await modyard('bundle', PIN, 'one')).stderr).toContain(
    'hooks.json is not as the last bundle left it',
  )
  expect(project.read('suite/hooks/hooks.json')).toContain('"hooks": {}')
})

test('a bundle of format 1 is replaced, and files that it may not have written stay', async () => {
  const { project, modyard } = projectWith({
    ...member('one'),
    'suite/.modyard-suite.json': '{ "format": 1, "members": {} }',
    'suite/hooks/register.js': 'old',
    'suite/skills/mine/SKILL.md': 'mine',
  })
  expect((await modyard('bundle', PIN, 'one')).code).toBe(0)
  expect([
    project.read('suite/hooks/register.js'),
    project.read('suite/skills/mine/SKILL.md'),
  ]).toEqual([expect.stringContaining('createPlugin'), 'mine'])
})

test('a member with a server or a settings hook is refused, as the suite would lack it', async () => {
  const { modyard } = projectWith({
    ...member('one'),
    'one/hooks/hooks.json': '{ "hooks": {} }',
    'one/.mcp.json': '{}',
  })
  expect((await modyard('bundle', PIN, 'one')).stderr).toContain(
    '.mcp.json and "hooks" in hooks/hooks.json',
  )
})

test('two skills of one name are refused, as one would replace the other', async () => {
  const { modyard } = projectWith({
    ...member('one'),
    ...member('two'),
    'one/skills/sync/SKILL.md': 'One',
    'two/skills/sync/SKILL.md': 'Two',
  })
  const { stderr } = await modyard('bundle', PIN, 'one', 'two')
  expect(stderr).toContain('one and two both have skills/sync')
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
