import { readlinkSync, rmSync } from 'node:fs'

import { bash, findProgram } from '@modyard/testing'
import { expect, test } from 'vitest'

import { createCrowd, createShop, NOTES, openWith } from './shop.js'

const target = (project, name) => readlinkSync(project.path(name))

test("an ignored link that a script removes has a copy, and only a secret's is announced", async () => {
  const project = createShop({ isDirty: false })
  project.write('~/keys/shop', 'KEY=mine\n')
  project.exec('sh', '-c', 'mkdir data; ln -s ../../keys data/raw; ln -s ../keys/shop .env')
  const { session, script } = await openWith(project)
  await script('true')
  project.exec('ln', '-sfn', 'elsewhere', 'data/raw')
  expect(await script('rm -r data')).not.toContain('wipe-guard')
  await session.command('/restore last')
  expect(target(project, 'data/raw')).toBe('elsewhere')
  expect(await script('rm .env')).toContain('1 file (.env). A copy is kept')
  await session.command('/restore last')
  expect(target(project, '.env')).toBe('../keys/shop')
})

test("a line that removes or moves an ignored link runs with a copy, unless it is a secret's", async () => {
  const project = createShop({ isDirty: false })
  project.write({ '~/keys/shop': 'KEY=mine\n', '~/films/a.mov': 'x'.repeat(33 * 2 ** 20) })
  project.exec('sh', '-c', 'mkdir data; ln -s ../../keys data/raw; ln -s ../keys/shop .env')
  project.exec('ln', '-s', '../../films/a.mov', 'data/film')
  const { session } = await openWith(project)
  expect((await session.call(bash('rm .env'))).text).toContain('not run')
  for (const line of ['rm data/raw', 'ln -sfn ../docs data/raw', 'rm data/film', 'rm -r data']) {
    expect((await session.call(bash(line))).news, line).not.toContain('wipe-guard')
    await session.command('/restore last')
    expect(target(project, 'data/raw'), line).toBe('../../keys')
    expect(target(project, 'data/film'), line).toBe('../../films/a.mov')
  }
})

test('ln and mv take the place of a link, and cp writes through it', async () => {
  const project = createShop()
  project.exec('ln', '-s', '../notes.md', 'docs/latest')
  const { session } = await openWith(project)
  expect((await session.call(bash('cp README.md docs/latest'))).text).toMatch(/not run.*: notes.md/)
  for (const line of ['ln -sf guide.md docs/latest', 'mv README.md docs/latest']) {
    expect((await session.call(bash(line))).news, line).not.toContain('wipe-guard')
    await session.command('/restore last')
    expect(target(project, 'docs/latest'), line).toBe('../notes.md')
  }
})

test('a hundred links come back as the user left them, after commands that left them alone', async () => {
  const project = createShop()
  project.exec('sh', '-c', 'cd data; for n in $(seq 100); do ln -s old/$n $n; done')
  const { session, script } = await openWith(project)
  await script('true')
  project.exec('ln', '-sf', 'new/7', 'data/7')
  await script('true')
  expect(await script('rm data/[0-9]*')).not.toContain('wipe-guard')
  expect(await session.command('/restore last')).toContain('Restored 100 files')
  expect(target(project, 'data/7')).toBe('new/7')
})

test('a link that each run moves is copied once', async () => {
  const project = createShop()
  project.exec('ln', '-s', 'run-0', 'data/latest')
  const { session, script } = await openWith(project)
  for (const n of [1, 2, 3]) await script(`ln -sfn run-${n} data/latest`)
  expect(session.logs).toEqual([])
  await session.command('/restore last')
  expect(target(project, 'data/latest')).toBe('run-0')
})

test('a secret outside the project is watched through the link that leads to it', async () => {
  const project = createShop({ isDirty: false })
  project.write({ '~/main/.env': 'KEY=mine\n' })
  project.exec('ln', '-s', project.path('~/main/.env'), '.env')
  const { session, script } = await openWith(project)
  expect(await script('cat .env.example > .env')).toContain('1 file (~/main/.env). A copy is kept')
  await session.command('/restore last')
  expect(project.read('~/main/.env')).toBe('KEY=mine\n')
})

test('a file is gone when a link takes its place, unless it has moved to where that leads', async () => {
  const project = createShop()
  const { session, script } = await openWith(project)
  expect(await script('ln -sf README.md notes.md; ln -sf .env.example .env')).toContain(
    '2 files (.env, notes.md)',
  )
  await session.command('/restore last')
  expect(project.read('notes.md')).toBe('MY NOTES\n')
  expect(await script('mv notes.md docs/; ln -s docs/notes.md .')).not.toContain('wipe-guard')
})

test('in a folder of thousands, links come back, and cost nothing while they stay', async () => {
  const project = createCrowd({}, { programs: { git: `exec ${findProgram('git')} "$@"` } })
  project.exec('sh', '-c', 'mkdir data/train; cd data/train; ln -s ../set/1/* .')
  const { session, script } = await openWith(project)
  await script('true')
  const before = project.calls('git').length
  await script('true')
  expect(project.calls('git').slice(before).flat()).not.toContain('update-index')
  expect(await script('rm -r data/train')).not.toContain('wipe-guard')
  expect(await session.command('/restore last')).toContain('Restored 500 files')
  expect(target(project, 'data/train/6.txt')).toBe('../set/1/6.txt')
})

test("in a folder of thousands, what takes the place of a link, a pipe or a tool's folder is watched", async () => {
  const project = createCrowd({ 'data/env/pyvenv.cfg': 'home = /usr' })
  project.exec('sh', '-c', 'ln -s set/1/1.txt data/one; ln -s set/2 data/two; mkfifo data/pipe')
  const { session, script } = await openWith(project)
  await script('true')
  for (const name of ['one', 'two', 'pipe', 'env'])
    rmSync(project.path(`data/${name}`), { recursive: true })
  const mine = ['data/env/a.txt', 'data/one', 'data/pipe', 'data/two/a.txt']
  for (const name of mine) project.write(name, name + NOTES)
  expect(await script(`rm ${mine.join(' ')}`)).toContain(`4 files (${mine.join(', ')}). A copy`)
  await session.command('/restore last')
  for (const name of mine) expect(project.read(name)).toBe(name + NOTES)
})

test('a link in no repository, or one that installs a hook, is replaced and removed unasked', async () => {
  const project = createShop()
  project.exec('sh', '-c', 'ln -s papers ../current; ln -s ../../notes.md .git/hooks/pre-push')
  const { session } = await openWith(project)
  for (const line of ['ln -sf ../../build/new.sh .git/hooks/pre-push', 'rm ~/current'])
    expect((await session.call(bash(line))).news, line).not.toContain('wipe-guard')
  await session.command('/restore last')
  expect(target(project, '~/current')).toBe('papers')
})
