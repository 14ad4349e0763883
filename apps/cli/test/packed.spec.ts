import { cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

import { startSession } from '@modyard/testing'
import { afterAll, beforeAll, expect, test } from 'vitest'

import { plugin, projectWith, WORKSPACE } from './command-line.js'
import { installPacked } from './install.js'

const root = realpathSync(mkdtempSync(join(tmpdir(), 'modyard-packed-')))
const bin = join(root, 'node_modules/.bin/modyard')

beforeAll(() => installPacked(root, ['@modyard/cli', '@modyard/testing']))
afterAll(() => rmSync(root, { recursive: true, force: true }))

test('grades a guard, a sender and a plain mod of ours, and finds only the sending', async () => {
  const folders = ['merge-gate', 'deploy-verify', 'fable-pin'].map(name =>
    join(WORKSPACE, 'packages/mods', name),
  )
  const { mods } = await projectWith({}, bin).json('scan', ...folders)
  expect(mods.map(({ reach }) => reach.level)).toEqual([2, 3, 1])
  expect(new Set(mods.flatMap(({ findings }) => findings.map(({ rule }) => rule)))).toEqual(
    new Set(['read-and-send']),
  )
})

test('audits hand-written plugins', async () => {
  const { json } = projectWith(
    {
      ...plugin('typed', ''),
      'typed/hooks/hooks.json': '{ "modules": ["./main.tsx"] }',
      'typed/hooks/main.tsx': `import type { Register } from 'claude-code'
        import { save } from './lib/save'
        export const register: Register = on => {
          on('prompt.submit', async ($, e, next) => { await save($, e.text); return next(e) })
        }`,
      'typed/hooks/lib/save.ts': `import type { EngineInterface } from 'claude-code'
        export async function save($: EngineInterface, text: string) { await $.fs.write('log', text) }`,
      'typed/.claude-plugin/marketplace.json':
        '{ "name": "own", "owner": { "name": "A" }, "plugins": [] }',
      ...plugin('broken', 'await $.fs.read("a")'),
      'broken/.claude-plugin/plugin.json': '{ "name": ',
      'skill/.claude-plugin/plugin.json': '\uFEFF{ "name": "only-a-skill" }\r\n',
      'skill/skills/a/SKILL.md': '---\ndescription: Be brief\n---\nBe brief.',
    },
    bin,
  )
  const [typed, broken, skill] = await Promise.all(
    ['typed', 'broken', 'skill'].map(name => json('audit', name)),
  )
  expect(typed).toMatchObject({ reach: { level: 2 }, sees: ['every prompt'], findings: [] })
  expect(broken).toMatchObject({
    name: 'broken',
    footprint: { call: ['fs.read'] },
    findings: [{ rule: 'invalid' }],
  })
  expect(skill).toMatchObject({
    name: 'only-a-skill',
    reach: { level: 0 },
    hooks: [],
    findings: [],
  })
})

test('a new mod builds, passes its test against the packed libraries, audits clean and can be fused', async () => {
  const { project, modyard, run } = projectWith({}, bin)
  symlinkSync(join(root, 'node_modules'), project.path('node_modules'), 'junction')
  expect((await modyard('new', 'edit-count')).code).toBe(0)
  const { dependencies, devDependencies } = JSON.parse(project.read('edit-count/package.json'))
  expect(
    Object.values({ ...dependencies, ...devDependencies }).filter(
      range => !/^\^?\d/.test(range) && !project.exists(range.replace('file:', 'edit-count/')),
    ),
  ).toEqual([])

  const tested = await run('npm', ['test', '--no-update-notifier'], 'edit-count')
  expect(tested).toMatchObject({ code: 0, stdout: expect.stringContaining('2 passed') })
  expect((await modyard('audit', 'edit-count')).code).toBe(0)
  expect(await modyard('new', 'edit-count')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already exists'),
  })
  expect(await modyard('new', 'diff')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('built into'),
  })

  project.write('edit-count/src/wrong.ts', 'export const home = process.env.HOME')
  expect((await run('npm', ['run', 'build'], 'edit-count')).stderr).toMatch(
    /wrong\.ts\(1,\d+\).*\$\.env\.get/,
  )

  // As if it had been packed and installed, beside a mod that has its own copy of the kit.
  cpSync(project.path('edit-count'), join(root, 'node_modules/edit-count'), { recursive: true })
  rmSync(project.path('edit-count'), { recursive: true })
  expect(
    (await modyard('bundle', 'edit-count', join(WORKSPACE, 'packages/mods/fable-pin'))).stderr,
  ).toBe('')
  expect(project.read('suite/hooks/edit-count.js')).toContain('function draw()')
  expect(project.read('suite/hooks/kit.js').match(/function counted/g)).toHaveLength(1)
  const session = await startSession({ plugins: [project.path('suite')] })
  expect(await session.command('/edit-count')).toBe('0 files edited.')
})

test('inside the workspace, new makes a package', async () => {
  const { project, run } = projectWith(
    { 'package.json': '{ "name": "modyard-workspace" }', 'docs/a.md': '' },
    bin,
  )
  const { stdout } = await run(process.execPath, [bin, 'new', 'edit-count'], 'docs')
  expect(stdout).toMatch(/pnpm install\s+pnpm pin\s+pnpm build/)
  expect(JSON.parse(project.read('packages/mods/edit-count/package.json'))).toMatchObject({
    name: '@modyard/edit-count',
    dependencies: { '@modyard/kit': 'workspace:*' },
  })
})

test('installs essentials with no build, to a place that is not its own', async () => {
  const { project, modyard } = projectWith({}, bin)
  expect(await modyard('install', 'essentials', '--yes')).toMatchObject({ code: 0, stderr: '' })
  expect(project.read('~/.claude/settings.json')).not.toContain(root)
  expect(await (await startSession({ project })).command('/modyard')).toMatch(/on +merge-gate/)
})
