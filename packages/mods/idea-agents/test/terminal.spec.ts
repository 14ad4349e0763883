import { openTerminal } from '@modyard/testing'
import { expect, test } from 'vitest'

test('the offer installs the agents, then offers to tailor them', async () => {
  const terminal = await openTerminal({ plugins: ['.'], git: true })
  await terminal.waitFor(/Add six agents.*Now.*After this.*No/)
  await terminal.click('Now')
  await terminal.waitFor('Fit the agents to this project?')
  expect(terminal.project.exists('.claude/agents/trogg-poke.md')).toBe(true)

  await terminal.command('/ideas new slow search')
  await terminal.command('/ideas')
  await terminal.waitFor('· 0-data')
  await terminal.picture('picture.png', { from: 'Added to', to: 'Fit the agents to this project?' })
  expect(terminal.requests).toEqual([])

  await terminal.click('Now')
  await terminal.waitForRequest({ kind: 'main', news: 'tailored to this project' })
  await terminal.waitForIdle()
  await terminal.prompt('Run the round')
  expect(terminal.requestsOf('main').at(-1).text).toContain('trogg-poke: Poke')
})
