import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

import { allMods, WORKSPACE } from '@modyard/mod-list'
import { createProject } from '@modyard/testing'
import { beforeAll, expect, test } from 'vitest'

import { readCatalogue } from '../src/catalogue.ts'
import { generate } from '../src/generate.ts'
import { PHONE, useBrowser } from './browser.ts'

const open = useBrowser()
const site = createProject().path('site')
const everyName = ['essentials', ...allMods().map(mod => mod.name)]

const namesShown = page => page.locator('.card:visible h3').allTextContents()
const statusOf = page => page.getByRole('status').textContent()
const widthOf = page => page.evaluate(() => document.documentElement.scrollWidth)

const marketplace = join(WORKSPACE, 'apps/marketplace/dist')
const source = 'https://example.com/modyard.git#marketplace'
const installOf = name => `claude plugin install ${name} --marketplace '${source}'`
let deadLinks

beforeAll(async () => {
  deadLinks = await generate({ repository: WORKSPACE, marketplace, source }, site)
})

/** The site of a repository whose one plugin is `odd`. */
async function siteOf(files, plugin = {}) {
  const plugins = [{ name: 'odd', source: './odd', version: '1', description: 'Odd', ...plugin }]
  const project = createProject({
    files: {
      '.claude-plugin/marketplace.json': JSON.stringify({ name: 'm', plugins }),
      'odd/README.md': '# odd',
      'odd/FOOTPRINT': 'call ui.log',
      ...files,
    },
  })
  await generate(
    { repository: project.dir, marketplace: project.dir, source },
    project.path('site'),
  )
  return project
}

test('every page has an install, and every link leads to a page', () => {
  expect(deadLinks).toEqual([])
  const pages = globSync('**/*.html', { cwd: site })
  for (const doc of ['adding-a-mod', 'libs/kit', 'libs/testing', 'apps/cli'])
    expect(pages).toContain(join('docs', `${doc}.html`))
  for (const page of pages) {
    const html = readFileSync(join(site, page), 'utf8')
    expect(html, page).toContain('<div class="install">')
    const broken = [...html.matchAll(/<\w+ [^<>]*(?:href|src)="(?!https?:)([^"#]+)/g)]
      .map(([, path]) => path)
      .filter(path => !existsSync(join(site, dirname(page), path)))
    expect(broken, page).toEqual([])
  }
})

test('it lists the suite and every mod, also without JavaScript', async context => {
  const page = await open(context, site, { javaScriptEnabled: false })
  expect(await namesShown(page)).toEqual(everyName)
  expect(await page.locator('.hero pre').allTextContents()).toEqual([
    installOf('essentials'),
    'npx git+https://example.com/modyard.git install essentials',
  ])
  expect(await page.getByRole('searchbox').count()).toBe(0)
})

test('every page fits a phone, and has its install line, footprint and threat model', async context => {
  const page = await open(context, site, PHONE)
  expect(await widthOf(page)).toBe(PHONE.viewport.width)
  for (const link of await page.locator('.card a').evaluateAll(all => all.map(a => a.href))) {
    await page.goto(link)
    const { name, text, width, broken } = await page.evaluate(() => ({
      name: document.querySelector('h1').textContent,
      text: document.querySelector('article').innerText,
      width: document.documentElement.scrollWidth,
      broken: [...document.images].filter(image => image.naturalWidth === 0).length,
    }))
    expect(text, name).toContain(installOf(name))
    expect(text, name).not.toContain(`install ${name}@modyard`)
    expect(text, name).toMatch(/\nWhat it costs\s+Code: .+\s+Model calls: /)
    expect(text, name).toMatch(/\nFootprint\s[^]*Reach L\d[^]+\nThreat model\s[^]+Hostile input:/)
    expect(text, name).not.toContain('<!--')
    expect({ name, width, broken }).toEqual({ name, width: PHONE.viewport.width, broken: 0 })
  }
})

test('the suite has a picture, and a mod that draws nothing has its scene', async context => {
  const page = await open(context, site)
  const pictureOf = name =>
    page.locator(`.card:has(h3 :text-is("${name}")) img`).getAttribute('src')
  expect(await pictureOf('essentials')).toBe('mods/essentials/picture.png')
  expect(await pictureOf('fable-pin')).toBe('assets/scenes/fable-pin.png')
})

test('search puts the best card first, and says when there is none', async context => {
  const page = await open(context, site)
  const found = async words => {
    await page.getByRole('searchbox').fill(words)
    return namesShown(page)
  }
  expect((await found('stop claude from pushing to main'))[0]).toBe('merge-gate')
  expect(await found('/chromep')).toEqual(['chrome-switch'])
  expect(await found('.*(')).toEqual([])
  expect(await statusOf(page)).toContain('No plugin matches')
  expect(await found('')).toEqual(everyName)
})

test('the filter shows the mods that reach no further than the limit', async context => {
  const page = await open(context, site, PHONE)
  const { plugins } = await readCatalogue(marketplace)
  const readers = plugins.filter(({ reach }) => reach.level <= 1).map(({ name }) => name)
  await page.getByLabel('L1 only reads').tap()
  expect(await namesShown(page)).toEqual(readers)
  expect(await statusOf(page)).toContain(`${readers.length} of ${everyName.length} plugins`)

  await page.getByLabel('L2 no network').tap()
  const offline = await namesShown(page)
  expect(offline).toEqual(expect.arrayContaining([...readers, 'scope-guard']))
  const unknown = plugins.filter(({ reach }) => reach.isOpen).map(({ name }) => name)
  for (const name of ['mod-builder', 'mini-offload', 'deploy-verify', ...unknown])
    expect(offline).not.toContain(name)
})

test("the suite's page has its cost, and each member's reach and cost", async context => {
  const page = await open(context, site)
  await page.getByRole('link', { name: 'essentials' }).click()
  await page.waitForURL(/mods\/essentials/)
  const rowOf = name => page.locator(`#members tr:has(a:text-is("${name}"))`).innerText()
  expect(await rowOf('deploy-verify')).toMatch(/L3 network\s+\d+ kB, no model calls/)
  expect(await rowOf('scope-guard')).toMatch(/L2 .*\s+\d+ kB, can call a model/)
  expect(await page.locator('#what-it-costs').innerText()).toMatch(/scope-guard[^]*Start\s+\d/)
})

test('measured figures are read from the performance page, for a mod that has a row', async () => {
  const pageWith = async name => {
    const table = `| Mod | Bytes added | Start |\n|---|---|---|\n| [\`${name}\`](x) | 77 | 1.23x |`
    const markdown = `# P\n\n## Each mod\n\n${table}\n\n## Other\n\n| | Start |\n|-|-|\n| odd | 9x |`
    const project = await siteOf({ 'docs/performance.md': markdown })
    return project.read('site/mods/odd/index.html').replace(/<.*?>/g, ' ')
  }
  expect(await pageWith('odd')).toMatch(/Start +1\.23x +Bytes added +77/)
  expect(await pageWith('other')).not.toContain('Measured')
})

test('"All mods" and Back return to the search, at the card that was opened', async context => {
  const page = await open(context, site)
  await page.getByRole('searchbox').fill('cache')
  const shown = await namesShown(page)
  for (const back of [() => page.goBack(), () => page.getByText('All mods').click()]) {
    await page.getByRole('link', { name: 'cache-tax' }).click()
    await page.waitForURL(/mods\/cache-tax/)
    await back()
    await page.locator('#cache-tax a:focus').waitFor()
    expect(await namesShown(page)).toEqual(shown)
  }
})

test('when the clipboard refuses, it says so and selects the text', async context => {
  const page = await open(context, site)
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('Denied'))
  })
  await page.getByRole('button').first().click()
  expect(await page.getByRole('alert').textContent()).toContain('refused to copy')
  expect(await page.evaluate(() => getSelection().toString())).toBe(installOf('essentials'))
})

