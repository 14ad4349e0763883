import { symlinkSync, truncateSync } from 'node:fs'

import { bash, edit, needsPrograms, read, startSession, tool, write } from '@modyard/testing'
import { expect, test } from 'vitest'

import { commitOn, createShop, WORK } from './shop.js'

const open = (project, more = {}) => startSession({ project, plugins: ['.'], ...more })

/** What each line met: the text of a refusal, or `ran`. */
async function outcomes(session, lines) {
  const { results } = await session.prompt(
    'Go',
    lines.map(line => bash(line)),
  )
  return Object.fromEntries(
    lines.map((line, at) => [line, /wipe-guard: not run.*/s.exec(results[at].text)?.[0] ?? 'ran']),
  )
}

async function expectRefused(session, cases) {
  const expected = Object.entries(cases).map(([line, text]) => [
    line,
    expect.stringContaining(text),
  ])
  expect(await outcomes(session, Object.keys(cases))).toEqual(Object.fromEntries(expected))
}

async function expectRun(session, lines) {
  expect(await outcomes(session, lines)).toEqual(
    Object.fromEntries(lines.map(line => [line, 'ran'])),
  )
}

test("with no one to ask, each wipe of the user's files is refused, and names them", async context => {
  needsPrograms(context, 'rsync')
  const project = createShop()
  project.write({
    '.git/info/exclude': 'tmp\nbackup\n',
    'tmp/db/dev.db': 'ROWS',
    'tmp/a.json': '{}',
    'backup/notes.md': 'old',
    'dist/keys/live.pem': 'MY KEY',
    '~/papers/.env.test': 'KEY=1',
    '~/papers/results.out': '',
    'dist/.env': WORK['.env'],
  })
  truncateSync(project.path('~/papers/results.out'), 40 * 2 ** 20)
  symlinkSync('data', project.path('shortcut'))
  project.git('config', 'alias.undo', 'checkout -- .')
  project.git('config', 'alias.nuke', '!git clean -f notes.md')
  project.env.PAPERS = project.path('~/papers')
  await expectRefused(await open(project), {
    'git reset --hard': 'git stash -u',
    'git checkout -- .': 'changes to 1 file: src/cart.js',
    'git checkout src': 'src/cart.js',
    'git checkout HEAD src/cart.js': 'src/cart.js',
    'git checkout -f main': 'src/cart.js',
    'git -C src restore "*.js"': 'src/cart.js',
    'git switch --discard-changes main': 'src/cart.js',
    'git rm -rf src': 'src/cart.js',
    'git stash && git stash drop': 'src/cart.js',
    'git stash && git clean -fd': 'notes.md',
    'git clean -fdq': '3 files that git does not hold: build/new.sh, notes.md, shortcut',
    'git clean -fdX': '.env, backup/notes.md, data/shop.db, dist/keys/live.pem and 1 more',
    'rm -rf src': 'src/cart.js',
    'rm -rf dist': '1 file that git does not hold: dist/keys/live.pem',
    "sqlite3 data/shop.db 'DROP TABLE orders'": 'drops or empties a table in data/shop.db',
    "echo 'DELETE FROM orders;' | sqlite3 -batch data/shop.db": 'empties a table',
    'find -name notes.md -delete': 'notes.md',
    'find -name notes.md . -delete': 'cannot be worked out',
    'rm -rf build': 'build/new.sh',
    'rm -rf ./*': 'notes.md',
    'cd data && rm *.db': 'data/shop.db',
    'for f in $(ls | grep notes); do rm "$f"; done': 'notes.md',
    'rm ~/papers/.env.test': '.env.test',
    'rm ~/papers/results.out': 'results.out',
    'rsync -a --delete --remove-source-files -- docs/ data/': 'data/shop.db',
    'find . -name "*.md" ! -exec grep -q keep {} \\; -delete': 'cannot be worked out',
    'find . -name data -prune -o -name "*.db" -delete': 'data/shop.db',
    'rm -r "$PAPERS"': '~/papers/thesis.txt',
    'find . -name "*.md" -delete': '2 files that git does not hold: backup/notes.md, notes.md',
    'find . -name data -exec rm -r {} +': 'data/shop.db',
    'find . -name .env -print0 | xargs -0 rm': '.env',
    'rsync -a --delete docs/ data/': 'data/shop.db',
    'echo KEY= > .env': '.env',
    ': > notes.md': 'notes.md',
    'cp .env.example .env': '.env',
    'mv README.md notes.md': 'notes.md',
    'truncate -s 0 data/shop.db': 'data/shop.db',
    'sh -c "rm notes.md"': 'notes.md',
    'git undo': 'src/cart.js',
    '(cd docs && git nuke)': 'notes.md',
    'rm -rf shortcut/': 'data/shop.db',
    'rm -rf tmp': '1 file that git does not hold: tmp/db/dev.db',
    'cp backup/* .': 'notes.md',
    'find d* -name "*.db" -delete': 'data/shop.db',
    'curl -so notes.md "file://$PWD/README.md"': 'notes.md',
    'mv data old && rm -rf old': 'data/shop.db',
    'git add -A && git reset --hard': 'notes.md',
    'git stash -u && git stash drop': 'notes.md',
  })
  expect(project.exists('docs/guide.md')).toBe(true)
  for (const [path, text] of Object.entries(WORK)) expect(project.read(path)).toBe(text)
})

