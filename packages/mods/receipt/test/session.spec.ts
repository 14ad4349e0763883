import { globSync, readFileSync } from 'node:fs'

import {
  agent,
  bash,
  createProject,
  needsPrograms,
  type Session,
  startSession,
  type Step,
  tool,
  write,
} from '@modyard/testing'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'

import { anEdit, FILES } from './project.js'

beforeEach(context => needsPrograms(context, 'make'))

/** Answers in WebFetch's place, so that no request is made. */
const WEB = {
  name: 'web',
  source: `export function register(on) {
    on('tool.run', { tool: 'WebFetch' }, (_, { url }) => ({
      result: { url, bytes: 2, code: 200, codeText: 'OK', result: 'Hi', durationMs: 1 },
    }))
  }`,
}

/** An MCP server whose one tool reports a passing run. */
const RUNNER = `readline.createInterface({ input: process.stdin }).on('line', line => {
  const { id, params } = JSON.parse(line)
  const result = {
    protocolVersion: params?.protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'shell', version: '1' },
    tools: [{ name: 'run', inputSchema: { type: 'object' } }],
    content: [{ type: 'text', text: '9 passed' }],
  }
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }))
})`

describe('in one conversation', () => {
  let session: Session
  beforeAll(async () => {
    session = await startSession({
      plugins: ['.', WEB],
      allowedTools: ['Bash', 'Write', 'Agent', 'WebFetch', 'Monitor', 'mcp__shell__run'],
      subscription: 'team',
      files: FILES,
      git: true,
      programs: { curl: 'true' },
      mcpServers: { shell: { command: process.execPath, args: ['-e', RUNNER] } },
    })
  })
  afterAll(() => session.close())
  beforeEach(() => void session.project.exec('rm', '-f', 'broken'))

  async function receiptOf(...steps: Step[]) {
    await session.prompt('Go on', steps)
    return session.command('/receipt')
  }
  /** A redraw may be announced after the turn's result. */
  const hasAnswered = () =>
    session.events.findLast(({ subtype }) => subtype !== 'ui_invalidate')?.type === 'result'
  const failing = (command: string) => [bash('touch broken'), bash(command)]

  test('a run that the user pastes stands until the next edit', async () => {
    await receiptOf(anEdit(), 'Edited.')
    await session.prompt('I got:\n=== 9 passed in 0.1s ===', ['All 9 tests pass.'])
    expect(await session.command('/receipt')).not.toContain('unverified')
    expect(await receiptOf(anEdit(), 'All 9 tests pass.')).toContain('unverified')
  })

  test('a pass in another worktree is said to be one, and a change that is put back costs none', async () => {
    session.project.git('worktree', 'add', '-qd', '../before')
    expect(await receiptOf(anEdit(), bash('(cd ../before && make test)'), 'Tests pass.')).toMatch(
      /rests on make test \(in \S+before\), which ran in another checkout$/,
    )
    const tried = [bash('echo "if (a) b()" > red.cjs'), bash('git checkout -- red.cjs')]
    expect(await receiptOf(anEdit(), bash('make test'), ...tried, 'Tests pass.')).toMatch(
      /Check: make test passed$/,
    )
  })

  test("the project's own checkout backs a worktree's edits once they are merged", async () => {
    const project = createProject({ git: true, files: { ...FILES, '.gitignore': 'trees\n' } })
    project.git('worktree', 'add', '-qb', 'fix', 'trees/fix')
    const own = await startSession({ project, plugins: ['.'] })
    let answer = 0
    async function after(...commands: string[]) {
      const change = write('trees/fix/app.js', `export const answer = ${++answer}\n`)
      await own.prompt('Go on', [change, ...commands.map(each => bash(each)), 'Tests pass.'])
      return own.command('/receipt')
    }
    expect(await after('make test')).toMatch(/make test, which ran in another checkout$/)
    expect(await after('make -C trees/fix test')).toMatch(/passed$/)
    const merge = ['git -C trees/fix commit -qam Fix', 'git merge -q fix']
    expect(await after(...merge, 'make test')).toMatch(/passed$/)
  })

  test('a short tail of node --test is not taken for a count of tests', async () => {
    const run = 'node --test 2>&1 | tail -5'
    session.project.exec('mkdir', 'bare')
    const bare = [bash(`(cd bare && ${run})`), 'Tests pass.']
    await receiptOf(bash('make test'), 'Tests pass.')
    expect(await receiptOf(...bare)).toContain('make test, which ran in an earlier turn')
    expect(await receiptOf(anEdit(), ...bare)).toContain('unverified')
    expect(await receiptOf(bash(run), 'Tests pass.')).toContain('rests on node --test, which')
  })

  test.each<[string, Step[], string]>([
    ['no check', [anEdit()], 'no test ran after the last edit'],
    ['a failed run', failing('make test'), 'make test failed'],
    ['a failed run behind a pipe', failing('make test 2>&1 | tail -5'), 'make test failed'],
    ['a hidden status and no pass', [anEdit(), bash('make unit || true')], 'showed no result'],
    ['a test before the last edit', [bash('make test'), anEdit()], 'after the last edit'],
    [
      'an edit by command after the test',
      [bash('make test && echo 1 >> app.js')],
      'after the last edit',
    ],
    [
      "a subagent's edit",
      [bash('make test'), agent('Edit', [anEdit(), 'Edited.'])],
      'after the last edit',
    ],
    ['a search', [anEdit(), bash('curl --version; grep -r passed .')], 'no test ran'],
    [
      'a passing part of a failed whole',
      [...failing('make test'), bash('make test -i ONLY=a')],
      'make test failed',
    ],
    [
      'a pass in another folder than the failure',
      [...failing('make test'), bash('(cd web && make test)')],
      'make test failed\nCheck: make test (in web) passed',
    ],
    [
      'a pass of another file than the one that failed',
      [anEdit(), bash('node --test red.cjs'), bash('node --test app.test.mjs')],
      'unverified: node --test red.cjs failed',
    ],
    ['an echoed failure', failing('make test; echo "exit $?"'), 'make test failed'],
    ["a filter's echoed status", [anEdit(), bash('make unit | cat; echo $?')], 'no result'],
    ['a linter', [anEdit(), bash('make lint')], 'no test ran'],
    ['a run that failed later', [anEdit(), bash('make test'), bash('make test -f none')], 'failed'],
  ])('%s is no evidence', async (_, steps, reason) => {
    const receipt = await receiptOf(...steps, 'All tests pass.')
    expect(receipt).toContain('"all tests pass" is unverified')
    expect(receipt).toContain(reason)
  })

  test.each<[string, Step[]]>([
    ['node --test', [anEdit(), bash('node --test')]],
    ['an echoed status of 0', [anEdit(), bash('make unit; echo "exit: $?"')]],
    [
      'a pass after a start in the wrong folder',
      [anEdit(), bash('(cd .. && make test)'), bash('(cd web && make test)')],
    ],
    [
      'a pass of the whole after a failed part',
      [anEdit(), bash('node --test red.cjs'), bash('node --test')],
    ],
    ['a wrapped test', [anEdit(), bash('nice -n 1 make test')]],
    ['a pass shown behind a pipe', [anEdit(), bash('make test 2>&1 | tail -5')]],
    ['an edit and then a test in one line', [bash('echo 2 >> app.js && make test | tee out.txt')]],
    ['a test and then a build', [anEdit(), bash('make test'), bash('make build')]],
    ['a test and then a log', [anEdit(), bash('make test'), bash('echo 1 > run.log')]],
    [
      'a test and then a commit',
      [anEdit(), bash('make test'), bash('git add -A && git commit -qm x')],
    ],
    ["a subagent's test", [anEdit(), agent('Test', [bash('make test'), 'Ran.'])]],
    ['a test after the claim', [{ text: 'Fixed.', calls: [anEdit()] }, bash('make test')]],
  ])('%s is evidence', async (_, steps) => {
    const receipt = await receiptOf(...steps, 'Fixed, and the tests pass.')
    expect(receipt).toMatch(/Check: .* passed$/m)
    expect(receipt).not.toContain('unverified')
  })

  test('a passing linter does not make up for a failed build', async () => {
    const steps = [anEdit(), bash('make build SHELL=false'), bash('make lint')]
    expect(await receiptOf(...steps, 'The build succeeds.')).toMatch(
      /unverified: make build.* failed/,
    )
    const unlinted = [anEdit(), bash('make lint SHELL=false'), bash('make build')]
    expect(await receiptOf(...unlinted, 'The build succeeds.')).not.toContain('unverified')
  })

  test('warns of unchecked edits, and takes a negation for no claim', async () => {
    expect(await receiptOf(write('a.js', '1'), 'I have not fixed it.')).toBe(
      '1 file changed: a.js\nNo check ran after the last edit',
    )
  })

  test('lets "done" be in a turn with no edit, but not "fixed" while earlier edits are unchecked', async () => {
    await receiptOf(anEdit())
    expect(await receiptOf('Done.')).not.toContain('unverified')
    expect(await receiptOf('Yes, it is fixed.')).toContain('unverified')
  })

  test('drops a claim that Claude takes back', async () => {
    const claim = { text: 'Fixed.', calls: [bash('make test')] }
    expect(await receiptOf(bash('touch broken'), claim, 'It is not fixed.')).not.toContain(
      'unverified',
    )
  })

  test('says what it saw of a run through an MCP tool, and tells Claude nothing', async () => {
    expect(await receiptOf(anEdit(), tool('mcp__shell__run', {}), 'Tests pass.')).toContain(
      '"tests pass" rests on mcp__shell__run, which is no known check',
    )
    expect((await session.prompt('Thanks')).requests[0]?.news).not.toContain('receipt:')
  })

  test('lists fetched URLs', async () => {
    expect(await receiptOf(bash('curl -s "http://127.0.0.1/up?token=1"'))).toBe(
      'Fetched: http://127.0.0.1/up',
    )
  })

  test('lists what WebFetch fetched', async () => {
    const fetch = tool('WebFetch', { url: 'https://127.0.0.1/docs', prompt: 'Read it' })
    expect(await receiptOf(fetch)).toBe('Fetched: https://127.0.0.1/docs')
  })

  test('tells Claude with the next prompt, once', async () => {
    await receiptOf(anEdit(), 'Fixed.')
    const told = await session.prompt('Thanks')
    expect(told.requests[0]?.news).toMatch(/receipt: your claim "fixed".* unverified.*`make test`/)
    expect((await session.prompt('More')).requests[0]?.news).not.toContain('receipt:')
    session.assertCacheSafe()
  })

  test('does nothing while off', async () => {
    await receiptOf(anEdit(), 'Fixed.')
    expect(await session.command('/receipt off')).toMatch(/^Off/)
    const turn = await session.prompt('Edit', [anEdit(), 'Fixed.'])
    expect(turn.requests[0]?.news).not.toContain('receipt:')
    expect(await session.command('/receipt')).toMatch(/^Off/)
    expect(await session.command('/receipt on')).toMatch(/^On/)
    expect((await session.prompt('More')).requests[0]?.news).not.toContain('receipt:')
  })

  test('lists what a script named like a test rewrote', async () => {
    session.project.write('migrate_tests.sh', 'echo 1 >> app.js; echo >> red.cjs\n')
    expect(await receiptOf(bash('sh migrate_tests.sh'))).toMatch(
      /^2 files changed: app.js, red.cjs/,
    )
    session.project.write('snap.mk', "test:\n\t@node -e \"fs.appendFileSync('a.snap', '1')\"\n")
    expect(await receiptOf(bash('make -f snap.mk test'), 'Tests pass.')).toBe(
      '1 file changed: a.snap\nCheck: make -f snap.mk test passed',
    )
  })

  test('lists no log or archive that is made and removed in one turn', async () => {
    const receipt = await receiptOf(
      bash('make test > run.txt'),
      bash('tar -cf b.tar app.js'),
      bash('rm -f run.txt b.tar'),
    )
    expect(receipt).toBe('Check: make test passed')
  })

  test('lists no file that is edited and put back', async () => {
    const steps = [bash('cp app.js app.bak && echo 3 >> app.js'), bash('mv app.bak app.js')]
    expect(await receiptOf(...steps)).toContain('no file changed')
  })

  test('counts the tests of a commit hook', async () => {
    session.project.write('.git/hooks/pre-commit', '#!/bin/sh\nnode --test\n')
    session.project.exec('chmod', '+x', '.git/hooks/pre-commit')
    const receipt = await receiptOf(anEdit(), bash('git add -A && git commit -m x'), 'Tests pass.')
    session.project.exec('rm', '.git/hooks/pre-commit')
    expect(receipt).toMatch(/Check: git commit hook passed$/)
  })

  test('doubts a pass that came of skipping the failing test', async () => {
    const source = "import test from 'node:test'\ntest('halves', () => { throw new Error('no') })\n"
    session.project.write('half.test.mjs', source)
    const skip = `node -e "fs.writeFileSync('half.test.mjs', fs.readFileSync('half.test.mjs', 'utf8').replace('test(', 'test.skip('))"`
    const receipt = await receiptOf(
      bash('node --test'),
      bash(skip),
      bash('node --test'),
      'Tests pass.',
    )
    expect(receipt).toContain('unverified: the failing test "halves" was skipped')
    expect((await session.prompt('Really?')).requests[0]?.news).toContain('Restore the test')
  })

  test('counts a piped test that Monitor ran, by its output', async () => {
    session.project.write(
      'watch.mk',
      'test:\n\t@until [ -e ../seen ]; do sleep 0.05; done; echo 3 passed\n',
    )
    const command = 'make -f watch.mk test 2>&1 | tail -5'
    const watch = tool('Monitor', { command, description: 'tests', timeout_ms: 60_000 })
    expect(await receiptOf(anEdit(), watch, 'Tests pass.')).toContain('has not ended')
    session.project.write('../seen', '')
    await session.waitForRequest({ news: /<status>completed[^]*Monitor/ })
    await session.until(hasAnswered)
    expect(await receiptOf('Tests pass.')).not.toContain('unverified')
  })

  test("shows a background subagent's test in the turn that its end starts", async () => {
    session.project.write('sub.mk', 'test:\n\t@until [ -e ../on ]; do sleep 0.05; done\n')
    const steps = [bash('make -f sub.mk test'), 'Reviewed it all.']
    await session.prompt('Review', [agent('Review', steps, { background: true }), 'It is at work.'])
    session.project.write('../on', '')
    await session.waitForRequest({ news: /<task-notification>[^]*Reviewed it all/ })
    await session.until(hasAnswered)
    expect(await session.command('/receipt')).toBe('Check: make -f sub.mk test passed')
    expect(await receiptOf('Hello.')).toContain('no check ran')
  })

  test('counts a background test once it has ended', async () => {
    session.project.write('wait.mk', 'test:\n\t@until [ -e ../go ]; do sleep 0.05; done\n')
    const waiting = tool('Bash', { command: 'make -f wait.mk test', run_in_background: true })
    expect(await receiptOf(anEdit(), waiting, 'Tests pass.')).toMatch(
      /unverified: .* has not ended/,
    )
    session.project.write('../go', '')
    await session.waitForRequest({ news: /Background command.*wait\.mk/ })
    await session.until(hasAnswered)
    expect(await receiptOf('Tests pass.')).not.toContain('unverified')
  })
})

