import { bash, createProject, openTerminal, startSession, tool } from '@modyard/testing'
import { expect, test } from 'vitest'

import { expectUnseen, githubToken, privateKey, random } from './made-up.js'

const KEY = random('key')
const LEAK = `// pay\nconst key = '${KEY}'\n`
const SHIP = 'git add -A && git commit -m x\n'
const PYTHON = 'run(["git", "add", "-A"])\nrun(["git", "commit", "-m", "x"])\n'
const GO = 'exec.Command("git", "commit", "-am", "x").Run()\n'
const SCRIPTS = JSON.stringify({ scripts: { ship: 'sh ship.sh' } })

function repository() {
  const files = {
    '.gitignore': '.env\n',
    'pay.js': '// pay\n',
    'sub/a.txt': 'a\n',
    'old.js': `'${githubToken('old')}'\n`,
  }
  const project = createProject({ files, git: true })
  // Git's times are whole seconds, so a commit of this second would count as a call's own.
  project.exec('sh', '-c', 'GIT_COMMITTER_DATE=2020-01-01T00:00Z git commit -q --amend --no-edit')
  project.write('.env', `PAY_KEY=${KEY}\n`)
  project.git('init', '--quiet', '--bare', project.path('~/remote.git'))
  project.git('remote', 'add', 'origin', project.path('~/remote.git'))
  project.git('push', '--quiet', '-u', 'origin', 'main')
  project.git('config', 'alias.ci', 'commit -a')
  project.git('config', 'diff.noprefix', 'true')
  return project
}

test('a commit is judged on what it would carry', async () => {
  const project = repository()
  const session = await startSession({ project, plugins: ['.'] })
  const start = project.git('rev-parse', 'HEAD').trim()
  const other = { 'sub/a.txt': 'b\n' }
  const cases: [
    files: Record<string, string>,
    staged: string[],
    command: string,
    named?: string,
  ][] = [
    [{ 'pay.js': LEAK }, ['pay.js'], 'git commit -m x', 'PAY_KEY in pay.js:2'],
    [{ 'pay.js': LEAK, '.gitattributes': '*.js -diff' }, ['.'], 'git commit -m x', 'pay.js:2'],
    [{ 'pay.js': LEAK }, [], 'git commit -am x', 'PAY_KEY in pay.js:2'],
    [{ 'pay.js': LEAK }, [], 'git ci -m x', 'PAY_KEY in pay.js:2'],
    [{ 'pay.js': LEAK }, [], 'git commit -m x pay.js', 'pay.js:2'],
    [{ 'né w.js': LEAK }, [], '(cd sub && git add -A && git commit -m x)', 'né w.js:2'],
    [{ 'né w.js': LEAK }, ['.'], 'git -C sub commit -m x', 'né w.js:2'],
    [
      { 'k.txt': privateKey('k').text },
      [],
      'git add . && git commit -m x',
      'private-key in k.txt:2.',
    ],
    [
      { 't.js': githubToken('t') },
      [],
      'git add $(ls) && git commit -m x',
      'GitHub-token in t.js:1',
    ],
    [{}, [], 'git add -f .env && git commit -m x', 'PAY_KEY in .env:1'],
    [{}, [], 'cp .env prod.txt && git add . && git commit -m x', 'PAY_KEY in prod.txt:1'],
    [{ 'pay.js': LEAK, 'ship.sh': SHIP }, [], 'sh ship.sh', 'PAY_KEY in pay.js:2'],
    [{ 'pay.js': LEAK, 'ship.sh': SHIP, 'package.json': SCRIPTS }, [], 'npm run ship', 'pay.js:2'],
    [{ 'pay.js': LEAK, Makefile: `ship:\n\t${SHIP}` }, [], 'make ship', 'pay.js:2'],
    [
      { 'out/a.js': LEAK, '.gitignore': '.env\nout\n' },
      [],
      'cd out && git init && git add -A && git commit -m x',
      'PAY_KEY in a.js:2',
    ],
    [
      { 'pay.js': LEAK, 'ship.py': PYTHON },
      [],
      'python3 ship.py',
      'may commit PAY_KEY in pay.js:2',
    ],
    [{ 'pay.js': LEAK }, [], `node -e "child_process.execSync('git commit -am x')"`, 'pay.js:2'],
    [{ 'pay.js': LEAK }, ['.'], 'npx --offline release-it --ci', 'may push PAY_KEY in pay.js:2'],
    [
      { 'pay.js': LEAK, 'ship.py': PYTHON.replaceAll('"git",', '"git", "-C", str(root),') },
      [],
      'python3 ship.py',
      'pay.js:2',
    ],
    [{ 'site/a.js': LEAK }, [], 'mkdocs gh-deploy', 'may push PAY_KEY in site/a.js:2'],
    [{ 'out/a.js': LEAK }, [], 'gh-pages -d out', 'may push PAY_KEY in out/a.js:2'],
    [
      { 'build/a.js': LEAK },
      [],
      'npx --offline docusaurus deploy',
      'may push PAY_KEY in build/a.js',
    ],
    [{ 'pay.js': LEAK }, ['.'], 'gt create -m x', 'may commit PAY_KEY in pay.js:2'],
    [{ 'pay.js': LEAK }, [], 'gt modify -a', 'may commit PAY_KEY in pay.js:2'],
    [{ 'pay.js': LEAK }, [], 'gt create -am x', 'may commit PAY_KEY in pay.js:2'],
    [{ 'pay.js': LEAK, 'ship.go': GO }, [], 'go run ship.go', 'may commit PAY_KEY in pay.js:2'],
    [{ 'big.txt': `${'a\n'.repeat(2_200_000)}${KEY}` }, [], SHIP, 'PAY_KEY in big.txt:2200001'],
    [{ 'big.db': '\0'.repeat(33 * 2 ** 20) }, [], SHIP, 'big.db (over 32 MiB'],
    [{ ...other, 'ship.sh': SHIP }, [], 'sh ship.sh'],
    [other, [], 'git add -A && git commit -m x'],
    [{ ...other, 'pay.js': LEAK }, [], 'git add sub && git commit -m x'],
    [{ ...other, 'new.js': LEAK }, [], 'git commit -am x'],
    [{ ...other, 'pay.js': LEAK }, ['pay.js'], 'git commit -m x -- sub'],
    [{ ...other, 'pay.js': LEAK }, ['.'], 'git restore --staged pay.js && git commit -m x'],
    [{ 'new.js': LEAK }, [], 'echo new.js >> .gitignore && git add -A && git commit -m x'],
    [{ 'old.js': `// moved\n'${githubToken('old')}';\n` }, [], 'git commit -am x'],
  ]
  for (const [files, staged, command, named] of cases) {
    project.write(files)
    if (staged.length > 0) project.git('add', ...staged)
    const { text } = await session.call(bash(command))
    expect.soft(text, command).toContain(named ?? 'changed')
    expect.soft(session.model.results.at(-1).news, command).not.toContain('A new commit')
    expect
      .soft(project.git('rev-parse', 'HEAD').trim() === start, command)
      .toBe(named !== undefined)
    project.git('reset', '--quiet', '--hard', start)
    project.git('clean', '-fdq')
  }
  expectUnseen(session, KEY, githubToken('t'))
})

