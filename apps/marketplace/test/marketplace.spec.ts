import { execFileSync } from 'node:child_process'
import { cpSync, globSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'

import { findingsOf, validate } from '@modyard/footprint'
import { agent, createProject, findHost, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

import { generate } from '../src/generate.ts'

const root = join(import.meta.dirname, '../../..')
const dist = join(import.meta.dirname, '../dist')
const mods = join(root, 'packages/mods')

function contentsOf(folder) {
  const files = globSync(['**/*', '**/.claude-plugin/*'], { cwd: folder }).filter(file =>
    statSync(join(folder, file)).isFile(),
  )
  return Object.fromEntries(files.map(file => [file, readFileSync(join(folder, file), 'latin1')]))
}

async function pinsSubagents(session) {
  await session.prompt('Delegate it', [agent('Look around', ['Found it.'])])
  return session.requestsOf('subagent')[0].model.startsWith('claude-fable')
}

test('it lists every mod, and passes the strict validator', async () => {
  const { name, plugins } = JSON.parse(
    readFileSync(join(dist, '.claude-plugin/marketplace.json'), 'utf8'),
  )
  const folders = globSync('*/package.json', { cwd: mods }).map(file => file.split(/[/\\]/)[0])
  expect(name).toBe('modyard')
  expect(plugins.map(plugin => plugin.name)).toEqual(expect.arrayContaining(folders))

  const report = await validate(dist, { claude: findHost(), isStrict: true })
  expect(findingsOf(report)).toEqual([])
  expect(report.success).toBe(true)
})

test('every plugin has a host that could not load it refuse the install', () => {
  const manifests = globSync(join(dist, 'plugins/*/.claude-plugin/plugin.json'))
  const ranges = manifests.map(
    file => JSON.parse(readFileSync(file, 'utf8')).engines['claude-code'],
  )
  expect(new Set(ranges)).toEqual(new Set(['>=2.1.335']))
})

test('every mod with code, and every suite, has a size budget', () => {
  const withCode = globSync('*/hooks/register.js', { cwd: mods })
  const files = [
    ...withCode.map(file => join(mods, file, '../../package.json')),
    ...globSync(join(dist, '../suites/*.json')),
  ]
  expect(files.filter(file => !readFileSync(file, 'utf8').includes('"budgetKb"'))).toEqual([])
})

test('generating again gives the same bytes, with no path of this checkout', async () => {
  const again = createProject().path('again')
  await generate({ mods, suites: join(dist, '../suites'), licence: join(root, 'LICENSE') }, again)
  const contents = contentsOf(again)
  expect(contents).toEqual(contentsOf(dist))
  expect(Object.keys(contents).filter(file => contents[file].includes(root))).toEqual([])
})

test('a copy installs with the two documented commands, and the mod then runs', async () => {
  const project = createProject()
  cpSync(dist, project.path('~/some where'), { recursive: true })
  project.exec(findHost(), 'plugin', 'marketplace', 'add', project.path('~/some where'))
  project.exec(findHost(), 'plugin', 'install', 'fable-pin@modyard')
  expect(await pinsSubagents(await startSession({ project }))).toBe(true)
})

test("a mod's packed tarball loads with --plugin-dir", async () => {
  const project = createProject()
  execFileSync('pnpm', ['pack', '--out', project.path('mod.tgz')], { cwd: join(mods, 'fable-pin') })
  project.exec('tar', '-xzf', 'mod.tgz')
  rmSync(project.path('mod.tgz'))
  expect(
    await pinsSubagents(
      await startSession({ project, args: ['--plugin-dir', project.path('package')] }),
    ),
  ).toBe(true)
})
