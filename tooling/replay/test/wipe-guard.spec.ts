import { expect, test } from 'vitest'

import { bash, countsOf, prompt } from './transcripts.ts'

test('it tells what needs the disk from what is asked about anyway, and leaves the rest', async () => {
  const lines = [
    'ls',
    'rm -rf node_modules /tmp/a',
    'git reset --hard',
    'rm notes.md',
    'terraform destroy',
  ]
  expect(
    await countsOf('wipe-guard', [prompt('Tidy up'), ...lines.map(line => bash(line))]),
  ).toEqual({
    commands: 5,
    'looked at on disk': 2,
    'asked whatever the disk holds': 1,
  })
})
