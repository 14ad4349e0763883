import { chmodSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'

import { agent, bash, createProject, edit, read, startSession, write } from '@modyard/testing'
import { expect, test } from 'vitest'

const long = Array.from({ length: 40 }, (_, n) => `line ${n + 1};\n`).join('')
const files = {
  '.gitignore': '.env\n',
  'a.txt': long,
  'sub/a.txt': 'sub\n',
  'sub/my file.txt': 'm\n',
  'run.sh': 'eval "$1"\n',
}

async function reviewing(git = true) {
  const project = createProject({ files, git })
  const session = await startSession({ plugins: ['.'], project })
  return {
    session,
    project,
    review: args => session.command(`/diff-review ${args}`),
    userEdits: (path, from, to) => project.write(path, project.read(path).replace(from, to)),
    modeOf: path => (statSync(project.path(path)).mode & 0o777).toString(8),
  }
}

test("reverts Claude's change around the user's earlier and later edits, and undoes that", async () => {
  const { session, project, review, userEdits } = await reviewing()
  userEdits('a.txt', 'line 2;', 'earlier')
  project.git('add', 'a.txt')
  await session.prompt('Go', [read('a.txt'), edit('a.txt', 'line 38;', 'Claude')])
  userEdits('a.txt', 'line 37;', 'later')
  const [claudes, staged, requests] = [
    project.read('a.txt'),
    project.git('ls-files', '-s'),
    session.requests.length,
  ]

  expect(await review('list')).toBe('1 file to review:\n  a.txt  +1 -1')
  expect(await review('revert a.txt')).toBe('Reverted a.txt.')
  expect(project.read('a.txt')).toBe(claudes.replace('Claude', 'line 38;'))
  expect(await review('revert a.txt')).toContain('no change to review')
  expect(session.requests).toHaveLength(requests)
  expect(project.git('ls-files', '-s')).toBe(staged)
  expect((await session.prompt('And now?')).requests[0].news).toContain(
    'reverted your change to "a.txt"',
  )

  userEdits('a.txt', 'line 9;', 'latest')
  expect(await review('undo')).toBe('Undid the revert of a.txt.')
  expect(project.read('a.txt')).toBe(claudes.replace('line 9;', 'latest'))
  expect(await review('undo')).toBe('No revert to undo.')

  await review('revert a.txt')
  userEdits('a.txt', 'line 38;', 'mine')
  const copy = /is in (.*)/.exec(await review('undo'))[1]
  expect(readFileSync(copy, 'utf8')).toContain('Claude')
  expect(project.read('a.txt')).toContain('mine')
  session.assertCacheSafe()
})

test('leaves what the user saves while tests or a build run', async () => {
  const { session, project, review, userEdits } = await reviewing()
  const waits = 'touch ~/began; until rm ~/go 2>/dev/null; do sleep 0.05; done\n'
  project.write({ 'test.sh': waits, 'build.sh': `${waits}echo built >> 'sub/my file.txt'` })
  async function during(command, save) {
    const call = session.call(bash(command))
    await session.until(() => project.exists('~/began'))
    save()
    rmSync(project.path('~/began'))
    project.write('~/go', '')
    await call
  }

  await session.prompt('Go', [read('a.txt'), edit('a.txt', 'line 38;', 'Claude')])
  await during('sh test.sh 2>&1 | tail', () => {
    userEdits('a.txt', 'line 2;', 'mine')
    userEdits('sub/a.txt', 'sub', 'mine')
  })
  await during('sh build.sh', () => userEdits('a.txt', 'line 3;', 'mine too'))

  expect(await review('list')).toMatch(/^1 file to review:\n +a.txt +\+1 -1\nUnsure: 3 files /)
  await review('revert all')
  expect(project.read('a.txt')).toBe(long.replace('line 2;', 'mine').replace('line 3;', 'mine too'))
  expect(project.read('sub/a.txt')).toBe('mine\n')
})

test('keeps and reverts single hunks, and refuses where edits overlap', async () => {
  const { session, project, review, userEdits } = await reviewing()
  await session.call(bash("perl -pi -e 's/^line [123]0;/$& changed/' a.txt"))
  userEdits('a.txt', '20; changed', '20; changed again')
  const mixed = project.read('a.txt')
  expect(await review('show a.txt')).toMatch(
    /Hunk 1: @@ -8,5 \+8,5 @@[^]*Hunk 2, overlaps another edit/,
  )
  expect(await review('revert a.txt')).toContain(
    "No file was changed.\nYour edit and Claude's overlap",
  )
  expect(await review('revert a.txt 2')).toContain('overlap')
  expect(await review('revert a.txt 4')).toContain('has 3 hunks')
  expect(project.read('a.txt')).toBe(mixed)

  expect(await review('revert a.txt 3')).toBe('Reverted a hunk of a.txt.')
  expect(await review('keep a.txt 2')).toBe('Kept a hunk of a.txt.')
  await review('revert a.txt')
  expect(project.read('a.txt')).toBe(long.replace('20;', '20; changed again'))
})

test.each([true, false])('restores bytes and modes after any tool (git: %s)', async git => {
  const { session, project, review, modeOf } = await reviewing(git)
  const odd = {
    '.env': 'KEY=1\n',
    'crlf.txt': '\uFEFFone\r\ntwo',
    'latin.txt': Buffer.from('caf\xe9\n', 'latin1'),
    'image.png': Buffer.from([137, 0, 255]),
    'big.txt': `${'x🎉'.repeat(50)}\n`.repeat(10_000),
    'tool.sh': 'true\n',
  }
  for (const [path, bytes] of Object.entries(odd)) writeFileSync(project.path(path), bytes)
  chmodSync(project.path('.env'), 0o640)
  chmodSync(project.path('tool.sh'), 0o750)
  const paths = [...Object.keys(odd), ...Object.keys(files), 'sub']
  const state = () =>
    paths.map(path => [
      path,
      modeOf(path),
      path === 'sub' || readFileSync(project.path(path), 'base64'),
    ])
  const before = state()

  await session.prompt('Go', [
    read('.env'),
    write('.env', 'KEY=2\n'),
    agent('Help', [
      read('crlf.txt'),
      edit('crlf.txt', 'two', 'three'),
      write('new.txt', 'n\n'),
      'Done.',
    ]),
    bash("sh run.sh 'echo x >> latin.txt; echo x >> image.png; rm -r tool.sh sub'"),
    bash('echo y >> big.txt; mv a.txt moved.txt'),
    write('~/.claude/plans/plan.md', 'p'),
  ])
  const listed = await review('list')
  expect(listed).toMatch(/^5 files to review[^]*Unsure: 5 files/)
  expect(listed).toContain('image.png  binary, 5 bytes')
  expect(listed).toContain('big.txt  +1 -0  too large to show')
  expect(listed).toContain('tool.sh  +0 -1  deleted')

  expect(
    (await review('revert everything')).split('\n').filter(line => !line.startsWith('Reverted')),
  ).toEqual([])
  expect(state()).toEqual(before)
  expect(project.exists('new.txt') || project.exists('moved.txt')).toBe(false)
  await review('undo')
  expect(await review('list')).toBe(listed)
  await review('revert everything')
  expect(state()).toEqual(before)
})

test.each([
  ['little-endian', long, bytes => bytes],
  ['big-endian', `é🎉${long}`, bytes => bytes.swap16()],
  ['long', long + `${'語'.repeat(99)}\n`.repeat(6000), bytes => bytes],
])('a %s UTF-16 file is reviewed by line, and keeps its encoding', async (_, text, ordered) => {
  const wide = each => ordered(Buffer.from(`\uFEFF${each}`, 'utf16le'))
  const claudes = text.replace('line 1;', 'first').replace('line 30;', 'later')
  const project = createProject({
    git: true,
    files: { 'a.ps1': wide(text), '~/next': wide(claudes) },
  })
  const session = await startSession({ plugins: ['.'], project })
  const bytes = () => readFileSync(project.path('a.ps1'), 'base64')
  await session.call(bash('cp ~/next a.ps1'))
  project.write('a.ps1', wide(claudes.replace('line 15;', 'mine')))

  const listed = await session.command('/diff-review list')
  expect(listed).toContain('a.ps1  +2 -2')
  expect(await session.command('/diff-review show a.ps1')).not.toMatch(/[\uFDD0\uFDD1]/)
  await session.command('/diff-review revert a.ps1')
  expect(bytes()).toBe(wide(text.replace('line 15;', 'mine')).toString('base64'))
  await session.command('/diff-review undo')
  expect(bytes()).toBe(wide(claudes.replace('line 15;', 'mine')).toString('base64'))
})

test('a revert takes back a change of encoding', async () => {
  const wide = Buffer.from(`\uFEFF${long}`, 'utf16le')
  const project = createProject({ git: true, files: { 'a.ps1': wide, '~/next': long } })
  const session = await startSession({ plugins: ['.'], project })
  await session.call(bash('cp ~/next a.ps1'))
  await session.command('/diff-review revert a.ps1')
  expect(readFileSync(project.path('a.ps1'))).toEqual(wide)
})

test('reverts and undoes hundreds of files at once, with their folders and modes', async () => {
  const names = Array.from({ length: 150 }, (_, n) => `many/${n % 3}/deep/${n}.txt`)
  const { session, project, review, modeOf } = await reviewing()
  project.write(Object.fromEntries(names.map(name => [name, name])))
  project.git('add', '-A')
  project.commit('Many')
  await session.call(
    bash(
      "sh run.sh 'mv many/0 moved; rm -r many/1 sub; echo f > sub; perl -pi -e s/deep/x/ many/2/*/*'",
    ),
  )
  const wentThrough = /^(?:(?:Reverted|Undid) .*\n){20}And \d+ more files.$/
  expect(await review('revert unsure')).toContain('No file was changed yet')
  expect(await review('revert unsure')).toMatch(wentThrough)
  expect(project.git('status', '--porcelain')).toBe('')
  expect(['many/1', 'many/1/deep', names[1]].map(modeOf)).toEqual(['755', '755', '644'])

  await session.call(bash('perl -pi -e s/deep/x/ many/[01]/*/*; rm -r many/2'))
  const changed = project.git('diff')
  await review('revert all')
  expect(await review('undo')).toMatch(wentThrough)
  expect(project.git('diff')).toBe(changed)
})

test("swaps a file and a folder back and forth, but never over a file of the user's", async () => {
  const { session, project, review } = await reviewing()
  await session.call(
    bash("sh run.sh 'rm -r sub a.txt; echo f > sub; mkdir -p a.txt/in; echo n > a.txt/in/n'"),
  )
  await review('list')
  await review('revert unsure')
  expect(project.git('status', '--porcelain')).toBe('')
  await review('undo')
  expect(['sub', 'a.txt/in/n'].map(path => project.read(path))).toEqual(['f\n', 'n\n'])

  project.write('a.txt/in/mine', 'mine')
  expect(await review('revert unsure')).toContain('a folder with files in it')
  expect(['sub', 'a.txt/in/mine'].map(path => project.read(path))).toEqual(['f\n', 'mine'])
  rmSync(project.path('a.txt/in/mine'))
  await review('revert unsure')
  expect(project.git('status', '--porcelain')).toBe('')
})

test("knows a file as new after Write and Edit, and leaves the user's lines in it", async () => {
  const { session, project, review } = await reviewing()
  await session.prompt('Go', [write('n.txt', 'one\ntwo\n'), edit('n.txt', 'two', '2')])
  project.write('n.txt', 'one\n2\nmine\n')
  expect(await review('list')).toContain('n.txt  +2 -0  new')
  expect(await review('revert n.txt')).toContain('it was new')
  expect(project.read('n.txt')).toBe('mine\n')
  await review('undo')
  expect(project.read('n.txt')).toBe('one\n2\nmine\n')
})

test('finds the file that a name means, also after cd', async () => {
  const { session, project, review } = await reviewing()
  await session.prompt('Go', [
    bash('echo x >> a.txt'),
    bash('cd sub'),
    bash('echo x | tee -a a.txt "my file.txt"'),
  ])
  for (const name of [
    '"my file.txt"',
    '@sub/my\\ file.txt',
    project.path('sub/my file.txt'),
    '~/project/sub/my file.txt',
  ]) {
    expect(await review(`show ${name}`)).toMatch(/^sub\/my file\.txt/)
  }
  expect(await review('revert a.txt')).toBe('Reverted a.txt.')
  expect(await review('revert a.txt')).toContain('no change to review')
  expect([project.read('a.txt'), project.read('sub/a.txt')]).toEqual([long, 'sub\nx\n'])
  expect(await review('revert')).toMatch(/^Usage:/)
})

test('says so when it cannot revert, and changes nothing', async () => {
  const { session, project, review } = await reviewing()
  project.write('huge.log', '')
  truncateSync(project.path('huge.log'), 300_000_000)
  await session.prompt('Go', [
    bash('echo y >> huge.log; echo y >> a.txt; printf "\\0" > b.bin; rm -r sub'),
  ])
  expect(await review('revert huge.log')).toContain('No copy of huge.log is held')
  project.write('b.bin', '\0mine')
  expect(await review('revert b.bin')).toContain('overlap')
  project.write('sub', 'a file where the folder was')
  expect(await review('revert sub/a.txt')).toContain('in the way')
  rmSync(project.path('a.txt'))
  expect(await review('revert a.txt')).toContain('no change to review')
  expect(await review('undo')).toBe('No revert to undo.')
})

test('follows its conversation through a branch switch, compaction, a kill and /clear', async () => {
  const { session, project, review } = await reviewing()
  await session.call(bash('echo x >> a.txt; echo x >> sub/a.txt'))
  project.git('stash', '-q')
  expect(await review('list')).toBe('No changes to review.')
  project.git('stash', 'pop', '-q')
  await session.compact()
  await review('revert a.txt')
  await session.kill()

  const resumed = await startSession({ plugins: ['.'], project, resume: session.id })
  expect(await resumed.command('/diff-review undo')).toBe('Undid the revert of a.txt.')
  await resumed.call(write('last.txt', 'l'))
  await resumed.clear()
  expect(await resumed.command('/diff-review')).toBe('No changes to review.')
  await resumed.command('/diff-review off')
  await resumed.call(write('unseen.txt', 'u'))
  expect(await resumed.command('/diff-review list')).toMatch(/^No changes to review.\nOff/)
  await resumed.close()

  const again = await startSession({ plugins: ['.'], project, resume: session.id })
  await again.call(write('unseen-too.txt', 'u'))
  expect(await again.command('/diff-review list')).toContain('3 files')
})

test('turns says when there are earlier ones, and looks past those that have nothing left', async () => {
  const { session, project, review } = await reviewing()
  const turns = Array.from({ length: 21 }, (_, n) => n + 1)
  for (const turn of turns) await session.prompt(`Make ${turn}`, [write(`${turn}.txt`, 'new\n')])
  expect((await review('turns')).split('\n').slice(-2)).toEqual([
    'turn 2  1 file  Make 2',
    'and earlier ones, such as /diff-review list turn 1',
  ])
  for (const turn of turns.slice(1)) rmSync(project.path(`${turn}.txt`))
  expect(await review('turns')).toBe('turn 1  1 file  Make 1')
})
