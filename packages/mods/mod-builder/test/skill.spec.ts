import { bash, createProject, read, startSession, tool } from '@modyard/testing'
import { expect, test } from 'vitest'

import { blocksIn, ENV, HOST, linkTools, PAGES } from './skill.js'

const SKILL = PAGES['SKILL.md']
const FILLED = { OLD: 'old', WORDS: 'lock files', NAME: 'tool.call', LOG: 'debug.log' }

test('SKILL.md is under 300 lines, and names every reference', () => {
  expect(SKILL.split('\n').length).toBeLessThan(300)
  const references = Object.keys(PAGES).filter(page => page !== 'SKILL.md')
  expect(
    references.filter(page => !SKILL.includes(`\`${page.replace('references/', '')}\``)),
  ).toEqual([])
})

test('/mod-builder brings the skill, and every command in it runs', async () => {
  const catalogue = { mods: [{ id: 'a/b:.', name: 'lock-files', reach: { level: 0 } }] }
  const project = createProject({
    files: { 'mods.json': JSON.stringify(catalogue) },
    programs: { claude: `exec "${HOST}" "$@"` },
  })
  linkTools(project)
  const session = await startSession({
    project,
    plugins: ['.'],
    env: { ...ENV, MODYARD_CATALOGUE: 'mods.json' },
    timeoutMs: 110_000,
  })
  const [{ text }] = (await session.prompt('/mod-builder review ./mod')).requests
  expect(text).toContain('with the command: review ./mod')

  const [[making, ...script], [_install, ...npm], host] = blocksIn(text)
    .filter(block => block.language === 'sh')
    .map(block => block.body.trim().split('\n'))
  const lines = [
    making,
    'echo "reach L1" > MOD/PLAN; mkdir MOD/node_modules',
    ...npm.map(line => `(cd MOD; ${line}\n)`),
    'cp -R MOD OLD',
    ...script,
    ...host,
  ]
  const filled = lines.map(line =>
    line.replace(/(?<= )(MOD|PLUGIN|DIR|OLD|WORDS|NAME|LOG)\b/g, word => FILLED[word] ?? 'tally'),
  )
  const { results } = await session.prompt(
    'Run them',
    filled.map(line => bash(line)),
  )
  expect(results.filter(result => result.isError)).toEqual([])
  expect(results).toHaveLength(lines.length)
  const printed = results.map(result => result.text).join('\n')
  for (const words of [
    '2 passed',
    'L1, reads',
    'Approved 1 plugin',
    'L0 lock-files',
    '$.tool.call',
    'Validation passed',
  ]) {
    expect(printed).toContain(words)
  }
  expect(project.read('debug.log')).toContain('tally')
  expect(project.exists('tally/vendor/modyard-kit.tgz')).toBe(true)
})

test('Build reads all its references before its first question, while the grant to read them lasts', () => {
  const build = /^## Build\n([^]*?)^## /m.exec(SKILL)[1]
  const [before, after] = build.split(/^2\. Ask/m)
  const named = text => text.match(/(?<=`)[\w-]+\.md(?=`)/g)
  expect(named(before)).toEqual(expect.arrayContaining(named(after)))
  expect(before).toContain('all three templates')
})

test('plain words can bring it too, and its references open without a question', async () => {
  const session = await startSession({
    plugins: ['.'],
    permissionMode: 'default',
    allowedTools: ['Skill'],
  })
  const pitfalls = `${session.plugins[0].dir}/skills/mod-builder/references/pitfalls.md`
  const steps = [tool('Skill', { skill: 'mod-builder:mod-builder' }), read(pitfalls)]
  const { requests, results } = await session.prompt('Is this mod safe?', steps)
  expect(requests[0].text).toContain('asks whether one is safe')
  expect(requests[0].text).not.toContain('Choose a mode')
  expect(requests[1].text).toContain('Choose a mode')
  expect(results[1].text).toContain('# Pitfalls')
})
