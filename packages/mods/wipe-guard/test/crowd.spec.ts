import { chmodSync, globSync, rmSync, statSync } from 'node:fs'

import { findProgram } from '@modyard/testing'
import { expect, test } from 'vitest'

import { age, createCrowd, createShop, many, NOTES, openWith } from './shop.js'

test('in a folder of thousands, a file that is overwritten or deleted is named and comes back', async () => {
  const odd = 'data/set/é 🎉/a"b\n.txt'
  const project = createCrowd({ 'data/set/notes.txt': NOTES, [odd]: NOTES })
  chmodSync(project.path('data/set/notes.txt'), 0o640)
  const { session, script } = await openWith(project)
  expect(await script('echo more >> data/set/1/1.txt; touch data/set/2/*')).not.toContain(
    'wipe-guard',
  )
  const sameSize = `printf %0${NOTES.length}d 0 > data/set/notes.txt`
  expect(await script(`${sameSize}; truncate -s0 data/set/é*/a*; rm data/set/2/7.txt`)).toMatch(
    /in 3 files .*A copy is kept/,
  )
  await session.command('/restore last')
  expect(project.read('data/set/notes.txt')).toBe(NOTES)
  expect(statSync(project.path('data/set/notes.txt')).mode & 0o777).toBe(0o640)
  expect(project.read(odd)).toBe(NOTES)
  expect(await script('rm -r data')).toMatch(/in 2503 files.*A copy is kept/)
  await session.command('/restore last')
  expect(project.read('data/set/1/1.txt')).toBe('text 1more\n')
})

test('what the user saves between commands, or between sessions, is what comes back', async () => {
  const project = createCrowd()
  const first = await openWith(project)
  await first.script('true')
  const saved = { 'data/set/0/0.txt': 'SAVED', 'data/set/new/deep/a.txt': 'NEW' }
  project.write(saved)
  rmSync(project.path('data/set/1/1.txt'))
  expect(await first.script('rm -r data/set/0/0.txt data/set/new')).toContain('in 2 files')
  await first.session.command('/restore last')
  await first.session.close()

  const later = many(300, n => `data/set/later/${n}.txt`)
  project.write(later)
  age(project)
  const { session, script } = await openWith(project)
  expect(await script('rm -r data/set')).toMatch(/in 2800 files.*A copy is kept/)
  await session.command('/restore last')
  for (const [path, text] of Object.entries({ ...saved, ...later }))
    expect(project.read(path)).toBe(text)
})

test('a later session copies nothing again, and makes up for a store that was cleared', async () => {
  const git = `exec ${findProgram('git')} "$@"`
  const project = createCrowd({}, { isDirty: false, programs: { git } })
  const copies = () => project.calls('git').filter(args => args.includes('hash-object')).length
  const first = await openWith(project)
  await first.script('true')
  await first.session.close()
  const before = copies()
  const { script } = await openWith(project)
  expect(await script('rm data/set/0/0.txt')).toContain('A copy is kept')
  expect(copies()).toBe(before)
  project.exec('sh', '-c', 'rm -r ~/.claude/modyard/snapshots-1/records/*/indexes')
  expect(await script('rm data/set/1/1.txt')).toContain('(data/set/1/1.txt). A copy is kept')
})

test('a folder of thousands that is only moved is not gone', async () => {
  const { session, script } = await openWith(createCrowd())
  await script('mv data/set data/old')
  await script('mv data/old/1/1.txt data/one.txt')
  expect(session.logs).toEqual([])
})

test('a file that goes is missed, though another of its size and time has only moved', async () => {
  const { script } = await openWith(createCrowd())
  expect(await script('mv data/set/0/1000.txt data/; rm data/set/1/1001.txt')).toContain(
    '1 file (data/set/1/1001.txt)',
  )
})

test("a folder in a file's place is watched, and a link in a folder's place is taken in once", async () => {
  const git = `exec ${findProgram('git')} "$@"`
  const project = createCrowd({ 'data/table': NOTES }, { programs: { git } })
  const { script } = await openWith(project)
  await script('true')
  project.exec('sh', '-c', 'rm data/table; mv data/set/2 ~/disk; ln -s ~/disk data/set/2')
  project.write('data/table/part', NOTES)
  expect(await script('rm data/table/part')).toContain('(data/table/part). A copy is kept')
  const writes = () => project.calls('git').filter(args => args.includes('--force-write-index'))
  const before = writes()
  await script('true')
  expect(writes()).toEqual(before)
})

test.for([
  { how: 'all but a placeholder', rules: '/files/*\n!.keep', tracked: { 'files/.keep': '' } },
  { how: 'by their ending', rules: '*.jpg' },
])('files that are ignored $how are watched as one folder', async ({ rules, tracked }) => {
  const git = `exec ${findProgram('git')} "$@"`
  const project = createShop({ isDirty: false, programs: { git } })
  project.write({ '.gitignore': `node_modules/\ndist/\n${rules}\n`, ...tracked })
  project.commit('Ignore')
  project.write(many(750, n => `files/${n % 30}/${n}/a.jpg`))
  age(project, 'files')
  const { session, script } = await openWith(project)
  await script('true')
  const before = project.calls('git').length
  await script('true')
  expect(project.calls('git').slice(before)).toHaveLength(6)
  expect(await script('rm -r files/7')).toMatch(/in 25 files.*A copy is kept/)
  await session.command('/restore last')
  expect(project.read('files/7/37/a.jpg')).toBe('text 37')
})

