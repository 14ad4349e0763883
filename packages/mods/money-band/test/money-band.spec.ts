import { globSync, readFileSync } from 'node:fs'

import {
  createProject,
  needsPrograms,
  openTerminal,
  startSession,
  startSshServer,
} from '@modyard/testing'
import { beforeEach, expect, test } from 'vitest'

const sample = `${import.meta.dirname}/../sample.sql`
const fund = { efAccount: "Rainy day's fund", efTarget: '20,000', currency: 'USD' }
const using = (file, more) => [
  { path: '.', options: { networthDb: file, financeDb: file, ...fund, ...more } },
]

function projectWithSample() {
  const project = createProject()
  project.exec('sqlite3', project.path('~/money.db'), `.read ${sample}`)
  project.write('~/.sqliterc', '.timer on\n.echo on\n')
  return project
}

beforeEach(context => needsPrograms(context, 'sqlite3'))

test('the band, the footer and the pane show the figures; the model and the transcript get none', async () => {
  const project = projectWithSample()
  const terminal = await openTerminal({
    project,
    plugins: using('$HOME/money.db'),
    columns: 100,
    subscription: 'team',
  })
  await terminal.waitFor(
    'net $72,980 (12d old) · liquid $12,411 · pension $61,500 · debt $930 · spent $1,284',
  )
  await terminal.waitFor('EF 41%')
  await terminal.picture('picture.png', { from: 'net $' })

  await terminal.resize(80, 24)
  await terminal.command('/money')
  const pane = await terminal.waitFor(/CPF Ordinary +12d old +\$61,500\.00/)
  for (const line of [
    /Net worth +\$72,980\.35/,
    /Debt +\$930\.20/,
    /Spent this month +\$1,284\.10/,
    /Credit card +-\$930/,
    /Grocer +\$84/,
  ])
    expect(pane).toMatch(line)
  await terminal.press('escape')
  await terminal.waitForAbsence('Net worth')
  await terminal.prompt('How am I doing?')

  await terminal.command('/money hide')
  await terminal.waitForAbsence(/72,980|EF 41%/)
  await terminal.close()
  const transcripts = globSync(`${project.home}/.claude/projects/*/*.jsonl`).map(file =>
    readFileSync(file, 'utf8'),
  )
  expect(transcripts.join()).toContain('How am I doing?')
  expect([...transcripts, ...terminal.requests.map(request => request.text)].join()).not.toMatch(
    /72,980|Rainy/,
  )
})

test('over ssh, a noisy login and quotes in names change nothing, and a lost host is named', async context => {
  needsPrograms(context, 'ssh')
  const project = createProject()
  const remote = await startSshServer(project, { profile: 'echo "[Welcome]"; echo mail >&2' })
  project.exec('sqlite3', `${remote.home}/it's $(mine).db`, `.read ${sample}`)
  const session = await startSession({
    project,
    plugins: using("~/it's $(mine).db", { host: remote.host }),
  })
  expect(remote.commands).toEqual([])

  expect(await session.command('/money')).not.toMatch(/\d/)
  expect(JSON.stringify(session.logs)).toMatch(/Net worth {2}\$72,980\.35.*Emergency fund {2}41%/)
  expect((await session.prompt('Hello')).requests[0].text).not.toContain('72,980')
  await session.close()
  const resumed = await startSession({
    project,
    plugins: using('x.db', { host: remote.host }),
    resume: session.id,
  })
  expect((await resumed.prompt('Hello')).requests[0].text).not.toContain('72,980')

  remote.close()
  expect(await resumed.command('/money refresh')).toMatch(/No answer from remote/)
})

test('a missing file, table or account is named, and no file is made', async () => {
  const project = projectWithSample()
  const session = await startSession({
    project,
    plugins: using('money.db', { financeDb: 'gone.db', efAccount: 'Nest egg' }),
  })
  expect(await session.command('/money refresh')).toBe(
    'Not all was read: no active account "Nest egg" has a balance; cannot open gone.db',
  )
  expect(project.exists('~/gone.db')).toBe(false)
  project.exec('sqlite3', project.path('~/money.db'), 'DROP TABLE balances')
  expect(await session.command('/money refresh')).toContain('no such table: balances (money.db)')
})

test("a repository's settings cannot set it up", async () => {
  const options = { host: 'remote', networthDb: 'x.db' }
  const settings = JSON.stringify({
    pluginConfigs: { 'money-band': { options }, 'money-band@inline': { options } },
  })
  const files = { '.claude/settings.json': settings, '.claude/settings.local.json': settings }
  const session = await startSession({ plugins: ['.'], files, programs: { ssh: 'exit 255' } })
  expect(await session.command('/money')).toMatch(/^Not set up/)
  expect(session.project.calls('ssh')).toEqual([])
})
