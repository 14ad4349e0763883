import { chmodSync, readFileSync, writeFileSync } from 'node:fs'

import { agent, bash, createProject, hold, write } from '@modyard/testing'
import { describe, expect, test } from 'vitest'

import { startProbe } from './probe.js'

const files = {
  '.gitignore': '.env\n*.log\nprivate/\nnode_modules/\n',
  'a.js': 'a\n',
  'b c.js': 'b\n',
  'src/é.js': 'e\n',
  'src/deep/f.js': 'f\n',
  'run.sh': 'eval "$1"\n',
}

/** A line whose targets cannot be read off it. */
const script = text => bash(`sh run.sh '${text}'`)

describe.each([
  ['in a repository', true],
  ['outside a repository', false],
])('%s', (_, git) => {
  test('finds what a line names', async () => {
    const { project, changesOf, reportsOf } = await startProbe({ files, git })
    expect(await changesOf(bash('perl -pi -e s/b/B/ *.js'))).toEqual({ 'b c.js': ['b\n', 'B\n'] })
    expect(await changesOf(bash('cat > "n.js" <<E\nn\nE\nfalse'))).toEqual({
      'n.js': ['absent', 'n\n'],
    })
    expect(await changesOf(bash('mv n.js src'))).toEqual({
      'n.js > src/n.js': ['n\n', 'n\n'],
    })
    expect(await changesOf(bash('mkdir -p d && cp a.js d'))).toEqual({
      'd/a.js': ['absent', 'a\n'],
    })
    expect(await changesOf(bash('mv src/deep moved'))).toEqual({
      'src/deep/f.js > moved/f.js': ['f\n', 'f\n'],
    })
    expect(await changesOf(bash('echo x >> ~/outside.txt'))).toEqual({
      '~/outside.txt': ['absent', 'x\n'],
    })
    expect(await changesOf(bash('touch a.js; chmod +x a.js; rm -f missing'))).toEqual({})
    expect(await changesOf(bash('ln -s src link'))).toEqual({ link: ['absent', 'unknown'] })
    expect(await changesOf(bash('echo 2 >> link/n.js'))).toEqual({ 'src/n.js': ['n\n', 'n\n2\n'] })
    expect(await changesOf(bash('rm link'))).toEqual({ link: ['unknown', 'absent'] })

    chmodSync(project.path('a.js'), 0o750)
    expect((await reportsOf(bash('rm a.js')))[0].changes).toMatchObject([
      { kind: 'deleted', mode: 0o750 },
    ])
    expect(await changesOf(bash('cd src'), bash('echo 3 > é.js'))).toEqual({
      'src/é.js': ['e\n', '3\n'],
    })
  })

  test("finds what a script changes, and leaves out the user's edits between calls", async () => {
    const { project, changesOf, reportsOf } = await startProbe({ files, git })
    project.write({
      'a.js': 'user\n',
      '.env': 'KEY=1\n',
      'private/key': 'k\n',
      'untracked.txt': 'u\n',
    })
    expect(await changesOf(script('true'))).toEqual({})
    expect(
      await changesOf(script('for f in *.js src/*.js .env private/key; do echo + >> "$f"; done')),
    ).toEqual({
      'a.js': ['user\n', 'user\n+\n'],
      'b c.js': ['b\n', 'b\n+\n'],
      'src/é.js': ['e\n', 'e\n+\n'],
    })
    project.write('a.js', 'user again\n')
    expect(
      await changesOf(script('echo a > a.js; rm -r src/deep untracked.txt; mkdir x; echo > x/y')),
    ).toEqual({
      'a.js': ['user again\n', 'a\n'],
      'src/deep/f.js': ['f\n', 'absent'],
      'untracked.txt': ['u\n', 'absent'],
      'x/y': ['absent', '\n'],
    })
    expect(
      await changesOf(script('mkdir node_modules; echo > node_modules/x; touch run.sh')),
    ).toEqual({})
    expect(await changesOf(bash('grep -l e src/*.js | xargs perl -pi -e s/e/E/'))).toEqual({
      'src/é.js': ['e\n+\n', 'E\n+\n'],
    })
    expect((await reportsOf(script('echo 1 > a.js')))[0].changes).toMatchObject([
      { author: 'unsure' },
    ])
  })
})

