import { expect, mock, test } from 'claude-code/testing'

const MINUTE = 60_000
const FOLDER = '/config/modyard/goal-board'
const TOOL = 'goal_progress'

async function open($, on) {
  const clock = mock.clock(on, { now: 0 })
  const files = new Map()
  mock.store(on)
  mock.env(on, { CLAUDE_CONFIG_DIR: '/config' })
  on('command.register', (_, e) => ({ value: { command: e.name } }))
  on('session.start', (_, e) => ({ cwd: e.cwd }))
  on('session.state', (_, e) => e)
  on('session.redact', (_, e) => ({ value: e.text }))
  on('session.id', () => ({ value: 'own' }))
  on('session.root', () => ({ value: '/work/api' }))
  on('session.info', () => ({ value: { transcriptPath: '', platform: 'linux' } }))
  on('fs.write', (_, e) => (files.set(e.path, e.text), { value: undefined }))
  on(
    'fs.rename',
    (_, e) => (files.set(e.to, files.get(e.from)), files.delete(e.from), { value: undefined }),
  )
  on('fs.remove', (_, e) => (files.delete(e.path), { value: undefined }))
  on('fs.list', () => ({ value: [] }))
  await $.session.start({ cwd: '/work/api', surface: 'terminal', isInteractive: true })
  const record = () => JSON.parse(files.get(`${FOLDER}/own.json`) ?? 'null')
  async function spend(status, minutes) {
    await $.session.state({ status })
    await clock.advance(minutes * MINUTE)
  }
  return { clock, record, spend }
}

test('the ETA counts the time that Claude works, and not the time that it waits', async ($, on) => {
  const { record, spend } = await open($, on)
  await spend('busy', 7)
  await $.tool.call({ tool: TOOL, tasks: ['a', 'b', 'c', 'd'] })
  await spend('busy', 1)
  await spend('waiting', 20)
  await spend('busy', 1)
  await spend('idle', 60)
  await spend('busy', 1)
  await $.tool.call({ tool: TOOL, done: 1 })
  await spend('busy', 1)
  expect(record()).toMatchObject({ project: 'api', task: 'b', etaMs: 9 * MINUTE })
})

test(
  'a record is renewed each minute, goes after 12 idle hours, and returns with work',
  { timeoutMs: 60_000 },
  async ($, on) => {
    const { clock, record, spend } = await open($, on)
    await spend('idle', 5)
    expect(record()).toMatchObject({ status: 'idle', activeAt: 0, seenAt: 5 * MINUTE })
    await clock.advance(716 * MINUTE)
    expect(record()).toBe(null)
    await spend('busy', 0.1)
    expect(record()).toMatchObject({ status: 'busy' })
  },
)
