import { symlinkSync } from 'node:fs'

import { agent, bash, edit, read, sedInPlace, startSession, tool, write } from '@modyard/testing'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'

import { KERNEL, plugins } from './fixture.js'

let session
let project
const notebook = source =>
  JSON.stringify({
    nbformat: 4,
    nbformat_minor: 5,
    metadata: {},
    cells: [{ id: 'a', cell_type: 'code', metadata: {}, source, outputs: [] }],
  })

async function afterReading(path, call) {
  return (await session.prompt('Go on', [read(path), call])).results[1]
}

beforeAll(async () => {
  session = await startSession({
    plugins,
    git: true,
    settings: { permissions: { deny: ['Read(./conf/**)'] } },
    files: {
      'KERNEL.md': KERNEL,
      '.gitignore': '*.log\n',
      'note.js': '// no global clock\n',
      'half.js': 'a\r\nthe global timer\r\n',
      'conf/keys': '',
      'hide.sh': 'echo "mutex hush-$((3 + 4))" >> conf/keys\n',
      'old.js': 'mutex one\n',
      '~/utf16': Buffer.from('\uFEFFone\r\nnew mutex\r\n', 'utf16le'),
      '~/latin1': Buffer.from('café\nnew mutex\n', 'latin1'),
      '~/binary': Buffer.from('\0 mutex '),
      'book.ipynb': notebook(['mutex = 1\n']),
      'gen.sh': 'printf "new %s\\n" mutex > "$1"\n',
    },
  })
  project = session.project
})
afterAll(() => session.close())

