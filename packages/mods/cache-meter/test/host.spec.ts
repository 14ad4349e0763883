import { agent, createProject, openTerminal, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

const HOUR = 3_600_000
const FIRST = { text: 'In src/client.ts.', usage: { input: 0, cacheWrite: 200_000, output: 0 } }

async function savedThreeHoursAgo() {
  const project = createProject()
  const earlier = await startSession({ project })
  await earlier.prompt('Read the client', [FIRST])
  await earlier.close()
  project.backdate(earlier.id, 3 * HOUR)
  return { project, id: earlier.id }
}

test('the band follows a resume, a model switch, a compaction and a clear at once', async () => {
  const { project, id } = await savedThreeHoursAgo()
  const terminal = await openTerminal({ project, plugins: ['.'], resume: id })
  await terminal.waitFor('cache cold · next message $1.00 · ctx 200k/1M 20% · session $1.00')
  await terminal.prompt('Where is the retry logic?', [FIRST])
  await terminal.waitFor(/cache ━+─* \dm( \d\ds)? · miss \$1.00 · ctx .*20% · session \$2.00/)
  await terminal.command('/cache')
  await terminal.waitFor('On a miss')
  await terminal.picture('picture.png', { from: '❯ /cache' })

  await terminal.command('/model sonnet')
  await terminal.waitFor('cache cold · next message $0.50')
  await terminal.command('/compact')
  await terminal.waitFor('cache rebuilds with the next message · session')
  await terminal.command('/clear')
  expect(await terminal.waitForAbsence('cache rebuilds')).not.toMatch(/session \$|ctx \d/)
})

test('/resume within a session shows the cache of the conversation that it opens', async () => {
  const { project, id } = await savedThreeHoursAgo()
  const terminal = await openTerminal({ project, plugins: ['.'], usage: { cacheWrite: 20_000 } })
  await terminal.prompt('Hello')
  await terminal.waitFor('miss $0.10')
  await terminal.command(`/resume ${id}`)
  await terminal.waitFor('cache cold · next message $1.00')
  expect(terminal.line('cache cold')).toContain('20%')
})

test('/cache prices a hit and a miss, and says why the last miss happened', async () => {
  const session = await startSession({ plugins: ['.'] })
  expect(await session.command('/cache')).toBe('The cache is empty until the first reply.')
  await session.prompt('One', [FIRST])
  expect(await session.command('/cache')).toMatch(
    /is warm for another .*On a hit +\$0.040 .*On a miss +\$1.00 .*Last miss +none/s,
  )

  await session.command('/model sonnet')
  expect(await session.command('/cache')).toContain('cold with the switch from Opus 5.6 to Sonnet')
  await session.command('/model opus')
  expect(await session.command('/cache')).toContain('is warm')
  await session.command('/model sonnet')
  await session.prompt('Two', [FIRST])
  expect(await session.command('/cache')).toMatch(/is warm.*Last miss +model changed/s)
  expect(await session.command('/cache all')).toContain('Usage:')
})

test("a subagent's request does not move the expiry that the meter counts to", async () => {
  const source = `export function register(on) {
    on('turn.step', async function* ($, e, next) {
      const result = yield* next(e)
      $.ui.log('expiry ' + (await $.session.usage()).promptCache.expiresAt)
      return result
    })
  }`
  const session = await startSession({ plugins: ['.', { name: 'spy', source }] })
  const found = { text: 'Found.', usage: { cacheWrite1h: 9000 } }
  await session.prompt('Look', [{ calls: [agent('Find it', [found])], usage: FIRST.usage }, FIRST])
  const [main, subagent] = session.logs.filter(line => line.includes('expiry '))
  expect(main).toMatch(/expiry \d+/)
  expect(subagent).toBe(main)
  expect(await session.command('/cache')).toContain('200k tokens, kept for 5m')
})

test.each([
  { env: { ENABLE_PROMPT_CACHING_1H: '1' } },
  { env: { CLAUDE_CODE_PROMPT_CACHE_TTL: '1h' } },
  { settings: { promptCacheTtl: '1h' } },
])('an API key that asks for the hour with %j pays real dollars on resume', async choice => {
  const options = { project: createProject(), plugins: ['.'], ...choice }
  const first = await startSession(options)
  const { requests } = await first.prompt('One', [
    { text: 'OK', usage: { input: 0, cacheWrite1h: 200_000 } },
  ])
  expect(JSON.stringify(requests[0].body)).toContain('"ttl":"1h"')
  await first.close()
  const second = await startSession({ ...options, resume: first.id })
  expect(await second.command('/cache')).toContain('$1.60 to write it again\n')
})

test('a subscription keeps its hour on resume, and its dollars are API equivalents', async () => {
  const project = createProject()
  const limits = { fiveHour: { percent: 5, resetsInSeconds: 600 } }
  const options = { project, plugins: ['.'], subscription: 'max', limits } as const
  const first = await startSession(options)
  // A reply longer than the first tail that is read of the transcript.
  await first.prompt('One', [
    { text: 'OK '.repeat(50_000), usage: { input: 0, cacheWrite1h: 200_000 } },
  ])
  expect(await first.command('/cache')).toContain('$1.60 to write it again (API equivalent)')
  await first.close()

  project.backdate(first.id, HOUR / 2)
  // A login names no plan in the environment, and the windows come only with the first reply.
  const second = await startSession({ project, plugins: ['.'], resume: first.id })
  expect(await second.command('/cache')).toMatch(
    /is warm for another 2\dm.*again \(API equivalent\)/s,
  )
  const other = await startSession({ ...options, resume: first.id, model: 'sonnet' })
  expect(await other.command('/cache')).toContain('cold with the switch')
})

test("an unknown model has no price until the user's own settings give it one", async () => {
  const model = 'arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/a1b2c3'
  const usage = { input: 0, cacheWrite: 100_000 }
  const row = { input: 1, output: 1, cacheRead: 1, cacheWrite: 30 }
  const settings = JSON.stringify({ modelPricing: { overrides: { [model]: row } } })
  async function breakdown(path: string) {
    const plugins = [{ path: '.', options: { cacheTtl: '1h' } }]
    const session = await startSession({ plugins, model, usage, files: { [path]: settings } })
    await session.prompt('One')
    return session.command('/cache')
  }
  const unpriced = await breakdown('.claude/settings.json')
  expect(unpriced).toContain('has no known price')
  expect(unpriced).not.toContain('$')
  expect(await breakdown('~/.claude/settings.json')).toMatch(/kept for 1h.*On a miss +\$3.00/s)
})

test('fast mode has its own price, and none is shown while it is in doubt', async () => {
  const fast = { ...FIRST, usage: { ...FIRST.usage, isFast: true } }
  const asked = await startSession({ plugins: ['.'], settings: { fastMode: true } })
  await asked.prompt('One', [fast])
  await asked.until(async () =>
    /On a miss +\$2.00.*Session +\$2.00/s.test(await asked.command('/cache')),
  )
  await asked.prompt('Two', [FIRST])
  const doubt = await asked.until(
    async () => /.*fast mode may be.*/s.exec(await asked.command('/cache'))?.[0],
  )
  expect(doubt).not.toContain('On a miss')

  const unasked = await startSession({ plugins: ['.'] })
  await unasked.prompt('One', [fast])
  await unasked.until(async () => (await unasked.command('/cache')).includes('fast mode may be'))
})

test('on a Team account the band follows a switch, a compaction, a clear and off', async () => {
  const terminal = await openTerminal({ plugins: ['.'], subscription: 'team', usage: FIRST.usage })
  await terminal.prompt('Read the client')
  await terminal.waitFor('miss $1.00 API equiv.')
  await terminal.command('/model sonnet')
  await terminal.waitFor('cache cold · next message $0.50')
  await terminal.command('/cache off')
  await terminal.waitForAbsence('cache cold')
  await terminal.command('/cache on')
  await terminal.command('/compact')
  await terminal.waitFor('cache rebuilds')
  await terminal.command('/clear')
  expect(await terminal.waitForAbsence('cache rebuilds')).not.toContain('session $')
})
