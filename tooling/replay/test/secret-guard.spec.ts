import { expect, test } from 'vitest'

import { bash, call, countsOf, prompt } from './transcripts.ts'

test('counts the results that would be masked, and each value once', async () => {
  const value = ['q7Lm', '2xVb', '9Rt4'].join('')
  const counts = await countsOf('secret-guard', [
    prompt('Look'),
    call('Read', { file_path: '/app/.env' }, `1\tPORT=3000\n2\tDB_PASSWORD=${value}`),
    bash('npm start', `bad login ${value}`),
    bash('cat a.js', 'const token = getToken()'),
  ])
  expect(counts).toEqual({ prompts: 1, results: 3, 'masked results': 2, 'masked values': 1 })
})
