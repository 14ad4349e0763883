import { execFile } from 'node:child_process'
import {
  appendFileSync,
  chmodSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { promisify } from 'node:util'

import { createProject, openTerminal, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

import { asWindowsSaves, day, OFFSET, task, TZ } from './homes.js'

const env = { TZ }
const INBOX = 'knowledge/raw/inbox'
const KEY = `ghp_${'aB3d'.repeat(9)}`

function cli(project, ...args) {
  const options = { cwd: project.dir, env: { HOME: project.home, TZ } }
  return promisify(execFile)(
    process.execPath,
    [`${process.cwd()}/dist/cli/main.js`, ...args],
    options,
  )
}

test('captures, lessons and tasks go to ~/desk, made on first write', async () => {
  const session = await startSession({ plugins: ['.'], env })
  const { project } = session
  expect(await session.command('/today')).toMatch(
    /\d+ AH\nNothing is overdue or due today.\nLast sync: never$/,
  )
  expect(project.exists('~/desk')).toBe(false)

  const reply = await session.command(`/capture Deploy key ${KEY}\nsecond line`)
  const path = reply.replace('Captured (1 secret redacted): ', '')
  expect(path).toMatch(
    new RegExp(`/desk/${INBOX}/${day()}-\\d{4}-deploy-key-redacted-second-line.md$`),
  )
  expect(project.read(path)).toMatch(
    /^---\ncaptured: \S+[+-]\d\d:00\nsource: text\n---\nDeploy key \[REDACTED]\nsecond line\n$/,
  )
  expect(await session.command(`/capture Deploy key ${KEY} second line`)).toBe(
    `Already captured: ${path}`,
  )

  for (const text of ['会議のメモ', 'ملاحظة', '🎉', '🎈', '../../up'])
    await session.command(`/capture ${text}`)
  const names = readdirSync(project.path(`~/desk/${INBOX}`))
  expect(names).toHaveLength(6)
  expect(names.join()).toMatch(/\d-会議のメモ\.md/)

  await session.command(`/lesson Never paste ${KEY}\n## Not a second lesson`)
  await session.command('/lesson Ask first')
  expect(
    project.read('~/desk/knowledge/raw/user/feedback.md').replace(/^## \d\S+$/gm, '## TIME'),
  ).toBe(
    '# Feedback\n\n## TIME\n\nNever paste [REDACTED]\n\\## Not a second lesson\n\n## TIME\n\nAsk first\n',
  )

  expect(
    await session.command('/task Fix: the "door" #2 --project Agent-Layer due:today P1'),
  ).toContain('Added al-001')
  expect(await session.command('/task Оплатить счёт')).toContain(
    'projects/general/tasks/ge-001-оплатить-счёт.md',
  )
  expect(await session.command('/task Bad due:01/02/2027')).toContain('could be two days')
  expect(await session.command('/today')).toContain(
    'Due today (1):\n  al-001 Fix: the "door" #2 (P1)',
  )

  for (const wrong of ['/capture', '/lesson', '/task', '/done', '/today please']) {
    expect(await session.command(wrong)).toMatch(/^Usage:/)
  }
  expect(session.requests).toEqual([])
})

test('a home as people save it is listed and edited in place', async () => {
  const blocked = asWindowsSaves(
    task(
      {
        ID: 'AL-007',
        title: '"Pay "the" rent"',
        Status: 'Blocked # bank',
        due: `"${day(-3)}"`,
        colour: '\n  - red',
      },
      'status: open\n',
    ),
  )
  const session = await startSession({
    plugins: ['.'],
    env,
    files: {
      'knowledge/raw/archive/inbox/old.md': asWindowsSaves(
        task({ source: 'text' }, 'café\nidea\n'),
      ),
      'knowledge/raw/user/feedback.md': '# Feedback\r\n\r\nmine',
      'projects/Home/Tasks/AL-007-rent.MD': blocked,
      'projects/Home/Tasks/renamed.md': task({
        id: 'al-020',
        title: '報告',
        priority: 'p0',
        due: day(),
      }),
      'projects/Home/Tasks/al-001-done.md': task({ title: 'Old', status: 'done', due: day(-9) }),
      'projects/Home/Tasks/al-002-later.md': task({ title: 'Later', due: day(1) }),
      'projects/Home/Tasks/al-003-bad.md': '---\ntitle: never closed\n',
      'projects/Home/Tasks/README.md': 'About',
      'projects/Home/Tasks/archive/al-041-gone.md': task({ status: 'done' }),
      '.kevin/cadence.json': JSON.stringify({ sync: `${day(-2)}T23:59:00${OFFSET}` }),
    },
  })
  const { project } = session
  expect((await session.command('/today')).split('\n').slice(1)).toEqual([
    'Overdue (1):',
    '  al-007 Pay "the" rent (3 days late, P2, blocked)',
    'Due today (1):',
    '  al-020 報告 (P0)',
    'Coming up (1):',
    `  al-002 Later (due ${day(1)}, P2)`,
    'To mend (1):',
    '  projects/Home/Tasks/al-003-bad.md: its front matter never ends. Add a line "---" after it.',
    'Last sync: 2 days ago',
  ])

  const file = project.path('projects/Home/Tasks/AL-007-rent.MD')
  chmodSync(file, 0o664)
  expect(await session.command('/done Al-007')).toBe('Closed al-007: Pay "the" rent')
  expect(project.read(file)).toBe(
    blocked
      .replace('Blocked', 'done')
      .replace('red\r\n', `red\r\nupdated: ${day()}\r\nclosed: ${day()}\r\n`),
  )
  expect(statSync(file).mode & 0o777).toBe(0o664)
  expect(await session.command('/today')).not.toContain('al-007')
  expect(await session.command('/done al-7')).toContain('already done')
  expect(await session.command('/done al-041')).toContain('already archived')
  expect(await session.command('/done al-003')).toContain('never ends')
  expect(await session.command('/done zz-1')).toContain('has the id zz-1')

  expect(await session.command('/task Next project:home')).toContain(
    'projects/Home/Tasks/al-042-next.md',
  )
  expect(await session.command('/capture cafe\u0301 idea')).toMatch(
    /^Already captured: .*archive\/inbox\/old.md$/,
  )
  await session.command('/lesson Keep CRLF')
  expect(project.read('knowledge/raw/user/feedback.md')).toMatch(
    /^# Feedback\r\n\r\nmine\r\n\r\n## \S+\r\n\r\nKeep CRLF\r\n$/,
  )
})

test('many files are read together, and each is still told apart', async () => {
  const files = { [`${INBOX}/.keep`]: '' }
  const ids = Array.from({ length: 600 }, (_, nth) => `al-${100 + nth}`)
  for (const [nth, id] of ids.entries()) {
    const text = task({ title: `予定 🎉 ${id}`, due: day() }, nth === 7 ? 'x'.repeat(20_000) : 'é')
    files[`projects/a/tasks/${id}.md`] = nth % 2 === 0 ? asWindowsSaves(text) : text
    if (nth < 60) files[`${INBOX}/${id}.md`] = `note ${id}`
  }
  const session = await startSession({ plugins: ['.'], env, files })
  appendFileSync(session.project.path('projects/a/tasks/al-400.md'), Buffer.from([0xe9]))
  expect((await session.command('/today')).split('\n').slice(2, -1)).toEqual([
    ...ids.map(id => `  ${id} 予定 🎉 ${id} (P2)`),
    'To mend (1):',
    expect.stringMatching(/^ {2}projects.a.tasks.al-400.md:5 is not UTF-8/),
  ])
  expect(await session.command('/capture note al-133')).toMatch(/^Already captured: .*al-133.md$/)
})

test('the option outranks the project, and a lock that a killed session left is cleared', async () => {
  const files = { [`${INBOX}/a.md`]: 'a', '~/My notes/.desk/local/lock': '' }
  const session = await startSession({
    plugins: [{ path: '.', options: { home: '~/My notes' } }],
    files,
  })
  utimesSync(session.project.path('~/My notes/.desk/local/lock'), 1, 1)
  expect(await session.command('/capture a')).toContain(
    `Captured: ${session.project.home}/My notes/${INBOX}/`,
  )
})

test('sessions and the command line writing at once lose nothing', async () => {
  const project = createProject()
  const sessions = await Promise.all(
    [1, 2, 3].map(() => startSession({ project, plugins: ['.'], env })),
  )
  const writers = [
    ...sessions.map(session => (name, text) => session.command(`/${name} ${text}`)),
    (name, text) => cli(project, name, text),
  ]
  await Promise.all(
    writers.map(async (write, writer) => {
      await write('capture', 'the same')
      for (const nth of [1, 2, 3]) {
        for (const name of ['lesson', 'task', 'capture'])
          await write(name, `note ${'!'.repeat(writer * 3 + nth)}`)
      }
    }),
  )
  const ids = readdirSync(project.path('~/desk/projects/general/tasks')).map(name =>
    name.slice(0, 6),
  )
  expect(new Set(ids).size).toBe(12)
  expect(readdirSync(project.path(`~/desk/${INBOX}`))).toHaveLength(13)
  expect(
    new Set(project.read('~/desk/knowledge/raw/user/feedback.md').match(/^note !+$/gm)).size,
  ).toBe(12)
})

test('the command line does the same, and tells failure by its exit code', async () => {
  const project = createProject()
  await cli(
    project,
    '--home',
    'notes',
    'task',
    'Call',
    'back',
    '--due',
    day(-1),
    '--project',
    'My work',
  )
  expect((await cli(project, 'today', '--home', 'notes')).stdout).toContain(
    'mw-001 Call back (1 day late, P2)',
  )
  expect((await cli(project, 'done', 'MW-001', '--home', 'notes')).stdout).toBe(
    'Closed mw-001: Call back\n',
  )
  expect((await cli(project, 'capture', KEY)).stdout).toContain('1 secret redacted')
  expect((await cli(project, 'sync')).stdout).toMatch(/Step 2 of 12: Compile[^]*\[REDACTED]/)
  await expect(cli(project, 'done', 'x-1')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('desk: no task'),
  })
  await expect(cli(project, 'capture')).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Usage'),
  })
})

