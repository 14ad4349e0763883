import { bash, createProject, startSession } from '@modyard/testing'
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
