import { expect, mock, test } from 'claude-code/testing'

const frame = sign => Array(4).fill(sign.repeat(26))
const clip = (mood, from, to, signs) => ({
  name: signs,
  mood,
  from,
  to,
  frames: signs.split('').map(frame),
})
const SCRIPT = {
  opening: 'seated',
  rests: { seated: frame('S'), close: frame('C') },
  clips: [
    clip('waiting', 'seated', 'seated', 'bbS'),
    clip('working', 'seated', 'close', 'rC'),
    clip('working', 'close', 'close', 'xC'),
    clip('waiting', 'close', 'seated', 'kS'),
  ],
}

async function open($, on) {
  const seen = { frames: '', reads: 0, lists: 0, isMounted: true }
  const clock = mock.clock(on)
  mock.store(on)
  mock.env(on, { HOME: '/home' })
  on('command.register', (_, e) => ({ value: { command: e.name } }))
  on('session.start', (_, e) => ({ cwd: e.cwd }))
  on('session.state', (_, e) => e)
  on('session.root', () => ({ value: '/p' }))
  on('session.info', () => ({ value: { transcriptPath: '', platform: 'linux' } }))
  on('process.spawn', async function* () {
    yield* []
    return { deny: 'no git' }
  })
  on('fs.stat', () => ({ value: { kind: 'dir', size: 0, mtimeMs: 0, isLink: false } }))
  on(
    'fs.list',
    () => (
      seen.lists++,
      { value: [{ name: 'src', kind: 'dir', size: 0, mtimeMs: 0, isLink: false }] }
    ),
  )
  on('fs.read', () => (seen.reads++, { value: JSON.stringify(SCRIPT) }))
  on('ui.blit', (_, e) => {
    seen.frames += String.fromCharCode(Uint8Array.fromBase64(e.cells)[0])
    return { value: seen.isMounted ? {} : { deny: 'not mounted' } }
  })
  await $.session.start({ cwd: '/p', surface: 'terminal', isInteractive: true })
  const mount = (bodyColumns, surface = 'terminal') =>
    $.ui.mount({
      plugin: 'file-tree',
      component: 'Pane',
      requestId: 'file-tree',
      surface,
      props: {
        title: 'Files',
        isFocused: false,
        bodyColumns,
        placement: 'dock',
        scroll: { offset: 0, bodyRows: 30 },
        view: {},
      },
    })
  return { clock, seen, mount }
}

const DUEL = { options: { duel: true } }

test(
  'the duellists fence at four frames a second, and only their cells are drawn again',
  DUEL,
  async ($, on) => {
    const { clock, seen, mount } = await open($, on)
    await $.session.state({ status: 'busy' })
    await mount(34)
    await clock.advance(2000)
    expect(seen).toMatchObject({ frames: 'rCxCxCxC', reads: 1, lists: 1 })
  },
)

test(
  'the duellists come to rest after a minute of idleness, and rise with the next turn',
  DUEL,
  async ($, on) => {
    const { clock, seen, mount } = await open($, on)
    await mount(34)
    await clock.advance(63_000)
    expect(seen.frames).toMatch(/^(bbS)+$/)
    seen.frames = ''
    await clock.advance(600_000)
    expect(seen.frames).toBe('')
    await $.session.state({ status: 'busy' })
    await clock.advance(500)
    expect(seen.frames).toBe('rC')
  },
)

test(
  'a background that is no colour is named, and the pane opens without it',
  { options: { background: 'dark blue!' } },
  async ($, on) => {
    const [colours, logs] = [[], []]
    on('ui.panes', () => ({ value: [] }))
    on('ui.open', (_, e) => (colours.push(e.backgroundColor), { value: { isPlaced: true } }))
    on('ui.log', (_, e) => (logs.push(e.text), { value: undefined }))
    await open($, on)
    await $.command.run({ command: 'files', args: '' })
    expect(colours).toEqual(['transparent'])
    expect(logs[0]).toMatch(/background option, "dark blue!", is no colour/)
  },
)

test('the duellists stop when the pane is gone', DUEL, async ($, on) => {
  const { clock, seen, mount } = await open($, on)
  await mount(34)
  seen.isMounted = false
  await clock.advance(10_000)
  expect(seen.frames).toBe('b')
})

test(
  'a narrow pane and other surfaces have the tree alone, and read no frames',
  DUEL,
  async ($, on) => {
    const { seen, mount } = await open($, on)
    for (const [columns, surface] of [
      [24, 'terminal'],
      [60, 'desktop'],
      [60, 'vscode'],
      [60, 'mobile'],
    ]) {
      const ui = await mount(columns, surface)
      expect(await ui.find({ type: 'Button', text: /src/ })).toBeDefined()
      expect(await ui.find({ type: 'Raster' })).toBeUndefined()
      await ui.unmount()
    }
    expect(seen.reads).toBe(0)
  },
)
