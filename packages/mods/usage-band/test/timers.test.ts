import { expect, mock, test } from 'claude-code/testing'

const MINUTE = 60_000

test(
  'an idle band counts down to the reset, and then drops the window',
  { timeoutMs: 60_000 },
  async ($, on) => {
    const clock = mock.clock(on)
    const resetsAt = new Date(90 * MINUTE).toISOString()
    const rateLimits = [{ kind: 'five_hour', percentUsed: 100, resetsAt }]
    let readings = 0
    mock.env(on, {})
    mock.store(on)
    on('session.start', (_, e) => ({ cwd: e.cwd }))
    on('command.register', (_, e) => ({ value: { command: e.name } }))
    on('session.identity', () => ({
      value: { kind: 'claude.ai', email: 'sam@example.com', isVerified: true },
    }))
    on('session.model', () => ({ value: 'claude-opus-5-6' }))
    on('session.usage', () => {
      readings += 1
      return { value: { startedAt: 0, context: { window: 1e6 }, rateLimits } }
    })
    await $.session.start({ cwd: '/', surface: 'desktop', isInteractive: true })
    const props = { bodyColumns: 80, hasSurvey: false }
    const band = await $.ui.mount({
      plugin: 'usage-band',
      surface: 'desktop',
      component: 'AbovePrompt',
      props,
    })

    await clock.advance(30 * MINUTE)
    expect(await band.find({ type: 'Text', text: '5h 100%, resets in 1h' })).toBeDefined()
    expect(await band.find({ type: 'Text', text: 'sam@example.com' })).toBeDefined()
    await clock.advance(60 * MINUTE)
    expect(await band.find({ type: 'Text', text: /5h/ })).toBeUndefined()

    const atReset = readings
    await clock.advance(60 * MINUTE)
    expect(readings).toBe(atReset)
  },
)