test('a push is judged on its unpushed commits, also where a later one deletes the secret', async () => {
  const project = repository()
  project.git('checkout', '--quiet', '-b', 'topic')
  project.write('pay.js', LEAK)
  project.commit('Pay')
  const commit = project.git('rev-parse', '--short', 'HEAD').trim()
  project.write('pay.js', '// none\n')
  project.commit('Mend')
  const session = await startSession({ project, plugins: ['.'], subscription: 'team', cwd: 'sub' })
  const stopped = `PAY_KEY in pay.js:2 (commit ${commit})`
  for (const command of [
    'git push -u origin HEAD',
    'git push --all',
    'gt submit',
    'git-town sync',
    'git town sync',
    'git checkout -b next && git push origin next',
  ]) {
    expect((await session.call(bash(command))).text).toContain(stopped)
  }
  expect((await session.call(bash('git push origin main'))).isError).toBe(false)
  await session.command('/secrets ignore PAY_KEY')
  expect((await session.call(bash('git push origin topic'))).isError).toBe(false)
})

test('a change to the line of a fixture that the remote has already is pushed', async () => {
  const project = repository()
  project.write('old.js', `'${githubToken('old')}';\n`)
  const session = await startSession({ project, plugins: ['.'] })
  for (const command of ['git commit -qam Format', 'git push -q'])
    expect((await session.call(bash(command))).news).not.toContain('secret-guard')
  expect(project.git('rev-parse', 'origin/main')).toBe(project.git('rev-parse', 'HEAD'))
})

test('what exists only once a line has run is not pushed unchecked', async () => {
  const project = repository()
  const ship = 'git add -A && git commit -qm x && git push -q'
  project.write({
    'build.js': "require('fs').copyFileSync('.env', 'bundle.js')",
    'release.sh': `node build.js && ${ship}\n`,
    'test.sh':
      'cd "$(mktemp -d "$HOME/t.XXXXXX")" && git init -q && touch a && git add . && git commit -qm x\n',
  })
  const session = await startSession({ project, plugins: ['.'] })
  const say = async (command: string) => (await session.call(bash(command))).text
  expect(await say(`echo b > b.txt && ${ship}`)).not.toContain('secret-guard')
  const pushed = project.git('rev-parse', 'origin/main')
  for (const first of ['node build.js', 'env > c.txt'])
    expect(await say(`${first} && ${ship}`)).toContain('push in the next')
  expect(await say('sh release.sh')).toContain("take the script's steps yourself")

  project.git('commit', '--quiet', '--allow-empty', '-m', `Mend\n\nwith ${KEY}`)
  expect(await say('git push')).toContain('PAY_KEY in the commit message:3')
  expect(project.git('rev-parse', 'origin/main')).toBe(pushed)
  project.write('pay.js', LEAK)
  expect(await say('sh test.sh')).not.toContain('secret-guard')
  expectUnseen(session, KEY)
})

