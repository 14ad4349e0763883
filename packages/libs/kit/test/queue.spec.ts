import { expect, test } from 'vitest'

import { createQueue } from '../src/queue.js'

test('a job waits for the one before, and runs even if that failed', async () => {
  const inTurn = createQueue()
  const first = Promise.withResolvers()
  let hasRun = false
  const failing = inTurn(() => first.promise)
  const second = inTurn(() => (hasRun = true))
  await new Promise(setImmediate)
  expect(hasRun).toBe(false)
  first.reject(new Error('broken'))
  await expect(failing).rejects.toThrow('broken')
  expect(await second).toBe(true)
})