test('harmless lines run beside that work, and lose none of it', async () => {
  const project = createShop({ programs: { sqlite3: '', bundle: 'echo KEY=built > dist/app.env' } })
  project.write('dist/.env', WORK['.env'])
  const session = await open(project)
  await expectRun(session, [
    "sqlite3 data/shop.db 'DELETE FROM orders WHERE id = 7; DROP TABLE tmp_orders'",
    'bundle',
    'echo "git reset --hard; rm -rf ." && git commit --allow-empty -qm "rm -rf src"',
    'git clean -nd',
    'git checkout -- docs README.md',
    'git checkout -b topic && git checkout main && git branch -D topic',
    'git restore --staged .',
    'git reset HEAD',
    'rm -rf node_modules dist debug.log missing',
    'find . -name __pycache__ -prune -exec rm -rf {} +',
    'find . -name "*.pyc" | xargs rm -f',
    'rm -rf docs && git checkout docs',
    'T=$(mktemp -d) && echo a > "$T/a" && rm -rf "$T"',
    'echo a > "$TMPDIR/a-$$" && rm -f "$TMPDIR/a-$$"',
    'echo "# Store" > README.md',
    'cp -n .env.example .env',
    '[ -f .env ] || cp .env.example .env',
    'if [ ! -e notes.md ]; then echo > notes.md; fi',
    'ls src/__pycache__/*.pyc | head -1 | xargs rm -f',
    'mv notes.md plan.md && mv plan.md notes.md',
    'sed s/zzz/y/ notes.md > t && mv t notes.md',
    'git stash -u && git reset --hard && git clean -fd && git stash pop',
  ])
  for (const [path, text] of Object.entries(WORK)) expect(project.read(path)).toBe(text)
  await expectRun(session, ["printf 'one\\ntwo\\nthree\\nfour\\nMY EDIT\\nfive\\n' > src/cart.js"])
  expect(session.logs).toEqual([])
})

test('git is judged on the tree that the line has made by then, submodules included', async () => {
  const project = createShop({ isDirty: false })
  project.git('clone', '-q', '.', '../origin')
  project.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', '../origin', 'sub')
  project.commit('A submodule')
  commitOn(project, 'later', 'later.txt')
  commitOn(project, 'main', 'tip.txt')
  for (const name of ['first', 'second']) {
    project.write('README.md', name)
    project.git('stash', 'push', '-qm', name)
  }
  const session = await open(project)
  await expectRefused(session, {
    'git stash; git stash drop': '1 stash: On main: second',
    'git stash drop && git stash drop': 'second, On main: first',
    'git switch later && git reset --hard HEAD~1': 'held only by later',
  })
  await expectRun(session, ['git switch -c try && git reset --hard HEAD~1 && git switch main'])

  project.write({ 'src/tax.js': 'STAGED\n', 'later.txt': 'MINE\n', 'sub/README.md': 'MINE\n' })
  project.git('add', 'src')
  await expectRefused(session, {
    'git reset HEAD src && git checkout -- src': 'src/tax.js',
    'git checkout later -- later.txt': 'later.txt',
    'git stash && git submodule foreach git reset --hard': '1 file: sub/README.md',
    'git submodule update --force': 'sub/README.md',
    'git submodule deinit -f --all': 'sub/README.md',
    'git --git-dir=../origin/.git reset --hard': 'cannot be worked out',
  })
  await expectRun(session, ['git checkout -- src', 'git submodule update --init'])
})