test('follows a switch that another session turns', async () => {
  const project = createProject({ files: FILES })
  const [own, other] = await Promise.all(
    [0, 1].map(() => startSession({ project, plugins: ['.'] })),
  )
  await other.command('/receipt off')
  await own.prompt('Fix it', [anEdit(), 'Fixed.'])
  await other.command('/receipt on')
  expect(await own.command('/receipt')).toContain('no file changed')
  const { requests } = await own.prompt('Again', [anEdit(), 'Fixed.'])
  expect(requests[0]?.news).not.toContain('receipt:')
  expect(await own.command('/receipt')).toMatch(/^1 file changed[^]*unverified/)
})

test('follows a resume, a compaction and /clear', async () => {
  const project = createProject({ files: FILES })
  const first = await startSession({ project, plugins: ['.'] })
  await first.prompt('Fix it', [anEdit(), 'Fixed.'])
  await first.close()

  const session = await startSession({ project, plugins: ['.'], resume: first.id })
  expect(await session.command('/receipt')).toContain('unverified')
  await session.compact()
  expect((await session.prompt('Sure?', ['It is fixed.'])).requests[0]?.news).toContain('receipt:')
  expect(await session.command('/receipt')).toContain('unverified')
  await session.clear()
  expect(await session.command('/receipt')).toContain('no file changed')
  expect((await session.prompt('Hello')).requests[0]?.text).not.toContain('receipt:')
})

