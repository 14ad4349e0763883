import {
  chmodSync,
  lstatSync,
  readFileSync,
  readdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'

import { bundleMods } from '@modyard/build'
import { bash, createProject, openTerminal, read, startSession, write } from '@modyard/testing'
import { expect, test } from 'vitest'

const sampler = {
  name: 'sampler',
  source: `${import.meta.dirname}/fixtures/sampler.ts`,
  commands: { sampler: { description: 'Samples' }, usage: { description: 'Taken by the host' } },
  guards: ['commands', 'edits'],
  services: { band: true, notes: true },
}
const plugins = [await bundleMods('sampler', [sampler])]
const count = (text, word) => text.split(word).length - 1

test('a guard of commands and edits denies with its name', async () => {
  const session = await startSession({ plugins })
  const denial = async call => (await session.call(call)).text

  expect(await denial(bash('echo fine'))).toBe('fine')
  expect(await denial(bash('echo forbidden'))).toContain('sampler: use another word.')
  expect(await denial(write('.env', 'x'))).toContain('sampler: leave .env alone.')
})

test('a taken command name is reported, and the other command still works', async () => {
  const session = await startSession({ plugins })
  expect(await session.command('/sampler nonsense')).toMatch(/^Usage:/)
  expect(JSON.stringify(session.logs)).toMatch(/A command is missing: .*usage/)
})

test('notes reach the model once, replies never, and the cache stays whole', async () => {
  const session = await startSession({ plugins, files: { 'a.txt': 'a' } })
  await session.prompt('first')
  await session.command('/sampler read a.txt')
  await session.command('/sampler nonsense')
  await session.prompt('second', [read('a.txt')])
  const { text } = session.requests.at(-1)
  expect(count(text, 'NOTE ON READ')).toBe(1)
  expect(text).not.toContain('/sampler add <n>')

  await session.command('/sampler later stale')
  await session.command('/sampler later WAITING')
  await session.command('/sampler now AT-ONCE')
  const [third] = (await session.prompt('third')).requests
  const [fourth] = (await session.prompt('fourth')).requests
  // Each word also stands once in the command that the user typed.
  expect(
    ['stale', 'WAITING', 'AT-ONCE'].map(
      word =>
        count(third.news, word) -
        count(third.news, `later ${word}`) -
        count(third.news, `now ${word}`),
    ),
  ).toEqual([0, 1, 1])
  expect(fourth.news).not.toMatch(/WAITING|AT-ONCE/)
  session.assertCacheSafe()
})

test('a waiting note ends with its conversation', async () => {
  const session = await startSession({ plugins })
  await session.prompt('first')
  await session.compact()
  await session.command('/sampler later LEFT-OVER')
  await session.clear()
  expect((await session.prompt('second')).requests[0].text).not.toContain('LEFT-OVER')
})

test('six sessions that update one value and one file at once lose nothing', async () => {
  const project = createProject()
  const sessions = await Promise.all(
    Array.from({ length: 6 }, () => startSession({ project, plugins })),
  )
  for (const command of ['/sampler add 20', '/sampler append 10']) {
    expect(await Promise.all(sessions.map(session => session.command(command)))).toEqual(
      Array(6).fill('done'),
    )
  }
  expect(await sessions[0].command('/sampler count 1')).toBe('120')
  expect(project.read('log.txt')).toBe('line\n'.repeat(60))
  expect(readdirSync(project.dir)).toEqual(['log.txt'])
})

test('stored data is migrated up, never read down, and bounded', async () => {
  const session = await startSession({ plugins })
  await session.command('/sampler set 7')
  expect(await session.command('/sampler count 2')).toBe('700')
  expect(await session.command('/sampler count 0')).toMatch(/stored in format 1.*Update the plugin/)
  expect(await session.command('/sampler set 1234567')).toMatch(/7 bytes, and its limit is 6/)
  expect(await session.command('/sampler count 1')).toBe('7')
})

test("a user's file keeps its link, mode and byte order mark, and outlives a kill in mid-write", async () => {
  const session = await startSession({
    plugins,
    files: { real: '\uFEFFold\n', big: 'x'.repeat(101) },
  })
  const { project } = session
  chmodSync(project.path('real'), 0o754)
  symlinkSync('real', project.path('log.txt'))

  await session.command('/sampler append 1')
  expect(project.read('real')).toBe('\uFEFFold\nline\n')
  expect(statSync(project.path('real')).mode & 0o777).toBe(0o754)
  expect(lstatSync(project.path('log.txt')).isSymbolicLink()).toBe(true)
  expect(await session.command('/sampler read log.txt')).toBe('"old\\nline\\n"')
  expect(await session.command('/sampler read missing')).toBe('null')
  expect(await session.command('/sampler read big')).toMatch(/101 bytes, and the limit is 100/)

  project.write({ real: '', '.real.rescue': 'saved\n' })
  expect(await session.command('/sampler read log.txt')).toBe('"saved\\n"')
  await session.command('/sampler append 1')
  expect(project.read('real')).toBe('saved\nline\n')

  writeFileSync(project.path('real'), Buffer.from('caf\xE9', 'latin1'))
  expect(await session.command('/sampler append 1')).toMatch(/log.txt:1 is not UTF-8/)
  expect(await session.command('/sampler read log.txt')).toMatch(/log.txt:1 is not UTF-8/)
  expect(readFileSync(project.path('real'), 'latin1')).toBe('caf\xE9')

  writeFileSync(project.path('real'), '\uFEFFcafé 🎉\r\n', 'utf16le')
  expect(await session.command('/sampler read log.txt')).toBe('"café 🎉\\r\\n"')
  await session.command('/sampler append 1')
  expect(readFileSync(project.path('real'), 'utf16le')).toBe('\uFEFFcafé 🎉\r\nline\n')
  await session.command('/sampler write new/file')
  expect(project.read('new/file')).toBe('written')
})

test('a band sheds parts as it narrows, its button works, and a reply is drawn as written', async () => {
  const terminal = await openTerminal({ plugins })
  const parts = [
    { text: 'kept', priority: 9, color: 'warning' },
    { text: '語'.repeat(22), priority: 1 },
    { text: 'Press', priority: 5, isButton: true },
  ]
  await terminal.command(`/sampler show ${JSON.stringify(parts)}`)
  await terminal.waitFor(/^\s*kept · 語+ {2}\[ Press \]/m)
  await terminal.resize(60, 24)
  await terminal.waitFor(/^\s*kept {2}\[ Press \]/m)
  await terminal.click('[ Press ]')
  await terminal.waitFor('was pressed')

  const lines = ['__init__.py a*b*c `x` [a](b) C:\\.d', '# h', '1. a', '5. b', '+ p', '> q', '']
  lines.push('    in *x*', 'https://a.b/_c_ me_2@a.bc')
  await terminal.resize(80, 40)
  await terminal.command(`/sampler say ${JSON.stringify(lines.join('\n'))}`)
  await terminal.waitFor(/^ +https/m)
  const drawn = terminal.text.replaceAll('\u00A0', ' ').replace(/^ {5}/gm, '')
  expect(drawn).toContain(`sampler: ${lines.join('\n')}`)
  await terminal.command(`/sampler say ${JSON.stringify('1. a < b, in C:\\d\n2. c')}`)
  await terminal.waitFor(/sampler: 1\. a < b, in C:\\d\n +2\. c/)
})

test('on an older host the plugin says so once, and its guard still acts', async () => {
  const source = `export function register(on) {
    on('session.version', () => ({ value: { version: '2.1.300' } }))
  }`
  const session = await startSession({ plugins: [{ name: 'older', source }, ...plugins] })
  expect((await session.call(bash('echo forbidden'))).isError).toBe(true)
  expect(count(JSON.stringify(session.logs), 'or newer, and this is 2.1.300')).toBe(1)
})
