import { expect, mock, test } from 'claude-code/testing'

const SECOND = 1000
const MINUTE = 60_000
const HOUR = 60 * MINUTE
const TOKENS = 200_000
const LONG = { timeoutMs: 60_000 }

/** A session whose last reply came at time 0. `host.pings` holds the time of each fork. */
async function idle(
  $,
  on,
  { ttl = '5m', model = 'claude-opus-5-6', read = TOKENS, written = 0 } = {},
) {
  const clock = mock.clock(on)
  const lifetime = ttl === '5m' ? 5 * MINUTE : HOUR
  const host = { expiresAt: lifetime, replyMs: 0, pings: [], logs: [] }
  const usage = {
    input_tokens: 0,
    output_tokens: 0,
    cache_read_input_tokens: read,
    cache_creation_input_tokens: written,
  }
  mock.env(on, {})
  mock.store(on)
  on('session.info', () => ({ value: { transcriptPath: '', platform: 'linux' } }))
  on('session.id', () => ({ value: 'own' }))
  on('session.root', () => ({ value: '/' }))
  on('session.model', () => ({ value: model }))
  on('settings.read', () => ({ value: {} }))
  on('session.usage', () => ({
    value: {
      startedAt: 0,
      rateLimits: [],
      context: { tokens: TOKENS, window: 1e6, percent: 20 },
      promptCache: { isWarm: true, ttl, expiresAt: host.expiresAt, recacheTokens: TOKENS },
    },
  }))
  on('model.fork', () => {
    host.pings.push(clock.now())
    host.expiresAt = clock.now() + lifetime
    return { value: { isAnswered: true, text: 'ok', usage } }
  })
  on('turn.step', async function* (_, { turnId, index }) {
    const sentAt = clock.now()
    if (host.replyMs > 0) await clock.sleep(host.replyMs)
    host.expiresAt = sentAt + lifetime
    yield* []
    return {
      turnId,
      index,
      answer: '',
      toolUses: [],
      stopReason: 'end_turn',
      usage: { ...usage, model },
    }
  })
  on('ui.log', (_, e) => (host.logs.push(e.text), { value: undefined }))
  on('prompt.submit', (_, e) => ({ text: e.text }))
  on('session.start', (_, e) => ({ cwd: e.cwd }))
  on('command.register', (_, e) => ({ value: { command: e.name } }))
  await $.session.start({ cwd: '/', surface: 'terminal', isInteractive: true })
  return {
    clock,
    host,
    keepwarm: async (args = '') => (await $.command.run({ command: 'keepwarm', args })).text,
    reply: () => Array.fromAsync($.turn.step({ turnId: 't', index: 3, model, messageCount: 1 })),
  }
}

test('no ping goes until the user asks, or after off', async ($, on) => {
  const { clock, host, keepwarm, reply } = await idle($, on)
  await clock.advance(10 * MINUTE)
  await reply()
  await keepwarm()
  await keepwarm('off')
  await clock.advance(10 * MINUTE)
  expect(host.pings).toEqual([])
})

test('pings come shortly before each expiry, and keep six hours warm', LONG, async ($, on) => {
  const { clock, host, keepwarm } = await idle($, on, { ttl: '1h' })
  await keepwarm()
  await clock.advance(8 * HOUR)
  expect(host.pings).toEqual([1, 2, 3, 4, 5, 6].map(n => n * 58 * MINUTE))
  expect(host.logs).toEqual([expect.stringContaining('window is over')])
})

test('a reply puts the next ping off', async ($, on) => {
  const { clock, host, keepwarm, reply } = await idle($, on)
  await keepwarm('10m')
  await clock.set(4 * MINUTE)
  await reply()
  await clock.advance(20 * MINUTE)
  expect(host.pings).toEqual([8 * MINUTE + 30 * SECOND])
})

test('no ping goes while a request is under way', async ($, on) => {
  const { clock, host, keepwarm, reply } = await idle($, on)
  await keepwarm()
  await clock.set(4 * MINUTE)
  host.replyMs = 2 * MINUTE
  const replied = reply()
  await clock.settle()
  await clock.set(10 * MINUTE)
  await replied
  expect(host.pings).toEqual([8 * MINUTE + 30 * SECOND])
})

test('pings never total more than a cold write, and go on after a reply', LONG, async ($, on) => {
  const { clock, host, keepwarm, reply } = await idle($, on)
  expect(await keepwarm('always')).toContain('They cover 1h 57m of idleness')
  await clock.advance(130 * MINUTE)
  expect(host.pings).toHaveLength(25)
  expect(host.logs).toEqual([expect.stringContaining('more than a cold write')])
  await reply()
  await clock.advance(5 * MINUTE)
  expect(host.pings).toHaveLength(26)
})

test('a model with no price has a budget too, and is shown no dollars', LONG, async ($, on) => {
  const { clock, host, keepwarm } = await idle($, on, { model: 'mine' })
  expect(await keepwarm()).not.toContain('$')
  await clock.advance(70 * MINUTE)
  expect(host.pings).toHaveLength(12)
})

for (const [why, usage] of [
  ['read nothing', { read: 0 }],
  ['wrote 20k tokens to read 200k', { written: 20_000 }],
] as const) {
  test(`pinging stops when a ping ${why}`, async ($, on) => {
    const { clock, host, keepwarm } = await idle($, on, usage)
    await keepwarm()
    await clock.advance(20 * MINUTE)
    expect(host.pings).toHaveLength(1)
    expect(host.logs).toEqual([expect.stringContaining(why)])
    expect(await keepwarm('status')).toBe('Keep-warm is off.')
  })
}

test('a laptop that slept past expiry sends no ping', async ($, on) => {
  const { clock, host, keepwarm } = await idle($, on)
  await keepwarm()
  await clock.set(4 * MINUTE + 29 * SECOND)
  // Asleep, timers stand still while the expiry passes.
  host.expiresAt -= HOUR
  await clock.advance(20 * MINUTE)
  expect(host.pings).toEqual([])
  expect(await keepwarm('status')).toContain('after your next message')
})

test('a message is stopped once in each cold spell, and only when a person typed it', async ($, on) => {
  const { clock, reply } = await idle($, on)
  const send = async (kind = 'composer', more = {}) =>
    (await $.prompt.submit({ text: 'Hi', wait: false, origin: { kind }, ...more })).drop
  expect(await send()).toBeUndefined()
  for (const minutes of [12, 65]) {
    await clock.advance(minutes * MINUTE)
    expect(await send('sdk')).toBeUndefined()
    expect(await send('task-notification')).toBeUndefined()
    expect(await send('composer', { turnId: 't' })).toBeUndefined()
    expect(await send()).toContain(minutes === 12 ? 'went cold 7m ago' : 'went cold 1h ago')
    expect(await send()).toBeUndefined()
    await reply()
  }
})