test('reads clean files from git exactly, and writes nothing there', async () => {
  const { project, changesOf, reportsOf } = await startProbe({ files, git: true })
  project.write({
    '.gitattributes': '*.bat eol=crlf\n*.txt text=auto\n',
    'w.bat': 'a\r\n',
    'auto.txt': 'a\r\n',
    'lf.js': 'a\n',
    'bom.js': '\uFEFFa\n',
    empty: '',
    'x.sh': 'x',
  })
  writeFileSync(project.path('b.bin'), Buffer.from([0, 255, 1]))
  chmodSync(project.path('x.sh'), 0o755)
  project.commit('More')
  project.exec('touch', '-t', '202001010000', 'run.sh')
  const index = readFileSync(project.path('.git/index'))
  const objects = project.git('count-objects')

  expect(
    await changesOf(
      script(
        'for f in w.bat auto.txt bom.js empty b.bin; do printf "b\\r\\n" >> $f; done; printf "a\\r\\n" > lf.js',
      ),
    ),
  ).toEqual({
    'w.bat': ['a\r\n', 'a\r\nb\r\n'],
    'auto.txt': ['a\r\n', 'a\r\nb\r\n'],
    'lf.js': ['a\n', 'a\r\n'],
    'bom.js': ['\uFEFFa\n', '\uFEFFa\nb\r\n'],
    empty: ['', 'b\r\n'],
    'b.bin': [
      [0, 255, 1],
      [0, 255, 1, 98, 13, 10],
    ],
  })
  expect((await reportsOf(script('rm x.sh')))[0].changes).toMatchObject([{ mode: 0o755 }])
  expect(readFileSync(project.path('.git/index'))).toEqual(index)
  expect(project.git('count-objects')).toBe(objects)
})

test('tells a checkout from an edit, and sees uncommitted work that git discards', async () => {
  const { project, changesOf, reportsOf } = await startProbe({ files, git: true })
  expect(
    await changesOf(
      script('git switch -qc topic; echo t > a.js; echo n > n.js; git add .; git commit -qm T'),
    ),
  ).toEqual({
    'a.js': ['a\n', 't\n'],
    'n.js': ['absent', 'n\n'],
  })
  expect(await reportsOf(bash('git checkout main'))).toMatchObject([
    { changes: [], checkedOut: ['a.js', 'n.js'] },
  ])
  expect(await changesOf(bash('git merge topic'))).toEqual({})

  project.write('a.js', 'mine\n')
  expect(await changesOf(bash('git commit -qam Mine'), bash('git rm -q --cached n.js'))).toEqual({})
  for (const command of ['git checkout -- .', 'git stash', 'git reset --hard']) {
    project.git('reset', '-q', '--hard')
    project.write('a.js', 'unsaved\n')
    expect(await changesOf(bash(command))).toEqual({ 'a.js': ['unsaved\n', 'mine\n'] })
  }
  expect(
    await changesOf(bash('git clone -q . copy'), bash('git worktree add -q tree topic')),
  ).toEqual({})
  expect(await changesOf(script('echo c > copy/a.js'))).toEqual({ 'copy/a.js': ['mine\n', 'c\n'] })
  expect(
    await changesOf(bash('git -c protocol.file.allow=always submodule -q add ./copy lib')),
  ).toHaveProperty(['.gitmodules'])
  expect(await changesOf(script('echo l > lib/a.js'))).toEqual({ 'lib/a.js': ['mine\n', 'l\n'] })
})

test('takes no old file for a new one when a repository or an ignore rule comes or goes', async () => {
  const { project, changesOf } = await startProbe({ files })
  project.write('node_modules/x.js', 'x')
  expect(await changesOf(script('git init -q; git add .; git commit -qm First'))).toEqual({})
  expect(await changesOf(script('rm .gitignore'))).toEqual({
    '.gitignore': [files['.gitignore'], 'absent'],
  })
  expect(await changesOf(script('rm -rf .git'))).toEqual({})
})

