import { readdirSync, utimesSync } from 'node:fs'

import {
  agent,
  bash,
  createProject,
  hold,
  openTerminal,
  startSession,
  tool,
} from '@modyard/testing'
import { expect, test } from 'vitest'

const RECORDS = '~/.claude/modyard/goal-board'
const plugins = ['.']
const isProgressTool = name => name === 'goal_progress'
const report = input => tool('goal_progress', input)
const recordOf = session => JSON.parse(session.project.read(`${RECORDS}/${session.id}.json`))
const isPublished = (session, check) =>
  session.until(
    () => session.project.exists(`${RECORDS}/${session.id}.json`) && check(recordOf(session)),
  )

test('the goal follows prompts, commands, a resume and /clear', async () => {
  const project = createProject()
  const first = await startSession({ project, plugins })
  expect(await first.command('/goals')).toMatch(/project +idle +\(no goal yet\)/)
  await first.prompt('\nFix the login\nIt fails on Safari', [
    report({ tasks: ['Find', 'Mend'], done: 1 }),
  ])
  await first.prompt('And then?')
  expect(await first.command('/goals')).toMatch(
    /idle +Fix the login\n +1\/2 · \d+s of work left · Mend$/,
  )
  expect(await first.command('/goals set Ship 登录')).toBe('Goal: Ship 登录')
  expect(await first.command('/goals sett')).toContain('Usage:')
  await first.compact()
  first.assertCacheSafe()
  await first.close()

  const second = await startSession({ project, plugins, resume: first.id })
  expect(await second.command('/goals')).toMatch(/^1 session[^]*Ship 登录\n +1\/2/)
  expect(await second.command('/goals clear')).toContain('Fix the login')
  await second.clear()
  expect(await second.command('/goals')).toMatch(/^1 session.*\n.*\(no goal yet\)$/)
  await second.prompt('Something new')
  await isPublished(second, record => record.goal === 'Something new')
  expect(second.requests.at(-1).text).not.toContain('on this machine')
})

test("the mod's tool is small, needs no permission, and is the main conversation's alone", async () => {
  const session = await startSession({
    plugins,
    permissionMode: 'default',
    allowedTools: ['Agent'],
  })
  const { results, requests } = await session.prompt('Go', [
    report({ done: 1 }),
    report({ tasks: ['a'] }),
    agent('Look'),
  ])
  expect(results.slice(0, 2)).toMatchObject([
    { isError: true, text: expect.stringContaining('send tasks first') },
    { text: '0/1 done' },
  ])
  const sent = requests[0].body.tools.find(each => isProgressTool(each.name))
  expect(JSON.stringify(sent).length).toBeLessThan(260)
  expect(sent.input_schema.properties.tasks).toEqual({ type: 'array', items: { type: 'string' } })
  expect(session.requestsOf('subagent')[0].tools.some(isProgressTool)).toBe(false)
})

test("the host's task tools give the progress where they are on, and then the mod's is not offered", async () => {
  const env = { CLAUDE_CODE_ENABLE_TODO_TOOLS: '1' }
  const tasks = await startSession({ plugins, env })
  const create = subject => tool('TaskCreate', { subject, description: subject })
  const update = (taskId, status) => tool('TaskUpdate', { taskId, status })
  await tasks.prompt('Go', [
    create('One'),
    [create('Two'), create('Three')],
    update('1', 'completed'),
    update('9', 'completed'),
  ])
  expect(await tasks.command('/goals')).toMatch(/1\/3 · \d+s of work left · T/)
  expect(tasks.requests[0].tools.some(isProgressTool)).toBe(false)

  const todos = await startSession({ plugins, env: { ...env, CLAUDE_CODE_ENABLE_TASKS: 'false' } })
  const list = (...statuses) =>
    tool('TodoWrite', {
      todos: statuses.map((status, at) => ({ content: `Step ${at}`, activeForm: 'Doing', status })),
    })
  await todos.prompt('Go', [
    list('completed', 'pending', 'in_progress'),
    agent('Look', [list('pending')]),
  ])
  expect(await todos.command('/goals')).toMatch(/1\/3 · \d+s of work left · Step 2/)
})

