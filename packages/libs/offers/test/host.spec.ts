import { bundleMods } from '@modyard/build'
import { createProject, hold, openTerminal, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

const modOf = (name, rank) => ({
  name,
  source: `${import.meta.dirname}/fixtures/offering.ts`,
  services: { band: true, turns: true },
  options: { rank: { type: 'number', title: 'Rank', description: 'Its rank', default: rank } },
})
const alpha = await bundleMods('alpha', [modOf('alpha', 1)])
const beta = await bundleMods('beta', [modOf('beta', 2)])
const suite = await bundleMods('suite', [modOf('alpha', 1), modOf('beta', 2)])

test('a session gets one offer, and a project gets each once, from any subfolder', async () => {
  const project = createProject({ git: true, files: { 'sub/a': '' } })
  const first = await openTerminal({ project, plugins: [beta, alpha] })
  await first.waitFor('Try alpha?')
  await first.click('[ No ]')
  await first.waitForAbsence('Try alpha?')
  expect(first.raw).not.toContain('beta?')
  await first.close()

  const second = await openTerminal({ project, plugins: [alpha, beta], cwd: 'sub' })
  await second.waitFor('Try beta?')
  for (const prompt of ['One', 'Two', 'Three']) await second.prompt(prompt)
  await second.waitForAbsence('Try beta?')
  expect(second.raw).not.toContain('alpha?')
})

test('a digit is the user’s text, and "after this" waits for the answer', async () => {
  const terminal = await openTerminal({ plugins: [alpha] })
  await terminal.waitFor('Try alpha?')
  const held = hold()
  await terminal.send('1', [held])
  await held.reached
  await terminal.click('After this')
  await terminal.waitForAbsence('Try alpha?')
  expect(terminal.requestsOf('main')).toHaveLength(1)
  expect(terminal.requestsOf('main')[0].text).not.toContain('Set alpha up.')
  held.release()
  await terminal.waitForRequest({ kind: 'main', news: 'Set alpha up.' })
})

test.for([
  ['in the home folder', { plugins: [alpha], cwd: '~/' }],
  ['in a suite', { plugins: [suite] }],
])('no offer is made %s', async ([, options]) => {
  const terminal = await openTerminal(options)
  await terminal.waitFor('alpha has had its chance')
  expect(terminal.raw).not.toContain('alpha?')
})

test('a stored "never here" holds', async () => {
  const project = createProject({ git: true })
  const session = await startSession({ project, plugins: [alpha] })
  await session.command('/alpha refuse')
  await session.close()
  const terminal = await openTerminal({ project, plugins: [alpha, beta] })
  await terminal.waitFor('Try beta?')
  expect(terminal.raw).not.toContain('alpha?')
})
