import { stripVTControlCharacters } from 'node:util'

import { createProject, hold, openTerminal, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

import { faceAt } from '../src/clock.js'
import { splitAfter, written } from '../src/whiteboard.js'

test('the face counts down, then shows the time since the prompt', () => {
  const faces = [0, 500, 1000, 1999, 2000, 75_000, 3_723_000].map(faceAt)
  expect(faces).toEqual(['3', '2', '1', 'GO', '0:02', '1:15', '1:02:03'])
})

test('the record is the fastest split, and is new only when the clock shows it', () => {
  const second = splitAfter(splitAfter(undefined, 42_000), 7900)
  expect(written(second)).toBe('Turn 2 · 0:07 · AMRAP 0:49 · new PR 0:07')
  expect(written(splitAfter(second, 7100))).toBe('Turn 3 · 0:07 · AMRAP 0:57 · PR 0:07')
})

test('the spinner becomes a clock, and each footer keeps its own split', async () => {
  const terminal = await openTerminal({ plugins: ['.'] })
  const held = hold('Done.')
  const turn = terminal.prompt('For time: tidy the imports', [held])
  await terminal.waitFor(/0:\d\d…/)
  // The host colours each letter apart, and may skip a frame when it is busy.
  expect(stripVTControlCharacters(terminal.raw)).toMatch(/(?:(?<!\d)[321]|GO)…/)
  held.release()
  await turn
  await terminal.prompt('Once more', ['Nothing left to tidy.'])
  expect(await terminal.waitFor(/Turn 2 · /)).toMatch(
    /Done\.[^]*Turn 1 · 0:\d\d[^]*Once more[^]*Turn 2/,
  )
  await terminal.picture('picture.png', { from: 'For time', to: 'Turn 2' })
})

test('off counts nothing, and /clear wipes the board', async () => {
  const session = await startSession({ plugins: ['.'] })
  await session.prompt('One')
  await session.command('/wod-timer off')
  await session.prompt('Two')
  expect(await session.command('/wod-timer on')).toMatch(/^On, voice off\. Turn 1 · /)
  await session.clear()
  expect(await session.command('/wod-timer')).toContain('No turn has ended yet.')
})

test('a split that was kept bare opens', async () => {
  const project = createProject()
  // As the first release kept it, with no format version around it.
  const source = `export function register(on) {
    on('prompt.submit', async ($, e, next) => {
      await $.state.set({ plugin: 'wod-timer', key: 'wod-timer.split' }, ${JSON.stringify(splitAfter(undefined, 42_000))}, { lasts: 'transcript' })
      return next(e)
    })
  }`
  const earlier = await startSession({ project, plugins: [{ name: 'wod-timer', source }] })
  await earlier.prompt('One')
  await earlier.close()
  const session = await startSession({ project, plugins: ['.'], resume: earlier.id })
  expect(await session.command('/wod-timer')).toContain('Turn 1 · 0:42')
})