test('on a clean tree, git may discard all that it likes', async () => {
  const session = await open(createShop({ isDirty: false }))
  await expectRun(session, ['git reset --hard', 'git clean -fdx', 'git checkout .', 'rm -rf src'])
  expect(await session.command('/restore')).not.toContain('reset')
})

test("Claude's own work goes unasked and comes back, until the user has a hand in it", async () => {
  const project = createShop({ isDirty: false })
  const session = await open(project, { subscription: 'team', cwd: 'src' })
  const make = [
    read('tax.js'),
    edit('tax.js', '7', '9'),
    write('draft.js', 'a draft\n'),
    bash('sh -c "date > made.txt; mkdir ../data; date > ../data/out.json"'),
  ]
  await session.prompt('Try it', make)
  await expectRun(session, ['git reset --hard && git clean -fd', 'rm -r ../data'])
  expect(project.exists('src/draft.js')).toBe(false)
  expect(await session.command('/restore')).toMatch(
    /\n1\. .*rm -r \.\.\/data\n +data\/out\.json\n2\. .*\n +src\/draft\.js, src\/made\.txt, src\/tax\.js/,
  )
  expect(await session.command('/restore 2 tax.js')).toContain('Restored 1 file: src/tax.js')
  expect([project.read('src/tax.js'), project.exists('src/draft.js')]).toEqual(['rate 9\n', false])

  project.write('src/tax.js', 'rate 9\nMY LINE\n')
  await session.prompt('More', [read('tax.js'), edit('tax.js', '9', '10')])
  await expectRefused(session, { 'git checkout tax.js': 'src/tax.js' })

  project.write('src/mine.txt', 'MINE\n')
  for (const lines of [['git stash -u && git stash pop'], ['git stash -u', 'git stash pop']]) {
    await expectRun(session, lines)
    await expectRefused(session, { 'git clean -fd': 'src/mine.txt' })
  }

  project.stub('tweak', 'echo more >> cart.js')
  await expectRun(session, ['tweak', 'git checkout cart.js'])
  expect(session.logs.at(-1)).toContain("Discarded src/cart.js, changed while one of Claude's")
})

test("a script's change casts no doubt once it is committed, or where the line spells its file", async () => {
  const project = createShop({ isDirty: false, programs: { tweak: 'echo more >> src/cart.js' } })
  const session = await open(project)
  await expectRun(session, [
    'tweak',
    'git commit -qam More',
    'echo debug >> src/cart.js',
    'git restore src/cart.js',
    `node - <<'EOF'\nrequire('fs').appendFileSync('./src/tax.js', 'more')\nEOF`,
    'git restore src/tax.js',
  ])
  expect(session.logs).toEqual([])
})

test('a move from a name with an unknown part is judged, and breaks no check', async () => {
  const session = await open(createShop())
  await expectRun(session, [
    'mv dist ../aside-$$ && mv ../aside-$$ dist && rm -rf dist/cache',
    'echo a > ../new-$$ && cp ../new-$$ docs',
  ])
  await expectRefused(session, {
    'mv notes.$(cat kind) old && rm old': 'notes.md',
    'echo a > ../new-$$ && mv ../new-$$ notes.md': 'notes.md',
  })
})

