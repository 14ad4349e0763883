import { readFileSync, rmSync } from 'node:fs'

import { agent, apiError, bash, createProject, startSession, write } from '@modyard/testing'
import { expect, test } from 'vitest'

import { KERNEL, plugins } from './fixture.js'

const timesIn = (request, text) => request.text.split(text).length - 1
const LONG = `I will keep one shared timer for all workers. ${'More detail. '.repeat(30)}`

test('on a Team account the kernel is in every request: from a subfolder, in subagents, after compaction and /clear', async () => {
  const files = { '.claude/KERNEL.md': KERNEL, 'a/b/c': '' }
  const session = await startSession({
    plugins,
    git: true,
    files,
    cwd: 'a/b',
    subscription: 'team',
  })
  await session.prompt('Go', [agent('Build'), agent('Look', [], { type: 'Explore' })])
  await session.compact()
  await session.prompt('On')
  await session.clear()
  await session.prompt('Anew')
  expect(session.requests.map(request => timesIn(request, 'R1: no global clock'))).toEqual(
    Array(8).fill(1),
  )
  expect(session.requests[0].text).toContain(
    'Check each part of your work against it; elsewhere take the usual answer',
  )
})

test('a kernel of one rule adds at most 402 bytes', async () => {
  const files = {
    'KERNEL.md': '- R1: no global clock | tells: Date.now() | instead: compare version vectors\n',
  }
  const project = createProject({ files })
  const bytesWith = async plugins =>
    (await (await startSession({ project, plugins })).prompt('Hello')).requests[0].bytes
  expect((await bytesWith(plugins)) - (await bytesWith([]))).toBeLessThanOrEqual(402)
})

test('a change reaches the next turn and its subagents once, and the cache stays whole', async () => {
  const project = createProject({ files: { 'KERNEL.md': KERNEL } })
  const session = await startSession({ plugins, project })
  await session.prompt('One')
  project.write('KERNEL.md', '- R9: no queue | tells: queue')
  const two = await session.prompt('Two', [agent('Build'), write('a.js', 'queue')])
  expect(two.requests.map(request => timesIn(request, 'R9: no queue | tells'))).toEqual([
    1, 1, 1, 1,
  ])
  expect(two.results.at(-1).text).toContain('R9')
  const three = await session.prompt('Three', [agent('More')])
  expect(three.requests.map(request => timesIn(request, 'R9: no queue | tells'))).toEqual([1, 1, 1])
  session.assertCacheSafe()
  await session.close()

  const same = await startSession({ plugins, project, resume: session.id })
  expect((await same.prompt('Four')).requests[0].news).not.toContain('kernel')
  await same.close()
  rmSync(project.path('KERNEL.md'))
  const gone = await startSession({ plugins, project, resume: session.id })
  expect((await gone.prompt('Five')).requests[0].news).toContain('no kernel now')
})

test.each([
  ['max', 1],
  ['team', 0],
])(
  'on a %s account a change outlives a compaction in mid-turn, also in a subagent',
  async (subscription, atOnce) => {
    const session = await startSession({ plugins, subscription, files: { 'KERNEL.md': KERNEL } })
    await session.prompt('One')
    session.project.write('KERNEL.md', '- R9: no queue')
    const overflow = [
      bash('true'),
      bash('true'),
      { calls: [bash('true')], usage: { input: 995_000 } },
      bash('true'),
    ]
    const { requests } = await session.prompt('Two', [
      agent('Build', [...overflow, 'Built.']),
      ...overflow,
    ])
    expect(session.requestsOf('compaction')).toHaveLength(2)
    expect(requests.map(request => timesIn(request, 'R9: no queue'))).toEqual([
      1,
      1,
      1,
      1,
      1,
      atOnce,
      1,
      1,
      1,
      1,
      1,
      1,
      1,
    ])
  },
)

