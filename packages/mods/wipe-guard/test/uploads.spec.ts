import { statSync, truncateSync } from 'node:fs'

import { bash, findProgram, needsPrograms, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

import { age, createShop, many } from './shop.js'

/** What each line is refused for, or `ran`. Only a copy within this machine reaches the real rsync. */
async function judge(context, project) {
  needsPrograms(context, 'rsync')
  project.stub('rsync', `case "$*" in *web:*) exit;; esac; exec ${findProgram('rsync')} "$@"`)
  for (const name of ['scp', 'ssh', 'docker']) project.stub(name, '')
  const session = await startSession({ project, plugins: ['.'] })
  return async cases => {
    const met = {}
    for (const line of Object.keys(cases)) {
      const { text } = await session.call(bash(line))
      met[line] =
        /not run[^]*? (?:uploads (.*), which|(may upload .*), which|This discards .*: (.*)\.)/
          .exec(text)
          ?.slice(1)
          .join('') ?? 'ran'
    }
    expect(met).toEqual(cases)
  }
}

test('a folder that carries your own .env or database to another machine is asked about', async context => {
  const project = createShop()
  project.write({
    'api/.env.local': 'KEY=mine\n',
    'deploy.sh': 'HOST=web\nrsync -az --exclude data --exclude api ./ "$HOST:/srv/shop"\n',
    '.rsyncignore': '.env*\n',
    sent: 'README.md\n.env\n',
  })
  const expectMet = await judge(context, project)
  await expectMet({
    'rsync -az ./ web:/srv/shop/': '.env, api/.env.local, data/shop.db',
    'rsync -avz -e "ssh -p 22" --exclude={.env,node_modules} . web:shop':
      'api/.env.local, data/shop.db',
    'rsync -r --exclude-from .rsyncignore "$PWD" web:': 'data/shop.db',
    'cd src && rsync -a ../data web:shop/': 'data/shop.db',
    'rsync -a --files-from=sent . web:shop': '.env',
    'rsync -a * web:shop': 'api/.env.local, data/shop.db',
    'scp -r . web:shop': '.env, api/.env.local, data/shop.db',
    'scp data/* web:shop/data/': 'data/shop.db',
    'bash deploy.sh': '.env',
    'rsync -a --delete --exclude api ./ web:shop': '.env, data/shop.db',
    'rsync -aR ./data/ web:shop': 'data/shop.db',
    'rsync -a $(options) data web:shop': 'may upload data/shop.db',
    'rsync -a -e "ssh -i $KEY" data "$SHOP"web:shop': 'data/shop.db',
    'docker cp data web:/shop/': 'data/shop.db',
    'said=$(tar c data | gzip | ssh web tar xz)': 'data/shop.db',
    'tar cz data 2>/dev/null > ~/a.tgz && ssh web tar xz < ~/a.tgz': 'data/shop.db',
    'tar cf ~/a.tar data && cat ~/a.tar | ssh web tar x': 'data/shop.db',
    'tar czf - --exclude ./.env --exclude data . | ssh web tar xzf - -C shop': 'api/.env.local',
    'tar -czf ~/a.tgz -X .rsyncignore . && scp ~/a.tgz web: && ssh web "cd shop; tar xf ../a.tgz"':
      'data/shop.db',
  })
  expect(project.calls('rsync').filter(args => /web:|ssh/.test(args.join()))).toEqual([])
})

test('an upload that leaves them out, or can do no harm, is not', async context => {
  const project = createShop()
  project.write({ 'docs/cities.db': 'PLACES' })
  project.git('add', 'docs')
  project.write({
    'src/.env.production': 'KEY=live\n',
    'src/test.db': 'ROWS',
    'src/empty.db': '',
    'src/.wrangler/state/d1.sqlite': 'ROWS',
    'src/venv/share/proj.db': 'ROWS',
    'src/.claude/worktrees/a/.env': 'A=1',
    'src/node_modules/pad/.env': 'A=1',
  })
  const expectMet = await judge(context, project)
  const lines = [
    "rsync -az --exclude '.env' --exclude '*.db' ./ web:/srv/shop/",
    "rsync -az --filter=':- .gitignore' ./ web:/srv/shop/",
    "rsync -am --include '*/' --include '*.js' --exclude '*' ./ web:shop",
    'git ls-files | rsync -a --files-from=- . web:shop',
    'rsync -az src docs dist web:shop',
    'rsync -az --ignore-existing ./ web:shop',
    'rsync -azn ./ web:shop',
    'rsync -a --list-only ./ web:shop',
    'rsync -aR --exclude /data/shop.db data/ web:shop',
    'rsync -az ./ web:/tmp/try',
    'rsync -az ./ web:backups/shop',
    'scp -r src docs web:shop',
    'scp * web:shop',
    'rsync -az ./ "web:shop/releases/$(date +%s)"',
    "tar c --exclude '.env*' --exclude '*.db' . | ssh web tar x",
    'tar c . | ssh web tar x -C /tmp/try',
    'tar c . | ssh web tar x --exclude .env --exclude data',
    'tar cf ~/spare.tar . && git archive HEAD | ssh web tar x',
    'tar c . | ssh web "cat > shop.tar"',
    'tar c data | gzip > ~/spare.tgz; git archive HEAD | ssh web tar x',
    'tar cf ~/spare.tar data && ls -l ~/spare.tar && git archive HEAD | ssh web "rm dist/*; tar x"',
  ]
  await expectMet(Object.fromEntries(lines.map(line => [line, 'ran'])))
})

test('a refusal names both the secrets and the database that an upload overwrites', async () => {
  const session = await startSession({
    project: createShop({ programs: { scp: '' } }),
    plugins: ['.'],
  })
  expect((await session.call(bash('scp -r . web:shop'))).text).toContain(
    'uploads .env, data/shop.db, which overwrites the secrets and a database on another machine',
  )
})

test('rsync within this machine overwrites as cp does', async context => {
  const project = createShop()
  project.write({ 'docs/thesis.txt': 'OTHER', '~/site/guide.md': 'A guide\n' })
  project.exec('touch', '-t', '202001010000', project.path('~/site/guide.md'))
  const expectMet = await judge(context, project)
  await expectMet({
    'rsync -a docs/ ~/papers/': '~/papers/thesis.txt',
    'rsync README.md notes.md': 'notes.md',
    'rsync web:shop/.env .': '.env',
    'rsync -a docs/ ~/site/': 'ran',
    'rsync -a src ~/papers/': 'ran',
    'rsync -a web:shop/docs/ ~/papers/': 'ran',
    'rsync -a docs/ "$(pick)"': 'ran',
    'rsync -ab docs/ ~/papers/': 'ran',
  })
})

test('rsync loses no file to a link, a folder, a log or a list', async context => {
  const project = createShop()
  project.write({ 'docs/thesis.txt': 'OTHER', 'folder/thesis.txt/a': 'A', 'links/a': 'A' })
  project.exec('ln', '-s', 'a', 'links/thesis.txt')
  const expectMet = await judge(context, project)
  await expectMet({
    'rsync -a links/ ~/papers/': '~/papers/thesis.txt',
    'rsync -a folder/ ~/papers/': '~/papers/thesis.txt',
    'rsync -a --log-file sync.log docs/ ~/papers/': '~/papers/thesis.txt',
    'echo thesis.txt | rsync -a --files-from=- docs ~/papers': 'ran',
  })
  expect(project.exists('sync.log')).toBe(false)
  const session = await startSession({ project, plugins: ['.'] })
  await session.command('/restore last')
  expect(project.read('~/papers/thesis.txt')).toBe('MY THESIS\n')
})

test.skipIf(process.platform === 'win32')('rsync overwrites a file of any name', async context => {
  const project = createShop()
  for (const name of [' a', 'b\nc', 'd\\e'])
    project.write({ [`new/${name}`]: 'OTHER', [`~/papers/${name}`]: 'MINE' })
  project.exec('cp', '-R', '.', '../copy')
  const expectMet = await judge(context, project)
  await expectMet({
    'rsync -a new/ ~/papers/': '~/papers/ a, ~/papers/b c, ~/papers/d\\e',
    'git ls-files | rsync -a --files-from=- . ~/copy/': 'ran',
  })
})

test('a download overwrites as cp does', async context => {
  const expectMet = await judge(context, createShop())
  await expectMet({
    'scp -P 22 web:live.db data/shop.db': 'data/shop.db',
    'scp web:.env .': '.env',
    'rsync -a web:shop/README.md web:shop/.env .': '.env',
    'scp web:shop/a.log data/': 'ran',
    'rsync -a web:shop/data/ data/': 'ran',
    'rsync --ignore-existing web:shop/.env .': 'ran',
    'cp data/shop.db old.db && rsync web:live.db data/shop.db': 'ran',
    'cp -r ~/papers ~/old && rsync -a --delete docs/ ~/papers/': 'ran',
  })
})

test('a copy over files that hold the same loses nothing, however many or large', async context => {
  const project = createShop()
  for (const top of ['~/photos', '~/disk/photos'])
    project.write({ ...many(80, n => `${top}/${n}.jpg`), [`${top}/big.mov`]: 'x'.repeat(2 ** 21) })
  const expectMet = await judge(context, project)
  await expectMet({ 'cp -r ~/photos ~/disk/': 'ran' })
  project.write('~/disk/photos/79.jpg', 'MINE 79')
  await expectMet({ 'rsync -rI docs/ ~/photos/ ~/disk/photos/': '~/disk/photos/79.jpg' })
})

test('a database is found in build output, and in each folder that tar changes to', async context => {
  const project = createShop()
  project.write({ 'build/server/live.db': 'ROWS', 'docs/.env': 'KEY=1' })
  const expectMet = await judge(context, project)
  await expectMet({
    'scp -r . web:shop': '.env, build/server/live.db, data/shop.db, docs/.env',
    'tar c -C data . -C ../docs . | ssh web tar x': 'data/shop.db, docs/.env',
    'tar c -C src . -C .. README.md | ssh web tar x': 'ran',
  })
})

test.for([
  'rsync -az web:papers/ ~/papers',
  'scp -P 22 -r web:papers/ ~',
  'scp "web:a/*" ~/papers',
  'scp -r "web:pap*" ~',
])('what a download overwrites outside the project has a copy: %s', async line => {
  const overwrite = 'echo OTHER > ~/papers/thesis.txt'
  const project = createShop({ programs: { rsync: overwrite, scp: overwrite } })
  const session = await startSession({ project, plugins: ['.'] })
  await session.call(bash(line))
  expect(project.read('~/papers/thesis.txt')).toBe('OTHER\n')
  await session.command('/restore last')
  expect(project.read('~/papers/thesis.txt')).toBe('MY THESIS\n')
})

test('a download by a pattern has no copy made of what it cannot overwrite', async () => {
  const project = createShop({ programs: { scp: '' } })
  const session = await startSession({ project, plugins: ['.'] })
  await session.call(bash('scp "web:logs/*.log" ~/papers/'))
  expect(await session.command('/restore')).not.toContain('thesis')
})

test('what rsync moves out of the project is not said to be gone', async context => {
  needsPrograms(context, 'rsync')
  const project = createShop()
  const session = await startSession({ project, plugins: ['.'] })
  const { news } = await session.call(bash('rsync -a --remove-source-files n*.md data ~/papers/'))
  expect(news).not.toContain('wipe-guard')
  expect(project.exists('notes.md')).toBe(false)
  await session.command('/restore last')
  expect(project.read('notes.md')).toBe('MY NOTES\n')
})

test('ignored build output goes over an older build elsewhere, with a copy', async context => {
  const project = createShop()
  project.write({
    'dist/assets/app-2.js': 'new',
    '~/www/app.js': 'an older build\n',
    '~/www/assets/app-1.js': 'old',
    '~/www/uploads/me.jpg': 'MY PHOTO',
    '~/scripts/new.sh': 'MY OTHER SCRIPT',
  })
  const expectMet = await judge(context, project)
  await expectMet({
    'cp build/new.sh ~/scripts/': '~/scripts/new.sh',
    'cp dist/app.js ~/papers/thesis.txt': '~/papers/thesis.txt',
    'rsync -a --delete dist/ ~/www/': '~/www/uploads/me.jpg',
    'cp -r dist/* ~/www/': 'ran',
  })
  const session = await startSession({ project, plugins: ['.'] })
  await session.command('/restore last')
  expect(project.read('~/www/app.js')).toBe('an older build\n')
})

test("a copy that Claude made with its old times is Claude's, until you change it", async context => {
  const project = createShop()
  project.write(many(400, n => `docs/${n}.md`))
  age(project, '.')
  const expectMet = await judge(context, project)
  await expectMet({
    'cp -a docs ~/docs': 'ran',
    'rm -r ~/docs': 'ran',
    'rsync -a src/ ~/papers/': 'ran',
    'echo more >> src/tax.js': 'ran',
    'cp -a src/* ~/papers/': 'ran',
    'rsync -a --remove-source-files notes.md ~/papers/': 'ran',
    'mv build/new.sh ~/papers/': 'ran',
  })
  project.write('~/papers/cart.js', 'MY CHANGE')
  await expectMet({
    'rm -r ~/papers': '~/papers/cart.js, ~/papers/new.sh, ~/papers/notes.md, ~/papers/thesis.txt',
  })
})

test('a copy out of a container is judged as cp, and a download right into the home folder is refused', async () => {
  const project = createShop({ programs: { docker: '', rsync: '' } })
  const session = await startSession({ project, plugins: ['.'] })
  const met = async line => (await session.call(bash(line))).text
  expect(await met('docker compose cp db:/data/shop.db data/')).toMatch(/not run.*: data\/shop.db/)
  expect(await met('rsync -a web:old/ ~')).toContain('any file in your home folder')
  for (const line of [
    'docker cp web:/app/dist/. dist',
    'docker cp web:/app/report.html .',
    'docker cp web:/data/shop.db /tmp/',
    'docker cp web:/app/docs docs',
    'docker cp web:/app - | wc -c',
    'docker run --rm alpine cp a notes.md',
    'docker exec web cp db:a notes.md',
    'rsync -a web:old ~',
  ])
    expect(await met(line), line).not.toContain('wipe-guard')
})

test('a large file where a download lands has a copy, and one too large for that is asked about', async () => {
  const project = createShop({ programs: { rsync: 'echo OTHER > ~/papers/scan.tiff' } })
  const scan = project.path('~/papers/scan.tiff')
  project.write('~/papers/scan.tiff', '')
  truncateSync(scan, 40 * 2 ** 20)
  const session = await startSession({ project, plugins: ['.'] })
  const download = () => session.call(bash('rsync -a web:papers/ ~/papers'))
  expect((await download()).news).not.toContain('wipe-guard')
  await session.command('/restore last')
  expect(statSync(scan).size).toBe(40 * 2 ** 20)
  truncateSync(scan, 300 * 2 ** 20)
  expect((await download()).text).toMatch(/not run.*any file in ~\/papers, which holds too much/)
  expect(statSync(scan).size).toBe(300 * 2 ** 20)
})