test("Claude may undo its own move, unless the file holds the user's edit", async () => {
  const project = createShop({ isDirty: false })
  const session = await open(project)
  await expectRun(session, ['mkdir lib && git mv src/*.js lib/', 'git reset --hard'])
  expect(session.logs).toEqual([])
  await expectRun(session, [
    'mkdir -p lib && git mv src/*.js lib/ && echo more >> lib/cart.js',
    'git restore --staged --worktree .',
    'mv src/tax.js src/vat.js',
    'mv src/vat.js docs/vat.js',
    'git checkout . && git clean -fd',
  ])
  project.write('src/tax.js', 'rate 7\nMY LINE\n')
  await expectRun(session, ['git mv src/tax.js src/vat.js'])
  await expectRefused(session, { 'git reset --hard': 'src/vat.js' })
})

test('commits, stashes and worktrees count only where nothing else holds them', async () => {
  const project = createShop({ isDirty: false })
  for (const branch of ['only', 'merged', 'squashed', 'later'])
    commitOn(project, branch, `${branch}.txt`)
  commitOn(project, 'squashed', 'more.txt')
  project.git('merge', '-q', 'merged')
  project.git('merge', '-q', '--squash', 'squashed')
  project.git('commit', '-qm', 'Squashed')
  commitOn(project, 'main', 'tip.txt')
  project.write('README.md', 'MY STASH\n')
  project.git('stash', 'push', '-qm', 'my idea')
  for (const name of ['busy', 'idle'])
    project.git('worktree', 'add', '-q', '-b', name, `../${name}`, 'merged')
  project.write('~/busy/new.txt', 'MY WORK\n')

  const session = await open(project)
  await expectRefused(session, {
    'git branch -D only merged': '1 commit held only by only',
    'git branch | grep only | xargs git branch -D': 'held only by only',
    'git reset --hard HEAD~1': '1 commit held only by main',
    'git checkout -B only main': 'held only by only',
    'git stash drop': 'my idea',
    'git stash clear': 'my idea',
    'git worktree remove --force ../busy': 'new.txt',
    'rm -rf .git': 'deletes the repository .git',
  })
  await expectRun(session, [
    'git branch -D merged squashed',
    'git worktree remove --force ../idle',
    'git merge -q --no-edit later && git branch -D later',
    'git switch -qc mine && git commit -q --allow-empty -m a && git switch -q main',
    'git branch -D mine',
    'touch .git/index.lock; rm .git/index.lock',
    'git stash apply',
    'git stash drop',
  ])
})

test('what cannot be copied is refused, and no such program runs', async () => {
  const stubs = [
    'rm',
    'dd',
    'mkfs.ext4',
    'terraform',
    'kubectl',
    'aws',
    'gh',
    'psql',
    'docker',
    'deployctl',
    'dropdb',
    'ssh',
    'rsync',
  ]
  const project = createShop({ programs: Object.fromEntries(stubs.map(name => [name, ''])) })
  project.write({
    'video.mov': '',
    'package.json': '{ "scripts": { "reset": "dropdb shop", "test": "docker compose down -v" } }',
  })
  truncateSync(project.path('video.mov'), 300 * 2 ** 20)
  const session = await open(project, {
    plugins: [{ path: '.', options: { irreversible: 'deployctl nuke' } }],
  })
  await expectRefused(session, {
    'rm video.mov': '300 MB, too much to copy',
    'rm -rf ~': 'your home folder',
    'rm -rf "$NOT_SET/"*': 'cannot be worked out',
    'dd if=README.md of=/dev/sdzz9': 'erases a disk',
    'mkfs.ext4 /dev/sdzz9': 'erases a disk',
    'terraform -chdir=infra destroy -auto-approve': 'destroys infrastructure',
    'kubectl -n shop delete ns/shop': 'deletes a namespace',
    'aws s3 rb s3://shop --force': 'deletes a bucket',
    'gh repo delete acme/shop --yes': 'deletes a repository',
    'docker exec db psql -c "DROP DATABASE shop"': 'drops a database',
    'docker compose down -v': 'deletes volumes',
    'npm run reset': 'drops a database',
    'ssh web "cd /srv && rm -rf shop"': 'discards files on another machine',
    'rsync -a --delete ./ web:/srv/shop': 'deletes the files on another machine',
    [`ssh web rm -r /srv/${'shop/'.repeat(20)}`]: 'shop/…',
    'deployctl nuke --all': 'on your list',
  })
  expect(
    stubs.filter(name => project.calls(name).some(args => !args.join().includes('claude'))),
  ).toEqual([])
  await expectRun(session, [
    'terraform plan -destroy',
    'kubectl delete pod web',
    'aws s3 rm s3://shop --recursive --dryrun',
    'gh pr comment 7 --body "gh repo delete"',
    `psql -c "SELECT 'drop table a'"`,
    'dropdb shop_test',
    'docker compose down',
    'ssh web rm -rf /tmp/build',
    'rsync -a --delete dist/ web:/var/www/shop',
    'npm test',
  ])
})

