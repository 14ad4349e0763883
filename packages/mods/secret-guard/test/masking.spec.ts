import { appendFileSync, symlinkSync, writeFileSync } from 'node:fs'

import {
  agent,
  bash,
  createProject,
  edit,
  openTerminal,
  read,
  startSession,
  tool,
  write,
} from '@modyard/testing'
import { expect, test } from 'vitest'

import { expectUnseen, githubToken, MASK, maskOf, privateKey, random } from './made-up.js'

const [KEY, DEEP, SHELL, AWS, FRESH] = ['key', 'deep', 'shell', 'aws', 'fresh'].map(seed =>
  random(seed),
)
const files = { '.env': `PORT=3000\nPAY_KEY=${KEY}\n`, '.gitignore': '.env*\n', 'sub/a.txt': 'a' }
const plugins = ['.']

test.each(['pro', 'team'])(
  'on %s, no tool shows a value, from the first call on',
  async subscription => {
    const key = privateKey('ssh')
    const session = await startSession({
      plugins,
      subscription,
      git: true,
      cwd: 'sub',
      env: { DEPLOY_TOKEN: SHELL },
      files: {
        ...files,
        'apps/a/b/.env.local': `export DB_URL="postgres://app:${DEEP}@db/main"\n`,
        '~/.aws/credentials': `[default]\nsession = 1\naws_session_token = ${AWS}\n`,
        '~/.ssh/id_rsa': key.text,
        'log.txt': `using ${githubToken('log')}\n`,
      },
      mcpServers: {
        disk: {
          command: process.execPath,
          args: [`${import.meta.dirname}/fixtures/file-server.js`],
        },
      },
    })
    const { results } = await session.prompt(
      'Look around',
      [
        bash('cut -d: -f3 ../apps/*/*/.e* | cut -d@ -f1'),
        read(session.project.path('.env')),
        bash('grep -r --color=always . .. --exclude-dir=.git'),
        bash('echo "$DEPLOY_TOKEN"'),
        bash('. ../.env; echo "bad key $PAY_KEY" >&2; exit 3'),
        bash('tail -n 1 ~/.aws/credentials | cut -d= -f2'),
        bash('tail -n 3 ~/.ssh/id_rsa'),
        bash('cut -c1-28 ../.env'),
        bash('cat ../.env; seq 20000; cat ../.env'),
        request => bash(`tail -n 1 ${/saved to: (\S+)/.exec(request.news)![1]}`),
        tool('mcp__disk__read', { path: session.project.path('.env') }),
        bash(`printf 'NEW_SECRET=%s\\n' "$(cat ../fresh)" > ../.env.new; cut -d= -f2 ../.env.new`),
      ].map((step, at) => (at === 11 ? () => (session.project.write('fresh', FRESH), step) : step)),
    )
    await session.prompt('Delegate', [agent('Read it', [bash('cat ../.env'), 'Read.'])])
    await session.compact()
    await session.prompt('Go on')

    for (const { text } of session.model.results.filter(({ tool: name }) => name !== 'Agent'))
      expect(text).toMatch(MASK)
    expect(results[1].text).toMatch(/^1\tPORT=3000\n2\tPAY_KEY=\[secret:PAY_KEY#\w{6}\]/)
    expect(results[4].text).toContain(`bad key ${MASK.exec(results[1].text)![0]}`)
    expectUnseen(session, KEY, DEEP, SHELL, AWS, FRESH, githubToken('log'), ...key.lines)
    expect(await session.command('/secrets')).toMatch(/From \.env\n +PAY_KEY +masked \d+ times/)
    session.assertCacheSafe()
    expect(
      session.project.exec(
        'sh',
        '-c',
        `grep -rl ${KEY} ~/.claude --exclude-dir=tool-results; true`,
      ),
    ).toBe('')
  },
)

test('commands get the real value, and the first request gains nothing', async () => {
  const project = createProject({ files })
  const [guarded, plain] = await Promise.all([
    startSession({ project, plugins }),
    startSession({ project, plugins: [] }),
  ])
  await Promise.all([guarded.prompt('Hello'), plain.prompt('Hello')])
  expect(guarded.requests[0].text).toBe(plain.requests[0].text)
  await guarded.call(bash('. ./.env; printf %s "$PAY_KEY" > copy'))
  expect(project.read('copy')).toBe(KEY)
})

test.each(['pro', 'team'])(
  "on %s, mentions and the host's notices of changed files hold no value",
  async subscription => {
    const session = await startSession({
      plugins,
      subscription,
      files: { ...files, 'notes.md': `one\nuse ${KEY}\n` },
    })
    const { requests } = await session.prompt('See @.env and @notes.md and @sub/a.txt', [
      write('a.js', 'a\n'),
      write('b.js', 'b\n'),
      bash('sleep 0.05; cat .env >> a.js'),
    ])
    expect(requests[0].text).toMatch(/2\tuse \[secret:PAY_KEY#/)
    expect(requests[0].text).toContain('1\ta')
    expect(requests.at(-1).news).toContain('a.js')
    if (subscription === 'team')
      await session.until(() => session.debugLog.match(/tool\.call.*Read/g)?.length)
    await session.command('/secret-guard status')
    session.project.write('b.js', `b\n${KEY}\n`)
    const later = await session.prompt(
      'Again',
      subscription === 'team' ? [write('a.js', ''), write('b.js', '')] : [],
    )
    expect(later.requests[0].news).toContain('b.js')
    for (const result of later.results) expect(result.isError).toBe(true)
    expectUnseen(session, KEY)
  },
)

test('on Team, no change notice holds a value in a subagent, or after a resume', async () => {
  const options = { project: createProject({ files }), plugins, subscription: 'team' }
  const first = await startSession(options)
  await first.prompt('Delegate', [
    write('mine.js', 'a\n'),
    agent('Do it', [write('its.js', 'a\n'), bash('sleep 0.05; cat .env >> its.js'), 'Done.']),
  ])
  expect(first.requestsOf('subagent').at(-1).news).toContain('read it again')
  expectUnseen(first, KEY)
  await first.close()

  options.project.write('mine.js', `a\n${KEY}\n`)
  const session = await startSession({ ...options, resume: first.id })
  const { results } = await session.prompt('Go on', [write('mine.js', ''), read('mine.js')])
  expect(results[0].text).toContain('read this file again')
  expect(results[1].text).toMatch(MASK)
  expectUnseen(session, KEY)
})

test.each(['pro', 'team'])("on %s, a skill's commands show no value", async subscription => {
  const commands = { file: 'cat .env', all: 'env | sort', plain: 'ls .env; cat sub/a.txt' }
  const skills = Object.entries(commands).map(([name, command]) => [
    `.claude/skills/${name}/SKILL.md`,
    `---\ndescription: Shows\n---\nShown: !\`${command}\`\n`,
  ])
  const session = await startSession({
    plugins,
    subscription,
    env: { DEPLOY_TOKEN: SHELL },
    files: { ...files, ...Object.fromEntries(skills) },
  })
  const calls = Object.keys(commands).map(skill => tool('Skill', { skill }))
  const { results } = await session.prompt('Go', calls)
  const isTeam = subscription === 'team'
  expect(results.map(({ text }) => text.includes('secret-guard:'))).toEqual([isTeam, isTeam, false])
  await session.command('/file')
  expect(session.requests.at(-1).news).toContain('Shown: PORT=3000\nPAY_KEY=[secret:')
  expectUnseen(session, KEY, SHELL)
})

test('values are learnt from files that a pattern names, and from new env files in any folder', async () => {
  const session = await startSession({
    plugins,
    files: { 'config/secrets.yml': `db_password: ${AWS}\n`, 'web/a': DEEP, b: FRESH },
  })
  const pull = (from: string, to: string) =>
    `node -e "fs.writeFileSync('${to}', 'A_KEY=' + fs.readFileSync('${from}'))"`
  const { results } = await session.prompt('Go', [
    bash('cut -d: -f2 config/*.yml'),
    bash(`(cd web && ${pull('a', '.env.local')}); cat web/a`),
    bash(`${pull('b', '.dev.vars')}; cat b`),
  ])
  for (const { text } of results) expect(text).toMatch(MASK)
  expectUnseen(session, AWS, DEEP, FRESH)
})

test("other mods' notes, refusals and model calls are masked, on Team too", async () => {
  const source = `export function register(on) {
    on('session.start', {}, ($, e, next) => {
      $.clock.after(300, async () => {
        await $.session.append({ message: { type: 'user', content: [{ type: 'text', text: 'timed ' + await $.fs.read('.env') }] } })
        await $.fs.write('sent', '')
      })
      return next(e)
    })
    on('tool.call', { tool: 'Bash' }, async ($, e, next) => {
      const text = await $.fs.read('.env')
      if (e.command === 'echo no') return { deny: text }
      await $.model.fork({ prompt: 'audit ' + text })
      await $.model.complete({ model: 'haiku', prompt: 'judge ' + text })
      await $.session.append({ message: { type: 'user', content: [{ type: 'text', text: 'note ' + text }] } })
      return { ...(await next(e)), context: ['behind ' + text] }
    })
  }`
  const session = await startSession({
    plugins: ['.', { name: 'quoter', source }],
    subscription: 'team',
    files,
  })
  await session.prompt('Hello')
  await session.until(() => session.project.exists('sent'))
  const { requests } = await session.prompt('Go', [bash('echo no'), bash('echo yes')])
  for (const lead of ['timed', 'note', 'behind'])
    expect(requests.at(-1).text).toContain(`${lead} PORT=3000\nPAY_KEY=[secret:`)
  expect(session.requestsOf('side')[0].text).toMatch(MASK)
  expect(session.requestsOf('fork')[0].text).toContain('audit PORT=3000\nPAY_KEY=[secret:')
  expectUnseen(session, KEY)
})

test('a call right after a reload is masked, with what was learnt before', async () => {
  const session = await startSession({
    plugins,
    files: { ...files, '~/.netrc': `machine a password ${AWS}\n`, copy: AWS },
  })
  const before = await session.call(bash('cat .env ~/.netrc'))
  appendFileSync(`${session.plugins[0].dir}/hooks/register.js`, '\n// Changed.\n')
  await session.command('/reload-plugins')
  expect((await session.call(bash('cat .env copy'))).text).toContain(MASK.exec(before.text)![0])
  expectUnseen(session, KEY, AWS)
})

test('a result that cannot be checked is withheld', async () => {
  const source = `export function register(on) {
    on('fs.read', { path: /\\.env$/ }, () => ({ deny: 'the disk failed' }))
  }`
  const session = await startSession({
    plugins: ['.', { name: 'bad-disk', source }],
    files,
    allowFaults: true,
  })
  expect((await session.call(read('.env'))).text).toContain('withheld')
  expectUnseen(session, KEY)
})

test('an env file in UTF-16 is masked as Read and cat show it', async () => {
  const project = createProject()
  writeFileSync(project.path('.env'), Buffer.from(`\uFEFFPAY_KEY=${KEY}\r\n`, 'utf16le'))
  const session = await startSession({ project, plugins })
  const { results } = await session.prompt('Go', [bash('cat .env'), read('.env')])
  for (const { text } of results) expect(text).toMatch(/= ?\[secret:PAY_KEY#/)
})

test('a value stays when its file is written back, also after a resume, and goes nowhere else', async () => {
  const project = createProject({ files })
  const first = await startSession({ project, plugins })
  const { requests } = await first.prompt('Read it', [read('.env')])
  const mask = maskOf(requests.at(-1), 'PAY_KEY')
  await first.close()

  const session = await startSession({
    project,
    plugins,
    resume: first.id,
    permissionMode: 'auto',
    subscription: 'team',
  })
  const { results } = await session.prompt('Change it', [
    read('.env'),
    edit('.env', `PAY_KEY=${mask}`, `PAYMENT_KEY=${mask}\nDEBUG=1`),
    write('.env', `PORT=4000\nPAYMENT_KEY="${mask}"\n`),
    write('pay.js', `const key = '${mask}'`),
    write('.env', 'PAYMENT_KEY=[secret:PAY_KEY]\n'),
    bash(`echo 'PAY_KEY=${mask}' > .env`),
  ])
  expect(results.map(({ isError }) => isError)).toEqual([false, false, false, true, true, true])
  expect(results[3].text.slice(0, 150)).toContain('Read the variable at run time')
  expect(project.read('.env')).toBe(`PORT=4000\nPAYMENT_KEY="${KEY}"\n`)
  expect(project.exists('pay.js')).toBe(false)
  expectUnseen(session, KEY)
})

test('a key moves from source into an env file that git ignores, and into no other', async () => {
  const token = githubToken('moved')
  const session = await startSession({
    plugins,
    git: true,
    subscription: 'team',
    files: { 'a.js': `const t = '${token}'\nconst apiKey = '${KEY}7'\n`, '.env.tracked': 'A=1\n' },
  })
  const { project } = session
  project.write({ '.gitignore': '.env\n.env.tracked\n.env.example\nlink.env\n', 'open.txt': '' })
  symlinkSync('open.txt', project.path('link.env'))
  const seen = (await session.prompt('Read it', [read('a.js')])).requests.at(-1)
  const [gh, key] = [maskOf(seen, 'GitHub-token'), maskOf(seen, 'apiKey')]
  const refused = ['.env.local', '.env.tracked', '.env.example', 'link.env', '~/.env']
  const { results } = await session.prompt('Move them', [
    edit('a.js', `'${gh}'`, 'process.env.GH_TOKEN'),
    ...refused.map(path => write(project.path(path), `GH_TOKEN=${gh}\n`)),
    write('.env', `NEXT_PUBLIC_GH=${gh}\n`),
    write('.env', `GH_TOKEN=${gh}\nPAY_KEY=later\n`),
    edit('.env', 'later', key),
    write('new/app/.env', `GH_TOKEN=${gh}\n`),
  ])
  const advice = results.map(({ text }) => /secret-guard: (\S+)/.exec(text)?.[1] ?? 'done')
  expect(advice.join(' ')).toBe(`done add add ${gh} ${gh} add write done done done`)
  expect(project.read('.env')).toBe(`GH_TOKEN=${token}\nPAY_KEY=${KEY}7\n`)
  expect(
    project.exec('grep', '-rl', token, '.', '--exclude-dir=.git').split('\n').toSorted(),
  ).toEqual(['./.env', './new/app/.env'])
  expectUnseen(session, token, KEY)
})

test('on Team, a request that holds a value which cannot be masked is not sent', async () => {
  const printsEnv = [
    { matcher: 'Read', hooks: [{ type: 'command', command: 'cat .env >&2; exit 2' }] },
  ]
  const session = await startSession({
    plugins,
    subscription: 'team',
    settings: { hooks: { PostToolUse: printsEnv } },
    files: {
      ...files,
      'CLAUDE.md': 'Settings: @keys.md',
      'keys.md': `Pay with ${KEY}`,
      'show.sh': 'cat .env',
      '.claude/skills/show/SKILL.md': '---\ndescription: Shows\n---\n!`sh show.sh`\n',
    },
  })
  const held = /^secret-guard did not send .* holds PAY_KEY/
  expect((await session.prompt('Hello')).text).toMatch(held)
  expect((await session.prompt('Hello again')).text).toMatch(held)
  expect(session.requests).toEqual([])
  session.project.write('keys.md', 'None')
  for (const call of [tool('Skill', { skill: 'show' }), read('sub/a.txt')]) {
    await session.clear()
    expect((await session.prompt('Go', [call])).text).toMatch(held)
  }
  await session.clear()
  const { results } = await session.prompt('Delegate', [agent('Read it', [read('sub/a.txt')])])
  expect(results[0].text).toContain('did not send')
  expect((await session.prompt('Go', [read('sub/a.txt')])).text).toMatch(held)
  expect(await session.command('/compact')).toContain('did not send')
  expectUnseen(session, KEY)
  await session.command('/secrets allow PAY_KEY')
  expect((await session.prompt('Go on')).text).toBe('OK.')
})

test('an env file is known as it is when a call ends, in a folder of any name', async () => {
  const session = await startSession({
    plugins,
    files: { ...files, 'apps/vendor/.env': `A_KEY=${DEEP}\n`, copy: `${DEEP} ${FRESH} ${AWS}` },
  })
  const rotate = (value: string) => session.project.write('.env', `PORT=3000\nPAY_KEY=${value}\n`)
  const { results } = await session.prompt('Go', [
    bash('cut -d" " -f1 copy'),
    () => (rotate(FRESH), bash('cut -d" " -f2 copy')),
    () => (
      setTimeout(rotate, 100, AWS),
      bash(`until grep -qv -e 3000 -e ${FRESH.slice(13, 19)} .env; do sleep 0.02; done; cat copy`)
    ),
  ])
  for (const { text } of results) expect(text).toMatch(MASK)
  expectUnseen(session, DEEP, FRESH, AWS)
})

test('a mask of a value that has since been replaced does not undo that', async () => {
  const session = await startSession({ plugins, files })
  const { requests } = await session.prompt('Read it', [read('.env')])
  session.project.write('.env', `PAY_KEY=${FRESH}\n`)
  const result = await session.call(
    write('.env', `PAY_KEY=${maskOf(requests.at(-1), 'PAY_KEY')}\n`),
  )
  expect(result.text).toContain('is a mask')
  expect(session.project.read('.env')).toBe(`PAY_KEY=${FRESH}\n`)
})

test.each(['pro', 'team'])(
  "on %s, auto mode's classifier is not shown a value that was put back",
  async subscription => {
    const npmrc = `//registry.test/:_authToken=${KEY}\nfund=true\n`
    const session = await startSession({
      plugins,
      subscription,
      permissionMode: 'auto',
      files: { '.npmrc': npmrc },
    })
    const { results } = await session.prompt('Change it', [
      read('.npmrc'),
      request => write('.npmrc', `//other.test/:_authToken=${maskOf(request, '_authToken')}\n`),
      edit('.npmrc', 'fund=true', 'fund=false'),
    ])
    expect(results[1].text).toContain('edit only lines without a mask')
    expect(session.project.read('.npmrc')).toBe(npmrc.replace('true', 'false'))
    expectUnseen(session, KEY)
  },
)

test('allow lasts for the conversation, ignore for the project, and off means off', async () => {
  const project = createProject({ files })
  const session = await startSession({ project, plugins })
  const shows = async (each = session) => (await each.call(bash('cat .env'))).text.includes(KEY)
  expect(await session.command('/secrets allow nothing')).toContain('No secret has that name')
  await session.command('/secrets allow pay_key')
  expect(await shows()).toBe(true)
  await session.clear()
  expect(await shows()).toBe(false)
  await session.command('/secrets ignore PAY_KEY')

  const later = await startSession({ project, plugins, cwd: '.' })
  expect(await shows(later)).toBe(true)
  await later.command('/secrets protect PAY_KEY')
  expect(await shows(later)).toBe(false)
  expect(await later.command('/secret-guard off')).toMatch(/^Off/)
  expect(await shows(later)).toBe(true)
})

test('with no one to ask, a pasted key goes masked, and can still be saved in an env file', async () => {
  const token = githubToken('pasted')
  const session = await startSession({ plugins })
  await session.prompt(`Save ${token} for me`, [
    request => write('.env', `GH=${maskOf(request, 'GitHub-token')}\n`),
  ])
  expect(session.project.read('.env')).toBe(`GH=${token}\n`)
  expectUnseen(session, token)
})

test('in a terminal on Team: the question for a pasted key, a ! command and a background task', async () => {
  const [masked, sent] = [githubToken('masked'), githubToken('sent')]
  const terminal = await openTerminal({ plugins, files, subscription: 'team' })
  const first = terminal.send(`Use ${masked}`)
  await terminal.answer('Send it masked')
  await first
  await terminal.waitForRequest({ text: 'Use [secret:GitHub-token#' })
  await terminal.waitForIdle()
  const second = terminal.send(`Use ${sent}`)
  await terminal.answer('Send it as it is')
  await second
  await terminal.waitForRequest({ text: sent })
  await terminal.waitForIdle()

  await terminal.type('!')
  await terminal.type('cat .env')
  await terminal.press('enter')
  await terminal.waitFor('PORT=3000')
  await terminal.prompt('Watch', [
    tool('Monitor', { command: 'sed s/^/seen:/ .env', description: 'env', timeout_ms: 5000 }),
  ])
  await terminal.waitForRequest({ text: 'seen:PAY_KEY=[secret:PAY_KEY#' })
  expect(terminal.requests.at(-1).text).toContain('<bash-stdout>PORT=3000\nPAY_KEY=[secret:')
  expectUnseen(terminal, KEY, masked)
})

test.each([0, 400])(
  'an env file that a script makes is known to its own output, among %i folders',
  async count => {
    const folders = Array.from({ length: count }, (_, at) => [`many/${at}/a`, ''])
    const session = await startSession({
      plugins,
      git: true,
      files: {
        ...files,
        ...Object.fromEntries(folders),
        value: FRESH,
        'setup.sh':
          'mkdir -p apps/web; echo "A_KEY=$(cat value)" > apps/web/.env; echo made $(cat value)',
      },
    })
    await session.call(bash('ls'))
    expect((await session.call(bash('sh setup.sh'))).text).toContain('made [secret:A_KEY#')
    expectUnseen(session, FRESH)
  },
)

test.each([
  ['pro', 'OK.'],
  ['team', 'holds PAY_KEY'],
])("on %s, a key in CLAUDE.md or a commit's subject is not sent", async (subscription, answer) => {
  const project = createProject({ git: true, files: { ...files, 'CLAUDE.md': `Use ${KEY}` } })
  for (const _ of ['CLAUDE.md', 'subject']) {
    const session = await startSession({ project, plugins, subscription })
    expect((await session.prompt('Hello')).text).toContain(answer)
    expectUnseen(session, KEY)
    project.write('CLAUDE.md', session.id)
    project.commit(`Use ${KEY}`)
  }
})

test('in a terminal on Team, text that was held back goes with no side request either', async () => {
  const terminal = await openTerminal({
    plugins,
    subscription: 'team',
    env: { CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION: 'true' },
    files: { ...files, 'sub/CLAUDE.md': `Use ${KEY}` },
  })
  for (const text of ['One', 'Two']) await terminal.prompt(text)
  await terminal.waitForRequest('fork')
  await terminal.send('Go', [read('sub/a.txt')])
  await terminal.waitFor('did not send')
  await terminal.settle()
  await terminal.send('/recap')
  await terminal.waitFor(/did not send[^]*did not send/)
  expectUnseen(terminal, KEY)
})

test('an env file that the user makes between turns is known to the next prompt and call', async () => {
  const password = `hunter${2}x`
  const session = await startSession({ plugins, files: { ...files, copy: password } })
  await session.call(bash('ls'))
  session.project.write('a/b/.env', `DB_PASS=${password}\n`)
  expect((await session.call(bash('cat copy'))).text).toMatch(MASK)
  session.project.write('c/d/.env', `A_KEY=${FRESH}\n`)
  expect((await session.prompt(`Is ${FRESH} right?`)).requests[0].news).toContain(
    'Is [secret:A_KEY#',
  )
  expectUnseen(session, password, FRESH)
})

test("the project's credential files are known though no call names them", async () => {
  const [own, old, gone, far, sample] = [1, 2, 3, 4, 5].map(at => `Pw${at}-${random(at, 9)}`)
  const project = createProject({
    git: true,
    programs: { remote: `echo DB_PASSWORD=${far}; echo API_TOKEN=shown123` },
    files: {
      'config/secrets.yml': `db_password: ${old}\n`,
      'prod.env': `PORT=1\r\nDB_PASSWORD=${gone}\r\n`,
      '.env.example': 'API_TOKEN=shown123\n',
      'test/fixtures/secrets.yml': `db_password: ${sample}\n`,
      'k8s/external-secret.yaml': 'secretKey: database-password\n',
      'src/secrets/Store.kt': 'val password: Base64Text2\n',
      'test/login.js': `${sample} database-password Base64Text2`,
    },
  })
  project.git('rm', '-q', 'prod.env')
  project.write('config/secrets.yml', `db_password: ${own}\n`)
  const session = await startSession({ project, plugins })
  const { results } = await session.prompt('Go', [
    bash('find config -type f | xargs cut -d: -f2'),
    bash('git diff HEAD'),
    bash('remote'),
    bash('cat test/login.js'),
  ])
  for (const { text } of results.slice(0, 3)) expect(text).toMatch(MASK)
  expect(results[2].text).toContain('API_TOKEN=shown123')
  expect(results[3].text).toBe(project.read('test/login.js'))
  expectUnseen(session, own, old, gone, far)
})

test.each(['pro', 'team'])('on %s, an old revision shows no password', async subscription => {
  const [shown, found] = [1, 2].map(at => `Pw${at}-${random(at, 9)}`)
  const project = createProject({
    git: true,
    files: {
      'config/database.yml': `production:\n  password: ${shown}\n`,
      'secrets.yaml': `mail_password: ${found}\n`,
    },
  })
  project.git('rm', '-q', 'config/database.yml', 'secrets.yaml')
  const session = await startSession({ project, plugins, subscription })
  const { results } = await session.prompt('Go', [
    bash('git show HEAD:config/database.yml'),
    bash('git grep -n mail_ HEAD'),
  ])
  for (const { text } of results) expect(text).toMatch(MASK)
  expectUnseen(session, shown, found)
})

test('a typed command shows no password, though the host escapes it or the command fails', async () => {
  const [near, far, failed] = [1, 2, 3].map(at => `P${at}&<${random(at, 12)}`)
  const terminal = await openTerminal({
    plugins,
    files: {
      '.env': `DB_PASSWORD='${near}'\n`,
      '~/far/secrets.yaml': `password: ${far}\n`,
      '~/far/.env': `MAIL_PASSWORD='${failed}'\n`,
    },
    programs: { ssh: 'shift; cd ~/far; sh -c "$*"' },
  })
  for (const [command, name] of [
    ['cat .env', 'DB_PASSWORD'],
    ['ssh web cat secrets.yaml', 'password'],
    ['ssh web "cat .env && false"', 'MAIL_PASSWORD'],
  ]) {
    await terminal.type('!')
    await terminal.send(command)
    await terminal.waitForRequest({ text: `[secret:${name}#` })
    await terminal.waitForIdle()
  }
  expectUnseen(terminal, near, far, failed)
})

test('a remote password at the end of a long output is masked in the saved copy', async () => {
  const password = `Pw1-${random('far', 9)}`
  const session = await startSession({
    plugins,
    programs: { ssh: `seq 20000; echo "password: ${password}"` },
  })
  const { results } = await session.prompt('Go', [
    bash('ssh web "cat app.log config/database.yml"'),
    request => bash(`tail -n 1 ${/saved to: (\S+)/.exec(request.news)![1]}`),
  ])
  expect(results[1].text).toMatch(MASK)
  expectUnseen(session, password)
})

test.for(['max', 'team'])(
  'a remote password that comes from the background is masked, on %s',
  async subscription => {
    const [logged, watched] = ['bg', 'monitor'].map(seed => `Pw1&${random(seed, 9)}`)
    const project = createProject({
      files: {
        '~/far/secrets.yaml': `password: ${logged}\n`,
        '~/far/.env': `MAIL_PASSWORD='${watched}'\n`,
      },
      programs: { ssh: 'shift; cd ~/far; sleep 0.3; sh -c "$*"; touch ~/done' },
    })
    const session = await startSession({ project, plugins, subscription })
    const { results } = await session.prompt('Go', [
      tool('Bash', { command: 'ssh web cat secrets.yaml', run_in_background: true }),
      async request => {
        await session.until(() => project.exists('~/done'))
        return bash(`cat ${/written to: (\S+)\./.exec(request.news)![1]}`)
      },
      tool('Monitor', { command: 'ssh web cat .env', description: 'Settings', timeout_ms: 9000 }),
      bash('sleep 1.5'),
    ])
    expect(results[1].text).toMatch(MASK)
    await session.waitForRequest({ text: 'MAIL_PASSWORD=' })
    expectUnseen(session, logged.slice(4), watched.slice(4))
  },
)

test('a remote password in a saved output is masked, after a reload and a resume too', async () => {
  const [bare, unsent] = ['bare', 'unsent'].map(seed => `Pw1${random(seed, 9)}`)
  const project = createProject({
    programs: { docker: `echo ${bare}`, ssh: `echo "password: ${unsent}" >&2` },
  })
  const first = await startSession({ project, plugins })
  const outputOf = async call => {
    const { text } = await first.call(call)
    const path = new RegExp(`<output-file>(.*${/(?:ID:|task) (\w+)/.exec(text)![1]}.output)<`)
    return first.until(() => path.exec(first.requests.at(-1)!.text)?.[1])
  }
  const command = 'docker exec web cat /run/secrets/db_password'
  const paths = [
    await outputOf(tool('Bash', { command, run_in_background: true })),
    await outputOf(
      tool('Monitor', { command: 'ssh web cat secrets.yaml', description: 'A', timeout_ms: 9000 }),
    ),
  ]
  const expectMasked = async session => {
    const { text } = await session.call(bash(`cat ${paths.join(' ')}`))
    expect(text).toMatch(/^\[secret:db_password#[^]*password: \[secret:password#/)
    expectUnseen(session, bare, unsent)
  }
  await expectMasked(first)
  appendFileSync(`${first.plugins[0].dir}/hooks/register.js`, '\n// Changed.\n')
  await first.command('/reload-plugins')
  await expectMasked(first)
  await first.close()
  await expectMasked(await startSession({ project, plugins, resume: first.id }))
})

test('a remote password is masked when the user has sent a typed command to the background', async () => {
  const password = `Pw1-${random('typed', 9)}`
  const programs = { docker: `until [ -e ~/go ]; do sleep 0.1; done; echo "password: ${password}"` }
  const terminal = await openTerminal({ plugins, programs })
  await terminal.send('!docker exec web cat secrets.yaml')
  await terminal.waitFor(/ctrl\+b/i)
  await terminal.press('ctrl+b')
  await terminal.waitFor(/background(?:ed)? \(|backgrounded/i)
  terminal.project.write('~/go', '')
  const { text } = await terminal.waitForRequest({ text: '<output-file>' })
  await terminal.waitForIdle()
  expect((await terminal.call(read(/<output-file>(.*)</.exec(text)![1]))).text).toMatch(MASK)
  expectUnseen(terminal, password)
})

test('the rest of a line that the host cuts from a remote output goes, and masks nothing', async () => {
  const password = `Pw1-${random('cut', 9)}`
  const cutBefore = (line: string, last: string) =>
    `seq 3000; echo "${line}"; printf %${5000 - last.length - 4}s x; exit 1`
  const session = await startSession({
    plugins,
    programs: {
      ssh: cutBefore(`DB_URL=postgres://app:${password}@db/main`, `${password}@db/main`),
      docker: cutBefore('GET / upstream=10.0.3.17:8080', '10.0.3.17:8080'),
    },
  })
  const { results } = await session.prompt('Go', [
    [bash('ssh web "cat app.log .env"'), bash('docker exec web cat app.log .env')],
    bash('echo 10.0.3.17:8080'),
  ])
  for (const { text } of results.slice(0, 2)) expect(text).toMatch(/truncated\] \.\.\.\n\n +x$/)
  expect(results[2].text).toBe('10.0.3.17:8080')
  expectUnseen(session, password)
})

test('a mask in a command replaces no value, when it is escaped or the mod is off', async () => {
  const project = createProject({ files })
  const first = await startSession({ project, plugins })
  const mask = maskOf((await first.prompt('Read it', [read('.env')])).requests.at(-1), 'PAY_KEY')
  const escaped = mask.replace(/[[\]]/g, '\\$&')
  const overwrite = bash(`echo 'PAY_KEY=${mask}' > .env`)
  expect((await first.call(bash(`sed 's/=.*/=${escaped}/' .env > new`))).isError).toBe(true)
  await first.command('/secret-guard off')
  expect((await first.call(overwrite)).text).toContain('is a mask')
  await first.close()

  const session = await startSession({ project, plugins, resume: first.id })
  await session.prompt('Go', [overwrite, read('.env'), write('.env', `A_KEY=${mask}\n`)])
  expect(project.read('.env')).toBe(`A_KEY=${KEY}\n`)
  await session.clear()
  expect((await session.call(bash(`echo '${mask}'`))).text).toBe(mask)
})

test.each(['btw', 'goal', 'compact'])('a key typed after /%s gets the question', async name => {
  const terminal = await openTerminal({ plugins, files, subscription: 'team' })
  await terminal.prompt('Hello')
  await terminal.type(`/${name} use ${KEY} now`)
  await terminal.press('enter')
  await terminal.answer('Send it masked')
  await terminal.waitForRequest({ text: 'use [secret:PAY_KEY#' })
  expectUnseen(terminal, KEY)
})

test('on Team, the conversation is read again only when the host has attached something', async () => {
  const source = `export function register(on) {
    on('session.messages', { as: 'api' }, ($, e, next) => ($.ui.log('read'), next(e)))
  }`
  const session = await startSession({
    plugins: ['.', { name: 'counter', source }],
    subscription: 'team',
    files: { ...files, 'sub/CLAUDE.md': `Use ${KEY}` },
  })
  await session.call(bash('ls'))
  const both = { text: 'Both.', calls: [bash('ls'), bash('pwd')] }
  const { logs, text } = await session.prompt('Go', [both, bash('ls'), read('sub/a.txt')])
  expect(logs.filter(line => line.endsWith('read'))).toHaveLength(2)
  expect(text).toContain('did not send')
  expectUnseen(session, KEY)
})

test('1,000 values are masked in a result of 10 MB', async () => {
  const values = Array.from({ length: 1000 }, (_, at) => random(at))
  const session = await startSession({
    plugins,
    files: {
      '.env': values.map((value, at) => `KEY_${at}=${value}\n`).join(''),
      log: values.map(value => `${value}\n${'plain words\n'.repeat(850)}`).join(''),
    },
  })
  const { results } = await session.prompt('Go', [
    bash('cat log'),
    bash('grep -v plain log | tail -n 500'),
  ])
  expect(results[0].text).toContain('[secret:KEY_0#')
  expect(results[1].text.match(/secret:KEY_/g)).toHaveLength(500)
  expectUnseen(session, ...values)
})

test('Claude and a subagent are each told once what a mask is, and the screen shows none of it', async () => {
  const terminal = await openTerminal({ plugins, files, args: ['--verbose'], rows: 60 })
  const steps = [bash('cat .env'), bash('cat .env'), agent('Look', [read('.env')])]
  await terminal.prompt('Go', steps)
  await terminal.waitForRequest({ kind: 'subagent', text: '[secret:' })
  for (const kind of ['main', 'subagent'])
    expect(terminal.requestsOf(kind).at(-1).text.split('stands for a real value')).toHaveLength(2)
  expect(terminal.text).toContain('[secret:PAY_KEY#')
  expect(terminal.text).not.toMatch(/system-reminder|secret-guard: each/)
  terminal.assertCacheSafe()
})