test('reports each change once when calls overlap', async () => {
  const { reportsOf } = await startProbe({ files, git: true })
  const waiting = script('mkdir ~/began; until [ -e b.txt ]; do sleep 0.02; done; echo 1 > a.js')
  const reports = await reportsOf([
    agent('Run', [waiting, 'Done.']),
    agent('Write', [
      bash('until [ -e ~/began ]; do sleep 0.02; done'),
      write('b.txt', 'b'),
      'Done.',
    ]),
  ])
  const found = reports.flatMap(({ call, changes }) =>
    changes.map(({ path }) => `${call.tool} ${path}`),
  )
  expect(found.sort()).toEqual(['Bash a.js', 'Write b.txt'])
})

test('follows a background command to its end, and between turns only the files that it names', async () => {
  const { session, project, take } = await startProbe({ files, git: true })
  const line = `sh run.sh 'echo 1 > a.js; mkdir ~/began; until [ -e ~/go ]; do sleep 0.02; done'; echo late > late.txt`
  await session.prompt('Go', [
    { ...bash(line), input: { command: line, run_in_background: true } },
    bash('until [ -e ~/began ]; do sleep 0.02; done'),
  ])
  // The host does not wait for the report at the turn's end.
  const reports = []
  await expect
    .poll(async () => reports.push(...(await take()).reports), { timeout: 45_000 })
    .toBeGreaterThan(0)
  project.write({ 'b c.js': 'user\n', '~/go': '' })
  await session.waitForRequest({ news: 'task-notification' })
  reports.push(...(await take()).reports)
  expect(reports.map(({ changes, isLate }) => [isLate, changes.map(({ path }) => path)])).toEqual([
    [true, ['a.js']],
    [true, ['late.txt']],
  ])
})

test('foresees the files of a line, and knows which git ignores', async () => {
  const { session, project, take } = await startProbe({ files, git: true })
  const lines = {
    'ls > /dev/null': [[], true],
    'false && true; perl -pi -e s/zz/y/ *.js missing.js': [['a.js', 'b c.js'], true],
    'touch a.js new.js': [['new.js'], true],
    'cp -r src copy': [['copy/é.js', 'copy/deep/f.js'], true],
    'mv copy other': [['other/é.js', 'other/deep/f.js'], true],
    'mv other copy': [['copy/é.js', 'copy/deep/f.js'], true],
    'rm -r copy': [['copy/é.js', 'copy/deep/f.js'], true],
    'sh run.sh true > x.log': [['x.log'], false],
  }
  await session.prompt(
    'Go',
    Object.keys(lines).map(line => bash(line)),
  )
  project.write('kept.log', '')
  project.git('add', '-f', 'kept.log')
  const asked = ['x.log', 'kept.log', 'a.js', 'private/no/such', ':odd.log', '~/other.log']
  const { forecasts, ignored } = await take(JSON.stringify(asked.map(path => project.path(path))))
  expect(forecasts.map(found => [found.files, found.isComplete])).toEqual(Object.values(lines))
  expect(ignored.sort()).toEqual([':odd.log', 'private/no/such', 'x.log'])
})

test('counts an ignored file only when the call names it, and sets a checked out file aside', async () => {
  const { project, changesOf } = await startProbe({
    files: { ...files, '.gitignore': 'dist/\n' },
    git: true,
  })
  expect(await changesOf(script('mkdir dist; echo 1 > dist/x'))).toEqual({})
  expect(await changesOf(bash('echo 2 > dist/x'))).toEqual({ 'dist/x': ['1\n', '2\n'] })
  project.write('a.js', 'second\n')
  project.commit('Second')
  expect(await changesOf(bash('git checkout -q HEAD~ && cat a.js'))).toEqual({})
  expect(await changesOf(bash('git checkout -q main && echo + >> a.js'))).toEqual({
    'a.js': ['a\n', 'second\n+\n'],
  })
})

