import * as fs from 'node:fs'

import {
  agent,
  bash,
  createProject,
  edit,
  needsPrograms,
  read,
  startSession,
  write,
} from '@modyard/testing'
import { expect, test } from 'vitest'

const long = Array.from({ length: 40 }, (_, n) => `line ${n + 1};\n`).join('')
const files = {
  '.gitignore': 'photos/\nimages/\nnode_modules/\n',
  'a.txt': long,
  'run.sh': 'eval "$1"\n',
}
const script = text => bash(`sh run.sh '${text}'`)

async function reviewing(project = createProject({ files, git: true }), options = {}) {
  const session = await startSession({ plugins: ['.'], project, ...options })
  return { session, project, review: args => session.command(`/diff-review ${args}`) }
}

test('a move goes back whole, and a file that a script brought in is never removed in bulk', async () => {
  const { session, project, review } = await reviewing()
  const names = Array.from({ length: 30 }, (_, n) => `photos/${n % 3}/${n}.jpg`)
  project.write({
    '~/only.pdf': 'p',
    'node_modules/x/y': 'y',
    ...Object.fromEntries(names.map(name => [name, name.repeat(9000)])),
  })
  fs.utimesSync(project.path('~/only.pdf'), 1e9, 1e9)
  await session.prompt('Go', [
    bash('mv photos images; rm -rf node_modules'),
    bash('mv a.txt b.txt'),
    script('mv ~/only.* .'),
  ])
  project.write('b.txt', `${long}mine\n`)
  expect(await review('revert all')).toMatch(/b.txt: it is back at a.txt[^]*Left alone: 1 file/)
  expect(names.every(name => project.read(name) === name.repeat(9000))).toBe(true)
  expect([project.exists('images'), project.read('a.txt')]).toEqual([false, `${long}mine\n`])
  expect(await review('revert unsure')).toContain('may be the only copy')
  expect(project.read('only.pdf')).toBe('p')
})

test('a commit settles what it holds, and a turn can be taken back alone', async () => {
  const { session, project, review } = await reviewing()
  await session.prompt('One', [
    bash('echo one >> a.txt; echo n > n.txt'),
    bash('git add -A && git commit -qm One'),
  ])
  await session.prompt('Two', [bash('echo two >> a.txt')])
  await session.prompt('Three', [bash('echo three >> a.txt; echo t > t.txt')])
  expect(await review('turns')).toBe('turn 3  2 files  Three\nturn 2  1 file  Two')
  await review('revert last')
  expect([project.read('a.txt'), project.exists('t.txt')]).toEqual([`${long}one\ntwo\n`, false])
  await review('revert all')
  expect(project.git('status', '--porcelain')).toBe('')

  project.write('a.txt', 'uncommitted\n')
  await session.call(bash('git checkout -- a.txt'))
  await review('revert all')
  expect(project.read('a.txt')).toBe('uncommitted\n')
})

test("subagents that edit one file at once are all Claude's, and a kill loses no entry", async () => {
  const { session, project } = await reviewing()
  const agents = [5, 15, 25, 35].map(n =>
    agent(`Edit ${n}`, [read('a.txt'), edit('a.txt', `line ${n};`, 'x'), 'Done.']),
  )
  await session.prompt('Go', [agents, write('last.txt', 'l')])
  await session.close()
  const second = await reviewing(project, { resume: session.id })
  await second.session.call(write('killed.txt', 'k'))
  await second.session.kill()
  await (await reviewing(project, { resume: session.id })).review('revert all')
  expect(project.git('status', '--porcelain')).toBe('')
})

test('Git LFS files, mixed line ends, odd names and links come back as they were', async context => {
  needsPrograms(context, 'git-lfs')
  const project = createProject({ files, git: true })
  project.git('lfs', 'install', '--local')
  project.git('lfs', 'track', '*.bin')
  project.git('config', 'core.autocrlf', 'input')
  const odd = { 'model.bin': 'weights', 'mixed.txt': 'a\r\nb\n', 'new\nline.txt': 'n' }
  project.write(odd)
  const latin = Buffer.from(
    project.path(process.platform === 'linux' ? 'caf\xe9.txt' : 'cafe.txt'),
    'latin1',
  )
  fs.writeFileSync(latin, 'c')
  fs.symlinkSync('a.txt', project.path('link'))
  project.commit('Odd')
  const { session, review } = await reviewing(project)
  await session.call(
    script('for f in *.txt *.bin; do echo x >> "$f"; done; rm link; ln -s run.sh new'),
  )
  await review('list')
  await review('revert unsure')
  expect(Object.keys(odd).map(name => project.read(name))).toEqual(Object.values(odd))
  expect([fs.readFileSync(latin, 'utf8'), project.git('status', '--porcelain')]).toEqual(['c', ''])
})

test("zsh's ** reaches every depth", async context => {
  needsPrograms(context, 'zsh', 'perl')
  const deep = { 'src/a.ts': 'old', 'src/b/b.ts': 'old', 'src/b/c/d/e.ts': 'old' }
  const project = createProject({ files: deep, git: true })
  const env = { SHELL: project.exec('sh', '-c', 'command -v zsh').trim() }
  const { session, review } = await reviewing(project, { env })
  await session.call(bash('perl -pi -e s/old/new/ src/**/*.ts'))
  expect(project.read('src/b/c/d/e.ts')).toBe('new')
  await review('revert all')
  expect(project.git('status', '--porcelain')).toBe('')
})

test("a review and its undo from release 0.1 open, also from another plugin's folder", async () => {
  const { session, project } = await reviewing()
  await session.prompt('Hello')
  await session.close()
  const text = value => ({ kind: 'text', text: value })
  const marked = {
    text: 'a\nB\n',
    hunks: [{ id: 1, start: 1, end: 2, removed: ['b\n'], isShared: false }],
    nextId: 2,
  }
  const entry = {
    review: { kind: 'text', marked, wasAbsent: false, isAbsent: false },
    latest: text('a\nB\nc\n'),
    isByScript: false,
  }
  const reverts = [
    [
      {
        path: project.path('r.txt'),
        from: text('claude\n'),
        to: text('user\n'),
        isByScript: false,
      },
    ],
  ]
  const ledger = JSON.stringify({ entries: [[project.path('p.txt'), entry]], reverts, unlisted: 0 })
  project.write({
    'p.txt': 'a\nB\nc\n',
    'r.txt': 'user\n',
    [`~/.claude/plugins/data/essentials-modyard/diff-review/${session.id}.json`]: JSON.stringify({
      version: 1,
      text: ledger,
      more: [],
    }),
  })
  const { review } = await reviewing(project, { resume: session.id })
  expect(await review('undo')).toBe('Undid the revert of r.txt.')
  expect(project.read('r.txt')).toBe('claude\n')
  await review('revert all')
  expect([project.read('p.txt'), project.read('r.txt')]).toEqual(['a\nb\n', 'user\n'])
})