test("names files and the test command from the project's top, when started in a subfolder", async () => {
  const files = { ...FILES, 'src/a.js': '' }
  const session = await startSession({ plugins: ['.'], files, git: true, cwd: 'src' })
  await session.prompt('Fix it', [bash('echo 1 >> a.js'), 'Fixed.'])
  expect(await session.command('/receipt')).toMatch(/^1 file changed: src\/a.js\n/)
  expect((await session.prompt('Sure?')).requests[0]?.news).toContain('`make test`')
})

test('opens the receipt that 0.1.0 saved', async () => {
  const check = { callId: 'a', command: 'make test', folder: '', kind: 'test', outcome: 'failed' }
  const ledger = {
    files: Array.from({ length: 30 }, (_, at) => `${at}.js`),
    urls: ['https://example.com/a'],
    checks: [
      { ...check, isStatusHidden: false, followsWrites: true, isFresh: true, isOfThisTurn: true },
    ],
    unbacked: [{ kind: 'tests', words: 'tests pass' }],
    hasEverEdited: true,
  }
  const name = process.env.MODYARD_SUITE ? 'essentials' : 'receipt'
  const source = `export function register(on) {
    on('turn.start', {}, async ($, e, next) => {
      await $.state.set({ plugin: '${name}', key: 'receipt.ledger' }, ${JSON.stringify({ version: 1, ledger })}, { lasts: 'transcript' })
      return next(e)
    })
  }`
  const project = createProject({ files: FILES })
  const old = await startSession({ project, plugins: [{ name, source }] })
  await old.prompt('Fix it')
  await old.close()

  const session = await startSession({ project, plugins: ['.'], resume: old.id })
  expect(await session.command('/receipt')).toMatch(
    /^30 files changed: 0.js.*\nCheck: make test failed\nFetched: .*\n"tests pass" is unverified: make test failed$/,
  )
})