test('the keyboard alone searches, filters, copies, opens a mod and comes back', async context => {
  const page = await open(context, site, { permissions: ['clipboard-read', 'clipboard-write'] })
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  await press('/')
  await page.keyboard.type('/cache')
  const levels = await page.getByRole('radio').evaluateAll(all => all.map(radio => radio.value))
  await press('Tab', ...Array(levels.indexOf('1')).fill('ArrowRight'))
  expect(await namesShown(page)).toEqual(['cache-meter'])

  await press('Tab', 'Tab', 'Enter')
  await page.getByText('Copied').waitFor()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(installOf('cache-meter'))

  await press('Shift+Tab', 'Enter')
  await page.waitForURL(/mods\/cache-meter/)
  expect(await page.locator('article img').getAttribute('src')).toMatch(/picture\.png$/)
  await page.goBack()
  expect(await namesShown(page)).toEqual(['cache-meter'])
})

test("a mod's text stays text, and cannot load or run anything", async context => {
  const attack = `"><img src=x onerror="document.title='ran'">`
  const readme = [
    '\uFEFF# odd',
    `<script>document.title='ran'</script>`,
    `Inline <code><img/src=x onerror=alert(1) ${attack}</code> and <name>.`,
    '[run](javascript:alert(1)) [up](../../../../etc/hosts) [env](../../../.env) [code](src/a.ts) ![far](//elsewhere.invalid/a.png) [self](../odd)',
    `## ${attack}`,
    `\`\`\`${attack}\n</pre>${attack}\n\`\`\``,
  ].join('\r\n\r\n')
  const project = await siteOf(
    { 'odd/README.md': readme, '.env': 'KEY=1', 'packages/mods/odd/src/a.ts': attack },
    { version: attack, description: attack },
  )

  const page = await open(context, project.path('site'))
  expect(await page.locator('.card > p').first().textContent()).toBe(`${attack}.`)
  expect(await page.locator('main :is(img, script)').count()).toBe(0)
  await page.getByRole('link', { name: 'odd' }).click()
  await page.waitForURL(/mods\/odd/)
  expect(await page.locator('main :is(img, script)').count()).toBe(0)
  expect(await page.locator('article a').allTextContents()).toEqual(['code', 'self'])
  const text = await page.locator('article').textContent()
  expect(text).toContain(`<script>document.title='ran'</script>`)
  expect(text).toContain('and <name>.')
  expect(text).not.toContain('# odd')

  await page.getByRole('link', { name: 'code' }).click()
  await page.waitForURL(/a\.ts\.html/)
  expect(await page.locator('pre').first().textContent()).toBe(attack)
})
