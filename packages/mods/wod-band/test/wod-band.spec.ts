import { agent, createProject, hold, openTerminal, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

import { spriteOf } from '../src/sprites.js'
import { ROUND, scoreOf, setOf, standingAfter } from '../src/workout.js'

test.each([
  [0, '0 rounds + 0 reps', 'thrusters 0/5'],
  [5, '0 rounds + 5 reps', 'burpees 0/4'],
  [11, '0 rounds + 11 reps', 'pull-ups 2/3'],
  [13, '1 round + 1 rep', 'thrusters 1/5'],
])('%i reps are %s, at %s', (total, score, set) => {
  expect([scoreOf(standingAfter(total)), setOf(standingAfter(total))]).toEqual([score, set])
})

test('every frame is the same size, so the band never jumps', () => {
  const rows = ROUND.flatMap(({ movement }) =>
    [0, 1, 2, 3].flatMap(frame => spriteOf(movement, frame)),
  )
  expect(rows.map(row => row.length)).toEqual(Array(60).fill(13))
})

test("a turn is a rep and a subagent's is not; the count follows resume and /clear", async () => {
  const project = createProject()
  const first = await startSession({ project, plugins: ['.'] })
  await first.prompt('One', [agent('Help', ['Helped.'])])
  await first.prompt('Two')
  await first.close()

  const second = await startSession({ project, plugins: ['.'], resume: first.id })
  expect(await second.command('/wod-band')).toBe('On: 0 rounds + 2 reps, now thrusters 2/5.')
  await second.clear()
  expect(await second.command('/wod-band')).toContain('0 reps')
})

test('the athlete moves while Claude works, and shrinks to a row in a small terminal', async () => {
  const terminal = await openTerminal({ plugins: ['.'], rows: 40 })
  await terminal.prompt('Warm up', ['Ready.'])
  await terminal.waitFor('thrusters ●○○○○')
  const resting = terminal.line('thrusters')

  const held = hold('Done.')
  const turn = terminal.prompt('Again', [held])
  await terminal.until(() => terminal.line('thrusters') !== resting)
  held.release()
  await turn
  await terminal.waitFor(resting.replace('●○', '●●'))
  await terminal.picture('picture.png', { from: terminal.find('AMRAP').row - 1 })

  await terminal.resize(80, 24)
  await terminal.waitFor('AMRAP 0 rounds + 2 reps · thrusters 2/5')
  await terminal.command('/wod-band off')
  expect(await terminal.waitForAbsence('AMRAP 0')).toContain('Off.')
})

test('a count that was kept bare opens', async () => {
  const project = createProject()
  // As the first release kept it, with no format version around it.
  const source = `export function register(on) {
    on('prompt.submit', async ($, e, next) => {
      await $.state.set({ plugin: 'wod-band', key: 'wod-band.reps' }, 13, { lasts: 'transcript' })
      return next(e)
    })
  }`
  const earlier = await startSession({ project, plugins: [{ name: 'wod-band', source }] })
  await earlier.prompt('One')
  await earlier.close()
  const session = await startSession({ project, plugins: ['.'], resume: earlier.id })
  expect(await session.command('/wod-band')).toContain('1 round + 1 rep')
})
