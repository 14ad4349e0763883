import { agent, bash, createProject, openTerminal, startSession, tool } from '@modyard/testing'
import { describe, expect, test } from 'vitest'

import { alpha, beta, hurry, keeper, reload, suite } from './mods.js'

const files = { 'a.txt': 'a', 'sub/b.txt': 'b' }
const risky = () => bash('echo risky')

async function answered(terminal, label) {
  const turn = terminal.prompt('Go', [risky()])
  await terminal.answer(label)
  return (await turn).results[0]
}

async function type(terminal, words) {
  await terminal.waitFor('Type something')
  await terminal.press('5')
  await terminal.type(words)
  await terminal.press('enter')
}

test('with no one to ask, a guard gives its fix, and the log has it all', async () => {
  const session = await startSession({ files, plugins: [alpha, keeper] })
  expect((await session.call(risky())).text).toContain('alpha: do it the safe way.')
  expect(JSON.parse(await session.command('/keeper log'))).toEqual([
    'alpha asked: Is alpha fine with it?',
    'alpha answered: no one answered',
    'alpha stopped: do it the safe way.',
  ])
})

test('a guard that throws, or did not start, denies and names its off switch', async () => {
  const plugins = [alpha, { ...beta, options: { isBroken: true } }]
  const session = await startSession({ files, plugins, allowFaults: true })
  expect((await session.call(bash('echo crash'))).text).toMatch(
    /the judge broke.*CLAUDE_MODS_DISABLE=alpha/,
  )
  expect((await session.call(bash('echo a'))).text).toMatch(
    /did not start.*CLAUDE_MODS_DISABLE=beta/,
  )
  await session.command('/beta off')
  expect((await session.call(bash('echo a'))).isError).toBe(false)
})

test('a call right after a reload is judged', async () => {
  const session = await startSession({ files, plugins: [alpha] })
  await reload(session)
  expect((await session.call(bash('echo not-alpha'))).text).toContain('use another word')
})

test('"this session" outlives a reload but not /clear, and "always" lasts until it is taken back', async () => {
  const project = createProject({ files, git: true })
  const terminal = await openTerminal({ project, plugins: [alpha], subscription: 'team' })
  expect((await answered(terminal, 'Yes, once')).isError).toBe(false)
  expect((await answered(terminal, 'No')).text).toContain('alpha: the user said no')
  await answered(terminal, 'Yes, for this session')
  await reload(terminal)
  await terminal.waitFor('Reloaded')
  expect((await terminal.call(risky())).isError).toBe(false)
  await terminal.command('/clear')
  await terminal.waitForAbsence('Reloaded')
  await answered(terminal, 'Always in this project')

  const later = await startSession({ project, cwd: 'sub', plugins: [alpha] })
  expect((await later.call(risky())).isError).toBe(false)
  expect(await later.command('/alpha forget')).toBe('It will ask again about: risk.')
  expect((await later.call(risky())).isError).toBe(true)
})

test('Esc means no, and typed words reach Claude', async () => {
  const terminal = await openTerminal({ files, plugins: [alpha] })
  const dismissed = terminal.prompt('Go', [risky()])
  await terminal.waitFor('Is alpha fine')
  await terminal.press('escape')
  expect((await dismissed).results[0].text).toContain('the user said no')
  const typed = terminal.prompt('Go', [risky()])
  await type(terminal, 'use the other branch')
  expect((await typed).results[0].text).toContain('The user typed: use the other branch')
})

test('an unanswered question lets the turn go on, and a late answer still counts', async () => {
  const terminal = await openTerminal({ files, plugins: [hurry, alpha] })
  await terminal.send('Go', [risky(), risky(), bash('echo on'), 'Went on.'])
  await terminal.until(() => terminal.model.results.length === 3)
  expect(terminal.model.results.map(result => result.text)).toEqual([
    expect.stringContaining('do it the safe way'),
    expect.stringContaining('do it the safe way'),
    'on',
  ])
  await terminal.answer('Yes, for this session')
  await terminal.waitFor('No one had answered in time')
  await terminal.waitForIdle()
  expect((await terminal.call(risky())).isError).toBe(false)
  expect(terminal.requestsOf('main').at(-1).text).toContain('Their answer: yes, for this session')
})

