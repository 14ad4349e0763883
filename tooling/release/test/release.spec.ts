import { globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'

import { agent, createProject, findHost, startSession } from '@modyard/testing'
import { execa, execaNode } from 'execa'
import { afterAll, beforeAll, expect, test } from 'vitest'

import { copyCheckout } from './checkout.ts'
import { startDecoy, startRegistry } from './servers.ts'
import { lacksOf, unpackAll } from './tarballs.ts'

// One story: each test goes on from the one before.
const world = createProject()
const bare = world.path('modyard.git')
const developer = createProject()
const user = createProject()
const SLOW = 600_000
let registry, decoy, maintainer

const release = () => maintainer.pnpm('release', '--registry', registry.url, '--remote', bare)
const tarballs = () => globSync('@modyard/*/*.tgz', { cwd: registry.storage })
const inBare = (...args) => world.git('--git-dir', bare, ...args)
const plugin = (...args) => user.run(findHost(), 'plugin', ...args)
const versionOf = folder => maintainer.json(`${folder}/package.json`).version
const manifestsIn = (cwd, pattern) =>
  globSync(pattern, { cwd }).map(file => JSON.parse(readFileSync(join(cwd, file), 'utf8')))
const workspacePackages = () =>
  manifestsIn(maintainer.project.dir, '{apps,packages/*}/*/package.json').filter(at => !at.private)

/** Other packages come from this machine's registry and store, so little or nothing is fetched. */
async function addAsDeveloper(...packages) {
  const here = execa({ cwd: developer.dir })
  // pnpm may remember an earlier registry that had the same port.
  await here`pnpm cache delete @modyard/*`
  await here`pnpm add --prefer-offline --ignore-scripts ${packages}`
}

async function installedVersions() {
  const installed = JSON.parse(await plugin('list', '--json')).filter(at =>
    at.id.endsWith('@modyard'),
  )
  return Object.fromEntries(installed.map(({ id, version }) => [id, version]))
}

async function subagentModel(session) {
  await session.prompt('Delegate it', [agent('Look around', ['Found it.'])])
  return session.requestsOf('subagent').at(-1).model
}

beforeAll(async () => {
  registry = await startRegistry(world.path('registry'))
  decoy = await startDecoy()
  const fence = { HTTP_PROXY: decoy.url, HTTPS_PROXY: decoy.url, NO_PROXY: '127.0.0.1' }
  maintainer = await copyCheckout(fence)
  maintainer.project.write(
    '~/.npmrc',
    `@modyard:registry=${decoy.url}\n${registry.url.replace('http:', '')}:_authToken=made-up\n`,
  )
  world.git('init', '--quiet', '--bare', bare)
  Object.assign(user.env, fence, { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' })
}, SLOW)

afterAll(() => [registry, decoy].forEach(server => server?.close()))

test('nothing is published without both targets, or from uncommitted work', async () => {
  await expect(maintainer.pnpm('release', '--remote', bare)).rejects.toThrow('Usage:')
  await expect(maintainer.pnpm('release', '--registry', registry.url)).rejects.toThrow('Usage:')
  maintainer.project.write('stray.txt', '')
  await expect(release()).rejects.toThrow('stray.txt')
  maintainer.project.git('clean', '--force', 'stray.txt')
  expect(tarballs()).toEqual([])
})

test('the marketplace branch needs no registry', { timeout: SLOW }, async () => {
  await maintainer.pnpm('release:branch', '--remote', bare)
  expect(inBare('show', 'marketplace:README.md')).toContain("--marketplace 'GIT_URL#marketplace'")
  expect(tarballs()).toEqual([])
})

test(
  'one command publishes every package, whole, to the given registry alone',
  { timeout: SLOW },
  async () => {
    await release()
    const packages = workspacePackages()
    const names = packages.map(each => each.name)
    const folders = unpackAll(registry.storage, world.path('unpacked'))
    expect(folders).toHaveLength(packages.length)
    expect(folders.flatMap(folder => lacksOf(folder, names))).toEqual([])
    expect(inBare('tag').split('\n').toSorted()).toEqual(
      packages.map(({ name, version }) => `${name}@${version}`).toSorted(),
    )
    expect(decoy.requests).toEqual([])
    expect(maintainer.project.git('status', '--porcelain')).toBe('')
  },
)

test('the branch holds the same files as the published marketplace', () => {
  const published = world.path(`unpacked/marketplace-${versionOf('apps/marketplace')}/package/dist`)
  inBare('read-tree', 'marketplace')
  expect(inBare('--work-tree', published, 'diff', '--name-status')).toBe('')
  expect(inBare('--work-tree', published, 'ls-files', '--others')).toBe('')
})

test('a mod installed from the registry runs in the host', { timeout: SLOW }, async () => {
  developer.write({
    'package.json': '{ "private": true }',
    '.npmrc': `@modyard:registry=${registry.url}\n`,
    'pnpm-workspace.yaml': JSON.stringify({ minimumReleaseAgeExclude: ['@modyard/*'] }),
  })
  await addAsDeveloper(
    ...['fable-pin', 'kit', 'testing', 'build', 'cli'].map(name => `@modyard/${name}`),
    `@anthropic-ai/claude-code@link:${join(dirname(findHost()), '..')}`,
    `vitest@${maintainer.json('apps/cli/package.json').devDependencies.vitest}`,
  )
  const args = ['--plugin-dir', developer.path('node_modules/@modyard/fable-pin')]
  expect(await subagentModel(await startSession({ args }))).toMatch(/^claude-fable/)
})

test('the installed CLI makes a mod that builds on the kit and passes in the harness', async () => {
  const script = path => developer.path(`node_modules/${path}`)
  const cli = script('@modyard/cli/bin/modyard.js')
  await developer.run(process.execPath, cli, 'new', 'edit-count', '--claude', findHost())
  const options = { cwd: developer.path('edit-count'), env: developer.env, extendEnv: false }
  await execaNode(script('@modyard/build/bin/modyard-build.js'), options)
  const { stdout } = await execaNode(script('vitest/vitest.mjs'), ['run', '--no-color'], options)
  expect(stdout).toMatch(/Tests +[1-9]\d* passed/)
})

test('the branch is added by git URL, and its plugins install and run', async () => {
  // The host refuses a file URL, so git is told that this address is the bare repository.
  const url = `${decoy.url}modyard.git`
  user.git('config', '--global', `url.${pathToFileURL(bare).href}.insteadOf`, url)
  await plugin('install', 'essentials', '--marketplace', `${url}#marketplace`)
  await plugin('install', 'fable-pin@modyard', '--config', 'model=haiku')

  const session = await startSession({ project: user })
  expect(await subagentModel(session)).toMatch(/^claude-haiku/)
  expect(await session.command('/fable-pin off')).toMatch('Off: subagents')
  expect(await session.command('/merge-gate')).not.toMatch(/\bOff\b/)
  expect(await session.command('/merge-gate off')).toMatch(/\bOff\b/)
})

test(
  'a patch reaches the user, with settings and stored data intact',
  { timeout: SLOW },
  async () => {
    const before = { versions: await installedVersions(), tarballs: tarballs() }
    const source = 'packages/mods/fable-pin/src/register.ts'
    const { project } = maintainer
    project.write(source, project.read(source).replace('Off: subagents', 'Off, patched: subagents'))
    maintainer.addChangeset('fable-pin', 'patch', 'Rewords the status.')
    await maintainer.pnpm('release:version')
    project.commit('Version')
    await release()
    // The mod, the marketplace, and the command that installs from it.
    expect(tarballs()).toHaveLength(before.tarballs.length + 3)
    expect(inBare('rev-list', '--count', 'marketplace')).toBe('2')

    await addAsDeveloper(`@modyard/fable-pin@${versionOf('packages/mods/fable-pin')}`)
    expect(developer.read('node_modules/@modyard/fable-pin/dist/register.js')).toContain('patched')

    await plugin('marketplace', 'update', 'modyard')
    for (const id of Object.keys(before.versions)) await plugin('update', id)
    const after = await installedVersions()
    expect(after).toEqual({
      'fable-pin@modyard': versionOf('packages/mods/fable-pin'),
      'essentials@modyard': versionOf('apps/marketplace'),
    })
    for (const id of Object.keys(after)) expect(after[id]).not.toBe(before.versions[id])

    const session = await startSession({ project: user })
    expect(await session.command('/fable-pin')).toMatch('Off, patched')
    expect(await session.command('/merge-gate')).toMatch(/\bOff\b/)
    await session.command('/fable-pin on')
    expect(await subagentModel(session)).toMatch(/^claude-haiku/)
  },
)

test(
  'releasing again changes nothing, even if a mod was edited without a changeset',
  { timeout: SLOW },
  async () => {
    const state = () => [tarballs(), inBare('show-ref')]
    const before = state()
    const readme = 'packages/mods/fable-pin/README.md'
    maintainer.project.write(readme, `${maintainer.project.read(readme)}\nOne more line.\n`)
    maintainer.project.commit()
    expect(await release()).toContain('already has')
    expect(state()).toEqual(before)
    expect(decoy.requests).toEqual([])
  },
)

test('a changed library bumps just what holds it, directly or not, and the marketplace', async () => {
  const before = workspacePackages()
  const holdsIt = name =>
    name === '@modyard/markdown' ||
    Object.keys(before.find(each => each.name === name)?.dependencies ?? {}).some(holdsIt)
  maintainer.addChangeset('markdown', 'minor', 'Reads more front matter.')
  await maintainer.pnpm('release:version')

  const bumped = workspacePackages()
    .filter(({ name, version }) => before.find(each => each.name === name).version !== version)
    .map(each => each.name)
  const holders = before.map(each => each.name).filter(holdsIt)
  expect(new Set(bumped)).toEqual(new Set([...holders, '@modyard/marketplace', '@modyard/cli']))

  const changelog = folder => maintainer.project.read(`${folder}/CHANGELOG.md`)
  expect(changelog('packages/libs/markdown')).toContain('Reads more front matter.')
  expect(changelog('packages/mods/notices')).toContain('@modyard/desk-home@')
  expect(changelog('apps/marketplace')).toContain(`notices@${versionOf('packages/mods/notices')}`)
})
