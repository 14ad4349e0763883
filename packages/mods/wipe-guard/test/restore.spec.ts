import {
  chmodSync,
  globSync,
  mkdirSync,
  readlinkSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'

import { deflateSync } from 'node:zlib'

import { bash, openTerminal, startSession, tool } from '@modyard/testing'
import { expect, test } from 'vitest'

import { commitOn, createShop, WORK } from './shop.js'

async function agreeTo(terminal, line, question) {
  const turn = terminal.prompt('Start afresh', [bash(line)])
  await terminal.waitFor(question)
  await terminal.picture('picture.png', { from: 'Start afresh' })
  await terminal.answer('Yes, run it')
  return (await turn).results[0]
}

test('what the user lets go comes back in a later session, whole, and over nothing that is newer', async () => {
  const project = createShop()
  commitOn(project, 'only', 'only.txt')
  const tip = project.git('rev-parse', 'only')
  project.write('README.md', 'MY STASH\n')
  project.git('stash', 'push', '-qm', 'my idea', 'README.md')
  project.write('src/tax.js', 'STAGED\n')
  project.git('add', 'src/tax.js')
  project.write('src/tax.js', 'UNSTAGED\n')
  chmodSync(project.path('build/new.sh'), 0o750)
  symlinkSync('notes.md', project.path('link'))
  mkdirSync(project.path('data/uploads'))
  project.write('dist/config/.env', 'KEY=live\n')

  const terminal = await openTerminal({ project, plugins: ['.'] })
  await agreeTo(
    terminal,
    'git branch -D only && git stash clear',
    'drops 1 commit held only by only',
  )
  await agreeTo(
    terminal,
    'git reset --hard && git clean -fdx',
    'This discards your changes to 2 files',
  )
  await terminal.close()
  project.git('reflog', 'expire', '--expire=now', '--all')
  project.git('gc', '-q', '--prune=now')
  project.write('notes.md', 'NEWER\n')

  const session = await startSession({ project, plugins: ['.'], cwd: 'src' })
  await session.command('/restore')
  expect(await session.command('/restore last')).toContain('What they held is saved too')
  for (const [path, text] of Object.entries(WORK)) expect(project.read(path)).toBe(text)
  expect(['src/tax.js', 'src/tax.js.staged'].map(path => project.read(path))).toEqual([
    'UNSTAGED\n',
    'STAGED\n',
  ])
  expect(statSync(project.path('build/new.sh')).mode & 0o777).toBe(0o750)
  expect(project.exists('data/uploads')).toBe(true)
  expect(project.read('dist/config/.env')).toBe('KEY=live\n')
  expect(project.exists('dist/app.js')).toBe(false)
  expect(readlinkSync(project.path('link'))).toBe('notes.md')

  expect(await session.command('/restore 2')).toContain('on the branch only')
  expect(project.git('rev-parse', 'only')).toBe(tip)
  expect(project.git('show', 'stash:README.md')).toBe('MY STASH')
  expect(project.git('fsck', '--no-dangling')).toBe('')

  await session.command('/restore last notes.md')
  expect(project.read('notes.md')).toBe('NEWER\n')
  expect(await session.command('/restore 9')).toContain('no such saved point')
  expect(await session.command('/restore 1 nothing')).toContain('has no "nothing"')
  expect(session.requests).toEqual([])
})

test('when a script wipes work, the user and Claude hear at once, and it comes back after /clear', async () => {
  const project = createShop({
    programs: { tidy: 'git checkout -q . && rm -rf notes.md .env data dist' },
  })
  const session = await startSession({ project, plugins: ['.'] })
  const { news } = await session.call(bash('tidy'))
  const notice =
    '"tidy" ran: uncommitted work in 4 files (.env, data/shop.db, notes.md, src/cart.js)'
  expect(news).toContain(notice)
  expect(session.logs).toEqual([expect.stringContaining(notice)])
  await session.clear()
  await session.command('/restore last')
  for (const [path, text] of Object.entries(WORK)) expect(project.read(path)).toBe(text)
})

test('what a script overwrites comes back too, as do the branch and the stash that it drops', async () => {
  const programs = {
    setup: 'cp .env.example .env; echo something else > notes.md',
    prune: 'git branch -qD only merged; git stash clear',
  }
  const project = createShop({ programs })
  commitOn(project, 'only', 'only.txt')
  project.git('branch', 'merged')
  project.write('README.md', 'MY STASH\n')
  project.git('stash', 'push', '-qm', 'my idea', 'README.md')
  const session = await startSession({ project, plugins: ['.'] })
  expect((await session.call(bash('setup'))).news).toContain('2 files (.env, notes.md)')
  await session.command('/restore last')
  for (const [path, text] of Object.entries(WORK)) expect(project.read(path)).toBe(text)

  const tip = project.git('rev-parse', 'only')
  expect((await session.call(bash('prune'))).news).toContain(
    'ran: the branch "only", the stash "On main: my idea". A copy',
  )
  project.git('reflog', 'expire', '--expire=now', '--all')
  project.git('gc', '-q', '--prune=now')
  await session.command('/restore last')
  expect(project.git('rev-parse', 'only')).toBe(tip)
  expect(project.git('show', 'stash:README.md')).toBe('MY STASH')
})

test('commits that a script resets away are announced, and those that it rebases are not', async () => {
  const programs = { catchup: 'git rebase -q later', rewind: 'git reset -q --hard later' }
  const project = createShop({ programs, isDirty: false })
  commitOn(project, 'later', 'later.txt')
  commitOn(project, 'main', 'mine.txt')
  const session = await startSession({ project, plugins: ['.'] })
  expect((await session.call(bash('catchup'))).news).not.toContain('wipe-guard')
  expect(project.exists('later.txt')).toBe(true)
  expect((await session.call(bash('rewind'))).news).toContain('commits of the branch "main"')
  const [, branch] = /on the branch (restored\S+)\./.exec(await session.command('/restore last'))
  expect(project.git('show', `${branch}:mine.txt`)).toBe('mine.txt on main')
})

test("a script's smaller change to an ignored file is copied in silence, as the user had it", async () => {
  const files = {
    '.env': 'A=1\nB=2\nC=3\nKEY=mine\n# Live\n',
    'data/local.yml': 'a: 1\nb: 2\nc: 3\n',
  }
  const programs = {
    setup:
      'for f in .env data/local.yml; do sed \\$d $f > t; mv t $f; done; echo NO ROWS > data/shop.db',
    seed: 'echo MORE ROWS >> data/shop.db',
  }
  const project = createShop({ programs })
  project.write(files)
  const session = await startSession({ project, plugins: ['.'] })
  expect((await session.prompt('Go', [bash('setup'), bash('seed')])).logs).toEqual([])
  expect(await session.command('/restore last')).toContain('.env, data/local.yml, data/shop.db')
  for (const [path, text] of Object.entries({ ...WORK, ...files }))
    expect(project.read(path)).toBe(text)
})

test('a script that formats, moves, stashes or commits work has wiped nothing', async () => {
  const programs = {
    reformat: 'echo "// formatted" >> src/cart.js',
    refile: 'mv notes.md docs/notes.md',
    shelve: 'git stash -qu',
    unshelve: 'git stash pop -q',
    checkpoint: 'git add -A && git commit -qm checkpoint',
    unwin: 'rm win.txt nested/clean.txt',
    rebrand: 'git branch -m main trunk',
  }
  const project = createShop({ programs })
  project.git('config', 'core.autocrlf', 'input')
  project.write({
    'win.txt': 'a\r\nb\r\n',
    'nested/clean.txt': 'clean\n',
    '.git/info/exclude': 'nested\n',
  })
  project.git('-C', 'nested', 'init', '-q')
  for (const folder of ['.', 'nested']) {
    project.git('-C', folder, 'add', '*.txt')
    project.git('-C', folder, 'commit', '-qm', 'Texts')
  }
  const session = await startSession({ project, plugins: ['.'] })
  const { results } = await session.prompt(
    'Go',
    Object.keys(programs).map(name => bash(name)),
  )
  expect(results.filter(({ news, isError }) => isError || news.includes('wipe-guard'))).toEqual([])
  expect(session.logs).toEqual([])
})

test('the user is told when a point has to go before its time', async () => {
  const project = createShop({ programs: { tidy: 'rm "$1"' } })
  const first = await startSession({ project, plugins: ['.'] })
  await first.prompt('Go', [bash('tidy .env'), bash('tidy notes.md')])
  await first.close()

  // Git takes an object's size from its header, so the older copy can stand for one of 2 GiB.
  const [marker] = globSync(project.path('~/.claude/modyard/snapshots-*/tidied'))
  project.write('~/old', WORK['.env'])
  const id = project.git('hash-object', project.path('~/old'))
  const [copy] = globSync(marker.replace(/tidied$/, `**/${id.slice(0, 2)}/${id.slice(2)}`))
  chmodSync(copy, 0o600)
  writeFileSync(copy, deflateSync(`blob ${2 ** 31}\0`))
  utimesSync(marker, 0, 0)

  const session = await startSession({ project, plugins: ['.'] })
  await session.call(bash('touch new.txt'))
  await session.until(() => session.logs.join().includes('went early: 1 review or restore point'))
  const points = await session.command('/restore')
  expect([points.includes('tidy .env'), points.includes('tidy notes.md')]).toEqual([false, true])
})

test('a folder of many files comes back in one step, with nothing left beside it', async () => {
  const files = Object.fromEntries(
    Array.from({ length: 120 }, (_, n) => [`my essays/${n % 3}/${n}.md`, `essay ${n}`]),
  )
  const project = createShop({ programs: { tidy: 'rm -r "my essays"' } })
  project.write(files)
  chmodSync(project.path('my essays/1/1.md'), 0o755)
  const before = project.git('status', '--short', '-uall')
  const session = await startSession({ project, plugins: ['.'] })
  await session.call(bash('tidy'))
  expect(await session.command('/restore last')).toContain('Restored 120 files')
  for (const [path, text] of Object.entries(files)) expect(project.read(path)).toBe(text)
  expect(statSync(project.path('my essays/1/1.md')).mode & 0o777).toBe(0o755)
  expect(project.git('status', '--short', '-uall')).toBe(before)
})

test('/restore last keeps its promise, though a test run has made a copy since', async () => {
  const programs = { tidy: 'rm notes.md', npm: 'echo ROW >> data/shop.db' }
  const session = await startSession({ project: createShop({ programs }), plugins: ['.'] })
  await session.prompt('Go', [bash('tidy'), bash('npm test')])
  expect(await session.command('/restore last')).toBe('Restored 1 file: notes.md.')
  expect(await session.command('/restore last')).toContain('Restored 1 file: data/shop.db.')
})

test('a script in the background is still watched after its turn', async () => {
  const tidy = 'until [ -e ~/go ]; do sleep 0.1; done; git checkout -q .; rm .env notes.md'
  const project = createShop({ programs: { tidy, refile: 'mv build/new.sh docs' } })
  const session = await startSession({ project, plugins: ['.'] })
  await session.call(tool('Bash', { command: 'tidy', run_in_background: true }))
  await session.call(bash('refile'))
  project.write('~/go', '')
  await session.waitForRequest({ news: '3 files (.env, notes.md, src/cart.js)' })
  await session.command('/restore last')
  for (const path of ['.env', 'notes.md', 'src/cart.js'])
    expect(project.read(path)).toBe(WORK[path])
})

test('the log names the command that was stopped', async () => {
  const session = await startSession({ project: createShop(), plugins: ['.'] })
  await session.call(bash('git checkout .'))
  expect(await session.command('/wipe-guard log')).toContain('$ git checkout .')
})