describe('agents that each meet a question', () => {
  const agents = () => [['A', 'B', 'C'].map(name => agent(name, [risky(), 'Done.'])), 'Waiting.']
  const resultsOf = ({ model }) => model.results.filter(result => result.tool === 'Bash')
  const asked = terminal => terminal.requestsOf('subagent').length === 3

  test('are all answered by one "this session", but not by "once"', async () => {
    const terminal = await openTerminal({ files, plugins: [alpha], subscription: 'team' })
    await terminal.send('Go', agents())
    await terminal.until(() => asked(terminal))
    await terminal.answer('Yes, once')
    await terminal.until(() => resultsOf(terminal).length === 1)
    await terminal.answer('Yes, for this session')
    await terminal.until(() => resultsOf(terminal).length === 3)
    expect(resultsOf(terminal).map(({ text }) => text)).toEqual(['risky', 'risky', 'risky'])
    await terminal.waitForAbsence('Is alpha fine')
  })

  test('leave one dialog up when no one is there', async () => {
    const terminal = await openTerminal({ files, plugins: [hurry, alpha] })
    await terminal.send('Go', agents())
    await terminal.until(() => resultsOf(terminal).length === 3)
    await terminal.answer('No')
    await terminal.waitForAbsence('Is alpha fine')
    expect(resultsOf(terminal).map(({ isError }) => isError)).toEqual([true, true, true])
  })
})

test('a plugin whose start fails refuses at once, and says why', async () => {
  const jam = {
    name: 'jam',
    source: `export function register(on) {
      on('state.set', { plugin: 'alpha' }, () => ({ deny: 'jammed' }))
    }`,
  }
  const session = await startSession({ files, plugins: [jam, alpha], allowFaults: true })
  expect((await session.call(bash('echo a'))).text).toMatch(
    /did not start.*jammed.*CLAUDE_MODS_DISABLE=alpha/,
  )
})

describe.each([
  ['in a suite', [suite]],
  ['installed one by one', [alpha, beta]],
])('two guards %s', (_, plugins) => {
  test('ask one question, and none where one of them refuses', async () => {
    const terminal = await openTerminal({ files, plugins })
    expect((await terminal.call(bash('echo risky not-beta'))).text).toContain(
      'beta: use another word',
    )
    const turn = terminal.prompt('Go', [risky()])
    expect(await terminal.waitFor('beta: Is beta fine')).toContain('alpha: Is alpha fine')
    await terminal.answer('Yes, for this session')
    expect((await turn).results[0].isError).toBe(false)
    expect((await terminal.call(risky())).isError).toBe(false)
  })
})

test.each([{}, { SHELL: '/bin/sh' }, { CLAUDE_CODE_SHELL: '/bin/zsh' }, { SHELL: '/gone/bash' }])(
  'a judge is told the shell that the host runs, with %j',
  async env => {
    const session = await startSession({ plugins: [alpha], env })
    const shell = (await session.call(bash('echo "${BASH_VERSION:+ba}${ZSH_VERSION:+z}sh"'))).text
    expect((await session.call(bash('which-shell'))).text).toContain(`alpha: ${shell}`)
  },
)

test("a command in a skill's text is judged too", async () => {
  const skill = word => `---\ndescription: A skill\n---\nSaid: !\`touch ${word}\`\n`
  const session = await startSession({
    plugins: [alpha],
    subscription: 'team',
    files: {
      '.claude/skills/a/SKILL.md': skill('risky'),
      '.claude/skills/b/SKILL.md': skill('fine'),
    },
  })
  expect((await session.call(tool('Skill', { skill: 'a' }))).text).toContain(
    'alpha: do it the safe',
  )
  await session.call(tool('Skill', { skill: 'b' }))
  expect(['risky', 'fine'].map(name => session.project.exists(name))).toEqual([false, true])
})
