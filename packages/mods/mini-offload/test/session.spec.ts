import { randomBytes } from 'node:crypto'
import {
  chmodSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'

import {
  agent,
  bash,
  needsPrograms,
  openTerminal,
  type Session,
  startSession,
  tool,
} from '@modyard/testing'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'

import { setUp, WHERE } from './setup.js'

const CONFIG = '.claude/mini-offload.json'

beforeEach(context => needsPrograms(context, 'ssh', 'make'))

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

describe('in one conversation', () => {
  let session: Session
  let setup: Awaited<ReturnType<typeof setUp>>
  let folder: string

  /** What a script prints when `make test` runs it, without the line that marks it as remote. */
  async function printed(script: string) {
    setup.project.write('job.sh', script)
    const { text } = await session.call(bash('make test'))
    expect(text).toMatch(/^\[mini-offload: ran remotely on mini/)
    return text.replace(/^.*\n?/, '')
  }

  beforeAll(async () => {
    setup = await setUp()
    session = await startSession(setup)
    folder = /, in (\S+)\. /.exec((await session.call(bash('make test'))).text)?.[1] ?? ''
  })
  afterAll(async () => {
    await session.close()
    setup.remote.close()
  })
  beforeEach(() => setup.project.write({ 'job.sh': WHERE, [CONFIG]: '{}' }))

  test("runs a test there, and leaves out the login profile's output", async () => {
    expect(await printed(WHERE)).toBe('ran there')
    expect(folder).toContain(`${setup.remote.home}/.cache/mini-offload/`)
  })

  test('gives the exit status and both streams, with local paths', async () => {
    setup.project.write('run_tests.sh', 'echo "café 🎉"; echo "$PWD/a.js:1 failed" >&2; exit 7')
    const { text, isError } = await session.call(bash('sh run_tests.sh'))
    expect(isError).toBe(true)
    expect(text).toMatch(/^Exit code 7\n\[mini-offload: ran remotely/)
    expect(text).toContain(`café 🎉\n${setup.project.dir}/a.js:1 failed`)
  })

  test('runs the very tree: edits, new and deleted files, modes, links and line ends, but nothing ignored', async () => {
    const { project } = setup
    project.write({
      'a.txt': 'two\r\n',
      "new/it's é $x.txt": 'new',
      '.env': 'SECRET=1',
      'gone.txt': 'x',
    })
    project.write('tool.sh', '#!/bin/sh\necho tool')
    chmodSync(project.path('tool.sh'), 0o755)
    symlinkSync('a.txt', project.path('link'))
    expect(await printed('cat link new/*; ./tool.sh; ls -A | grep -e .env -e gone')).toBe(
      'two\r\nnewtool\ngone.txt',
    )

    for (const name of ['gone.txt', 'a.txt', 'link']) rmSync(project.path(name))
    project.write('a.txt/now-a-folder', 'three\n')
    expect(await printed('cat a.txt/*; ls | grep -c gone; true')).toBe('three\n0')
  })

  test('a program keeps the x bit that only git knows of', async () => {
    const { project } = setup
    project.write('gradlew', '#!/bin/sh\necho built')
    project.git('add', '--chmod=+x', 'gradlew')
    project.git('config', 'core.fileMode', 'false')
    expect(await printed('./gradlew')).toBe('built')
    rmSync(project.path('gradlew'))
    expect(await printed(WHERE)).toBe('ran there')
    project.git('config', 'core.fileMode', 'true')
  })

  test('sends the files of a repository inside the project', async () => {
    setup.project.write('inner/lib.txt', 'inner')
    setup.project.git('-C', 'inner', 'init', '--quiet')
    expect(await printed('cat inner/lib.txt')).toBe('inner')
  })

  test('undoes what a run changed there, but keeps installed dependencies and ignored output', async () => {
    await printed(
      'mkdir -p node_modules out; echo dep > node_modules/a; echo out > out/a; touch stray; echo x >> .gitattributes',
    )
    expect(await printed('cat node_modules/a out/a .gitattributes; ls | grep -c stray; true')).toBe(
      'dep\nout\n*.txt text eol=lf\n0',
    )
    expect(setup.project.exists('stray')).toBe(false)
  })

  test('a second sync sends only what changed', async () => {
    const packs = `${folder}/.git/objects/pack`
    const received = () =>
      readdirSync(packs).reduce((sum, name) => sum + statSync(`${packs}/${name}`).size, 0)
    writeFileSync(setup.project.path('big.bin'), randomBytes(2_000_000))
    expect(await printed('cksum < big.bin')).toBe(
      setup.project.exec('sh', '-c', 'cksum < big.bin').trim(),
    )
    const before = received()
    await printed('echo changed')
    expect(received() - before).toBeLessThan(10_000)
  })

  test('runs in the same subfolder, however the line gets there', async () => {
    const commands = [
      `cd "${setup.project.dir}/sub dir" && make test`,
      'cd "sub dir"',
      'make test',
      'cd ..',
    ]
    const { results } = await session.prompt(
      'Test',
      commands.map(command => bash(command)),
    )
    for (const result of [results[0], results[2]])
      expect(result?.text).toMatch(/ran remotely.*\nsub dir$/)
  })

  test("touches neither the user's index and branches nor any remote of theirs", async () => {
    const state = () =>
      ['status --short', 'for-each-ref', 'count-objects'].map(args =>
        setup.project.git(...args.split(' ')),
      )
    setup.project.write('job.sh', 'echo untouched')
    const before = state()
    await printed('echo untouched')
    expect(state()).toEqual(before)
  })

  test('extends the PATH there', async () => {
    mkdirSync(`${setup.remote.home}/my tools`)
    writeFileSync(`${setup.remote.home}/my tools/special`, '#!/bin/sh\necho special', {
      mode: 0o755,
    })
    expect(await printed('special')).toBe('special')
  })

  test('cuts long output, and saves the rest', async () => {
    const text = await printed('seq 100000')
    expect(text).toMatch(/\n1\n2\n[^]*left out[^]*\n100000$/)
    expect(setup.project.read(/is in (\S+)\]/.exec(text)?.[1] ?? '')).toContain('\n50000\n')
  })

  test.each([
    ['an interrupt', undefined],
    ['a timeout', 2000],
  ])('%s stops the command and its children', async (_, timeout) => {
    const pidFile = `${setup.remote.home}/pid-${timeout}`
    setup.project.write('job.sh', `trap '' TERM; sleep 600 & echo $! > ${pidFile}; wait`)
    const turn = session.prompt('Test', [tool('Bash', { command: 'make test', timeout })])
    const pid = await session.until(
      () => setup.project.exists(pidFile) && Number(setup.project.read(pidFile)),
    )
    if (!timeout) await session.interrupt()
    const { results } = await turn
    expect(results.some(result => /^Exit code 124[^]*timed out/.test(result.text))).toBe(
      timeout !== undefined,
    )
    await session.until(() => !isAlive(pid))
    await session.until(
      () => session.statuses.at(-2)?.includes('running on mini') && !session.statuses.at(-1),
    )
    expect(await printed(WHERE)).toBe('ran there')
  })

  test("a second session waits, and leaves the first one's tree alone", async () => {
    const { project, remote } = setup
    const other = await startSession(setup)
    project.write({
      mine: 'first',
      'job.sh': 'touch ~/began; until [ -e ~/go ]; do sleep 0.05; done; cat mine',
    })
    const first = session.call(bash('make test'))
    await session.until(() => project.exists(`${remote.home}/began`))
    project.write('mine', 'second')
    const logins = remote.commands.length
    const second = other.call(bash('make test'))
    await session.until(() => remote.commands.length > logins)
    await other.project.run('ssh', 'mini', 'touch go')
    expect((await first).text).toMatch(/remotely.*\nfirst$/)
    expect((await second).text).toMatch(/remotely.*\nsecond$/)
  })

  test('breaks the lock of a run that was killed', async () => {
    symlinkSync(setup.project.exec('sh', '-c', 'echo $$').trim(), `${folder}/../.lock`)
    expect(await printed(WHERE)).toBe('ran there')
  })

  test("takes commands and a folder from the repository, but no host, and resets nothing of the user's there", async () => {
    const { project, remote } = setup
    project.write(`${remote.home}/work/project/draft.txt`, 'mine')
    project.write(
      CONFIG,
      '{ "host": "other", "folder": "~/work/project", "commands": ["sh job.sh"] }',
    )
    const { text } = await session.call(bash('sh job.sh'))
    expect(text).toContain(`on mini, in ${remote.home}/work/project/mini-offload/`)
    expect(text).toMatch(/"host" is ignored.*\nran there$/)
    expect(project.read(`${remote.home}/work/project/draft.txt`)).toBe('mine')
  })

  test.each([
    ['a broken settings file', 'make test', { [CONFIG]: '{\n"local": [' }, 'mini-offload.json:2'],
    ['a path outside the project', 'make test -I ../lib', {}, 'a path of this machine'],
    [
      'an ignored folder',
      '(cd out && make test)',
      { 'out/Makefile': 'test:\n\t@echo ran here' },
      'only ignored',
    ],
  ])('%s keeps the command here, and says so', async (_, command, files, reason) => {
    setup.project.write(files)
    const { text, news } = await session.call(bash(command))
    expect(text).toContain('ran here')
    expect(news).toMatch(new RegExp(`ran locally.*${reason}`))
  })

  test('a command in the background stays here, and says so', async () => {
    const { news } = await session.call(
      tool('Bash', { command: 'make test', run_in_background: true }),
    )
    expect(news).toMatch(/ran locally.*foreground/)
    await session.waitForRequest({ text: '<task-notification>' })
    await session.until(() => session.events.at(-1)?.type === 'result')
  })

  test('/mini off and an unanswered /mini ask keep it here', async () => {
    for (const mode of ['off', 'ask']) {
      expect(await session.command(`/mini ${mode}`)).toContain(`Mode ${mode}`)
      expect((await session.call(bash('make test'))).text).toBe('ran here')
    }
    await session.command('/mini always')
    expect(await session.command('/mini status')).toBe('Mode always: tests and builds run on mini.')
  })

  test('a lost connection is a failure, and a host that is down means a local run', async () => {
    const { project, remote } = setup
    project.write('job.sh', 'touch ~/cut; sleep 600')
    const cut = session.call(bash('make test'))
    await session.until(() => project.exists(`${remote.home}/cut`))
    remote.close()
    expect((await cut).text).toMatch(/^Exit code 255.*\n.*connection was lost/)

    project.write('job.sh', WHERE)
    const { text, news } = await session.call(bash('make test'))
    expect(text).toContain('ran here')
    expect(news).toMatch(/ran locally, not on mini: .*Connection refused/)
    expect(session.toasts.at(-1)).toContain('ran locally')
    session.assertCacheSafe()
  })
})

test("does nothing until the user sets a host, which a project's settings cannot do", async () => {
  const { project, remote } = await setUp()
  const pluginConfigs = {
    'mini-offload': { options: { host: 'mini' } },
    'mini-offload@inline': { options: { host: 'mini' } },
  }
  project.write({
    [CONFIG]: '{ "host": "mini" }',
    '.claude/settings.json': JSON.stringify({ pluginConfigs }),
  })
  const session = await startSession({ project, plugins: ['.'] })
  expect((await session.call(bash('make test'))).text).toBe('ran here')
  expect(await session.command('/mini')).toContain('No host is set')
  expect(remote.commands).toEqual([])
})

test('runs nothing that the rules deny or have not allowed, and no ssh that they deny', async () => {
  const setup = await setUp()
  const permissions = { allow: ['Bash(make test)'], deny: ['Bash(make check)', 'Bash(ssh:*)'] }
  const session = await startSession({
    ...setup,
    permissionMode: 'default',
    settings: { permissions },
  })
  const { results } = await session.prompt('Test', [
    bash('make check'),
    bash('make build'),
    bash('make test'),
  ])
  expect(results.map(result => result.isError)).toEqual([true, true, false])
  expect(results[2]?.news).toContain('the rule Bash(ssh:*) denies ssh')
  expect(setup.remote.commands).toEqual([])
})

test('never runs the main tree for a subagent that has a worktree of its own', async () => {
  const session = await startSession(await setUp())
  const isolated = agent('Test it', [
    bash('echo "echo from the worktree" > job.sh'),
    bash('make test'),
  ])
  await session.prompt('Go', [{ ...isolated, input: { ...isolated.input, isolation: 'worktree' } }])
  expect(session.model.results.find(({ input }) => input.command === 'make test')?.text).toMatch(
    /remotely.*\nfrom the worktree$/,
  )
})

test('takes no command out of the sandbox', async () => {
  const setup = await setUp()
  const session = await startSession({ ...setup, settings: { sandbox: { enabled: true } } })
  expect((await session.call(bash('make test'))).news).toMatch(/ran locally.*sandbox/)
  expect(setup.remote.commands).toEqual([])
})

test('works in auto mode, and not for a call that auto mode blocks', async () => {
  const setup = await setUp()
  const session = await startSession({ ...setup, permissionMode: 'auto' })
  expect((await session.call(bash('make test'))).text).toMatch(/ran there$/)
  session.model.always('classifier', '<block>yes</block><reason>Too risky</reason>')
  expect((await session.call(bash('make check'))).isError).toBe(true)
  expect(setup.remote.commands).toHaveLength(1)
})

test('asks where to run in ask mode', async () => {
  const terminal = await openTerminal(await setUp())
  await terminal.command('/mini ask')
  await terminal.waitFor('Mode ask')
  const turn = terminal.prompt('Run the tests', [bash('make test'), 'They pass on mini.'])
  await terminal.waitFor('Run "make test" on mini?')
  await terminal.picture('picture.png', { from: '/mini ask', to: 'Type something else' })
  await terminal.answer('On mini')
  expect((await turn).results[0]?.text).toMatch(/ran there$/)

  const again = terminal.prompt('Once more', [bash('make check')])
  await terminal.waitFor('Run "make check" on mini?')
  await terminal.answer('Type something else')
  await terminal.type('only the unit tests')
  await terminal.press('enter')
  expect((await again).results[0]?.text).toMatch(/not run.*only the unit tests/)
})

test('off, stored as a mode by an earlier release, holds until on; settings are found from a subfolder', async () => {
  const setup = await setUp()
  const source = `export function register(on) {
    on('session.start', async ($, e, next) => {
      await $.store.set('mini-offload.mode', { version: 1, data: 'off' })
      return next(e)
    })
  }`
  const old = await startSession({
    project: setup.project,
    plugins: [{ name: 'mini-offload', source }],
  })
  await old.prompt('Hello')
  await old.close()
  const session = await startSession({ ...setup, cwd: 'sub dir', subscription: 'team' })
  expect(await session.command('/mini')).toContain('Mode off')
  expect((await session.call(bash('make test'))).text).toBe('sub dir')
  expect(await session.command('/mini on')).toContain('Mode always')
  expect((await session.call(bash('make test'))).text).toContain('ran remotely')
  setup.project.write(CONFIG, '{ "never": ["^make"] }')
  expect((await session.call(bash('make test'))).text).toBe('sub dir')
})

test('a remotePath with commas is named with a right example', async () => {
  const options = { remotePath: '/opt/bin, ~/bin' }
  const session = await startSession({ plugins: [{ path: '.', options }] })
  expect(await session.command('/mini')).toContain('colons between, such as /opt/homebrew/bin:')
})
