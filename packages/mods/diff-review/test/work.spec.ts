import * as fs from 'node:fs'

import { bash, createProject, edit, read, startSession, write } from '@modyard/testing'
import { expect, test } from 'vitest'

const long = Array.from({ length: 40 }, (_, n) => `line ${n + 1};\n`).join('')
const files = {
  '.gitignore': 'data/\nnode_modules/\n',
  'a.txt': long,
  'src/b.txt': 'b\n',
  'run.sh': 'eval "$1"\n',
}
const script = text => bash(`sh run.sh '${text}'`)

async function reviewing(project = createProject({ files, git: true }), options = {}) {
  const session = await startSession({ plugins: ['.'], project, ...options })
  return { session, project, review: args => session.command(`/diff-review ${args}`) }
}

test('a folder is no name for the unsure files in it', async () => {
  const { session, project, review } = await reviewing()
  project.write('~/only.pdf', 'p')
  fs.utimesSync(project.path('~/only.pdf'), 1e9, 1e9)
  await session.call(script('echo mine > src/mine.txt; mv ~/only.* src'))
  expect(await review('revert src')).toContain('No file was changed yet')
  expect(await review('revert src')).toContain('may be the only copy')
  expect(await review('revert everything .')).toContain('may be the only copy')
  expect(await review('revert only.pdf')).toContain('it is removed')
  expect(await review('revert src')).toContain('src/mine.txt: it was new')
})

test('what the user saves in a named file while the rest of the line runs is not taken back', async () => {
  const { session, project, review } = await reviewing()
  const waits = 'sleep 3; touch ~/began; until [ -e ~/go ]; do sleep 0.05; done'
  const call = session.call(
    bash(`perl -pi -e 's/line 38;/Claude/' a.txt && sh run.sh '${waits}; echo ok' > test.log`),
  )
  await session.until(() => project.exists('~/began'))
  project.write({ 'a.txt': project.read('a.txt').replace('line 2;', 'mine'), '~/go': '' })
  await call
  expect(await review('revert all')).toContain('Left alone: 1 file')
  expect(project.read('a.txt')).toBe(long.replace('line 2;', 'mine'))
  expect(project.exists('test.log')).toBe(false)
})

test.for([
  ['runs', 'true'],
  ['fails', 'false'],
])(
  'a save before the part of the line that names the file stays, when the rest %s',
  async ([, end]) => {
    const { session, project, review } = await reviewing()
    const waits = `sleep 2.2; touch ~/began; until [ -e ~/go ]; do sleep 0.05; done; sleep 1; ${end}`
    const call = session.call(
      bash(`sh run.sh '${waits}' && perl -pi -e 's/line 38;/Claude/' a.txt`),
    )
    await session.until(() => project.exists('~/began'))
    project.write({ 'a.txt': project.read('a.txt').replace('line 2;', 'mine'), '~/go': '' })
    await call
    await review('revert all')
    expect(project.read('a.txt')).toContain('mine')
  },
)

test("a formatter's pass goes back with Claude's edit, and another file's new indent stays", async () => {
  const { session, project, review } = await reviewing()
  project.stub('npm', `perl -pi -e 's/;$//' a.txt; perl -pi -e 's/^/    /' src/b.txt`)
  await session.prompt('Go', [
    read('a.txt'),
    edit('a.txt', 'line 38;', 'Claude;'),
    bash('npm run format'),
  ])
  expect(await review('revert all')).toContain('Left alone: 1 file')
  expect([project.read('a.txt'), project.read('src/b.txt')]).toEqual([
    long,
    expect.stringMatching(/^ {4}/),
  ])
})

test('a revert names what is still staged', async () => {
  const { session, review } = await reviewing()
  await session.call(bash('git mv a.txt c.txt'))
  expect(await review('revert all')).toContain('Still staged as before the revert: a.txt, c.txt.')
})

test('a merge commit settles, and so does a commit on a branch that was left since', async () => {
  const { session, project, review } = await reviewing()
  for (const branch of ['topic', 'other', 'main']) {
    project.git('checkout', '-qB', branch, 'main')
    project.write('src/b.txt', `${branch}\n`)
    project.commit(branch)
  }
  await session.prompt('Merge', [
    bash('git merge topic'),
    read('src/b.txt'),
    write('src/b.txt', 'main\n'),
    bash('git commit -qam Merged'),
  ])
  expect(await review('revert all')).toBe('No changes to review.')
  await session.prompt('Go on', [
    edit('src/b.txt', 'main', 'later'),
    bash('git commit -qam Later && git checkout -q other'),
  ])
  expect(await review('list')).toBe('No changes to review.')
})

