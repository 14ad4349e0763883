import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'

import { allMods, allSuites } from '@modyard/mod-list'
import { bash, createProject, edit, read, tool, write } from '@modyard/testing'
import { expect } from 'vitest'

export const essentials = allSuites().find(({ name }) => name === 'essentials')

export const SUITE_AND_REST = [
  essentials.dir,
  ...allMods()
    .map(({ dir }) => dir)
    .filter(dir => !essentials.members.some(member => member.dir === dir)),
]

/** A subscriber a fifth of the way into the context. */
export const ACCOUNT = {
  subscription: 'max',
  usage: { cacheRead: 196_000, cacheWrite: 3000, output: 900 },
  limits: {
    fiveHour: { percent: 34, resetsInSeconds: 2 * 3600 },
    sevenDay: { percent: 27, resetsInSeconds: 3 * 86_400 },
  },
}

/** A project with tests that pass, and a site on loopback that serves its version once it is deployed. */
export async function createShop(context, files = {}) {
  const site = createServer((_, response) =>
    response.end(`<footer>${project.calls('wrangler').length > 0 ? 'v1.4.0' : 'v1.3.9'}</footer>`),
  )
  await once(site.listen(0, '127.0.0.1'), 'listening')
  context.onTestFinished(() => void site.close())
  const url = `http://127.0.0.1:${site.address().port}`
  const project = createProject({
    context,
    git: true,
    programs: { wrangler: 'echo Deployed', npm: 'echo "12 passing"' },
    files: {
      '.claude/deploy-verify.json': JSON.stringify({ url, matchFile: 'VERSION', waitSeconds: 0 }),
      'README.md': '# Shop\n',
      VERSION: 'v1.4.0\n',
      'package.json': '{ "scripts": { "test": "mocha" } }\n',
      'src/cart.js':
        'export function total(items) {\n  return items.reduce((sum, item) => sum + item.price, 0)\n}\n',
      'src/checkout.js': 'export const steps = 3\n',
      ...files,
    },
  })
  return project
}

export const FIX = [
  tool('goal_progress', { tasks: ['Fix the total', 'Review', 'Deploy'] }),
  [read('src/cart.js'), bash('ls')],
  edit('src/cart.js', 'item.price', 'item.price * item.n'),
  write('test/cart.js', "it('counts', () => equal(total([{ price: 2, n: 3 }]), 6))\n"),
  bash('npm test'),
  tool('goal_progress', { done: 1 }),
  'Fixed, and the tests pass.',
]

export function commandsOf({ dir }) {
  return (
    readFileSync(`${dir}/FOOTPRINT`, 'utf8').match(/(?<=command\.run \{command=)[\w-]+(?=\})/g) ??
    []
  )
}

/** deploy-verify's last word. On a slow machine, a "still checking" comes before it. */
export const VERDICT = /(NOT )?VERIFIED http(?!\S* - still checking)/g

export const OFFER = /\[ Now \]/g
/** What more than one mod could show, with the value that all must agree on. */
const FIGURES = [
  [/(?<=ctx (?:\S+ )?)\d+%/g, '20%'],
  [/5h \d+%/g, '5h 34%'],
  [/7d \d+%/g, '7d 27%'],
]

/** Waits for the bands to show each figure, and then for none to be there twice. */
export async function expectCalm(terminal) {
  for (const [, value] of FIGURES) await terminal.waitFor(value)
  const { text } = terminal
  for (const [figure, value] of FIGURES) expect(text.match(figure) ?? [value]).toEqual([value])
  for (const single of [/session \$/g, /miss \$/g, /◎/g, /scope \d/g, OFFER]) {
    expect(text.match(single)?.length ?? 0, text).toBeLessThan(2)
  }
}
