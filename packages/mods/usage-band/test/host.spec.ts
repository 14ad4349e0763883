import { createProject, openTerminal, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

const LIMITS = {
  fiveHour: { percent: 62, resetsInSeconds: 3 * 3600 },
  sevenDay: { percent: 31, resetsInSeconds: 2 * 86_400 },
}

test('the band shows a subscription, sheds parts when narrow, and follows the session', async () => {
  const terminal = await openTerminal({
    plugins: ['.'],
    subscription: 'max',
    limits: LIMITS,
    columns: 110,
  })
  await terminal.waitFor('Max · Opus 5.6')
  expect(terminal.line('Max · Opus 5.6')).not.toMatch(/ctx|\$/)

  const usage = { input: 0, cacheRead: 170_000, cacheWrite1h: 7000, output: 1000 }
  await terminal.prompt('Where is the retry logic?', [{ text: 'In src/client.ts.', usage }])
  await terminal.waitFor(
    /Max · Opus 5.6 · 5h 62%, out in 1h 1\dm · 7d 31% · ctx 177k\/1M 18% · session \$0.11 API equiv./,
  )
  await terminal.waitFor('At this pace')
  await terminal.picture('picture.png', { from: 'Where is' })

  await terminal.resize(60, 24)
  await terminal.waitFor(/^\s*5h 62%, out in 1h 1\dm · 7d 31% · ctx .*18%/m)
  await terminal.resize(110, 24)

  await terminal.command('/clear')
  await terminal.waitForAbsence('ctx ')
  expect(terminal.line('5h 62%')).not.toContain('session')
  await terminal.command('/model sonnet')
  await terminal.waitFor('Max · Sonnet 5.6')
  await terminal.command('/usage-band off')
  await terminal.waitForAbsence('5h 62%')
})

test('the details have what the host has, and advice comes once a step', async () => {
  const session = await startSession({
    plugins: [{ path: '.', options: { currency: 'eur', rate: 0.5 } }],
    model: 'claude-sonnet-4-5[1m]',
  })
  expect(await session.command('/usage-band')).toBe('The band is on.\nModel  Sonnet 4.5')

  await session.prompt('One', [{ text: 'OK', usage: { input: 177_000, output: 0 } }])
  const details = await session.command('/usage-band')
  expect(details).toContain('177k of 1M tokens (18%)')
  expect(details).toContain('$0.53 (€0.27), estimate')

  for (const input of [600_000, 620_000, 650_000]) {
    await session.prompt('More', [{ text: 'OK', usage: { input } }])
  }
  await session.until(() => session.toasts.length === 2)
  expect(session.toasts.join()).toMatch(/is at 60%: \/clear .* \/compact .*65%/)

  await session.compact()
  expect(await session.command('/usage-band')).not.toContain('Context')
  expect(await session.command('/usage-band sideways')).toContain('Usage:')
  session.assertCacheSafe()
})

test('off is remembered, and a cost at a guessed price is left out', async () => {
  const project = createProject()
  const first = await startSession({ project, plugins: ['.'] })
  await first.command('/usage-band off')
  await first.close()

  const second = await startSession({ project, plugins: ['.'], model: 'my-gateway-model' })
  await second.prompt('One', [{ text: 'OK', usage: { input: 120_000 } }])
  const details = await second.command('/usage-band')
  expect(details).toContain('The band is off')
  expect(details).not.toContain('$')
  expect(second.toasts).toEqual([])
})

const COSTS_A_DOLLAR = { input: 250_000, output: 0 }
const rateOf = (id, options) => JSON.stringify({ pluginConfigs: { [id]: { options } } })

test.for([
  ['in the currency option', { currency: 'SGD 1.30' }, {}],
  ['typed as text', { currency: 'SGD', rate: '1.30' }, {}],
  [
    "saved as a number for a suite, in the user's settings",
    { currency: 'SGD' },
    { '~/.claude/settings.json': rateOf('essentials@modyard', { usage_band_rate: 1.3 }) },
  ],
])('a rate is read where it is %s', async ([, options, files]) => {
  const session = await startSession({
    plugins: [{ path: '.', options }],
    files,
    usage: COSTS_A_DOLLAR,
  })
  await session.prompt('One')
  expect(await session.command('/usage-band')).toMatch(/\$1.00 \(SGD\s1.30\)/)
})

test("a project's settings give no rate, and the command sets and hides the currency for good", async () => {
  const project = createProject({
    files: { '.claude/settings.json': rateOf('usage-band@modyard', { rate: 9 }) },
  })
  const plugins = [{ path: '.', options: { currency: 'SGD' } }]
  const first = await startSession({ project, plugins })
  await first.until(() => first.logs.join().includes('SGD needs the rate'))
  expect(await first.command('/usage-band currency euros')).toContain('such as "EUR 0.92"')
  expect(await first.command('/usage-band currency eur 0,5')).toContain('in EUR, at 0.5')

  const second = await startSession({
    project,
    plugins,
    usage: COSTS_A_DOLLAR,
    subscription: 'team',
  })
  await second.prompt('One')
  expect(await second.command('/usage-band')).toContain('$1.00 (€0.50), API equivalent')
  await second.command('/usage-band currency off')
  expect(await second.command('/usage-band')).toMatch(/\$1.00, API equivalent$/)
  expect(await second.command('/usage-band currency reset')).toContain('SGD needs the rate')
})
