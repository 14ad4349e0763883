import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, symlinkSync } from 'node:fs'

import { createProject, openTerminal, startSession, write } from '@modyard/testing'
import { expect, test } from 'vitest'

import { STEPS } from '../src/sync/steps.js'
import { asWindowsSaves, day, goOn, readSteps, syncTool, task, ticketIn, TZ } from './homes.js'

const env = { TZ }
const OLD_NOTE = `knowledge/memory/${day(-20)}.md`

function digest(text) {
  return createHash('sha256').update(text).digest('hex').slice(0, 16)
}

/** Two clones that are a commit behind, one with uncommitted work. */
function addCheckouts(project) {
  const origin = project.path('~/origin')
  project.write('~/origin/a.txt', 'one')
  project.git('init', '-q', origin)
  project.git('-C', origin, 'add', '.')
  project.git('-C', origin, 'commit', '-qm', 'One')
  for (const name of ['clean', 'busy'])
    project.git('clone', '-q', origin, project.path(`~/code/${name}`))
  project.write({ '~/origin/a.txt': 'two', '~/code/busy/a.txt': 'mine' })
  project.git('-C', origin, 'commit', '-qam', 'Two')
}

test('a whole sync tidies the home, deletes nothing and commits only its own files', async () => {
  const project = createProject({
    git: true,
    files: {
      'knowledge/raw/inbox/予定.md': asWindowsSaves('---\nsource: text\n---\nThe rent is paid\n'),
      'knowledge/raw/inbox/hard.md': 'Not now',
      'knowledge/raw/archive/inbox/予定.md': 'An older namesake',
      'knowledge/raw/user/feedback.md': asWindowsSaves(
        '# Feedback\n\n## 2026-01-01T10:00:00Z\n\nBe brief\n',
      ),
      'knowledge/raw/sessions/s1.md': 'We chose Postgres',
      'knowledge/index.md': asWindowsSaves(
        `[old](memory/${day(-20)}.md#top) [[projects/home/tasks/ho-002-old|task]] \`[[a/b]]\` [[nowhere]]\n`,
      ),
      [OLD_NOTE]: 'Long ago',
      'projects/home/tasks/ho-001-rent.md': task({
        title: 'Rent',
        status: 'blocked',
        due: day(-2),
      }),
      'projects/home/tasks/ho-002-old.md': task(
        { title: 'Old', status: 'Done', updated: day(-5) },
        '[up](../../../knowledge/index.md)',
      ),
      'projects/home/tasks/ho-003-tax.md': task({
        title: 'Tax [[x]]',
        due: day(-1),
        updated: day(-30),
      }),
      'Dashboard.md': 'My own words\n',
      'staged.txt': 'one',
      'Daily/x.md': '[old](../projects/home/tasks/ho-002-old.md) [mine](gone.md)',
    },
  })
  addCheckouts(project)
  project.write('staged.txt', 'two')
  project.git('add', 'staged.txt')
  const prompts = [project.dir, '/elsewhere'].map(folder =>
    JSON.stringify({
      display: `Work in ${folder}`,
      timestamp: Date.now(),
      project: folder,
      sessionId: folder,
    }),
  )
  project.write('~/.claude/history.jsonl', `${prompts.join('\n')}\n`)
  const session = await startSession({
    project,
    plugins: ['.'],
    env,
    addDirs: ['~/code'],
    subscription: 'team',
    permissionMode: 'default',
    allowedTools: ['Write'],
  })

  const before = await session.prompt('Hello')
  expect(before.requests[0].tools.join() + before.requests[0].text).not.toMatch(
    /desk_sync|twelve steps/,
  )
  const { results } = await session.prompt('/sync', [
    readSteps,
    syncTool,
    write('knowledge/concepts/database.md', 'Postgres, see [[index]]'),
    goOn({ skipped: ['knowledge/raw/inbox/hard.md'] }),
    goOn({ close: ['HO-001'] }),
    goOn({ text: 'Tax is late.' }),
    goOn({ text: 'One session.' }),
    'What is next?',
  ])
  const said = results.map(result => result.text).join('\n')
  expect(said.match(/(?<=## Step )\d+/g).join()).toBe('1,2,2,3,4,5,6,7,8,9,10,11,12')
  expect(said).not.toMatch(/Failed|elsewhere/)
  expect(results[0].text).toContain('The steps of a sync')
  expect(results[1].text).toMatch(/Not now[^]*The rent is paid[^]*Be brief[^]*We chose Postgres/)
  expect(said).toContain(`Work in ${project.dir}`)
  expect(said).toContain('knowledge/index.md: nowhere')
  expect(results.at(-1).text).toContain(
    '- Compiled: 1 session log, 1 lesson, 1 inbox item\n- Fixed: 5\n- Closed: 1 task\n- Waiting: 0 session logs, 0 lessons, 1 inbox item\n- Tasks: 1 overdue, 1 stale',
  )
  session.assertCacheSafe()

  expect(['clean', 'busy'].map(name => project.read(`~/code/${name}/a.txt`))).toEqual([
    'two',
    'mine',
  ])
  expect(project.read('knowledge/raw/archive/inbox/予定.md')).toBe('An older namesake')
  expect(project.read('knowledge/raw/archive/inbox/予定-2.md')).toContain('The rent is paid')
  expect(project.read('knowledge/raw/archive/sessions/s1.md')).toBe('We chose Postgres')
  expect(project.read('knowledge/index.md')).toBe(
    asWindowsSaves(
      `[old](raw/archive/memory/${day(-20)}.md#top) [[projects/home/tasks/archive/ho-002-old|task]] \`[[a/b]]\` [[nowhere]]\n`,
    ),
  )
  expect(project.read('projects/home/tasks/archive/ho-002-old.md')).toContain(
    `closed: ${day(-5)}\n---\n[up](../../../../knowledge/index.md)`,
  )
  expect(project.read('Dashboard.md')).toMatch(
    /^My own words\n[^]*Tax is late[^]*One session[^]*ho-003.* Tax \\\[\\\[x/,
  )
  expect(project.git('status', '--porcelain').trim()).toBe('M Daily/x.md\nM  staged.txt')
  expect(project.read('Daily/x.md')).toBe(
    '[old](../projects/home/tasks/archive/ho-002-old.md) [mine](gone.md)',
  )
  expect(project.git('log', '-1', '--format=%s').trim()).toBe(`Sync ${day()}`)
  expect(await session.command('/today')).toContain('Last sync: today')

  const again = await session.prompt('/sync', [
    syncTool,
    goOn(),
    goOn(),
    goOn({ text: 'Calm.' }),
    goOn(),
  ])
  expect(again.results[0].text).toContain('1 of 1 waiting')
  expect(project.read('Dashboard.md')).not.toContain('Tax is late')
})

test('only what the model was given, and says it compiled, is archived', async () => {
  const log = 'compiled by kevin\n'
  const ingested = {
    'old.md': { hash: digest(log) },
    'grown.md': { bytes: log.length, prefix_hash: digest(log) },
    feedback: { compiled_at: '2026-06-01T00:00:00Z' },
  }
  const session = await startSession({
    plugins: ['.'],
    files: {
      '.kevin/knowledge.json': JSON.stringify({ ingested }),
      'knowledge/raw/sessions/old.md': log,
      'knowledge/raw/sessions/grown.md': `${log}the new part`,
      'knowledge/raw/sessions/index.json': '{}',
      'knowledge/raw/user/feedback.md':
        '## 2026-01-01T10:00:00Z\n\nEarly\n\n---\n\n## 2026-07-01T10:00:00Z\n\nLate\n',
      'knowledge/raw/inbox/edited.md': 'first',
    },
  })
  const { project } = session
  let ticket
  const { results } = await session.prompt('/sync', [
    syncTool,
    request => {
      ticket = ticketIn(request.news)
      project.write({
        'knowledge/raw/inbox/edited.md': 'first, and more',
        'knowledge/raw/inbox/new.md': 'came later',
      })
      return syncTool(request, { done: ticket })
    },
    request => syncTool(request, { done: ticket }),
    request => syncTool(request, { done: 'other-1' }),
  ])
  expect(results[0].text).toMatch(/3 of 3 waiting[^]*Late[^]*the new part/)
  expect(results[0].text).not.toMatch(/Early|compiled by kevin/)
  expect(results[1].text).toMatch(/edited.md stays for the next sync[^]*came later/)
  expect(results[2].text).toContain('came later')
  expect(results[3]).toMatchObject({
    isError: true,
    text: expect.stringContaining('not a ticket of the newest sync'),
  })
  expect(['edited', 'new'].map(name => project.exists(`knowledge/raw/inbox/${name}.md`))).toEqual([
    true,
    true,
  ])
  expect(await session.command('/today')).toContain('Last sync: never')
})

test('links in a home make a sync neither read nor write the files that they lead to', async () => {
  const project = createProject({
    files: { '~/outside.txt': 'Private', 'knowledge/raw/inbox/.keep': '', '.desk/local/.keep': '' },
  })
  for (const link of ['knowledge/raw/inbox/a.md', '.desk/local/run.json', 'dashboard.md']) {
    symlinkSync(project.path('~/outside.txt'), project.path(link))
  }
  const session = await startSession({ project, plugins: ['.'] })
  const { results } = await session.prompt('/sync', [syncTool, goOn(), goOn()])
  expect(results.at(-1).text).toMatch(/Failed: dashboard.md is a link[^]*Step 12/)
  expect(session.requests.at(-1).text).not.toContain('Private')
  expect(project.read('~/outside.txt')).toBe('Private')
})

test('files that are archived together never take one name', async () => {
  const files = { 'archive/inbox/a.md': 'old', 'inbox/a.md': 'one', 'inbox/a-2.md': 'two' }
  const session = await startSession({
    plugins: ['.'],
    files: Object.fromEntries(
      Object.entries(files).map(([path, text]) => [`knowledge/raw/${path}`, text]),
    ),
  })
  await session.prompt('/sync', [syncTool, goOn()])
  const archive = session.project.path('knowledge/raw/archive/inbox')
  const texts = readdirSync(archive).map(name => readFileSync(`${archive}/${name}`, 'utf8'))
  expect(texts.sort()).toEqual(['old', 'one', 'two'])
})

test('the progress file names the steps that the code runs', () => {
  expect(JSON.parse(readFileSync('skills/sync/progress.json', 'utf8')).steps).toEqual(
    STEPS.map(step => step.name),
  )
})

test('what a Read rule denies is neither quoted nor archived', async () => {
  const session = await startSession({
    plugins: ['.'],
    settings: { permissions: { deny: ['Read(**/private*)'] } },
    files: {
      'knowledge/raw/inbox/private.md': 'Hush',
      'knowledge/raw/user/feedback.md': '- Be brief\n',
      'projects/a/tasks/private.md': task(
        { title: 'Hush', due: '2020-01-01', priority: 'Hush' },
        '[[Hush]]',
      ),
    },
  })
  const { requests } = await session.prompt('/sync', [
    syncTool,
    goOn(),
    goOn({ close: ['private'] }),
    goOn(),
  ])
  expect(requests.at(-1).text).toMatch(/Be brief[^]*Step 12/)
  expect(requests.at(-1).text).not.toContain('Hush')
  expect(session.project.exists('knowledge/raw/inbox/private.md')).toBe(true)
})

test('the user sees a line for each step, and none of what is written for the model', async () => {
  const terminal = await openTerminal({
    plugins: ['.'],
    files: { 'knowledge/raw/inbox/a.md': 'An idea' },
  })
  await terminal.prompt('/sync', [
    readSteps,
    syncTool,
    goOn(),
    goOn({ text: 'Calm.' }),
    'What is next?',
  ])
  const screen = await terminal.waitFor('10/12 Dashboard: Rewrote dashboard.md.')
  expect(screen).not.toMatch(/## Step|done:|<item/)
})
