import { appendFileSync } from 'node:fs'

import { bash, createProject, openTerminal, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

import { afterBreak, REPLY } from './sessions.js'

// Holds the host's cache 29 seconds from expiry until the first fork, so that a ping is due.
const NEAR_EXPIRY = {
  name: 'near-expiry',
  source: `export function register(on) {
    let hasForked = false
    let expiresAt
    on('model.fork', ($, e, next) => next(e).finally(() => { hasForked = true }))
    on('session.usage', async ($, e, next) => {
      const { value } = await next(e)
      if (hasForked || !value.promptCache) return { value }
      expiresAt ??= Date.now() + 29_000
      return { value: { ...value, promptCache: { ...value.promptCache, expiresAt } } }
    })
  }`,
}

function flat(screen: string) {
  return screen.replace(/\s+/g, ' ')
}

test('a cold message is stopped once, before any request, and is back in the prompt', async () => {
  const terminal = await openTerminal({ ...(await afterBreak(180)), plugins: ['.'] })
  await terminal.send('Add a test for it')
  const screen = flat(await terminal.waitFor('/keepwarm'))
  expect(screen).toMatch(/cache-tax: the cache went cold 2h 5\dm ago/)
  expect(screen).toContain('200k tokens again: $1.00 at API prices, against $0.040 warm')
  await terminal.waitFor(/❯\sAdd a test for it/)
  expect(terminal.requests).toEqual([])
  await terminal.picture('picture.png', { from: 'Where is' })

  terminal.model.next('main', { ...REPLY, text: 'Added.' })
  await terminal.press('enter')
  await terminal.waitFor('Added.')
  await terminal.waitForIdle()
  expect(terminal.requests[0].text.match(/Add a test for it/g)).toHaveLength(1)
  await terminal.command('/cache-tax')
  await terminal.waitFor('1 cold write, $1.00')
  await terminal.waitFor(/Cold write: \$1.00 .*Keep warm.* ctrl\+x w/)
  await terminal.press('ctrl+x', 'w')
  await terminal.waitFor(/^\s*keepwarm (6h|5h 59m)/m)
  await terminal.waitForAbsence('Cold write:')
  await terminal.command('/keepwarm 90m')
  await terminal.waitFor(/^\s*keepwarm 1h (29|30)m/m)
})

test('a slash command is never stopped, and warn shows the price and sends', async () => {
  const options = await afterBreak(180)
  options.project.write('.claude/commands/greet.md', 'Say hello')
  const terminal = await openTerminal({ ...options, plugins: ['.'] })
  await terminal.prompt('/greet', [{ ...REPLY, text: 'Hello there.' }])
  await terminal.waitFor('Hello there.')

  await terminal.command('/cache-tax guard warn')
  await terminal.waitFor('The guard is set to warn')
  await terminal.command('/model sonnet')
  await terminal.waitFor('Set model to')
  const { requests } = await terminal.prompt('Go on')
  expect(requests).toHaveLength(1)
  expect(flat(terminal.text)).toContain('writes 200k tokens again: $0.50')
  expect(terminal.text).not.toContain('dropped')
})

test('a headless resume is sent, and only its first request is a cold write', async () => {
  const session = await startSession({ ...(await afterBreak(180)), plugins: ['.'] })
  expect(await session.command('/cache-tax')).toMatch(
    /went cold 2h.*200k of 1M.*Cold price +\$1.00, against \$0.040.*Break-even +25 pings, or 1h 57m.*no cold write/s,
  )
  expect(await session.command('/keepwarm')).toContain('6h. Pings begin after your next message')
  expect((await session.prompt('Go on', [REPLY])).text).toBe(REPLY.text)
  for (let turn = 0; turn < 16; turn += 1) {
    const usage = { input: 0, cacheRead: 200_000 + turn * 2000, cacheWrite: 2000 }
    await session.prompt('More', [{ text: 'OK', usage }])
  }
  expect(await session.command('/cache-tax')).toContain('1 cold write, $1.00')
  session.assertCacheSafe()

  await session.clear()
  expect(await session.command('/cache-tax')).toMatch(/is empty.*no cold write\nKeep-warm +off/s)
})

test('what was paid outlasts a resume and a rewind', async () => {
  const options = { ...(await afterBreak(180)), plugins: ['.'] }
  const first = await startSession(options)
  await first.prompt('Go on', [REPLY])
  await first.command('/cache-tax guard off')
  await first.close()

  const terminal = await openTerminal(options)
  await terminal.prompt('Again', [REPLY])
  await terminal.rewind()
  await terminal.waitFor(/─\n❯\sAgain/)
  await terminal.press('ctrl+u')
  await terminal.waitForAbsence('Again')
  await terminal.command('/cache-tax')
  expect(await terminal.waitFor('Paid')).toContain('2 cold writes, $2.00')
})

test('a cache that is lost in the middle of a turn is a cold write', async () => {
  const session = await startSession({ plugins: ['.'] })
  await session.prompt('Go', [
    { calls: [bash('true')], usage: { input: 0, cacheWrite: 100_000 } },
    { calls: [bash('true')], usage: { input: 0, cacheRead: 100_000, cacheWrite: 100_000 } },
    { text: 'Done.', usage: { input: 0, cacheWrite: 200_000 } },
  ])
  expect(await session.command('/cache-tax')).toContain('1 cold write, $1.00')
})

test('a turn that grows a warm cache has no cold write, and each loss of it is one', async () => {
  const session = await startSession({ plugins: ['.'] })
  const step = (cacheRead, cacheWrite) => ({
    calls: [bash('true')],
    usage: { input: 0, cacheRead, cacheWrite },
  })
  const end = (cacheRead, cacheWrite) => ({
    text: 'Done.',
    usage: step(cacheRead, cacheWrite).usage,
  })
  await session.prompt('Go', [step(0, 20_000), step(20_000, 150_000), end(170_000, 30_000)])
  expect(await session.command('/cache-tax')).toContain('no cold write')
  const warm = Array.from({ length: 40 }, () => step(198_000, 2000))
  await session.prompt('Small rewrites', [...warm, end(198_000, 2000)])
  expect(await session.command('/cache-tax')).toContain('no cold write')
  await session.prompt('More', [step(200_000, 0), step(0, 200_000), end(0, 200_000)])
  expect(await session.command('/cache-tax')).toContain('2 cold writes, $2.00')
  await session.prompt('In part', [step(200_000, 0), step(100_000, 100_000), end(200_000, 0)])
  expect(await session.command('/cache-tax')).toContain('3 cold writes, $2.50')
})

test('what is cached after a compaction in mid-turn is no cold write', async () => {
  const session = await startSession({ plugins: ['.'] })
  await session.prompt('Hello', [{ text: 'Hi.', usage: { input: 0, cacheWrite: 100_000 } }])
  await session.prompt('Go', [
    { calls: [bash('true')], usage: { input: 0, cacheRead: 100_000, cacheWrite: 1000 } },
    { calls: [bash('true')], usage: { input: 0, cacheRead: 101_000, cacheWrite: 880_000 } },
    { text: 'Done.', usage: { input: 0, cacheWrite: 60_000 } },
  ])
  expect(session.requestsOf('compaction')).toHaveLength(1)
  expect(await session.command('/cache-tax')).toContain('no cold write')
})

test('each session has its own window, and the guard is shared', async () => {
  const project = createProject()
  const [one, other] = await Promise.all(
    [1, 2].map(() => startSession({ project, plugins: ['.'] })),
  )
  await one.command('/keepwarm')
  expect(await other.command('/keepwarm status')).toBe('Keep-warm is off.')
  await other.command('/keepwarm 90m')
  expect(await one.command('/keepwarm off')).toBe('Keep-warm is off.')
  expect(await other.command('/keepwarm soon')).toContain('Usage:')
  expect(await other.command('/keepwarm status')).toContain('Keep-warm is on for 1h ')
  await one.command('/cache-tax guard off')
  expect(await other.command('/cache-tax')).toMatch(/Guard +off/)
})

test('always outlasts /clear and holds for later sessions, until off', async () => {
  const options = { project: createProject(), plugins: ['.'] }
  const first = await startSession(options)
  expect(await first.command('/keepwarm always')).toContain('New sessions start with it on')
  await first.clear()
  expect(await first.command('/keepwarm status')).toContain('is on, with no end')

  const later = await startSession({ ...options, plugins: ['.', NEAR_EXPIRY] })
  await later.prompt('One', [REPLY])
  await later.waitForRequest('fork')
  expect(await later.command('/keepwarm off')).toBe('Keep-warm is off.')
  expect(await first.command('/keepwarm status')).toContain('is on, with no end')
  await first.clear()
  expect(await first.command('/keepwarm status')).toBe('Keep-warm is off.')
})

test('a ping repeats the cached prefix, renews it, and stays out of the conversation', async () => {
  const session = await startSession({ plugins: ['.', NEAR_EXPIRY] })
  session.model.always('fork', { text: 'ok', usage: { input: 0, cacheRead: 200_000, output: 0 } })
  const [main] = (await session.prompt('One', [REPLY])).requests
  expect(await session.command('/cache-tax')).toMatch(/warm for another \d+s/)
  expect(session.requestsOf('fork')).toEqual([])

  await session.command('/keepwarm')
  const ping = await session.waitForRequest('fork')
  expect([ping.model, ping.system, ping.tools]).toEqual([main.model, main.system, main.tools])
  await session.until(async () => (await session.command('/cache-tax')).includes('1 ping, $0.040'))
  expect(await session.command('/cache-tax')).toMatch(/warm for another \dm/)

  const [next] = (await session.prompt('Two')).requests
  expect(next.text).not.toContain('keeps the prompt cache warm')
  expect(session.requestsOf('fork')).toHaveLength(1)
})

test('a cold write in fast mode is priced as the host billed it', async () => {
  const session = await startSession({ plugins: ['.'] })
  await session.prompt('One', [REPLY])
  await session.prompt('Two', [{ ...REPLY, usage: { ...REPLY.usage, isFast: true } }])
  expect(await session.command('/cache-tax')).toContain('1 cold write, $2.00')
})

test('on a Team account keep-warm outlives a reload, but neither /clear nor off', async () => {
  const session = await startSession({ plugins: ['.'], subscription: 'team' })
  await session.prompt('One', [REPLY])
  await session.prompt('Two', [REPLY])
  await session.command('/keepwarm')
  appendFileSync(`${session.plugins[0].dir}/hooks/register.js`, '\n// A new release\n')
  await session.command('/reload-plugins')
  await session.until(async () =>
    /1 cold write.*Keep-warm +on/s.test(await session.command('/cache-tax').catch(String)),
  )
  await session.clear()
  expect(await session.command('/cache-tax')).toMatch(/no cold write\nKeep-warm +off/)

  await session.command('/keepwarm')
  await session.command('/cache-tax off')
  expect(await session.command('/keepwarm')).toContain('as cache-tax is')
  await session.command('/cache-tax on')
  expect(await session.command('/keepwarm status')).toBe('Keep-warm is off.')
})
