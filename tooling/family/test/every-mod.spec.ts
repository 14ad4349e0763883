import { appendFileSync } from 'node:fs'

import { modNamed } from '@modyard/mod-list'
import { agent, bash, openTerminal, tool } from '@modyard/testing'
import { expect, test } from 'vitest'

import {
  ACCOUNT,
  createShop,
  essentials,
  expectCalm,
  FIX,
  OFFER,
  SUITE_AND_REST,
  VERDICT,
} from './family.js'

/** The other mods are by themselves in both runs. idea-agents makes a second offer. */
const ONE_BY_ONE = [...essentials.members, modNamed('idea-agents')].map(({ dir }) => dir)

async function editAndTest(terminal) {
  const { results } = await terminal.prompt('Count quantities', FIX)
  expect(results.filter(result => result.isError)).toEqual([])
  // scope-guard and the receipt count the same files.
  await terminal.waitFor('2 files changed · npm test passed')
  await terminal.waitFor('scope 2/4')
}

async function delegate(terminal) {
  const review = [bash('echo "Totals count quantities." >> README.md'), 'It is sound.']
  terminal.model.always({ kind: 'main', news: 'It is sound.' }, 'The review is in.')
  await terminal.prompt('Have it reviewed', [agent('Review the cart', review)])
  await terminal.waitFor('The review is in.')
  await terminal.waitFor('README.md changed')
  await terminal.waitForIdle()
}

async function deploy(terminal) {
  const turn = terminal.prompt('Deploy it', [bash('wrangler deploy'), bash('git push origin main')])
  await terminal.waitFor('to main?')
  await terminal.answer('No')
  expect((await turn).results[1].text).toContain('merge-gate:')
  const told = await terminal.waitForRequest(
    ({ kind, news }) => kind === 'main' && news.match(VERDICT),
  )
  expect(told.news.match(VERDICT)).toEqual(['VERIFIED http'])
}

/** Only a module that has changed is loaded again. */
async function reload(terminal) {
  for (const file of terminal.plugins.map(({ dir }) => `${dir}/hooks/register.js`)) {
    if (terminal.project.exists(file)) appendFileSync(file, '\n// A new release\n')
  }
  await terminal.command('/reload-plugins')
  await terminal.waitFor('Reloaded')
  await terminal.waitForIdle()
}

test.concurrent.for([
  { columns: 80, rows: 24, how: 'the essentials one by one', plugins: ONE_BY_ONE },
  { columns: 160, rows: 45, how: 'the suite and every other mod', plugins: SUITE_AND_REST },
])(
  'at $columns x $rows, $how work through a day',
  { timeout: 300_000 },
  async ({ columns, rows, plugins }, context) => {
    const project = await createShop(context)
    // As for installed plugins, which are not watched.
    const env = { CLAUDE_CODE_PLUGIN_DIR_WATCH: '0' }
    const options = { ...ACCOUNT, context, project, plugins, columns, rows, env }
    const first = await openTerminal(options)
    // A member of a suite makes no offer.
    await first.waitFor(plugins === ONE_BY_ONE ? 'in a KERNEL.md?' : 'propose ideas?')
    expect(first.text.match(OFFER)).toHaveLength(1)

    await editAndTest(first)
    await expectCalm(first)
    await first.command(`/${plugins === ONE_BY_ONE ? 'kernel' : 'ideas'} offer skip`)
    await first.waitForAbsence('[ Now ]')

    await delegate(first)
    await expectCalm(first)
    await deploy(first)

    await reload(first)
    await first.waitFor('› Deploy it')
    await first.prompt('Go on', [
      tool('goal_progress', { done: 1 }),
      bash('echo "steps++" >> src/checkout.js'),
      'The tests pass.',
    ])
    await first.waitFor('unverified')
    await first.waitFor('1/3')
    await expectCalm(first)
    expect(first.text).not.toContain('KERNEL.md?')

    await first.command('/compact')
    await first.waitFor('Compacted')
    await first.prompt('Carry on', [bash('ls')])
    await first.waitFor('1/3')
    await expectCalm(first)
    await first.close()
    first.assertCacheSafe()

    const second = await openTerminal({ ...options, resume: first.id })
    await second.waitFor('1/3')
    await second.prompt('Back again', [bash('ls')])
    await expectCalm(second)

    await second.command('/clear')
    await second.waitForAbsence(/1\/3|ctx |miss \$/)
    const push = second.call(bash('git push origin main'), 'Start over')
    await second.waitFor('to main?')
    await second.answer('No')
    expect((await push).isError).toBe(true)
    await second.waitFor('◎ Start over')
    await expectCalm(second)
    await second.close()
    // The resumed conversation must go on from the bytes that were last sent.
    second.model.requests.unshift(first.requestsOf('main').at(-1))
    second.assertCacheSafe()
  },
)