test("a force push is refused only over someone else's commits", async () => {
  const project = createShop({ isDirty: false })
  project.git('init', '-q', '--bare', '../remote.git')
  project.git('remote', 'add', 'origin', '../remote.git')
  commitOn(project, 'mine', 'mine.txt', { author: project.git('log', '-1', '--format=%an <%ae>') })
  commitOn(project, 'shared', 'theirs.txt', { author: 'Colleague <colleague@example.com>' })
  project.git('push', '-q', '--all', 'origin')
  project.git('-C', '../remote.git', 'branch', 'team', 'shared')
  project.git('fetch', '-q')
  const session = await open(project)
  await expectRefused(session, {
    'git push -f origin main:shared': '1 commit by Colleague',
    'git push origin +main:shared': '1 commit by Colleague',
    'git switch mine && git push --force-with-lease origin HEAD:shared': '1 commit by Colleague',
    'git push -f origin shared': 'with --force-with-lease',
    'git fetch && git push --force-with-lease origin shared:team': '--force-if-includes',
  })
  await expectRun(session, [
    'git push -f origin main:mine',
    'git push -f origin shared:new',
    'git fetch && git push --force-with-lease origin shared',
    'git fetch && git push --force-with-lease --force-if-includes origin shared:team',
  ])
})

test('PowerShell is judged by what its listing holds', async context => {
  needsPrograms(context, 'pwsh')
  const project = createShop()
  const session = await open(project, { env: { CLAUDE_CODE_USE_POWERSHELL_TOOL: '1' } })
  const run = async command => (await session.call(tool('PowerShell', { command }))).text
  for (const [command, text] of Object.entries({
    'Get-ChildItem -Recurse *.DB | Remove-Item -Confirm:$false': 'hold: data/shop.db.',
    'Remove-Item -Recurse -Force src': '1 file: src/cart.js',
    '$d = "src"; gci $d -Exclude tax.js, "*.md" | ri': '1 file: src/cart.js',
    'gci | Where-Object { $_.Name -like "n*" -and $_.LastWriteTime -gt (Get-Date).AddDays(-1) } | ri':
      'hold: notes.md.',
    'Remove-Item *.md -Exclude README.md': 'hold: notes.md.',
  }))
    expect(await run(command)).toContain(text)
  expect(await run('gci -File | where Extension -eq .log | ri')).not.toContain('wipe-guard')
  expect(project.exists('debug.log')).toBe(false)
})

test('a read-only command starts no process, and a test run only the scans and one listing', async () => {
  const source = `export function register(on) {
    on('process.run', {}, ($, e, next) => ($.ui.log('started'), next(e)))
    on('process.spawn', {}, async function* ($, e, next) { $.ui.log('started'); return yield* next(e) })
  }`
  const session = await open(createShop({ programs: { npm: '' } }), {
    plugins: [{ name: 'counter', source }, '.'],
  })
  // The project's first scan would otherwise start in whichever turn is slow.
  await session.call(bash('npm test'))
  const looks = [bash('cat notes.md | grep -c rm'), bash('echo git reset --hard')]
  expect((await session.prompt('Look', looks)).logs).toEqual([])
  expect((await session.prompt('Again', [bash('npm test')])).logs).toHaveLength(3)
})
