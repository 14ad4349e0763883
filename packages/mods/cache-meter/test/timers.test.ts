import { expect, mock, test } from 'claude-code/testing'

/** Each second of a countdown is a reading, and hundreds of them take a busy machine a while. */
const PATIENT = { timeoutMs: 60_000 }
const SECOND = 1000
const MINUTE = 60_000

/** A session whose only reply came at time 0, into a 5-minute cache. */
async function idle($, on, expiresAt = 5 * MINUTE) {
  const clock = mock.clock(on)
  const host = { expiresAt, toasts: [], readings: 0 }
  const context = { tokens: 200_000, window: 1e6, percent: 20 }
  mock.env(on, {})
  mock.store(on)
  on('session.info', () => ({ value: { transcriptPath: '', platform: 'linux' } }))
  on('settings.read', () => ({ value: {} }))
  on('session.state', (_, e) => e)
  on('session.model', () => ({ value: 'claude-opus-5-6' }))
  on('session.usage', () => {
    host.readings += 1
    const promptCache = {
      isWarm: true,
      ttl: '5m',
      expiresAt: host.expiresAt,
      recacheTokens: 200_000,
    }
    return { value: { startedAt: 0, context, rateLimits: [], promptCache } }
  })
  on('ui.toast', (_, e) => (host.toasts.push(e.text), { value: undefined }))
  on('command.register', (_, e) => ({ value: { command: e.name } }))
  on('session.start', (_, e) => ({ cwd: e.cwd }))
  on('turn.step', async function* (_, { turnId }) {
    yield* []
    const counts = { input_tokens: 9, output_tokens: 9, cache_read_input_tokens: 9 }
    const usage = { ...counts, cache_creation_input_tokens: 9, model: 'claude-haiku-5-5' }
    return { turnId, index: 0, answer: '', toolUses: [], stopReason: 'end_turn', usage }
  })
  await $.session.start({ cwd: '/', surface: 'terminal', isInteractive: true })
  await clock.advance(SECOND)
  const props = { bodyColumns: 80, hasSurvey: false }
  const band = await $.ui.mount({
    plugin: 'cache-meter',
    surface: 'terminal',
    component: 'AbovePrompt',
    props,
  })
  const shown = async () => (await band.find({ type: 'Text', text: /^cache/ }))?.text
  return { clock, host, shown }
}

test(
  'it ticks by the minute, by the second near the end, and not at all once cold',
  PATIENT,
  async ($, on) => {
    const { clock, host, shown } = await idle($, on, 9 * MINUTE)
    const atStart = host.readings
    await clock.set(3 * MINUTE + 59 * SECOND)
    expect(await shown()).toBe('cache ━━━━━━━━━━ 5m')
    expect(host.readings - atStart).toBe(3)
    await clock.set(7 * MINUTE + 59 * SECOND)
    expect(await shown()).toBe('cache ━━━─────── 1m 01s')
    await clock.set(8 * MINUTE + 53 * SECOND)
    expect(await shown()).toBe('cache ━───────── 7s')
    await clock.set(9 * MINUTE)
    expect(await shown()).toBe('cache cold')
    const atCold = host.readings
    await clock.advance(60 * MINUTE)
    expect(host.readings).toBe(atCold)
  },
)

test('it toasts once, a minute before each idle expiry', PATIENT, async ($, on) => {
  const { clock, host } = await idle($, on)
  await clock.set(4 * MINUTE - 1)
  expect(host.toasts).toEqual([])
  await clock.set(4 * MINUTE + 30 * SECOND)
  expect(host.toasts).toEqual([
    'The cache goes cold in a minute. A message costs $0.040 now, and $1.00 after that.',
  ])
  host.expiresAt = clock.now() + 5 * MINUTE
  await clock.advance(10 * MINUTE)
  expect(host.toasts).toHaveLength(2)
})

test('it does not toast while Claude works', PATIENT, async ($, on) => {
  const { clock, host } = await idle($, on)
  await clock.set(3 * MINUTE + 50 * SECOND)
  await $.session.state({ status: 'busy' })
  await clock.advance(30 * SECOND)
  expect(host.toasts).toEqual([])
})

test('it follows the requests within a long turn', PATIENT, async ($, on) => {
  const { clock, host, shown } = await idle($, on)
  await clock.set(6 * MINUTE)
  await $.session.state({ status: 'busy' })
  await clock.advance(10 * SECOND)
  host.expiresAt = clock.now() + 5 * MINUTE
  await clock.advance(2 * SECOND)
  expect(await shown()).toContain('4m 5')
})

// Stands for a cache-tax whose keep-warm is on.
const PINGER = {
  name: 'cache-tax',
  register(on) {
    on('session.start', async ($, e, next) => {
      const started = await next(e)
      const message = {
        topic: 'modyard.usage.roles',
        body: { 'cache-tax': { willPing: true } },
        replies: [],
      }
      await $.state.set({ plugin: 'cache-tax', key: 'modyard.message', id: '0' }, message)
      return started
    })
  },
}

test(
  'it does not toast when a ping is coming',
  { ...PATIENT, plugins: [PINGER] },
  async ($, on) => {
    const { clock, host } = await idle($, on)
    await clock.set(4 * MINUTE + 30 * SECOND)
    expect(host.toasts).toEqual([])
  },
)

test("a subagent's reply at 4 minutes leaves the cache cold at 6", PATIENT, async ($, on) => {
  const { clock, shown } = await idle($, on)
  await clock.set(4 * MINUTE)
  const step = { turnId: 't', index: 0, model: 'claude-haiku-5-5', messageCount: 1, agentId: 'a1' }
  await Array.fromAsync($.turn.step(step))
  await clock.set(6 * MINUTE)
  expect(await shown()).toBe('cache cold')
})

test('cacheTtl overrules the lifetime', { options: { cacheTtl: '1h' } }, async ($, on) => {
  const { clock, shown } = await idle($, on)
  await clock.set(30 * MINUTE)
  expect(await shown()).toBe('cache ━━━━━───── 29m')
})
