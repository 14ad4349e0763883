import { truncateSync } from 'node:fs'

import { bash, findProgram, openTerminal, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

import { createShop, many, openWith } from './shop.js'

test('an ignored file is watched from the moment that it is there, among hundreds', async () => {
  const project = createShop({ programs: { npm: '' } })
  const photos = many(600, n => `data/photos/${n % 7}/${n}.txt`)
  project.write(photos)
  const { session, script } = await openWith(project)
  await session.call(bash('npm test'))
  const fresh = {
    'src/.env': 'KEY=new\n',
    'build/.env': 'KEY=live\n',
    'data/photos/new.txt': 'NEW',
  }
  project.write(fresh)
  expect(await script('rm -r src/.env build/.env data/photos')).toMatch(
    /in 603 files.*A copy is kept/,
  )
  await session.command('/restore last')
  for (const [path, text] of Object.entries({ ...photos, ...fresh }))
    expect(project.read(path)).toBe(text)
})

test('what was too much to copy is named when it goes', async () => {
  const project = createShop()
  project.write({ 'data/big.db': '', 'data/cut.db': '', 'film.mov': '' })
  for (const name of ['big', 'cut']) truncateSync(project.path(`data/${name}.db`), 20 * 2 ** 20)
  truncateSync(project.path('film.mov'), 300 * 2 ** 20)
  const { session, script } = await openWith(project)
  expect(await script('echo ROW >> data/big.db')).not.toContain('wipe-guard')
  expect(await script('rm data/big.db .env; echo > data/cut.db')).toContain(
    'There is no copy of data/big.db, data/cut.db. /restore last brings back the rest.',
  )
  expect(await script('rm film.mov')).toContain('(film.mov). There is no copy')
  expect(await session.command('/restore last')).toBe('Restored 1 file: .env.')
})

test("a server's sessions and jobs go with a copy and no word, unlike its uploads and old records", async () => {
  const project = createShop()
  const id = '4e6ab494-e72d-4a1c-945f-198d540e2536'
  const old = [`data/sess/sess_${'k7'.repeat(13)}`, `data/orders/${id}.json`]
  const fresh = [`data/jobs/${id}.json`, `data/uploads/${id}`, 'data/sess/plan-for-2027.json']
  const write = names => project.write(Object.fromEntries(names.map(name => [name, name])))
  write(old)
  const { session, script } = await openWith(project)
  await script('true')
  write(fresh)
  expect(await script(`rm ${old[0]} ${fresh[0]}`)).not.toContain('wipe-guard')
  expect(await session.command('/restore last')).toContain('Restored 2 files')
  expect(await script(`rm ${old[1]} ${fresh[1]} ${fresh[2]}`)).toContain('in 3 files')
})

test("a setting that leaves .env is announced, and what tools or Claude's commands made is not", async () => {
  const project = createShop()
  project.write({
    '.env': 'A=1\nB=2\nC=3\nD=4\nKEY=mine\n',
    '.git/info/exclude': 'lib\nenv\nshop\n',
    'env/pyvenv.cfg': 'home = /usr',
    'data/shop.db-wal': 'NEW ROWS',
    'env/lib/a.py': 'import b',
    shop: `\x7FELF${'0'.repeat(5000)}`,
  })
  const { script } = await openWith(project)
  expect(await script('mkdir lib; echo built > lib/a.js')).not.toContain('wipe-guard')
  expect(await script('rm -r lib env shop dist node_modules debug.log data/*-wal')).not.toContain(
    'wipe-guard',
  )
  expect(await script('sed s/=mine/=/ .env > t; mv t .env')).toContain('1 file (.env)')
})

test.for([1, 6])(
  'ignored files are watched without git, and in %i inner repositories',
  async count => {
    const project = createShop()
    project.write({ '~/all/.gitignore': '.env\n', '~/all/.env': 'KEY=top\n' })
    for (let n = 0; n < count; n++) {
      project.write({
        [`~/all/r${n}/.gitignore`]: '*.db\n',
        [`~/all/r${n}/a/shop.db`]: `ROWS ${n}`,
      })
      project.git('init', '-q', project.path(`~/all/r${n}`))
    }
    project.write({ '~/all/own/.git/info/exclude': 'notes\n', '~/all/own/notes': 'MINE' })
    project.git('init', '-q', project.path('~/all/own'))
    project.stub('chore', 'rm .env own/notes r0/a/shop.db')
    const session = await startSession({ project, plugins: ['.'], cwd: '~/all' })
    expect((await session.call(bash('chore'))).news).toMatch(
      /3 files \(.*\.env, .*r0\/a\/shop\.db\)/,
    )
    await session.command('/restore last')
    expect(project.read('~/all/r0/a/shop.db')).toBe('ROWS 0')
  },
)

test('in build output a secret is found however deep, and what is in out/ has a copy', async () => {
  const project = createShop()
  project.write({
    ...many(320, n => `dist/${n}/a/page.html`),
    'dist/99/a/b/.env': 'KEY=live',
    '.git/info/exclude': 'out\n',
    'out/results.csv': 'MY RESULTS',
  })
  const { session } = await openWith(project)
  expect((await session.call(bash('rm -r dist'))).text).toContain('hold: dist/99/a/b/.env.')
  expect((await session.call(bash('rm -r out'))).news).not.toContain('wipe-guard')
  await session.command('/restore last')
  expect(project.read('out/results.csv')).toBe('MY RESULTS')
})

test('a script that runs in another folder is watched there', async () => {
  const project = createShop({ programs: { chore: 'rm thesis.txt' } })
  const session = await startSession({ project, plugins: ['.'] })
  expect((await session.call(bash('cd ~/papers && chore'))).news).toContain('~/papers/thesis.txt')
  await session.command('/restore last')
  expect(project.read('~/papers/thesis.txt')).toBe('MY THESIS\n')
})

test('what an earlier build, test run or install wrote goes with no word, and what lies beside it does not', async () => {
  const project = createShop()
  const made = [
    'lib/old.js',
    'lib/old.d.ts',
    'public/assets/logo-a1b2c3d4.png',
    'junit.xml',
    'app.log.1',
    'src/api.gen.ts',
    'cypress/screenshots/a.png',
    'storage/framework/views/a.php',
    '.yarn/install-state.gz',
    '.nx/workspace-data/a.json',
    '.react-router/types/a.ts',
  ]
  const mine = ['docs/firebase.js', 'lib/plan.md', 'public/uploads/a.html', 'scratch/try.js']
  project.write({
    ...Object.fromEntries([...made, ...mine, 'esm/a.js'].map(name => [name, `the ${name}`])),
    ...many(2500, n => `www/${n}.html`),
    '.git/info/exclude':
      'lib/ esm/ public/ www/ scratch/ cypress/ storage/ .yarn/ .nx/ .react-router/ junit.xml *.log.* *.gen.ts firebase.js'.replaceAll(
        ' ',
        '\n',
      ),
  })
  const { session, script } = await openWith(project)
  expect(await script(`rm -r ${made.join(' ')} www`)).not.toContain('wipe-guard')
  expect((await session.call(bash('rm -r esm'))).news).not.toContain('wipe-guard')
  expect(await script(`rm ${mine.join(' ')}`)).toContain(`4 files (${mine.join(', ')})`)
})

test('what someone left in build output has a copy when a script clears it', async () => {
  const project = createShop()
  const left = { 'dist/a/shop.db': 'ROWS', 'out/results.csv': '1,2', 'tmp/idea.md': 'MY IDEA' }
  project.write({ ...left, '.git/info/exclude': 'out\ntmp\n' })
  const { session, script } = await openWith(project)
  expect(await script('rm -r dist out tmp')).not.toContain('wipe-guard')
  expect(await session.command('/restore last')).toContain('Restored 3 files')
  for (const [path, text] of Object.entries(left)) expect(project.read(path)).toBe(text)
})

test('a file that is moved or stashed is not gone, whether or not git ignores it', async () => {
  const { session, script } = await openWith(createShop())
  await script('mv data/shop.db shop.db; mv notes.md data/notes.md; mv .env docs/.env')
  await session.call(bash('git stash -a'))
  expect(session.logs).toEqual([])
})

test('a slow listing is said once and not tried again, and what it found is still watched', async () => {
  const git = `case "$*" in *-oi*) until [ -e ~/go ]; do sleep 0.1; done;; esac; exec ${findProgram('git')} "$@"`
  const project = createShop({ programs: { git } })
  const { session, script } = await openWith(project)
  await script('true')
  expect(await script('rm notes.md; touch ~/go')).toContain('(notes.md). A copy is kept')
  await session.until(() => project.calls('git').some(args => args.includes('-o')))
  await script('sleep 1')
  const lists = () => project.calls('git').filter(args => args.includes('-oi')).length
  const before = lists()
  expect(await script('rm .env')).toContain('(.env). A copy is kept')
  expect(session.logs.filter(log => log.includes('is too slow here'))).toHaveLength(1)
  expect(lists()).toBe(before)
})

test('Claude hears at once of a wipe, though the list before it was slow', async () => {
  const git = `case "$*" in *-oi*) sleep 1;; esac; exec ${findProgram('git')} "$@"`
  const { script } = await openWith(createShop({ programs: { git } }))
  await script('true')
  expect(await script('rm .env')).toContain('(.env). A copy is kept')
})

test('a test run that changes nothing starts three processes', async () => {
  const git = `exec ${findProgram('git')} "$@"`
  const project = createShop({ programs: { git, npm: '' } })
  project.exec('sh', '-c', 'find . -exec touch -t 202001010000 {} +')
  const { session } = await openWith(project)
  await session.call(bash('npm test'))
  const before = project.calls('git').length
  await session.call(bash('npm test'))
  expect(project.calls('git').slice(before)).toHaveLength(3)
})

test('a file that changes with no copy is named once, and one with no text has a copy', async () => {
  const project = createShop()
  project.write({ 'data/model.pt': '', 'data/disk.qcow2': '', 'logo.png': '\0MINE' })
  for (const name of ['model.pt', 'disk.qcow2'])
    truncateSync(project.path(`data/${name}`), 20 * 2 ** 20)
  const { session, script } = await openWith(project)
  const train = 'truncate -s +1 data/model.pt data/disk.qcow2'
  expect(await script(train)).toContain('with no copy of what was there: data/model.pt.')
  project.exec('touch', '-t', '202001010000', 'data/model.pt')
  expect(await script(train)).not.toContain('wipe-guard')
  expect(await script('printf "\\0OTHER" > logo.png')).not.toContain('wipe-guard')
  await session.command('/restore last')
  expect(project.read('logo.png')).toBe('\0MINE')
})

test('a file that each run writes anew is announced the first time', async () => {
  const project = createShop()
  project.write('data/report.txt', 'my own long notes on the figures of last year')
  const { script } = await openWith(project)
  const report = words => script(`echo ${words} > data/report.txt`)
  expect(await report('one two three four five six seven eight nine')).toContain('A copy is kept')
  expect(await report('red green blue yellow black white brown grey')).not.toContain('wipe-guard')
})

test("a database that Claude's command made is its own, until the user has used it", async () => {
  const project = createShop()
  const { session, script } = await openWith(project)
  const remove = async name => (await session.call(bash(`rm data/${name}.db`))).text
  await script('for name in shop new other used; do echo ROWS >> data/$name.db; done')
  expect(await remove('new')).not.toContain('wipe-guard')
  expect(await script('rm data/other.db')).not.toContain('wipe-guard')
  expect(await remove('shop')).toContain("the user's work")
  project.write('data/used.db', 'ROWS\nMY ROWS\n')
  project.exec('touch', '-t', '202001010000', 'data/used.db')
  await script('echo ROWS >> data/used.db')
  expect(await remove('used')).toContain("the user's work")
})

test("a database that no list has stays the user's when Claude's command uses it", async () => {
  const project = createShop()
  project.git('worktree', 'add', '-q', 'data/tree')
  project.write('data/tree/data/dev.db', 'MY ROWS')
  const { session, script } = await openWith(project)
  await script('echo ROWS >> data/tree/data/dev.db')
  expect((await session.call(bash('rm data/tree/data/dev.db'))).text).toContain("the user's work")
})

test("an ignored file that a script has added to stays the user's, until they let it go", async () => {
  const project = createShop()
  project.write('data/labels.csv', 'MY LABELS\n')
  project.stub('label', 'echo more >> data/labels.csv')
  const terminal = await openTerminal({ project, plugins: ['.'] })
  await terminal.call(bash('label'))
  const again = terminal.call(bash('rm data/labels.csv && label'))
  await terminal.answer('Yes, run it')
  await again
  await terminal.call(bash('rm data/labels.csv'))
  expect(project.exists('data/labels.csv')).toBe(false)
})

test('a loss that is found after the session has ended is no fault, and has its copy', async () => {
  const git = `[ -e ~/slow ] && case "$*" in *-oi*) sleep 1;; *batch-check*) sleep 2;; esac; exec ${findProgram('git')} "$@"`
  const project = createShop({ programs: { git, chore: 'rm notes.md', warm: '' } })
  const session = await startSession({
    project,
    plugins: ['.'],
    allowFaults: [/hook failed: core/],
  })
  await session.call(bash('warm'))
  project.write('~/slow', '')
  await session.call(bash('chore'))
  await session.close()
  const next = await openWith(project)
  expect(await next.session.command('/restore last')).toBe('Restored 1 file: notes.md.')
})