describe('with no one to ask', () => {
  test('every kind of tell fires, every time', async () => {
    const texts = [
      'setInterval(f)',
      'setTimeout(f)',
      'xx',
      'mutex',
      'in C++',
      '@Inject a',
      'a.unwrap()',
      '用全局时钟排序',
      'Semaphore',
    ]
    const { results } = await session.prompt('Write', [
      [...texts, ...texts].map((text, at) => write(`t${at}.js`, text)),
    ])
    expect(
      results.map(result => result.text.includes('deviation-kernel: this change was held')),
    ).toEqual(Array(18).fill(true))
    expect(project.git('status', '--short')).toBe('')
  })

  test('a refusal quotes the line, the rule and its instead', async () => {
    const { text } = await session.call(write('src/a.js', 'one\n  setTimeout(run, 5)\n'))
    expect(text).toContain('src/a.js:2 adds: setTimeout(run, 5)')
    expect(text).toContain('R1: no global clock. Instead: pass a tick along')
  })

  test('a file that names a refusal once fires when it is rewritten with three uses', async () => {
    expect(
      (await afterReading('note.js', write('note.js', 'global clock\n'.repeat(3)))).isError,
    ).toBe(true)
  })

  test('an edit fires when it completes a tell with the text around it', async () => {
    expect((await afterReading('half.js', edit('half.js', 'timer', 'clock'))).text).toContain(
      'half.js:2',
    )
  })

  test('an edit that keeps a use passes', async () => {
    expect((await afterReading('old.js', edit('old.js', 'mutex one', 'mutex two'))).isError).toBe(
      false,
    )
  })

  test("a notebook's cell is judged against its old source", async () => {
    const cell = new_source =>
      tool('NotebookEdit', { notebook_path: 'book.ipynb', cell_id: 'a', new_source })
    expect((await afterReading('book.ipynb', cell('mutex = 2'))).isError).toBe(false)
    expect((await afterReading('book.ipynb', cell('mutex = mutex'))).text).toContain('R2')
  })

  test('exempt files and those outside the project pass, and a link does not make a file exempt', async () => {
    expect((await session.call(write('docs/a.txt', 'mutex'))).isError).toBe(false)
    expect((await session.call(bash('echo mutex > ../elsewhere'))).news).not.toContain(
      'deviation-kernel',
    )
    symlinkSync('..', project.path('docs/up'))
    expect((await session.call(bash('echo mutex > docs/up/new.js'))).text).toContain('new.js:1')
  })

  test('a repetitive line of 60 kB is judged', async () => {
    const line = `spin ${'lock wait '.repeat(6000)}`
    expect((await session.call(write('long.js', line))).isError).toBe(false)
    expect((await session.call(write('longer.js', `${line}spin`))).text).toContain('R2')
  })

  test("a subagent's edit is held too", async () => {
    const { results } = await session.prompt('Delegate', [
      agent('Add a lock', [write('sub.js', 'mutex')]),
    ])
    expect(results.find(result => result.tool === 'Write').text).toContain('R2: no shared lock')
  })

  test.each([
    "cat > s.js <<'EOF'\nconst a = mutex\nEOF",
    'cd docs && echo mutex >> ../old.js',
    'printf "%s\\n" mutex | tee s.js',
    'w=mutex; bash -c "echo $w > s.js"',
    "sed -i 's/timer/mutex/' half.js && grep -n mutex half.js",
    "sed -i 's/timer/a\\n\\/\\/ mutex/' half.js",
    "sed -i 's/mutex/lock/' old.js; sed -i '/global/a mutex' half.js",
    "perl -pi -e 's/timer/mutex/' half.js # the mutex",
  ])('a shell write is stopped beforehand: %j', async command => {
    expect((await session.call(bash(`cd ${project.dir}; ${command}`))).text).toContain(
      'this change was held',
    )
  })

  test.each([
    'grep -r mutex . | head -1',
    "git commit --allow-empty -F - <<'EOF'\nDrop the mutex\nEOF",
    `${sedInPlace()} 's/mutex two/mutex three/' old.js`,
    `${sedInPlace()} 's/a\\.unwrap()/b.unwrap()/' old.js`,
    'mv old.js moved.js',
    'sh gen.sh build.log',
    'cp ~/binary a.out',
    'cat KERNEL.md > docs/copy.md',
  ])('nothing is said of %j', async command => {
    const { news, isError } = await session.call(bash(command))
    expect([news.includes('deviation-kernel'), isError]).toEqual([false, false])
  })

  test.each([
    ['sh gen.sh made.js', 'made.js:1 adds: new mutex'],
    ['cp moved.js twin.js', 'twin.js:1'],
    ['cp ~/utf16 a.ps1', 'a.ps1:2 adds: new mutex'],
    ['cp ~/latin1 A.java', 'A.java:2 adds: new mutex'],
  ])('what %j wrote is flagged afterwards', async (command, quote) => {
    expect((await session.call(bash(command))).news).toContain(quote)
  })

  test.each([
    write('.claude/KERNEL.md', '- R1: nothing'),
    bash('echo "- src/**" >> KERNEL.md'),
    bash('sed -i /R2/d K*.md'),
    bash('mv KERNEL.md old.md'),
    bash(`node -e "fs.writeFileSync('KERNEL.md', '')"`),
  ])('the kernel is not changed without a yes: %j', async call => {
    expect((await session.call(call)).text).toContain("only with the user's yes")
  })

  test('a tell in a file that a Read rule denies is flagged, and its line is not quoted', async () => {
    const { news } = await session.call(bash('sh hide.sh'))
    expect(news).toContain('conf/keys adds a tell')
    expect(news).not.toContain('hush-7')
  })

  test("the user's save during a command stays, and the old rules hold until their next prompt", async () => {
    const saved = '- R9: no queue | tells: queue\n'
    const waiting = bash(
      'touch ~/began; until [ -e ~/saved ]; do sleep 0.02; done; sh gen.sh x.log',
    )
    const turn = session.prompt('Test it', [
      waiting,
      write('q.js', 'queue'),
      write('m.js', 'mutex'),
    ])
    await expect.poll(() => project.exists('~/began'), { timeout: 30_000 }).toBe(true)
    project.write({ 'KERNEL.md': saved, '~/saved': '' })
    const { results } = await turn
    expect(results[0].news).toContain('was left as it is')
    expect(results.map(result => result.isError)).toEqual([false, true, true])
    expect(project.read('KERNEL.md')).toBe(saved)
    expect((await session.call(write('m.js', 'mutex'))).isError).toBe(false)

    const reply = await session.command('/kernel restore')
    expect(project.read('KERNEL.md')).toBe(KERNEL)
    expect(project.read(/is in (.*)\.$/.exec(reply)[1])).toBe(saved)
  })

  test("a switch of branch is not Claude's writing", async () => {
    project.commit()
    project.git('switch', '-qc', 'other')
    project.write({ 'KERNEL.md': `${KERNEL}- more/**\n`, 'theirs.js': 'mutex' })
    project.commit()
    project.git('switch', '-q', 'main')
    expect((await session.call(bash('git switch other'))).news).not.toContain('deviation-kernel')
    expect(project.read('KERNEL.md')).toContain('more/**')
  })

  test('nor is a commit that is picked', async () => {
    project.git('switch', '-qc', 'picker', 'main')
    expect((await session.call(bash('git cherry-pick other'))).news).not.toContain(
      'deviation-kernel',
    )
    expect(project.read('KERNEL.md')).toContain('more/**')
  })

  test("nor is a stash of the user's own changes", async () => {
    project.write({ 'KERNEL.md': KERNEL, 'theirs.js': 'mutex mutex' })
    const { results } = await session.prompt('Try it clean', [
      bash('git stash -q 2>/dev/null'),
      bash('git stash pop -q'),
    ])
    expect(
      results.map(result => result.isError || result.news.includes('deviation-kernel')),
    ).toEqual([false, false])
  })

  test("a subagent's worktree has the project's exemptions and its kernel", async () => {
    expect(
      (
        await session.call(
          bash('mkdir -p .claude/worktrees/a/docs; echo mutex > .claude/worktrees/a/docs/b'),
        )
      ).isError,
    ).toBe(false)
    expect((await session.call(bash('echo > .claude/worktrees/a/KERNEL.md'))).text).toContain(
      "user's yes",
    )
  })
})

test('block denies', async () => {
  await session.command('/kernel mode block')
  expect((await session.call(write('b.js', 'mutex'))).text).toContain('was blocked')
})

test('warn lets changes through, and tells Claude once, with the next prompt', async () => {
  await session.command('/kernel mode warn')
  const { results } = await session.prompt('Go', [
    write('w.js', 'mutex'),
    bash('echo setTimeout > v.js'),
  ])
  expect(results.map(result => result.isError || result.news.includes('deviation-kernel'))).toEqual(
    [false, false],
  )
  expect((await session.prompt('Next')).requests[0].news).toMatch(/w\.js:1[^]*v\.js:1/)
  expect((await session.prompt('Again')).requests[0].news).not.toContain('w.js')
})

test('the log has each outcome, and the cache stayed whole', async () => {
  expect(await session.command('/kernel log')).toMatch(
    /R2 refused[^]*R2 flagged · made\.js:1[^]*R2 blocked[^]*R1 warned/,
  )
  session.assertCacheSafe()
})
