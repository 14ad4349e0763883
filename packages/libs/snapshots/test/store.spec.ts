import * as fs from 'node:fs'

import { bundleHooks } from '@modyard/build'
import { createProject, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

const files = await bundleHooks(`${import.meta.dirname}/fixtures/probe.ts`)
const probe = { name: 'probe', source: files['hooks/register.js'], files }

async function open(project, ...others) {
  const session = await startSession({ plugins: [probe, ...others], project })
  const ask = async (...args) => JSON.parse(await session.command(`/probe ${JSON.stringify(args)}`))
  return { session, ask }
}

/** Every name, mode, link and byte beneath a folder. */
function stateOf(folder) {
  const names = fs.readdirSync(folder, { encoding: 'buffer' }).sort((a, b) => a.compare(b))
  return names.map(name => {
    const path = Buffer.concat([Buffer.from(folder), Buffer.from('/'), name])
    const stat = fs.lstatSync(path)
    const read = stat.isSymbolicLink() ? fs.readlinkSync : fs.readFileSync
    return [
      name.toString('latin1'),
      stat.mode,
      stat.isDirectory() ? stateOf(path) : read(path, 'base64'),
    ]
  })
}

/** A plugin that does something else in place of moving a draft to this file. */
const atRename = (file, body) => ({
  name: 'disk',
  source: `export function register(on) {
    on('fs.rename', { to: /project.${file}$/ }, async ($, e, next) => { ${body} })
  }`,
})

test('a point comes back in another session with every byte, mode, link and folder', async () => {
  const project = createProject({
    files: {
      '.gitattributes': '* text eol=lf\n',
      '~/.gitconfig': '[core]\nautocrlf = true\n',
      '~/data/mixed.txt': '\uFEFFa\r\nb\n',
      '~/data/new\nline "é"': 'n',
      '~/data/keys/id': 'k',
      '~/data/run.sh': 'r',
    },
  })
  const data = project.path('~/data')
  fs.writeFileSync(`${data}/large.bin`, Buffer.alloc(5_000_000, 200))
  if (process.platform === 'linux') fs.writeFileSync(Buffer.from(`${data}/caf\xe9`, 'latin1'), 'l')
  fs.symlinkSync('keys', `${data}/link`)
  fs.mkdirSync(`${data}/empty`)
  for (const [name, mode] of [
    ['keys', 0o700],
    ['keys/id', 0o600],
    ['run.sh', 0o750],
  ])
    fs.chmodSync(`${data}/${name}`, mode)
  const before = stateOf(data)

  const first = await open(project)
  expect((await first.ask('point', [data, project.path('none')])).missed).toEqual([])
  await first.session.kill()
  fs.rmSync(data, { recursive: true })

  const { ask } = await open(project)
  const [point] = await ask('points')
  expect((await ask('back', point)).obstacles).toEqual([])
  expect(stateOf(data)).toEqual(before)
  expect(fs.statSync(project.path('~/.claude/modyard/snapshots-1')).mode & 0o077).toBe(0)

  project.write({ '~/data/run.sh': 'newer', '~/data/keys/id': 'newer too' })
  const { files: written, replaced } = await ask('back', point, [`${data}/run.sh`])
  expect(written).toEqual([`${data}/run.sh`])
  expect(await ask('texts', Object.values(replaced.files))).toEqual(['newer'])
  expect(await ask('texts', [point.files[`${data}/mixed.txt`]])).toEqual(['\uFEFFa\r\nb\n'])
  expect(project.read('~/data/keys/id')).toBe('newer too')
  expect((await ask('point', [data], { maxBytes: 1000 })).missed).toEqual([`${data}/large.bin`])
})

async function swapping(...others) {
  const project = createProject({ files: { a: 'old a', b: 'old b', 'sub/c': 'old c' } })
  const { session, ask } = await open(project, ...others)
  const paths = ['a', 'b', 'sub/c', 'sub', 'd'].map(name => project.path(name))
  const [to, earlier] = [await ask('save', paths), stateOf(project.dir)]
  fs.rmSync(project.path('sub'), { recursive: true })
  project.write({ a: 'new a', b: 'new b', sub: 'new sub', d: 'new d' })
  const from = await ask('save', paths)
  const swaps = paths.map((path, n) => ({
    path,
    from: from[n] ?? undefined,
    to: to[n] ?? undefined,
  }))
  return { project, session, ask, swaps, earlier, later: stateOf(project.dir) }
}

test('one obstacle stops every swap', async () => {
  const { project, ask, swaps, earlier, later } = await swapping()
  const [a, , c] = swaps
  const reasonOf = async (...all) => (await ask('swap', all)).map(({ reason }) => reason)
  expect(await reasonOf(a, { ...swaps[1], from: a.from })).toEqual(['changed'])
  expect(await reasonOf(a, { ...swaps[1], to: { id: '1'.repeat(40) } })).toEqual(['not-held'])
  expect(await reasonOf(a, c)).toEqual(['blocked'])
  expect(stateOf(project.dir)).toEqual(later)
  expect(await reasonOf(...swaps)).toEqual([])
  expect(stateOf(project.dir)).toEqual(earlier)
})

test('a failure part way is rolled back', async () => {
  const { project, ask, swaps, later } = await swapping(atRename('b', `return { deny: 'ENOSPC' }`))
  expect((await ask('swap', swaps)).error).toMatch(/^No file was changed: .*ENOSPC/)
  expect(stateOf(project.dir)).toEqual(later)
})

test('after a kill part way each file is whole, and the next session finishes', async () => {
  const stall = atRename('b', 'await $.clock.sleep(9000); return next(e)')
  const { project, session, ask, swaps, earlier } = await swapping(stall)
  ask('swap', swaps).catch(() => undefined)
  await session.until(() => project.read('a') === 'old a')
  await session.kill()
  expect(['b', 'd'].map(name => project.read(name))).toEqual(['new b', 'new d'])
  expect(await (await open(project)).ask('finish')).toContain(project.path('b'))
  expect(stateOf(project.dir)).toEqual(earlier)
})

test('a file that is too large to keep is moved back, and never removed', async () => {
  const project = createProject({ files: { 'images/film': 'f'.repeat(100) } })
  const { ask } = await open(project)
  const [there, home] = ['images/film', 'photos/film'].map(name => project.path(name))
  const [film] = await ask('save', [there], { maxBytes: 10 })
  expect(
    await ask('swap', [
      { path: there, from: film },
      { path: home, to: film, source: there },
    ]),
  ).toEqual([])
  expect(fs.readdirSync(project.dir, { recursive: true })).toEqual(['photos', 'photos/film'])
})

test('past its size the oldest points go, and only what no point names is swept', async () => {
  const project = createProject({ files: { a: 'a'.repeat(3000), b: '\0'.repeat(3000) } })
  const { ask } = await open(project)
  const older = await ask('point', [project.path('a')])
  const newer = await ask('point', [project.path('b')])
  const objects = project.path('~/.claude/modyard/snapshots-1/objects')
  for (const name of fs.readdirSync(objects, { recursive: true, encoding: 'utf8' }))
    fs.utimesSync(`${objects}/${name}`, 1e9, 1e9)
  expect(await ask('tidy')).toEqual([])
  expect(await ask('tidy', { ageMs: 1e9, bytes: 5000 })).toMatchObject([{ key: older.key }])
  expect(await ask('points')).toEqual([newer])
  expect(await ask('bytes', older.files[project.path('a')])).toEqual([])
  expect(await ask('bytes', newer.files[project.path('b')])).toHaveLength(3000)
})

test('a record that can be made again makes room before any point, with no word', async () => {
  const project = createProject({ files: { a: 'a'.repeat(3000), b: 'b'.repeat(3000) } })
  const { ask } = await open(project)
  const point = await ask('point', [project.path('a')])
  await ask('spare', [project.path('b')])
  await ask('tidy')
  expect(await ask('tidy', { ageMs: 1e9, bytes: 5000 })).toEqual([])
  const records = fs.readdirSync(project.path('~/.claude/modyard/snapshots-1/records'))
  expect(records).toEqual([point.key])
})
