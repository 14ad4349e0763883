import { createProject } from '@modyard/testing'
import { expect, test } from 'vitest'

import {
  blocksIn,
  ENV,
  HOST,
  linkTools,
  madeFrom,
  modIn,
  PAGES,
  reuseBuild,
  SCRIPT,
} from './skill.js'

const TEMPLATES = Object.keys(PAGES).filter(page => page.includes('templates/'))
const REVIEWED = 'references/threat-model.md'

function projectWith(files) {
  const project = createProject({ files })
  Object.assign(project.env, ENV)
  return project
}

const workshop = projectWith({})
linkTools(workshop)
let last = 'none'

test.each(TEMPLATES)('%s checks, builds, passes its tests and keeps to its plan', async page => {
  const name = await madeFrom(page, workshop)
  reuseBuild(workshop.path(last), workshop.path(name))
  last = name
  const outputOf = (...args) =>
    workshop.run(...args).catch(error => `Failed: ${error.stdout}${error.stderr}`)
  expect(await outputOf('npm', 'test', '--prefix', name, '--no-update-notifier')).toMatch(
    /^(?!Failed)[^]*passed/,
  )
  expect(
    await outputOf(
      process.execPath,
      SCRIPT,
      'audit',
      name,
      '--plan',
      `${name}/PLAN`,
      '--claude',
      HOST,
    ),
  ).toMatch(/No findings$/)
})

test('the reviewed example validates, and gets the finding that the page quotes', async () => {
  const project = projectWith(modIn(REVIEWED, 'mod'))
  await project.run(HOST, 'plugin', 'validate', '--strict', 'mod')
  const failure = await project
    .run(process.execPath, SCRIPT, 'audit', 'mod', '--claude', HOST)
    .catch(error => error)
  expect(failure).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(blocksIn(PAGES[REVIEWED]).at(-1).body),
  })
})

test('no page has an example that these tests leave out', () => {
  const isTested = (page, { heading, language }) =>
    page === 'SKILL.md'
      ? language === 'sh'
      : heading !== '' && [...TEMPLATES, REVIEWED].includes(page)
  for (const [page, text] of Object.entries(PAGES)) {
    expect(
      blocksIn(text).filter(block => !isTested(page, block)),
      page,
    ).toEqual([])
    expect(text.match(/`(?:claude|node|npx|npm|modyard) [^`]*`/g), page).toBeNull()
  }
})
