import { appendFileSync } from 'node:fs'

import {
  agent,
  apiError,
  bash,
  createProject,
  edit,
  read,
  sedInPlace,
  startSession,
  tool,
  write,
} from '@modyard/testing'
import { expect, test } from 'vitest'

const files = {
  '.gitignore': '*.log\nout/\n',
  ...Object.fromEntries(['a', 'b', 'c', 'd', 'e'].map(name => [`${name}.js`, 'a\n'])),
  'lib/x.js': 'a\n',
  'gen.sh': 'for name in "$@"; do echo x >> "$name.txt"; done\n',
}
let serial = 0
const writes = (...names) => names.map(name => write(`${name}.txt`, `${serial++}`))
const denied = turn =>
  turn.results.map(result => result.isError && result.text.includes('scope-guard:'))

async function withoutJudge(options = {}) {
  const session = await startSession({ plugins: ['.'], files, git: true, ...options })
  await session.command('/scope judge off')
  return session
}

test('denies the change past the limit, with the files so far and what to do', async () => {
  const session = await withoutJudge()
  const turn = await session.prompt('Go', [
    ...writes(1, 2, 3, 4, 5, 1),
    write('x.log', 'x'),
    bash('sh -n gen.sh; chmod +x gen.sh; chmod -R u+w lib'),
  ])
  expect(denied(turn)).toEqual([false, false, false, false, true, false, false, false])
  expect(turn.results[4].text).toMatch(
    /scope-guard: .*say what is left.\n.*5\.txt.*1\.txt, 2\.txt, 3\.txt, 4\.txt/,
  )
  expect(session.project.exists('5.txt')).toBe(false)
  expect(await session.command('/scope')).toContain('scope 4/4')
  expect(denied(await session.prompt('Go on', writes(5)))).toEqual([false])
  expect(session.requestsOf('side')).toEqual([])
  session.assertCacheSafe()
})

test('counts what a command changes, and nothing else', async () => {
  const session = await withoutJudge()
  await session.command('/scope 50')
  const sed = sedInPlace()
  const counts = {
    [`${sed} s/a/b/ *.js`]: 5,
    [`${sed} s/nowhere/b/ *.js`]: 0,
    [`ls a.js b.js | xargs ${sed} s/a/b/`]: 2,
    [`find lib -name '*.js' -exec ${sed} s/a/b/ {} +`]: 1,
    "perl -pi -e 's/a/b/' a.js": 1,
    'rm a.js; rm -r lib': 2,
    'cat > "f g.js" <<E\nx > y\nE': 1,
    'cd lib && echo 1 | tee x.js ../a.js > x.js; cd ..': 2,
    'mv a.js z.js': 1,
    'git mv a.js x.js && git mv b.js y.js && git mv c.js z.js': 3,
    'sh gen.sh 1 2 3': 3,
    'echo 1 > ~/notes.txt': 1,
    'echo 1 > a.js; exit 1': 1,
    '((i > 3)); [[ a > b ]]; echo "a > b" 2>&1 > /dev/null': 0,
    'echo 1 >> run.log; mkdir -p out; cp a.js out/': 0,
    'echo 1 > t.js; rm t.js': 0,
    'mkdir -p ~/.claude/plans; echo 1 > ~/.claude/plans/p.md': 0,
    'git switch -qc topic; git commit -q --allow-empty -m "a > b"': 0,
  }
  const found = {}
  for (const line of Object.keys(counts)) {
    await session.call(bash(line))
    found[line] = Number(/scope (\d+)/.exec(await session.command('/scope'))[1])
    session.project.git('reset', '-q', '--hard')
    session.project.git('clean', '-qfd')
  }
  expect(found).toEqual(counts)

  await session.prompt('Go', [
    read('a.js'),
    edit('a.js', 'missing', 'x'),
    write('t.js', 't'),
    bash('rm t.js'),
  ])
  expect(await session.command('/scope')).toContain('scope 0/50')
})

test('stops a command that would overshoot, and the change after one that did', async () => {
  const session = await withoutJudge()
  expect(denied(await session.prompt('Go', [bash('sed -i s/a/b/ *.js')]))).toEqual([true])
  expect(session.project.read('a.js')).toBe('a\n')

  const unnamed = bash('ls *.js | xargs sed -i s/a/b/')
  expect(denied(await session.prompt('Go', [...writes(1, 2, 3, 4), unnamed])).at(-1)).toBe(true)

  const turn = await session.prompt('Go', [
    bash('sh gen.sh 1 2 3 4 5 6'),
    bash('echo x >> 1.txt'),
    ...writes(7),
    bash('sh gen.sh 8'),
    bash('git add -A && sh -n gen.sh > check.log'),
    bash(`node -e "fs.writeFileSync('9.txt', '')"`),
  ])
  expect(turn.results[0].news).toContain('changed 6 files')
  expect(denied(turn)).toEqual([false, true, true, true, false, true])
})

