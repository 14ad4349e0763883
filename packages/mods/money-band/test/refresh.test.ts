import { expect, mock, test } from 'claude-code/testing'

test(
  'it reads at the start and every 15 minutes, and not while off',
  { options: { financeDb: '/m.db' } },
  async ($, on) => {
    const clock = mock.clock(on)
    mock.store(on)
    mock.env(on, { HOME: '/home' })
    let reads = 0
    on('command.register', (_, e) => ({ value: { command: e.name } }))
    on('session.start', (_, e) => ({ cwd: e.cwd }))
    on('session.info', () => ({ value: { transcriptPath: '', platform: 'linux' } }))
    on('settings.read', () => ({ value: {} }))
    on('ui.invalidate', () => ({ value: undefined }))
    on('ui.close', () => ({ value: undefined }))
    on('process.run', (_, e) => {
      if (e.argv.join().includes('FROM transactions')) reads++
      return { value: { exitCode: 0, stdout: '', stderr: '' } }
    })

    await $.session.start({ cwd: '/', surface: 'terminal', isInteractive: true })
    await clock.advance(14 * 60_000)
    expect(reads).toBe(1)
    await clock.advance(60_000)
    expect(reads).toBe(2)
    await $.command.run({ command: 'money', args: 'off' })
    await clock.advance(15 * 60_000)
    expect(reads).toBe(2)
  },
)