test('on a Team account it outlives a compaction that comes with a prompt', async () => {
  const session = await startSession({
    plugins,
    subscription: 'team',
    files: { 'KERNEL.md': KERNEL },
  })
  await session.prompt('One', [bash('true'), bash('true')])
  await session.prompt('Two', [{ text: 'Full.', usage: { input: 995_000 } }])
  const { requests } = await session.prompt('Three', [bash('true')])
  expect(session.requestsOf('compaction')).toHaveLength(1)
  expect(requests.map(request => timesIn(request, 'R1: no global clock'))).toEqual([1, 1, 1])
})

test('a project without a kernel adds nothing, until init and add make one', async () => {
  const session = await startSession({ plugins, git: true, files: { '~/KERNEL.md': KERNEL } })
  expect((await session.prompt(' Hi', [LONG])).requests[0].text).not.toMatch(/KERNEL|# kernel/)
  expect(await session.command('/kernel')).toContain('has no KERNEL.md')
  expect(await session.command('/kernel init')).toContain('Made')
  expect(await session.command('/kernel init')).toContain('left as it is')
  expect(await session.command('/kernel add x | tells: /(/')).toContain('is not checked')
  expect(
    await session.command('/kernel add no locks | tells: mutex | instead: messages'),
  ).toContain('Added R1')
  expect(await session.command('/kernel mode loud')).toContain('Usage')
  expect(session.requests).toHaveLength(1)
  expect(timesIn((await session.prompt('Go')).requests[0], 'R1: no locks')).toBe(1)
  const later = await session.prompt('On', [agent('Build')])
  await session.compact()
  const requests = [...later.requests, ...(await session.prompt('Last', [agent('Build')])).requests]
  expect(requests.map(request => timesIn(request, 'R1: no locks'))).toEqual(Array(6).fill(1))
})

test('a file saved on Windows is read, reported on and added to in place', async () => {
  const head = '\uFEFF+ **R1**: no locks\r\n  | tells: mutex\r\n'
  const tail = '+ R5: x | tels: y\r\n\r\n## Later\r\n\r\nText\r\n'
  const session = await startSession({ plugins, files: { 'KERNEL.md': head + tail } })
  expect((await session.call(write('a.js', 'mutex'))).isError).toBe(true)
  expect(session.logs.join()).toContain('KERNEL.md line 3: a part of it is neither')
  await session.command('/kernel add no clock | tells: tick')
  expect(session.project.read('KERNEL.md')).toBe(
    head + tail.replace('\r\n', '\r\n+ R6: no clock | tells: tick\r\n'),
  )
  expect(await session.command('/kernel')).toMatch(
    /3 refusals, 2 tells, mode ask[^]*mutex · the whole word[^]*No tells[^]*line 3:[^]*R1 refused · a\.js:1/,
  )

  session.project.write('KERNEL.md', 'x'.repeat(50_001))
  expect(await session.command('/kernel reload')).toContain('the limit is 50000')
  session.project.write('KERNEL.md', Buffer.from(head, 'utf16le'))
  expect(await session.command('/kernel reload')).toBe('KERNEL.md: 1 refusal, 1 tell')
})

test('a kernel that cannot be read leaves the last good one in force, also in a later session', async () => {
  const project = createProject({
    files: { 'kernel.md': KERNEL, '~/os/kernel.md': '- Boots fast\n' },
  })
  const first = await startSession({ plugins, project })
  await first.prompt('One')
  project.write('kernel.md', Buffer.from('- R1: no café', 'latin1'))
  for (const session of [first, await startSession({ plugins, project })]) {
    const { requests, results } = await session.prompt('Two', [write('a.js', 'mutex')])
    expect([timesIn(requests[0], 'R2: no shared lock'), results[0].isError]).toEqual([1, true])
    expect(requests[0].text).not.toContain('no longer apply')
    expect(session.logs.join()).toMatch(/is not UTF-8[^]*last good text stays in force/)
  }
  expect(
    await (await startSession({ plugins, project, cwd: '~/os' })).command('/kernel'),
  ).toContain('has no KERNEL.md')
})

test('a kernel.md that was never readable is named', async () => {
  const files = { 'kernel.md': Buffer.from('- R1: no café | tells: mutex', 'latin1') }
  const session = await startSession({ plugins, files })
  expect(await session.command('/kernel')).toContain('kernel.md:1 is not UTF-8')
})

test('a kernel in UTF-16 that a script changed is restored byte for byte', async () => {
  const bytes = Buffer.from(`\uFEFF${KERNEL}`, 'utf16le')
  const files = { 'KERNEL.md': bytes, '~/name': 'KERNEL.md', 'gen.sh': 'echo > "$(cat ~/name)"' }
  const session = await startSession({ plugins, files, git: true })
  expect((await session.call(bash('sh gen.sh'))).news).toContain('was left as it is')
  await session.command('/kernel restore')
  expect(readFileSync(session.project.path('KERNEL.md'))).toEqual(bytes)
})

test('off means off, and a kernel that a Read rule denies holds without being shown', async () => {
  const settings = { permissions: { deny: ['Read(./KERNEL.md)'] } }
  const session = await startSession({ plugins, settings, files: { 'KERNEL.md': KERNEL } })
  expect((await session.call(write('a.js', 'mutex'))).isError).toBe(true)
  expect(session.requests.at(-1).text).not.toContain('shared lock')
  await session.command('/kernel off')
  expect((await session.call(write('a.js', 'mutex'))).isError).toBe(false)
})

test('an edit is judged by the kernel as it is, also one saved, outranked or deleted in mid-turn', async () => {
  const project = createProject({ files: { 'sub/a.js': '' }, git: true })
  const session = await startSession({ project, plugins: ['.'], cwd: 'sub' })
  const saving = (path, word) => () => {
    project.write(path, `- R1: no ${word} | tells: ${word}\n`)
    return write(`sub/${word}.js`, word)
  }
  const { results } = await session.prompt('Go', [
    saving('.claude/KERNEL.md', 'first'),
    saving('.claude/KERNEL.md', 'changed'),
    saving('KERNEL.md', 'beside'),
    saving('sub/KERNEL.md', 'nearer'),
    write('sub/outranked.js', 'beside'),
    () => (project.exec('rm', 'sub/KERNEL.md'), write('sub/back.js', 'beside')),
  ])
  expect(results.map(result => result.isError)).toEqual([true, true, true, true, false, true])
})

test('a mode lasts, and stays in its project', async () => {
  const project = createProject({
    files: { 'KERNEL.md': KERNEL, 'sub/a': '', '~/other/KERNEL.md': KERNEL },
    git: true,
  })
  const modeIn = async cwd => (await startSession({ plugins, project, cwd })).command('/kernel')
  await (await startSession({ plugins, project })).command('/kernel mode block')
  project.git('worktree', 'add', '--quiet', '--detach', '../linked')
  expect(await modeIn('~/linked/sub')).toContain('mode block')
  expect(await modeIn('~/other')).toContain('mode ask')
})

test('Haiku reads long answers only, and its hit goes with the next prompt', async () => {
  const session = await startSession({ plugins, files: { 'KERNEL.md': KERNEL } })
  session.model.next({ kind: 'side', model: 'haiku' }, apiError(), 'R1: one shared timer')
  await session.prompt('Short', ['Yes.'])
  await session.prompt('Long', [LONG])
  await session.waitForRequest('side')
  await session.prompt('Long again', [LONG])
  await expect.poll(() => session.command('/kernel log'), { timeout: 30_000 }).toContain('R1 drift')
  expect(session.requestsOf('side')).toHaveLength(2)
  expect((await session.prompt('Next')).requests[0].news).toContain(
    '"one shared timer"\n  R1: no global clock',
  )
})

test('check audits the conversation on its cached prefix, and semanticCheck can be off', async () => {
  const quiet = [{ path: '.', options: { semanticCheck: false } }]
  const session = await startSession({ plugins: quiet, files: { 'KERNEL.md': KERNEL } })
  expect(await session.command('/kernel check')).toContain('no conversation')
  await session.prompt('Plan', [LONG])
  session.model.next('fork', 'R1: the shared timer')
  expect(await session.command('/kernel check')).toBe('R1: the shared timer')
  expect(session.requests.map(request => request.kind)).toEqual(['main', 'fork'])
  expect(session.requests[1].text).toContain(session.requests[0].system)
})