test('a move is one file, and one that a command leaves as it was is none', async () => {
  const session = await withoutJudge({ files: { ...files, 'a.js': 'old\n', 'b.js': 'old b\n' } })
  const steps = [
    bash('perl -pi -e s/old/new/ *.js'),
    bash('git mv c.js y.js; git mv d.js z.js'),
    bash('mv a.js x.js'),
  ]
  expect(denied(await session.prompt('Go', [...steps, ...writes(1)]))).toEqual([
    false,
    false,
    false,
    true,
  ])
})

test('keeps its count and its limit through a reload in mid-turn', async () => {
  // The host logs that of the copy whose call a reload cuts into.
  const session = await withoutJudge({ allowFaults: ['environment was unloaded'] })
  await session.command('/scope 3')
  async function reload() {
    appendFileSync(`${session.plugins[0].dir}/hooks/register.js`, '\n// A new release\n')
    await session.control({ subtype: 'reload_plugins' })
  }
  // The first reload comes while a call runs, and a call comes while the second starts.
  const during = session
    .until(() => session.project.exists('1.txt'))
    .then(async () => {
      await reload()
      session.project.write('~/go', '')
    })
  const turn = await session.prompt('Go', [
    bash('echo x > 1.txt; until [ -e ~/go ]; do sleep 0.02; done'),
    ...writes(2),
    () => reload().then(() => writes(3)[0]),
    ...writes(4),
  ])
  await during
  expect(denied(turn)).toEqual([false, false, false, true])
  expect((await session.prompt('Next')).requests[0].news).toContain('the limit is 3 files')
})

test('keeps one count across subagents, parallel ones and background ones', async () => {
  const session = await withoutJudge()
  await session.command('/scope 8')
  await session.prompt('Go', [
    ...writes(1, 2, 3),
    agent('Help', [...writes(4, 5, 6), 'Done.']),
    ...writes(7, 8, 9),
  ])
  expect([8, 9].map(name => session.project.exists(`${name}.txt`))).toEqual([true, false])
  expect(session.requestsOf('subagent')[0].text).toContain('the limit is 8 files')

  await session.command('/scope 2')
  const names = ['p', 'q', 'r', 's']
  await session.prompt('Go', [
    names.map(name => agent(`Write ${name}`, [...writes(name), 'Done.'])),
  ])
  expect(names.filter(name => session.project.exists(`${name}.txt`))).toHaveLength(2)

  const waiting = bash('until [ -e ~/go ]; do sleep 0.02; done')
  await session.prompt('Go', [
    ...writes('m'),
    agent('Later', [waiting, ...writes('n'), 'Done.'], { background: true }),
  ])
  session.model.next({ kind: 'main', news: 'task-notification' }, ...writes('o'))
  session.project.write('~/go', '')
  const last = await session.until(() =>
    session.model.results.find(({ input }) => input.file_path?.endsWith('o.txt')),
  )
  expect(last.text).toContain('m.txt, n.txt')
})

test("with no one to ask, only the judge's no stops the work", async () => {
  const options = {
    plugins: [{ path: '.', options: { limit: '1' } }],
    project: createProject({ files, git: true }),
  }
  const session = await startSession(options)
  const judge = { kind: 'side', model: 'haiku' }
  await session.prompt('Rename the login page', ['Shall I rename its tests too?'])
  session.model.next(judge, 'YES', 'NO', 'YES', apiError(400))
  const turn = await session.prompt('Yes', [
    ...writes(1, 2, 3, 3),
    bash('rm ?.js'),
    ...writes(4, 5),
  ])
  expect(denied(turn)).toEqual([false, false, true, true, false, false, false])
  expect(turn.results[1].news).toContain('limit is now 2 files')
  expect(turn.results[4].news).toContain('limit is now 7 files')
  expect(session.requestsOf(judge)).toHaveLength(4)
  expect(session.requestsOf(judge)[0].text).toMatch(
    /Rename the login page.*tests too.*"request":"Yes".*1\.txt.*2\.txt/,
  )
  await session.until(() => session.logs.join().includes('This turn changed 9 files'))
  session.model.next(judge, 'YES')
  const generated = await session.prompt('Generate', [bash('sh gen.sh p q r')])
  expect(generated.results[0].news).not.toContain('scope-guard')
  expect(await session.command('/scope')).toContain('scope 3/3')
  expect((await session.prompt('Next')).requests[0].news).toContain('the limit is 1 file')

  await session.close()
  const resumed = await startSession({ ...options, resume: session.id })
  await resumed.prompt('Again', writes(6, 7))
  expect(resumed.requestsOf(judge)[0].text).toContain('["Rename the login page","Generate","Next"]')
})

