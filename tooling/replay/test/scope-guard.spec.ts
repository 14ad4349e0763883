import { expect, test } from 'vitest'

import { call, countsOf, edit, prompt } from './transcripts.ts'

const names = (count: number) => Array.from({ length: count }, (_, at) => `f${at}.ts`)
const edits = (count: number) => names(count).map(name => edit(name))

test('thirty files take three calls of the judge, and an approved plan none', async () => {
  const approval = call('ExitPlanMode', {}, 'Approved', { plan: names(12).join(', ') })
  const rows = [
    prompt('Fix'),
    ...edits(4),
    prompt('Rename'),
    ...edits(30),
    prompt('Plan'),
    approval,
    ...edits(12),
  ]
  expect(await countsOf('scope-guard', rows)).toEqual({
    'editing turns': 3,
    'turns of an approved plan': 1,
    'turns that reach the judge': 1,
    'calls of the judge': 3,
  })
})