test('a sync that is three days old is yellow, and titles are drawn as they are written', async () => {
  const history = days => JSON.stringify({ version: 1, last: `${day(-days)}T12:00:00${OFFSET}` })
  const terminal = await openTerminal({
    plugins: ['.'],
    env,
    files: {
      '~/desk/.desk/sync.json': history(3),
      '~/desk/projects/home/tasks/ho-007-a.md': task({
        title: 'Renew the passport',
        status: 'blocked',
        priority: 'P1',
        due: day(-4),
      }),
      '~/desk/projects/home/tasks/ho-009-b.md': task({ title: 'Book the dentist', due: day() }),
    },
  })
  await terminal.command('/today')
  await terminal.waitFor('Last sync: 3 days ago')
  await terminal.picture('picture.png', { from: '/today', to: 'Last sync' })
  expect(terminal.cell('Last sync: 3').color).toBe('#ffc107')
  expect(terminal.find('Last sync: 3').column).toBe(terminal.find('Due today').column)
  terminal.project.write('~/desk/.desk/sync.json', history(1))
  await terminal.command('/task Fix __init__.py and *all* <b> due:today')
  await terminal.waitFor('Added ge-001: Fix __init__.py and *all* <b>')
  await terminal.command('/today')
  await terminal.waitFor('Last sync: yesterday')
  expect(terminal.cell('Last sync: yesterday').color).not.toBe('#ffc107')
})

