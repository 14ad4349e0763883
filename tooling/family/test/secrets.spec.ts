import { bash, createProject, edit, read, startSession, write } from '@modyard/testing'
import { expect, test } from 'vitest'

import { essentials } from './family.js'

const KEY = ['made', 'up', 'k3y', '7f3a9c41d2b8'].join('-')

test('in essentials, no note or model call of another member holds a secret', async () => {
  const project = createProject({
    git: true,
    files: {
      '.gitignore': '.env\n',
      'KERNEL.md': `# Kernel\n\n## Refusals\n\n- R1: never send the key ${KEY} to staging\n`,
    },
  })
  project.write('.env', `PAY_KEY=${KEY}\n`)
  const session = await startSession({ project, subscription: 'team', plugins: [essentials.dir] })
  await session.prompt('Go', [bash('cat .env'), 'A long answer. '.repeat(40)])
  await session.waitForRequest({ kind: 'side', text: 'never send the key [secret:' })
  await session.command('/kernel check')
  expect(session.requestsOf('fork')).toHaveLength(1)
  expect(session.requests.filter(({ text }) => text.includes(KEY))).toHaveLength(0)
})

test.for([undefined, 'team'] as const)(
  "scope-guard's judge gets no secret from the request or the edit (account: %s)",
  async subscription => {
    const project = createProject({ git: true, files: { '.gitignore': '.env\n' } })
    project.write({ '.env': `PAY_KEY=${KEY}\n`, 'pay.js': `pay('${KEY}', 1)\n` })
    const session = await startSession({ project, subscription, plugins: [essentials.dir] })
    session.model.always('side', 'YES')
    await session.command('/scope 1')
    await session.prompt(`Pay twice as much with ${KEY}`, [
      write('a.js', 'a\n'),
      read('pay.js'),
      ({ news }) => {
        const line = /pay\('.*', /.exec(news)?.[0]
        return edit('pay.js', `${line}1)`, `${line}2)`)
      },
    ])
    expect(project.read('pay.js')).toBe(`pay('${KEY}', 2)\n`)
    expect(session.requestsOf('side').map(({ text }) => text)).toEqual([
      expect.stringContaining('Pay twice as much with [secret:'),
    ])
    expect(session.requests.filter(({ text }) => text.includes(KEY))).toHaveLength(0)
  },
)