test('a finished session stays as done, and any other leaves when it ends or dies', async () => {
  const project = createProject({
    files: { [`${RECORDS}/broken.json`]: '{', [`${RECORDS}/old.json`]: '{}' },
  })
  utimesSync(project.path(`${RECORDS}/old.json`), 0, 0)
  const [watcher, finished, quitter, killed] = await Promise.all(
    [0, 1, 2, 3].map(() => startSession({ project, plugins })),
  )
  await finished.prompt('Finished', [report({ tasks: ['a'], done: 1 })])
  await quitter.prompt('Quitter', [report({ tasks: ['a'] })])
  void killed.prompt('Killed', [hold()])
  await isPublished(killed, record => record.goal === 'Killed' && record.status === 'busy')
  await Promise.all([finished.close(), quitter.close(), killed.kill()])
  expect(await watcher.command('/goals')).toMatch(
    /^3 sessions.*\n.*working +Killed\n.*\n.*done +Finished$/,
  )

  const record = recordOf(killed)
  project.write(
    `${RECORDS}/${killed.id}.json`,
    JSON.stringify({ ...record, seenAt: record.seenAt - 180_000 }),
  )
  expect(await watcher.command('/goals')).not.toContain('Killed')
  expect(readdirSync(project.path(RECORDS))).not.toContain('old.json')
})

test('a board of fifty loses no session, while several write and read at once', async () => {
  const project = createProject()
  const sessions = await Promise.all([0, 1, 2, 3].map(() => startSession({ project, plugins })))
  await isPublished(sessions[0], () => true)
  for (let at = 4; at < 50; at++) {
    const record = { ...recordOf(sessions[0]), id: `other-${at}`, goal: `Goal ${at}` }
    project.write(`${RECORDS}/${record.id}.json`, JSON.stringify(record))
  }
  await Promise.all(
    sessions.map(async (session, at) => {
      await session.prompt(`Goal ${at}`, [report({ tasks: ['a', 'b'] }), report({ done: 1 })])
      await session.command('/goals')
      await isPublished(session, record => record.done === 1)
    }),
  )
  expect(new Set((await sessions[0].command('/goals')).match(/Goal \d+/g)).size).toBe(50)
})

test('in a terminal the band and the board follow a turn', async () => {
  const project = createProject({ files: { '~/billing/.keep': '' } })
  const other = await startSession({ project, plugins, cwd: '~/billing' })
  await other.prompt('Upgrade Postgres to 17', [report({ tasks: ['Upgrade'], done: 1 })])
  await other.close()

  const terminal = await openTerminal({ project, plugins, columns: 86, permissionMode: 'default' })
  const held = hold(bash('touch limiter.ts'))
  const tasks = ['Read the router', 'Write the limiter', 'Add tests', 'Update the docs']
  const turn = terminal.prompt('Rate-limit the public API', [
    report({ tasks }),
    report({ done: 1 }),
    held,
  ])
  await held.reached
  await terminal.waitFor(
    /◎ Rate-limit the public API · ━{8} · 1\/4 tasks · Write the limiter · ETA \d+s/,
  )
  expect(terminal.text).not.toContain('Progress')
  await terminal.command('/goals')
  await terminal.waitFor(/project +working +Rate-limit[^]*billing +done +Upgrade Postgres/)
  await terminal.picture('picture.png', { from: '╭' })
  await terminal.press('escape')
  await terminal.waitForAbsence('billing')

  held.release()
  await isPublished(terminal, record => record.status === 'waiting')
  await terminal.answer(/^Yes$/)
  await turn
  await terminal.command('/goals')
  await terminal.waitFor(/project +idle/)
  await terminal.until(() => !terminal.line('1/4 tasks').includes('ETA'))

  await terminal.resize(44, 24)
  await terminal.waitFor(/◎ Rate-limit[^━\n]* · 1\/4 tasks/)
  await terminal.resize(86, 24)
  await terminal.prompt('Go on', [report({ done: 2 })])
  await terminal.waitFor('2/4 tasks')
  await terminal.rewind()
  await terminal.waitFor(/1\/4 tasks[^]*─\n❯\sGo on/)
  await terminal.press('ctrl+u')
  await terminal.waitForAbsence('Go on')

  const pursuing = hold()
  await terminal.send('/goal the tests pass', [pursuing])
  await pursuing.reached
  await terminal.waitFor('◎ the tests pass')
  expect(terminal.requestsOf('main').at(-1).text).toContain('Goal set: the tests pass')
  expect(terminal.requestsOf('main').at(-1).text).not.toContain('Postgres')
  await terminal.press('escape')
  await terminal.waitForIdle()
  await terminal.command('/goal clear')
  await terminal.waitFor('◎ Rate-limit')
  await terminal.command('/clear')
  await terminal.waitForAbsence('◎')

  terminal.write(`\x1b[200~Fix the login${'\nA pasted line'.repeat(9)}\x1b[201~`)
  await terminal.waitFor('Pasted text')
  await terminal.press('enter')
  await terminal.waitFor('◎ Fix the login')
})