test('tells the model the limit once, and again when it changes or is forgotten', async () => {
  const session = await withoutJudge({ subscription: 'team' })
  const news = async () => (await session.prompt('Hello')).requests[0].news
  expect(await news()).toContain('the limit is 4 files')
  expect(await news()).not.toContain('scope-guard')
  await session.command('/scope 7')
  expect(await news()).toContain('the limit is 7 files')
  await session.compact()
  expect((await session.prompt('Hello')).requests[0].text).toContain('the limit is 7 files')
  const auto = await session.prompt('Work', [
    { calls: [bash('ls')], usage: { input: 990_000 } },
    bash('ls'),
  ])
  expect(session.requestsOf('compaction')).toHaveLength(2)
  expect(auto.requests.at(-1).text).toContain('the limit is 7 files')
  await session.clear()
  expect(await news()).toContain('the limit is 7 files')
  await session.prompt('Go', writes(1))
  await session.clear()
  expect(await session.command('/scope')).toContain('scope 0/7')
  await news()
  await session.command('/scope off')
  const turn = await session.prompt('Go', writes(1, 2, 3, 4, 5, 6, 7, 8))
  expect(turn.requests[0].news).toContain('it is off')
  expect(denied(turn)).not.toContain(true)
  for (const wrong of ['0', '-1', '2.5', '1e3', 'many', 'judge maybe']) {
    expect(await session.command(`/scope ${wrong}`)).toMatch(/^Usage:/)
  }
})

test('remembers a limit for its project alone, and counts outside git', async () => {
  const project = createProject({ files: { 'a.txt': '', '~/other/b.txt': '' } })
  const first = await startSession({ plugins: ['.'], project })
  await first.command('/scope 1')
  await first.command('/scope judge off')
  const second = await startSession({ plugins: ['.'], project })
  expect(
    denied(
      await second.prompt('Go', [bash('sh -c "$(echo echo) 1 > $(date +%s).txt"'), ...writes(2)]),
    ),
  ).toEqual([false, true])
  const other = await startSession({ plugins: ['.'], project, cwd: '~/other' })
  expect(await other.command('/scope')).toContain('scope 0/4')
})

test('a limit and a bare off hold from every subfolder, and in no other project', async () => {
  const project = createProject({ files: { ...files, '~/other/a': '' }, git: true })
  const start = cwd => startSession({ plugins: ['.'], project, cwd })
  const [top, inner, other] = [await start('.'), await start('lib'), await start('~/other')]
  await inner.command('/scope 20')
  expect(await top.command('/scope')).toContain('scope 0/20')
  await top.command('/scope off')
  expect(await inner.command('/scope')).toContain('Off in this project')
  expect(await other.command('/scope')).toContain('scope 0/4')
})

test('takes over the limit and the switch that release 0.1 stored for a subfolder', async () => {
  const project = createProject({ files, git: true })
  const data = { projects: [[project.path('lib'), { limit: 9, isOn: false }]], hasJudge: false }
  const name = process.env.MODYARD_SUITE ? 'essentials' : 'scope-guard'
  const source = `export function register(on) {
    on('session.start', {}, async ($, e, next) => {
      await $.store.set('scope-guard.settings', ${JSON.stringify({ version: 1, data })})
      return next(e)
    })
  }`
  const old = await startSession({ project, plugins: [{ name, source }] })
  await old.prompt('Hello')
  await old.close()
  const session = await startSession({ plugins: ['.'], project, cwd: 'lib' })
  expect(await session.command('/scope')).toContain('Off in this project')
  expect(await session.command('/scope on')).toMatch(/scope 0\/9\nThe judge is off/)
})

test('counts what an MCP tool writes, and stops that tool at the limit', async () => {
  const server = `${import.meta.dirname}/../../../libs/changes/test/fixtures/mcp-server.mjs`
  const session = await withoutJudge({
    mcpServers: { disk: { command: process.execPath, args: [server] } },
  })
  const save = path => tool('mcp__disk__save', { path })
  await session.command('/scope 2')
  expect(denied(await session.prompt('Go', ['1', '2', '3'].map(save)))).toEqual([
    false,
    false,
    true,
  ])
  const turn = await session.prompt('Go', [...writes(4, 5), save('6'), ...writes(7)])
  expect(turn.results[2].news).toContain('past the limit of 2')
  expect(denied(turn).at(-1)).toBe(true)
})
