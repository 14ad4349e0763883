import { join } from 'node:path'

import { allMods, WORKSPACE } from '@modyard/mod-list'
import { createProject } from '@modyard/testing'
import { beforeAll, expect, test } from 'vitest'

import { generate } from '../src/generate.ts'
import { readRows } from '../src/readme-table.ts'
import { PHONE, useBrowser } from './browser.ts'

const open = useBrowser()
const site = createProject().path('site')
const everyName = ['essentials', ...allMods().map(mod => mod.name)]

const namesShown = page => page.locator('.card:visible h3').allTextContents()
const statusOf = page => page.getByRole('status').textContent()
const widthOf = page => page.evaluate(() => document.documentElement.scrollWidth)

beforeAll(() => generate(join(WORKSPACE, 'apps/marketplace/dist'), './here', site))

test('it lists the suite and every mod, also without JavaScript', async context => {
  const page = await open(context, site, { javaScriptEnabled: false })
  expect(await namesShown(page)).toEqual(everyName)
  expect(await page.locator('.hero pre').allTextContents()).toEqual([
    'claude plugin marketplace add ./here',
    'claude plugin install essentials@modyard',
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
    expect(text, name).toContain(`claude plugin install ${name}@modyard`)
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

test('search takes words in any order and case, commands, and then the manuals', async context => {
  const page = await open(context, site)
  const found = async words => {
    await page.getByRole('searchbox').fill(words)
    return namesShown(page)
  }
  expect(await found('  SUBAGENT  pins ')).toEqual(['fable-pin'])
  expect(await found('/chromep')).toEqual(['chrome-switch'])
  expect(await found('git push')).toContain('merge-gate')
  expect(await statusOf(page)).toContain('by their manuals')
  expect(await found('.*(')).toEqual([])
  expect(await statusOf(page)).toContain('No plugin matches')
  expect(await found('')).toEqual(everyName)
})

test('the filter shows the mods of one reach', async context => {
  const page = await open(context, site, PHONE)
  const readers = (await readRows()).filter(row => row.level === 1).map(row => row.name)
  await page.getByLabel('L1 reads').tap()
  expect(await namesShown(page)).toEqual(readers.toSorted())
  expect(await statusOf(page)).toBe(`${readers.length} of ${everyName.length} plugins`)
})

test('the keyboard alone searches, filters, copies, opens a mod and comes back', async context => {
  const page = await open(context, site, { permissions: ['clipboard-read', 'clipboard-write'] })
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  await press('/')
  await page.keyboard.type('cache-meter')
  const levels = await page.getByRole('radio').evaluateAll(all => all.map(radio => radio.value))
  await press('Tab', ...Array(levels.indexOf('1')).fill('ArrowRight'))
  expect(await namesShown(page)).toEqual(['cache-meter'])

  await press('Tab', 'Tab', 'Enter')
  await page.getByText('Copied').waitFor()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    'claude plugin install cache-meter@modyard',
  )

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
    '[run](javascript:alert(1)) [up](../../etc) ![far](//elsewhere.invalid/a.png) [self](../odd)',
    `## ${attack}`,
    `\`\`\`${attack}\n</pre>${attack}\n\`\`\``,
  ].join('\r\n\r\n')
  const plugin = { name: 'odd', source: './odd', version: attack, description: attack }
  const project = createProject({
    files: {
      '.claude-plugin/marketplace.json': JSON.stringify({ name: 'm', plugins: [plugin] }),
      'odd/README.md': readme,
      'odd/FOOTPRINT': 'call ui.log',
    },
  })
  await generate(project.dir, attack, project.path('site'))

  const page = await open(context, project.path('site'))
  expect(await page.locator('.card > p').first().textContent()).toBe(`${attack}.`)
  expect(await page.locator('main :is(img, script)').count()).toBe(0)
  await page.getByRole('link', { name: 'odd' }).click()
  await page.waitForURL(/mods\/odd/)
  expect(await page.locator('main :is(img, script)').count()).toBe(0)
  expect(await page.locator('article a').allTextContents()).toEqual(['self'])
  const text = await page.locator('article').textContent()
  expect(text).toContain(`<script>document.title='ran'</script>`)
  expect(text).toContain('and <name>.')
  expect(text).not.toContain('# odd')
})