test('on a Team account, from a subfolder, the goal follows the work and off is off', async () => {
  const files = { 'sub/a': '', '~/.claude/commands/greet.md': 'Say hello' }
  const session = await startSession({
    plugins,
    subscription: 'team',
    git: true,
    files,
    cwd: 'sub',
  })
  const own = async () => (await session.command('/goals')).split('❯ ')[1]
  await session.prompt('hi')
  await session.prompt('/greet the whole team')
  expect(await own()).toMatch(/^project +idle +\(no goal yet\)$/)

  await session.prompt('Fix the login page', [
    report({ tasks: ['a', 'b'] }),
    agent('Look', [report({ done: 2 })]),
    report({ done: 1 }),
  ])
  expect(session.requestsOf('subagent').at(-1).news).toContain('only the main conversation')
  await session.prompt('Use the newer cookie library', [report({ done: 2 })])
  expect(await own()).toMatch(/done +Fix the login page$/)
  await session.prompt('Add a dark theme')
  expect(await own()).toMatch(/idle +› Add a dark theme\n +began with: Fix the login page$/)
  await session.prompt('Use blue', ['1. Navy, or 2. sky?'])
  await session.prompt('1', [report({ tasks: ['Paint'] })])
  await session.prompt('The darker one', [report({ done: 0 })])
  expect(await own()).toMatch(/idle +› Use blue\n +0\/1 · Paint\n +began with/)
  await session.clear()
  expect(await own()).toContain('(no goal yet)')

  await session.prompt(`Deploy with ghp_${'a1B2c3'.repeat(6)}`)
  await isPublished(session, record => record.goal.startsWith('Deploy with'))
  expect(recordOf(session).goal).not.toContain('a1B2c3')
  await session.prompt('Check the site')
  await isPublished(session, record => record.began?.startsWith('Deploy with'))
  expect(recordOf(session).began).not.toContain('a1B2c3')
  await session.command('/goals off')
  expect(readdirSync(session.project.path(RECORDS))).not.toContain(`${session.id}.json`)
  const later = await startSession({ project: session.project, plugins })
  expect((await later.prompt('Add a light theme')).requests[0].tools.some(isProgressTool)).toBe(
    false,
  )
})

test('an exit that the host cuts short is no fault', async () => {
  const slowDisk = {
    name: 'slow-disk',
    source: `export function register(on) {
      on('fs.remove', {}, async ($, e, next) => { await $.clock.sleep(5000); return next(e) })
    }`,
  }
  const session = await startSession({ plugins: [slowDisk, '.'] })
  await session.prompt('Restock the shelves')
  await session.command('/clear')
  await session.prompt('Count the till')
  expect(session.logs.join()).not.toContain('failed')
  expect(await session.command('/goals')).toContain('Count the till')
  await session.close()
})
