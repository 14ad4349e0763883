import { agent, createProject, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

import { readModel } from '../src/model.js'

async function modelOfSubagent(session, how) {
  await session.prompt('Delegate it', [agent('Look around', ['Found it.'], how)])
  return session.requestsOf('subagent').at(-1).model
}

test('every subagent runs on fable, whatever it asked for', async () => {
  const files = {
    '.claude/agents/cheap.md': '---\nname: cheap\ndescription: Cheap\nmodel: haiku\n---\nHelp.',
  }
  const session = await startSession({ plugins: ['.'], files })
  for (const how of [{}, { model: 'haiku' }, { type: 'Explore' }, { type: 'cheap' }]) {
    expect(await modelOfSubagent(session, how)).toMatch(/^claude-fable/)
  }
  expect(session.requestsOf('main').map(request => request.model)).not.toContainEqual(
    expect.stringMatching(/fable/),
  )
})

test("the option names another model, and a fork keeps its parent's", async () => {
  const session = await startSession({
    plugins: [{ path: '.', options: { model: 'sonnet' } }],
    env: { CLAUDE_CODE_FORK_SUBAGENT: '1' },
  })
  await session.prompt('Fork it', [agent('Carry on in a fork', ['Done.'], { type: 'fork' })])
  const forked = await session.waitForRequest({ kind: 'subagent', text: 'Carry on in a fork' })
  expect(forked.model).toBe(session.requestsOf('main')[0].model)

  await session.prompt('Delegate it', [agent('Look around', ['Found it.'], { type: 'Explore' })])
  expect((await session.waitForRequest({ kind: 'subagent', agentType: 'Explore' })).model).toMatch(
    /^claude-sonnet/,
  )
})

test('off holds in a running session and a later one, until on', async () => {
  const project = createProject()
  const running = await startSession({ project, plugins: ['.'] })
  expect(await running.command('/fable-pin')).toMatch(/^On: subagents run on fable/)

  const other = await startSession({ project, plugins: ['.'] })
  expect(await other.command('/fable-pin off')).toMatch(/^Off/)
  await other.close()
  expect(await modelOfSubagent(running, { model: 'haiku' })).toMatch(/^claude-haiku/)

  const later = await startSession({ project, plugins: ['.'] })
  expect(await later.command('/fable-pin status')).toMatch(/^Off/)
  await later.command('/fable-pin on')
  expect(await modelOfSubagent(later, { model: 'haiku' })).toMatch(/^claude-fable/)
})

test('a trogg keeps its cheap model, and the user is told once', async () => {
  const files = {
    '.claude/agents/trogg-skip.md':
      '---\nname: trogg-skip\ndescription: Lazy\nmodel: haiku\n---\nHelp.',
  }
  const session = await startSession({ plugins: ['.'], files, subscription: 'team' })
  for (const how of [{ type: 'trogg-skip' }, { type: 'trogg-skip', model: 'opus' }]) {
    expect(await modelOfSubagent(session, how)).toMatch(/^claude-haiku/)
  }
  expect(session.logs.filter(line => line.includes('Not pinned'))).toHaveLength(1)
})

test('an option that names no model is reported, and never sent', async () => {
  const session = await startSession({ plugins: [{ path: '.', options: { model: 'fabel' } }] })
  expect(await modelOfSubagent(session, { model: 'haiku' })).toMatch(/^claude-haiku/)
  expect(session.logs.join()).toContain('"fabel", which is no model')
  expect(await session.command('/fable-pin')).toContain('nothing is pinned')
})

test.each([
  [' Sonnet ', 'sonnet'],
  ['Claude Opus', 'opus'],
  ['"opus[1m]"', 'opus[1m]'],
  ['', 'fable'],
  ['Claude-Sonnet-4-5', 'claude-sonnet-4-5'],
  ['us.anthropic.claude-opus-4-1-v1:0', 'us.anthropic.claude-opus-4-1-v1:0'],
  ['Team/Fast-Model', 'Team/Fast-Model'],
  ['Sonnet 5', undefined],
  ['opus-4.1', undefined],
  ['sonet', undefined],
])('the option %j is the model %s', (option, model) => {
  expect(readModel(option).model).toBe(model)
})