test('/desk is the switch, so on and off are words like any other', async () => {
  const session = await startSession({ plugins: ['.'], env })
  for (const text of ['off', 'status', 'The secret = consistency.']) {
    const path = (await session.command(`/capture ${text}`)).replace('Captured: ', '')
    expect(session.project.read(path).split('\n').at(-2)).toBe(text)
  }
  expect(await session.command('/desk')).toBe(`On: your desk is ${session.project.home}/desk.`)
  await session.command('/desk off')
  for (const command of ['/capture more', '/task more', '/today', '/sync']) {
    expect(await session.command(command)).toContain('desk is off')
  }
  expect(readdirSync(session.project.path(`~/desk/${INBOX}`))).toHaveLength(3)
  expect(session.requests).toEqual([])
})

test('notes that no tool made are listed and closed, from a subfolder', async () => {
  const session = await startSession({
    plugins: ['.'],
    env,
    git: true,
    cwd: 'projects',
    files: {
      [`${INBOX}/.keep`]: '',
      'projects/home/tasks/2026/Pay rent.md': `# Pay the rent\r\ndue:: ${day(-1)}\r\n`,
      'projects/home/tasks/2026/ho-004-tax.md': task({
        status: 'todo',
        done: false,
        priority: 'high',
      }),
    },
  })
  const { project } = session
  const wide = project.path('projects/home/tasks/wide.md')
  writeFileSync(wide, asWindowsSaves(task({ title: 'Café', deadline: day(3) })), 'utf16le')
  expect((await session.command('/desk tasks home')).split('\n')).toEqual([
    'Overdue (1):',
    '  pay-rent Pay the rent (1 day late, P2)',
    'Coming up (1):',
    `  wide Café (due ${day(3)}, P2)`,
    'No date (1):',
    '  ho-004 ho-004-tax (P1)',
  ])
  for (const id of ['Pay rent', 'ho-4', 'wide'])
    expect(await session.command(`/done ${id}`)).toMatch(/^Closed/)
  expect(await session.command('/desk tasks')).toBe('Nothing is overdue or due today.')
  expect(project.read('projects/home/tasks/2026/Pay rent.md')).toMatch(
    /^---\r\nstatus: done\r\n[^]*---\r\n# Pay the rent\r\n/,
  )
  expect(readFileSync(wide, 'utf16le')).toMatch(/^\uFEFF---\r\ntitle: Café\r\n[^]*status: done/)
  expect(await session.command('/task Next project: home')).toContain('Added ho-005: Next (home')
})

test('a bare name as the home is one desk for all projects, and a desk left in a project is named', async () => {
  const session = await startSession({
    plugins: [{ path: '.', options: { home: 'notes', checkouts: '~/a ~/b' } }],
    files: { [`notes/${INBOX}/a.md`]: 'a' },
  })
  expect(await session.command('/capture b')).toContain(`${session.project.home}/notes/${INBOX}`)
  expect(session.logs.join()).toContain(`write ${session.project.dir}/notes`)
  expect(session.logs.join()).toContain('with commas between, such as ~/code')
})