test("a clone's own files may change, and the work in it is watched", async () => {
  const project = createCrowd({ 'data/set/notes.txt': NOTES })
  const git = (...args) => project.git('-C', 'data/set', ...args)
  git('init', '-q')
  git('add', '.')
  git('commit', '-qm', 'Start')
  project.write('data/set/0/0.txt', `${NOTES}MY EDIT`)
  age(project)
  git('status')
  const { session, script } = await openWith(project)
  expect(await script('rm -r data/set/1; echo x > data/set/notes.txt')).not.toContain('wipe-guard')
  expect(await script('git -C data/set reset -q --hard')).toContain('1 file (data/set/0/0.txt)')
  await session.command('/restore last')
  expect(project.read('data/set/0/0.txt')).toContain('MY EDIT')
})

test("logs, dependencies, a server's state and a tool's own folder in it are not watched", async () => {
  const project = createCrowd({
    ...many(300, n => `data/runs/${n}/out.log`),
    'data/node_modules/a/index.js': 'a',
    'data/pg/global/pg_internal.init': 'a',
    'data/pg/pg_stat/pgstat.stat': 'a',
    'data/env/pyvenv.cfg': 'home = /usr',
    'data/env/lib/a.py': 'import b',
  })
  const { script } = await openWith(project)
  await script('true')
  expect(await script('rm -r data/runs data/node_modules data/env data/pg')).not.toContain(
    'wipe-guard',
  )
})

test('past the files that are copied, a deletion and a change are still named', async () => {
  const project = createCrowd({ 'data/set/a.txt': NOTES, 'data/set/b.txt': NOTES })
  const long = 'x'.repeat(150)
  project.exec('sh', '-c', `mkdir data/${long}; cd data/${long}; seq 25000 | split -l1 -a4`)
  age(project)
  const { session, script } = await openWith(project)
  // On a slow machine the first copies outlast a command's patience.
  await script('true')
  const records = project.path('~/.claude/modyard/snapshots-1/records')
  await session.until(() => globSync(`${records}/*/*.1of[2-9]`).length > 0)
  await script('sleep 1')
  const news = await script('rm data/set/a.txt; seq 20 > data/set/b.txt')
  expect(news).toContain('1 file (data/set/a.txt). There is no copy')
  expect(news).toContain('with no copy of what was there: data/set/b.txt.')
  expect(await script('rm data/shop.db')).toContain('(data/shop.db). A copy is kept')
})

test("thousands of files that Claude's command made go with no word, and the user's among them does not", async () => {
  const project = createShop()
  const { script } = await openWith(project)
  await script('mkdir data/set; cd data/set; for n in $(seq 3000); do echo $n > $n.json; done')
  project.write('data/set/mine.json', 'MINE')
  expect(await script('rm data/set/[12]*.json')).not.toContain('wipe-guard')
  expect(await script('rm -r data/set')).toContain('1 file (data/set/mine.json)')
})

test("to a later session, what Claude's command made is the user's", async () => {
  const project = createShop()
  const first = await openWith(project)
  await first.script('mkdir data/set; cd data/set; seq 3000 | split -l1 -a4; sleep 2.2')
  await first.script('true')
  await first.session.close()
  const { script } = await openWith(project)
  expect(await script('rm data/set/xaaaa')).toContain('(data/set/xaaaa). A copy is kept')
})

test("after /clear, what Claude's command made is the user's", async () => {
  const { session, script } = await openWith(createShop())
  await script('mkdir data/set; cd data/set; seq 3000 | split -l1 -a4; sleep 2.2')
  await script('true')
  await session.clear()
  await script('true')
  expect(await script('rm data/set/xaaaa')).toContain('(data/set/xaaaa). A copy is kept')
})

test('a folder of over 100,000 files is named once, and is still missed when it goes whole', async () => {
  const project = createShop()
  project.exec('sh', '-c', 'mkdir data/set; cd data/set; seq 100001 | xargs touch')
  const { session, script } = await openWith(project)
  await script('true')
  expect(await script('rm data/shop.db')).toContain('(data/shop.db). A copy is kept')
  expect(await script('rm -r data')).toContain('(data). There is no copy')
  expect(session.logs.filter(log => log.includes('over 100,000 ignored files'))).toHaveLength(1)
})

test('a file is not taken for moved when others of its size and time were there all along', async () => {
  const project = createShop({ isDirty: false })
  const scans = many(2400, n => `scans/${n % 3}/${n}.jpg`)
  project.write({ ...scans, '.git/info/exclude': '*.jpg' })
  project.exec('sh', '-c', 'find scans -exec touch -t 202001010000 {} +')
  const { script } = await openWith(project)
  expect(await script('rm scans/1/*')).toContain('in 800 files')
})