test('a script that is only checked, and code that only quotes git, are let through', async () => {
  const project = repository()
  project.write({ 'pay.js': LEAK, 'ship.py': PYTHON, 'ship.js': `// exec('${SHIP.trim()}')\n` })
  project.write('ship.go', GO)
  for (const name of ['go', 'python3']) project.stub(name, 'true')
  const session = await startSession({ project, plugins: ['.'] })
  for (const command of [
    'python3 -m py_compile ship.py',
    'go vet ship.go',
    'node --check ship.js',
    `python3 - <<'END'\nopen('README.md', 'a').write('Run make && ${SHIP.trim()}')\nEND`,
  ])
    expect.soft((await session.call(bash(command))).isError, command).toBe(false)
})

test('a commit that could not be foreseen is told at once, to the user and to Claude', async () => {
  const project = repository()
  project.write({
    'build.js': "require('fs').copyFileSync('.env', process.argv[2])",
    'tool.js': "require('child_process').execSync(require('fs').readFileSync('steps', 'utf8'))",
    steps: `cp .env pushed.txt; ${SHIP} git push`,
  })
  const session = await startSession({ project, plugins: ['.'] })
  const newsOf = async (command: string) => (await session.call(bash(command))).news
  expect(await newsOf('node tool.js')).toMatch(
    /PAY_KEY in pushed.txt:1 \(commit \w+\)\. It is on a remote/,
  )
  expect(await newsOf(`node build.js made.txt && ${SHIP}`)).toMatch(
    /carries PAY_KEY in made.txt:1 \(commit \w+\)\. No remote/,
  )
  expect(await newsOf('git commit --allow-empty -m again')).not.toContain('secret-guard')
  expect(session.logs.filter(line => line.includes('A new commit carries'))).toHaveLength(2)

  // As a task in the background does, between two turns.
  project.write('late.js', LEAK)
  project.commit('Late')
  expect((await session.prompt('Go on')).requests[0].news).toContain('PAY_KEY in late.js:2')
  expectUnseen(session, KEY)
})

test("a new project's first commit is judged before its repository exists", async () => {
  const session = await startSession({
    plugins: ['.'],
    files: { '.env': `PAY_KEY=${KEY}\n`, 'a.js': 'a' },
  })
  const first = bash('git init && git add . && git commit -m Start')
  expect((await session.call(first)).text).toContain('PAY_KEY in .env:1')
  session.project.write('.gitignore', '.env\n')
  expect((await session.call(first)).text).toContain('2 files changed')
})

test('the user can let a commit through, and is not asked again at its push', async () => {
  const project = repository()
  project.write('pay.js', LEAK)
  const terminal = await openTerminal({ project, plugins: ['.'] })
  const turn = terminal.prompt('Ship it', [bash('git commit -am Pay'), bash('git push')])
  await terminal.waitFor('This commit would carry PAY_KEY in pay.js:2')
  await terminal.picture(`${import.meta.dirname}/../picture.png`, { from: 'Ship it' })
  await terminal.answer('Yes, once')
  expect((await turn).results.map(({ isError }) => isError)).toEqual([false, false])
  expect(project.git('rev-parse', 'origin/main')).toBe(project.git('rev-parse', 'HEAD'))
})

test('a push is judged by what its own remote lacks, in files that git calls binary too', async () => {
  const project = repository()
  project.write({ 'dist/app.js': LEAK, '.gitattributes': 'dist/** -diff\n' })
  project.commit('Build')
  project.git('init', '--quiet', '--bare', project.path('~/backup.git'))
  project.git('remote', 'add', 'backup', project.path('~/backup.git'))
  project.git('push', '--quiet', 'backup', 'main')
  const session = await startSession({ project, plugins: ['.'] })
  for (const line of ['git push', 'git subtree push --prefix dist origin gh-pages'])
    expect((await session.call(bash(line))).text).toContain('PAY_KEY in dist/app.js:2')
  expect((await session.call(bash('git push backup main'))).isError).toBe(false)
})

test("a commit by a git server's tool is judged as the command would be", async () => {
  const project = repository()
  const args = [`${import.meta.dirname}/fixtures/file-server.js`]
  const mcpServers = { git: { command: process.execPath, args } }
  const session = await startSession({ project, plugins: ['.'], mcpServers })
  const input = {
    repo_path: project.path('sub'),
    message: "It's done",
    path: project.path('pay.js'),
  }
  expect((await session.call(tool('mcp__git__git_commit', input))).text).toBe('// pay\n')
  project.write('pay.js', LEAK)
  project.git('add', 'pay.js')
  expect((await session.call(tool('mcp__git__git_commit', input))).text).toContain(
    'This commit would carry PAY_KEY in pay.js:2',
  )
})
