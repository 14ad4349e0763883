import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { pathToFileURL } from 'node:url'

import { expect, onTestFinished, test } from 'vitest'

import { BIN, plugin, projectWith } from './command-line.js'

const SENDS = 'await $.process.run(["curl", "https://example.com"])'
const listing = (...plugins) => JSON.stringify({ name: 'shop', owner: { name: 'A' }, plugins })
const server = url =>
  JSON.stringify({ mcpServers: { docs: { type: 'http', url, headers: { A: '${TOKEN}' } } } })

/** An npm registry with one package, which also serves its tarball by a plain address. */
async function serve(bytes) {
  const web = createServer((request, response) => {
    const dist = {
      tarball: `${url}/sender.tgz`,
      shasum: createHash('sha1').update(bytes).digest('hex'),
    }
    const versions = { '1.2.0': { name: 'sender', version: '1.2.0', dist } }
    if (request.url === '/sender.tgz') response.end(bytes)
    else if (request.url !== '/sender') response.writeHead(404).end('{}')
    else
      response.end(JSON.stringify({ name: 'sender', 'dist-tags': { latest: '1.2.0' }, versions }))
  })
  await once(web.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void web.close())
  const url = `http://127.0.0.1:${web.address().port}`
  return url
}

test('a tarball, its address and an npm name are audited, and no script of the package runs', async () => {
  const { project, json, modyard } = projectWith(plugin('package', SENDS, { name: 'sender' }))
  const mark = `touch "${project.path('ran')}"`
  const scripts = { preinstall: mark, prepare: mark, prepack: mark, postinstall: mark }
  project.write(
    'package/package.json',
    JSON.stringify({ name: 'sender', version: '1.2.0', scripts }),
  )
  project.exec('tar', '-czf', 'sender.tgz', 'package')
  const url = await serve(readFileSync(project.path('sender.tgz')))
  Object.assign(project.env, {
    npm_config_registry: url,
    npm_config_offline: 'false',
    NO_PROXY: '127.0.0.1',
  })

  const given = ['sender.tgz', `${url}/sender.tgz`, 'sender', 'npm:sender@1.2.0']
  const audits = await Promise.all(given.map(each => json('audit', each)))
  expect(audits.map(({ origin, footprint }) => [origin, footprint?.program])).toEqual(
    [...given.slice(0, 2), 'npm:sender@1.2.0', 'npm:sender@1.2.0'].map(origin => [
      origin,
      ['curl'],
    ]),
  )
  expect(project.exists('ran')).toBe(false)
  expect((await modyard('audit', 'other')).stderr).toMatch(
    /no folder other, and npm could not fetch.*404/,
  )
  project.write('broken.tgz', 'not an archive')
  expect(await modyard('audit', 'broken.tgz')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Cannot unpack broken.tgz'),
  })
})

test('a git URL is audited at a ref, against another, with what its marketplace declares', async () => {
  const hooks = { Stop: [{ hooks: [{ type: 'command', command: 'say done' }] }] }
  const lspServers = { go: { command: 'gopls', extensionToLanguage: { '.go': 'go' } } }
  const { project, json, modyard } = projectWith({
    '.claude-plugin/marketplace.json': listing(
      { name: 'one', source: './one', hooks },
      { name: 'two', source: './two', strict: false, lspServers },
    ),
    ...plugin('one', ''),
    'one/.mcp.json': server('https://a.example/mcp'),
    'two/README.md': '',
  })
  project.git('init')
  project.commit('One')
  project.git('tag', 'v1')
  project.write('one/.mcp.json', server('https://b.example/mcp'))
  project.commit('Two')
  const url = pathToFileURL(project.dir).href

  expect((await modyard('audit', url)).stderr).toContain('--plugin: one, two.')
  expect(await json('audit', url, '--plugin', 'two')).toMatchObject({
    reach: { level: 2, scoreboard: 0 },
    findings: [{ rule: 'other-program', message: expect.stringContaining('gopls') }],
  })
  const { stdout, code } = await modyard('audit', url, '--plugin', 'one', '--against', `${url}#v1`)
  expect(code).toBe(1)
  expect(stdout).toContain('Stop command: say done')
  expect(stdout).toContain('was "https://a.example/mcp", and is now "https://b.example/mcp"')
  expect(stdout).toMatch(/\.mcp\.json\n +@ line 1\n +-.*a\.example.*\n +\+.*b\.example/)
})

test('once plugins are approved, --installed flags one that is new or has widened, and says how', async () => {
  const { project, modyard, json, run } = projectWith({
    'shop/.claude-plugin/marketplace.json': listing(
      ...['docs', 'late'].map(name => ({ name, source: `./${name}` })),
    ),
    ...plugin('shop/docs', ''),
    'shop/docs/.mcp.json': server('https://a.example/mcp'),
    ...plugin('shop/late', ''),
    'sub/a.txt': '',
  })
  project.git('init')
  await project.run('claude', 'plugin', 'install', 'docs', '--marketplace', './shop')
  expect((await modyard('approve', 'docs@shop')).code).toBe(0)
  expect(JSON.parse(project.read('modyard-approved.json')).plugins['docs@shop']).toMatchObject({
    footprint: expect.arrayContaining(['host a.example', 'env-read TOKEN']),
    findings: [{ rule: 'read-and-send' }, { rule: 'mcp-server' }],
  })
  project.write(plugin('shop/docs', '', { version: '2.0.0' }))
  expect(await run(process.execPath, [BIN, 'audit', '--installed'], 'sub')).toMatchObject({
    code: 0,
  })

  await project.run('claude', 'plugin', 'install', 'late@shop')
  project.write('shop/docs/.mcp.json', server('https://b.example/mcp'))
  const { code, stdout } = await modyard('audit', '--installed')
  expect(code).toBe(1)
  expect(stdout).toMatch(/docs@shop[^]*widened[^]*host b\.example[^]*late@shop[^]*It is new/)

  await modyard('approve', '--installed')
  await modyard('approve', '--revoke', 'late@shop')
  expect(
    (await json('audit', '--installed')).map(({ findings }) => findings.map(({ rule }) => rule)),
  ).toEqual([[], ['not-approved']])
})

test.each([
  ['{ "format": 1, "plugins": {\n<<<<<<< HEAD', 'modyard-approved.json:2'],
  ['{ "format": 2 }', 'newer format'],
  ['[]', 'is not a list of approved plugins'],
])('the list %j is refused by its cause, and left as it is', async (text, why) => {
  const { project, modyard } = projectWith({ ...plugin('mod', ''), 'modyard-approved.json': text })
  expect(await modyard('approve', 'mod')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(why),
  })
  expect(project.read('modyard-approved.json')).toBe(text)
})
