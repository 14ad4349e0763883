import { expect, test } from 'vitest'

import { bash, countsOf, prompt } from './transcripts.ts'

test('counts grants, and the landings that no grant covers', async () => {
  const counts = await countsOf('merge-gate', [
    prompt('commit and push'),
    bash('git push'),
    bash('git push origin HEAD:topic'),
    prompt('merge the two helpers, and push'),
    bash('git push origin main'),
    prompt('merge PR 7'),
    bash('gh pr merge 7'),
    bash('gh pr merge 7 --admin'),
  ])
  expect(counts).toMatchObject({
    grants: 1,
    'messages with "merge" and no grant': 1,
    'questions, if each answer is "once"': 3,
    'questions, if the first answer is "this session"': 2,
  })
})
