import { bash, createProject, hold, openTerminal, read, startSession, tool } from '@modyard/testing'
import { expect, test } from 'vitest'

const RELEASE = {
  '.claude/skills/release/SKILL.md':
    '---\nname: release\ndescription: Release it\n---\nRelease it.',
  '.claude/skills/release/progress.json':
    '\uFEFF{ "title": "Release",\r\n "steps": ["Test", "Tag", "Publish"] }',
}

function call(name, input = () => ({})) {
  return request =>
    tool(
      request.tools.find(each => each.endsWith(name)),
      input(request),
    )
}

/** The host does not wait for the hooks of a turn's end. */
const reported = (session, pattern) =>
  session.until(async () => pattern.test(await session.command('/sync-progress')))

const step = number => call('progress_step', () => ({ step: number }))
const goOn = (more = {}) =>
  call('desk_sync', ({ text }) => ({ done: text.match(/(?<=with done: ")[^"]+/g).at(-1), ...more }))

test("a desk's whole sync is followed, with figures from its files", async () => {
  const terminal = await openTerminal({
    plugins: ['.', { path: '../desk', options: { home: '~/notes' } }],
    columns: 100,
    subscription: 'team',
    files: {
      '~/notes/knowledge/raw/inbox/a.md': 'One',
      '~/notes/knowledge/raw/inbox/メモ.md': 'Two',
      '~/notes/knowledge/raw/sessions/s.md': 'Log',
      '~/notes/knowledge/raw/user/feedback.md': '\uFEFF## 2026-01-01T10:00:00Z\r\n\r\nBe brief\r\n',
      '~/notes/projects/home/tasks/ho-001-a.md':
        '---\r\nStatus: Blocked\r\ndue: "2020-01-01"\r\n---\r\n',
      '~/notes/projects/home/tasks/ho-002-b.md': '---\nupdated: 2020-01-01\n---\n',
      '~/notes/.desk/sync.json': JSON.stringify({ version: 1, durationsMs: [130_000, 130_000] }),
    },
  })
  await terminal.prompt('Hello')
  await terminal.command('/clear')
  await terminal.waitForAbsence('Hello')
  const compiling = hold(goOn())
  const turn = terminal.prompt('/sync', [
    request => read(/Read `(.+steps\.md)`/.exec(request.news)[1]),
    call('desk_sync'),
    compiling,
    goOn({ close: ['ho-001'] }),
    goOn({ text: 'Calm.' }),
    goOn(),
    call('sync_stats'),
    'What is next?',
  ])
  await compiling.reached
  await terminal.waitFor(
    /Sync running · ●◉○{10} · 2\/12 Compile · \d+s · 1 session · 1 lesson · 2 inbox · 1 overdue/,
  )
  await terminal.picture('picture.png', { from: 'Sync running' })
  compiling.release()
  const { results } = await turn
  expect(results.at(-1).text).toBe(
    'Compiled: 1 session log, 1 lesson, 2 inbox items\nFixed: 0\nClosed: 1 task\nWaiting: 0 session logs, 0 lessons, 0 inbox items\nTasks: 0 overdue, 1 stale',
  )
  await terminal.waitFor(/Sync done .* usually 2m 10s · 1 stale · 4 compiled · 1 closed/)
  await terminal.prompt('Thanks')
  await terminal.waitForAbsence('Sync done')
  terminal.assertCacheSafe()
})

test('any skill with a progress file waits, stops and goes on', async () => {
  const terminal = await openTerminal({ plugins: ['.'], files: RELEASE, permissionMode: 'default' })
  const turn = terminal.prompt('/release', [bash('ls'), step(2), bash('touch tag'), 'Which tag?'])
  await terminal.waitFor('Do you want to proceed')
  await terminal.answer('Yes')
  await turn
  await terminal.waitFor('Release waiting · ●◉○ · 2/3 Tag')
  const publishing = hold('Never said.')
  await terminal.send('v2', [step(3), publishing])
  await publishing.reached
  await terminal.waitFor('Release running · ●●◉ · 3/3 Publish')
  await terminal.press('escape')
  expect(await terminal.waitFor('Release stopped')).toContain('3/3 Publish')
})

test('it costs no tokens outside a run, and keeps the durations of finished ones', async () => {
  const project = createProject({
    files: {
      ...RELEASE,
      '.claude/skills/bad/SKILL.md': 'Bad.',
      '.claude/skills/bad/progress.json': '{}',
    },
  })
  const session = await startSession({ project, plugins: ['.'] })
  await session.prompt('/bad')
  expect(session.logs.join()).toContain('bad/progress.json cannot be used: "steps" must list')
  expect(JSON.stringify(session.requests.at(-1).body)).not.toMatch(
    /progress_step|sync_stats|sync-progress/,
  )

  await session.prompt('/release', ['The tests fail.'])
  await reported(session, /^Release stopped: \d+s\n◉ 1 Test\n○ 2 Tag/)
  const { results } = await session.prompt('Go on', [step(9), step(3), 'Released.'])
  expect(results.map(result => result.isError)).toEqual([true, false])
  await reported(session, /^Release done: \d+s, usually \d+s/)
  await session.prompt('Thanks')
  session.assertCacheSafe()
  await session.clear()
  expect(JSON.stringify((await session.prompt('Hello')).requests[0].body)).not.toContain(
    'progress_step',
  )

  const later = await startSession({ project, plugins: ['.'] })
  expect(await later.command('/sync-progress')).toMatch(
    /^Nothing is running.\nrelease: usually \d+s \(1 run\)$/,
  )
})

test.each(['team', 'pro'])(
  'on a %s account, a skill is followed whoever starts it, until off',
  async subscription => {
    const session = await startSession({
      plugins: ['.'],
      files: { ...RELEASE, 'sub/a': '' },
      git: true,
      cwd: 'sub',
      subscription,
      allowedTools: ['Skill', 'Bash'],
    })
    const typed = await session.prompt('/release', [bash('ls'), step(2), 'Which tag?'])
    expect(typed.requests[1].text.match(/The steps: 1 Test/g)).toHaveLength(1)
    await reported(session, /^Release waiting[^]*◉ 2 Tag/)
    expect(await session.command('/sync-progress')).toMatch(/^Release waiting/)
    await session.clear()
    const started = await session.prompt('Go', [
      tool('Skill', { skill: 'release' }),
      step(3),
      'Done.',
    ])
    expect(started.requests[1].text.match(/The steps: 1 Test/g)).toHaveLength(1)
    await reported(session, /^Release done/)

    await session.command('/sync-progress off')
    await session.clear()
    const { requests } = await session.prompt('/release', [bash('ls')])
    expect(JSON.stringify(requests.at(-1).body)).not.toContain('progress_step')
  },
)
