import { globSync, readFileSync } from 'node:fs'

import { bash, createProject, startSession, write } from '@modyard/testing'
import { expect, test } from 'vitest'

import { restoreHome } from '../src/saved-home.ts'
import { essentials } from './family.js'

const folder = `${import.meta.dirname}/released`
const ALONE = essentials.members.map(({ dir }) => dir)
const cases = globSync('*.json', { cwd: folder }).flatMap(file => [
  { file, how: 'as it was installed', plugins: file.includes('suite') ? [essentials.dir] : ALONE },
  ...(file.includes('suite')
    ? [{ file, how: 'through lone copies added beside it', plugins: [essentials.dir, ...ALONE] }]
    : []),
])

test.for(cases)('what $file holds opens $how', async ({ file, plugins }) => {
  const saved = JSON.parse(readFileSync(`${folder}/${file}`, 'utf8'))
  const project = createProject({ git: true })
  restoreHome(project, saved)
  const session = await startSession({ project, plugins, resume: saved.session })
  const reply = line => session.command(line)

  for (const off of ['/merge-gate', '/usage-band', '/scope']) {
    expect(await reply(`${off} status`), `${off}`).toMatch(/\boff\b/i)
  }
  expect(await reply('/scope on')).toMatch(/\b17\b/)
  expect(await reply('/scope status')).toMatch(/judge.* off/i)
  expect(await reply('/cache-tax')).toContain('warn')
  expect(await reply('/kernel')).toMatch(/\bblock\b/)
  expect(await reply('/kernel log')).toContain('setInterval(poll, 5)')
  expect(await reply('/goals')).toContain('Ship the cart')
  expect(await reply('/files list')).toMatch(/2 changed/)

  expect(await reply('/diff-review list')).toContain('cart.js')
  await reply('/diff-review undo')
  expect(project.read('tax.js')).toBe('export const rate = 9\n')
  await reply('/diff-review revert all')
  expect(project.read('cart.js')).toBe('export const total = 1\n')
  expect(project.read('tax.js')).toBe('export const rate = 7\n')

  const { results } = await session.prompt('Go on', [
    write('clock.js', 'setInterval(tick, 5)\n'),
    bash('git merge main'),
  ])
  expect(results.map(({ isError }) => isError)).toEqual([true, false])
})