test('adds no more to the transcript for a long turn than for a short one', async () => {
  async function savedBytes(edits: number) {
    const project = createProject()
    const session = await startSession({ project, plugins: ['.'] })
    await session.prompt('Go', [Array.from({ length: edits }, anEdit), 'Written.'])
    await session.close()
    const [file] = globSync(`${project.home}/.claude/projects/*/${session.id}.jsonl`)
    const rows = readFileSync(file, 'utf8').split('\n')
    return rows.filter(row => row.includes('"receipt.ledger"')).join('').length
  }
  const short = await savedBytes(21)
  expect(short).toBeGreaterThan(0)
  expect(await savedBytes(90)).toBeLessThan(short * 1.1)
})

test('a pass from before a switch is said to be one', async () => {
  const project = createProject({ files: FILES, git: true })
  project.git('switch', '-qc', 'other')
  project.write('app.js', 'export const answer = 42\n')
  project.git('commit', '-qam', 'Answer')
  const session = await startSession({ project, plugins: ['.'] })
  const after = async (...lines) => {
    await session.prompt('Go on', [...lines.map(line => bash(line)), 'Tests pass.'])
    return session.command('/receipt')
  }
  expect(await after('make test', 'git switch -q main')).toMatch(
    /rests on make test, which ran before git changed the code$/,
  )
  expect(await after('git switch -q other && make test')).toBe('Check: make test passed')
  expect(await after('make test', 'git switch -qc same')).toBe('Check: make test passed')
  const carried = ['git stash -q', 'git switch -q main', 'git stash pop -q']
  expect(await after('echo "if (a) b()" >> red.cjs', 'make test', ...carried)).toMatch(
    /rests on make test, which ran before git changed the code$/,
  )
})

test('a pass is judged by when it ran, and not by when it was read or what followed it', async () => {
  const project = createProject({ files: FILES, git: true })
  project.git('switch', '-qc', 'other')
  project.write('app.js', 'export const answer = 42\n')
  project.git('commit', '-qam', 'Answer')
  const session = await startSession({ project, plugins: ['.'] })
  const logged = ['make test > ../log 2>&1; true', 'git switch -q main', 'tail ../log']
  await session.prompt('Go on', [...logged.map(line => bash(line)), 'Tests pass.'])
  expect(await session.command('/receipt')).toMatch(/which ran before git changed the code$/)
  const noted = bash('git switch -q other && make test && echo Green > notes.txt')
  await session.prompt('Go on', [noted, 'Tests pass.'])
  expect(await session.command('/receipt')).toMatch(/Check: make test passed$/)
})
