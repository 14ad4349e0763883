// Has a release's plugins store one of each kind of data, and saves that for test/released.spec.ts.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

import { edit, Project, Session, tool, write } from '@modyard/testing/core'

import { saveHome } from './saved-home.ts'

const [marketplace, version] = process.argv.slice(2)
if (!marketplace || !version) throw new Error('Usage: record-release MARKETPLACE_FOLDER VERSION')

const LONE = [
  'merge-gate',
  'scope-guard',
  'deviation-kernel',
  'receipt',
  'diff-review',
  'usage-band',
  'cache-tax',
  'goal-board',
  'file-tree',
]

async function record(form: string, names: string[]): Promise<void> {
  const files = {
    'KERNEL.md': '# Kernel\n\n- R1: no global clock | tells: /setInterval/\n',
    'cart.js': 'export const total = 1\n',
    'tax.js': 'export const rate = 7\n',
  }
  const project = new Project({ files, git: true })
  const plugins = names.map(name => join(marketplace ?? '', 'plugins', name))
  const session = await Session.start({ project, plugins })
  for (const line of [
    '/merge-gate off',
    '/usage-band off',
    '/scope 17',
    '/scope judge off',
    '/kernel mode block',
    '/cache-tax guard warn',
  ]) {
    await session.command(line)
  }
  await session.prompt('Fix the cart total', [
    tool('goal_progress', { tasks: ['Total', 'Tax', 'Review'] }),
    tool('Read', { file_path: project.path('cart.js') }),
    tool('Read', { file_path: project.path('tax.js') }),
    edit('cart.js', '1', '2'),
    edit('tax.js', '7', '9'),
    write('poll.js', 'setInterval(poll, 5)\n'),
    tool('goal_progress', { done: 1 }),
    'The tests pass.',
  ])
  await session.command('/goals set Ship the cart')
  await session.command('/diff-review revert tax.js')
  await session.command('/scope off')
  await session.prompt('Thanks')
  await session.close()

  const folder = join(import.meta.dirname, '../test/released')
  mkdirSync(folder, { recursive: true })
  writeFileSync(
    join(folder, `${version}-${form}.json`),
    `${JSON.stringify(saveHome(project, session.id), null, 2)}\n`,
  )
}

await record('suite', ['essentials'])
await record('alone', LONE)
