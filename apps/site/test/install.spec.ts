import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'

import { WORKSPACE } from '@modyard/mod-list'
import { createProject, findHost } from '@modyard/testing'
import { expect, test } from 'vitest'

import { generate } from '../src/generate.ts'
import { sourceOf } from '../src/install.ts'
import { useBrowser } from './browser.ts'

const open = useBrowser()
const LISTING = '.claude-plugin/marketplace.json'
const marketplace = join(WORKSPACE, 'apps/marketplace/dist')

/** A copy of the built marketplace that has only these plugins. */
function copyMarketplace(folder, names) {
  const listing = JSON.parse(readFileSync(join(marketplace, LISTING), 'utf8'))
  const plugins = listing.plugins.filter(({ name }) => names.includes(name))
  for (const path of [LISTING, ...plugins.map(({ source }) => source)])
    cpSync(join(marketplace, path), join(folder, path), { recursive: true })
  writeFileSync(join(folder, LISTING), JSON.stringify({ ...listing, plugins }))
}

/** An empty home. The release tests run the real npx, which takes minutes. */
function newUser() {
  const user = createProject({
    programs: { claude: `exec "${findHost()}" "$@"`, npx: `printf '%s|' "$@"` },
  })
  user.env.CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC = '1'
  const installed = async () =>
    JSON.parse(await user.run('claude', 'plugin', 'list', '--json'))
      .map(({ id }) => id)
      .filter(id => id.endsWith('@modyard'))
      .toSorted()
  return { user, paste: line => user.run('sh', '-c', line), installed }
}

test('the lines on the pages install from a git URL, one after another', async context => {
  const branch = createProject()
  copyMarketplace(branch.dir, ['essentials', 'deploy-verify'])
  branch.git('init', '--quiet', '--initial-branch', 'marketplace')
  branch.commit('Release')
  // The host refuses a file URL, so git is told that this address is that repository.
  const url = 'http://127.0.0.1/modyard.git'
  const { user, paste, installed } = newUser()
  user.git('config', '--global', `url.${pathToFileURL(branch.dir).href}.insteadOf`, url)

  const site = createProject().path('site')
  await generate({ repository: WORKSPACE, marketplace, source: `${url}#marketplace` }, site)
  const page = await open(context, site)
  const lines = () => page.locator('.install pre').allTextContents()
  await paste((await lines())[0])
  await page.getByRole('link', { name: 'deploy-verify' }).click()
  await page.waitForURL(/mods\/deploy-verify/)
  const [fromBranch, fromSource] = await lines()
  await paste(fromBranch)

  expect(await installed()).toEqual(['deploy-verify@modyard', 'essentials@modyard'])
  expect(await paste(fromSource)).toBe(`git+${url}|install|deploy-verify|`)
})

test('the line for a folder installs from anywhere, whatever its name', async () => {
  const folder = createProject().path("Ann's $mods")
  copyMarketplace(folder, ['fable-pin'])
  const { paste, installed } = newUser()
  await paste(sourceOf(folder).ways[0].lineFor('fable-pin'))
  expect(await installed()).toEqual(['fable-pin@modyard'])
})

const built = address => `claude plugin install x --marketplace '${address}'`
const building = url => `npx git+${url} install x`

test.for([
  [
    'https://h.test/m.git',
    [building('https://h.test/m.git'), built('https://h.test/m.git#marketplace')],
  ],
  ['git+https://h.test/m#v2', [built('https://h.test/m#v2'), building('https://h.test/m')]],
  [
    'git@h.test:o/m.git#marketplace',
    [built('git@h.test:o/m.git#marketplace'), building('ssh://git@h.test/o/m.git')],
  ],
  ['o/m#marketplace', [built('o/m#marketplace'), building('https://github.com/o/m')]],
  ['file:///srv/m#marketplace', [building('file:///srv/m')]],
  ['/srv/m.git', [building('file:///srv/m.git')]],
  ['./here', [expect.stringContaining(resolve('here'))]],
])('--source %s', ([source, lines]) => {
  expect(sourceOf(source).ways.map(way => way.lineFor('x'))).toEqual(lines)
})