test("resolves a subagent's paths in its own folder", async () => {
  const { project, changesOf } = await startProbe({ files, git: true })
  const changed = await changesOf(
    bash('cd src'),
    agent('Write', [bash('echo 1 > plain.txt'), 'Done.']),
  )
  expect(Object.keys(changed).map(path => project.exists(path))).toEqual([true])

  const isolated = agent('Write apart', [
    bash('echo 1 > a.js'),
    bash(`sh -c "$(echo echo) 2 > $(echo made).txt"`),
    'Done.',
  ])
  const apart = await changesOf({
    ...isolated,
    input: { ...isolated.input, isolation: 'worktree' },
  })
  expect(Object.keys(apart)).toEqual([
    expect.stringMatching(/worktrees.*a\.js$/),
    expect.stringMatching(/worktrees.*made\.txt$/),
  ])
})

test('reports what an interrupted command had written', async () => {
  const { session, project, take } = await startProbe({ files, git: true })
  const turn = session.prompt('Go', [script('echo 1 > a.js; sleep 600')])
  await session.until(() => project.read('a.js') === '1\n')
  await session.interrupt()
  await turn
  const report = await session.until(async () => (await take()).reports[0])
  expect(report.changes).toMatchObject([{ path: 'a.js', before: { text: 'a\n' } }])
})

test("tells another session's files and another worktree's from the call's", async () => {
  const project = createProject({ files, git: true })
  project.git('worktree', 'add', '-q', 'inner')
  const [first, second] = [await startProbe({ project }), await startProbe({ project })]
  const running = first.reportsOf(
    script('mkdir ~/began; until [ -e ~/go ]; do sleep 0.02; done; echo 1 > a.js'),
  )
  await first.session.until(() => project.exists('~/began'))
  await second.reportsOf(write('theirs.txt', 't'))
  project.write({ 'inner/x': 'x', '.claude/worktrees/w/y': 'y', '~/go': '' })
  expect(await running).toMatchObject([
    { changes: [{ path: 'a.js', author: 'unsure' }], others: [{ path: 'theirs.txt' }] },
  ])
})

test('stops waiting for a scan that is too slow, says so once, and still sees what is named', async () => {
  const { session, project, reportsOf } = await startProbe({ files, git: true })
  await reportsOf(script('true'))
  const git = project.exec('sh', '-c', 'command -v git').trim()
  project.stub('git', `case "$*" in *--porcelain=v2*) sleep 20;; esac; exec ${git} "$@"`)
  const line = bash('sh run.sh "echo 1 >> a.js"; echo n >> n.txt')
  const unwatched = { isComplete: false, changes: [{ path: 'n.txt' }] }
  expect(await reportsOf(line, line)).toMatchObject([unwatched, unwatched])
  expect(session.logs.filter(text => text.includes('not being watched'))).toHaveLength(1)
  expect(project.calls('git').filter(args => args.includes('--porcelain=v2'))).toHaveLength(1)
})

test('makes the first scan while the model thinks, and then two processes for a command', async () => {
  const project = createProject({ files, git: true })
  const git = project.exec('sh', '-c', 'command -v git').trim()
  // The host's own git calls name no folder.
  project.stub('git', `exec ${git} "$@"`)
  const ours = () => project.calls('git').filter(args => args.includes('-C'))
  const { session, changesOf } = await startProbe({ project })
  const first = hold(script('echo + >> a.js'))
  const turn = changesOf(first)
  await session.until(() => ours().some(args => args.includes('--porcelain=v2')))
  project.write('a.js', 'saved meanwhile\n')
  first.release()
  expect(await turn).toEqual({ 'a.js': ['saved meanwhile\n', 'saved meanwhile\n+\n'] })

  const earlier = ours().length
  await changesOf(script('true'))
  expect(ours().slice(earlier)).toEqual(Array(2).fill(expect.arrayContaining(['--porcelain=v2'])))
})