test('the undo of a move takes later edits along', async () => {
  const { session, project, review } = await reviewing()
  await session.call(bash('mv a.txt moved.txt'))
  await review('revert all')
  project.write('a.txt', `${long}mine\n`)
  await review('undo')
  expect([project.exists('a.txt'), project.read('moved.txt')]).toEqual([false, `${long}mine\n`])
  await review('revert all')
  expect(project.read('a.txt')).toBe(`${long}mine\n`)
})

test('says what stays behind when a moved folder goes back', async () => {
  const { session, project, review } = await reviewing()
  project.write({ 'lib/x.js': 'x', 'lib/node_modules/y.js': 'y' })
  project.git('init', '-q', 'lib')
  await session.call(bash('mv lib vendor'))
  expect(await review('revert all')).toMatch(/vendor\/.git did not go back to lib\/.git/)
  expect(project.read('lib/x.js')).toBe('x')
})

test(
  '3,000 moved files and a deleted ignored folder all go back',
  { timeout: 240_000 },
  async () => {
    const { session, project, review } = await reviewing(undefined, { timeoutMs: 200_000 })
    const names = [
      ...Array.from({ length: 3000 }, (_, n) => `photos/${n % 30}/${n}.jpg`),
      ...Array.from({ length: 301 }, (_, n) => `data/${n % 7}/${n}.csv`),
    ]
    project.write(Object.fromEntries(names.map(name => [name, name])))
    await session.call(bash('mv photos images; rm -rf data'))
    expect(await review('revert all')).toContain('And 3281 more files.')
    expect(names.filter(name => project.read(name) !== name)).toEqual([])
    expect(fs.readdirSync(project.dir).sort().join(' ')).toBe(
      '.git .gitignore a.txt data photos run.sh src',
    )
  },
)

test("a test run's caches and coverage reports stay out, and a snapshot that it rewrites does not", async () => {
  const { session, project, review } = await reviewing()
  const made = [
    '.pytest_cache/v/cache/nodeids',
    '.coverage.box.12.345',
    'coverage/index.html',
    'api/htmlcov/index.html',
    'api/.hypothesis/examples/1',
    'web/coverage/lcov-report/a.ts.html',
    'web/coverage/lcov.info',
    'web/coverage/src/a.tsx.html',
    'web/coverage/prettify.js',
    'src/coverage/policy.ts',
    'src/b.txt',
  ]
  project.write(
    'test.sh',
    made.map(name => `mkdir -p $(dirname ${name}); echo >> ${name}`).join('\n'),
  )
  await session.call(bash('sh test.sh'))
  expect(await review('list')).toMatch(/^Unsure: 2 files .*\n +src\/b.txt .*\n +src\/coverage/)
})

test('a damaged review says so, and what is left of it goes back', async () => {
  const { session, project } = await reviewing()
  await session.prompt('Go', [bash('echo x >> a.txt'), bash('echo x >> src/b.txt')])
  await session.close()
  const folder = project.path(`~/.claude/modyard/snapshots-1/records/review-${session.id}`)
  fs.truncateSync(`${folder}/${fs.readdirSync(folder).sort()[0]}`, 30)
  const second = await reviewing(project, { resume: session.id })
  expect(await second.review('revert all')).toBe('Reverted src/b.txt.')
  expect(second.session.logs.join()).toContain('is damaged')
  expect(project.read('a.txt')).toBe(`${long}x\n`)
})

test("a change of a name's case goes back", async () => {
  const { session, project, review } = await reviewing()
  await session.call(bash('mv a.txt A.txt; mv src Src'))
  await review('revert all')
  expect([project.read('a.txt'), project.read('src/b.txt')]).toEqual([long, 'b\n'])
  const names = fs.readdirSync(project.dir)
  expect(names).not.toContain('A.txt')
  expect(names.filter(name => /^src$/i.test(name))).toHaveLength(1)
})
