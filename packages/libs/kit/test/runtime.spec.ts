import { globSync, readFileSync } from 'node:fs'

import { bash, createProject, openTerminal, read, startSession } from '@modyard/testing'
import { describe, expect, test } from 'vitest'

import { alpha, keeper, reload, suite } from './mods.js'

const files = { 'a.txt': 'a', 'sub/b.txt': 'b', '~/other/c.txt': 'c' }

describe.each([undefined, 'team'])('on a %s account', subscription => {
  test('kept values follow a reload, /clear and a resume', async () => {
    const project = createProject({ files, git: true })
    const options = { project, plugins: [keeper], subscription }
    const first = await startSession(options)
    const { id } = first
    await first.command('/keeper set one')
    await first.prompt('Hello')
    await reload(first)
    // Until a reloaded plugin has offered a command again, the host takes it for a prompt.
    await first.until(() => first.debugLog.match(/@inline session\.start settled/g)?.[1])
    expect(await first.command('/keeper get')).toBe('one,one,one')
    await first.clear()
    expect(await first.command('/keeper heard')).toBe('clear:none')
    expect(await first.command('/keeper get')).toBe('none,none,one')
    await first.close()
    const second = await startSession({ ...options, resume: id })
    expect(await second.command('/keeper get')).toBe('one,none,one')
  })

  test('turns and compactions are heard, in mid-turn too, and a smaller context alone is none', async () => {
    const session = await startSession({ files, plugins: [keeper], subscription })
    await session.prompt('One', [{ text: 'Large.', usage: { input: 50_000 } }])
    await session.prompt('Two')
    await session.compact()
    await session.prompt('Three')
    expect(await session.command('/keeper heard')).toBe('turn,turn,compaction,turn')
    await session.prompt('Four', [
      { calls: [bash('true')], usage: { input: 990_000 } },
      bash('true'),
    ])
    expect(await session.command('/keeper heard')).toBe('turn,compaction')
  })
})

test('a command is answered from the moment that the host offers it', async () => {
  const slow = {
    name: 'slow',
    source: `export function register(on) {
      on('command.register', {}, async ($, e, next) => {
        const result = await next(e)
        await $.ui.log('offered')
        await $.clock.sleep(1000)
        return result
      })
    }`,
  }
  const session = await startSession({ files, plugins: [keeper, slow] })
  await session.command('/keeper set one')
  await reload(session)
  await session.until(() => session.logs.filter(line => line.includes('offered')).length > 1)
  expect(await session.command('/keeper get')).toBe('one,one,one')
})

test('a rewind puts back what the transcript held', async () => {
  const terminal = await openTerminal({ files, plugins: [keeper], subscription: 'team' })
  for (const word of ['one', 'two']) {
    await terminal.prompt(`Before ${word}`)
    await terminal.command(`/keeper set ${word}`)
    await terminal.waitFor(`keeper: ${word}`)
    await terminal.prompt(`After ${word}`)
  }
  await terminal.rewind()
  await terminal.press('ctrl+u')
  await terminal.command('/keeper heard')
  expect(await terminal.waitFor('rewind:')).toContain('rewind:two')
})

test('a map costs the transcript a page for a change, and drops its oldest entries', async () => {
  const project = createProject({ files })
  const session = await startSession({ project, plugins: [keeper] })
  const transcript = () =>
    readFileSync(globSync(`${project.home}/.claude/projects/*/*.jsonl`)[0], 'utf8')
  await session.command('/keeper mark 1-5000')
  await session.prompt('One')
  await session.command('/keeper mark 5001-5001')
  await session.prompt('Two')
  await session.close()
  const last = transcript()
    .split('\n')
    .findLast(line => line.includes('file-5001.ts'))
  expect(last.length).toBeLessThan(4000)

  const resumed = await startSession({ project, plugins: [keeper], resume: session.id })
  const marks = JSON.parse((await resumed.command('/keeper marks')).replaceAll('\\', ''))
  expect(marks.length).toBeGreaterThan(2000)
  expect(marks).toEqual(marks.map((_, at) => 5002 - marks.length + at))
  expect(marks[0]).toBeGreaterThan(1)
})

test('a switch holds here or everywhere, from a subfolder or a worktree, in running sessions', async () => {
  const project = createProject({ files, git: true })
  project.git('worktree', 'add', '-b', 'topic', '../tree')
  const [top, sub, tree, other] = await Promise.all(
    ['.', 'sub', '~/tree', '~/other'].map(cwd => startSession({ project, cwd, plugins: [alpha] })),
  )
  const stopped = sessions =>
    Promise.all(sessions.map(async each => (await each.call(bash('echo not-alpha'))).isError))

  expect(await sub.command('/alpha off here')).toBe(
    'Off.\nThat is for this project. Elsewhere it is on.',
  )
  expect(await stopped([top, sub, tree, other])).toEqual([false, false, false, true])
  expect(await other.command('/alpha off')).toBe('Off.')
  expect(await tree.command('/alpha on here')).toContain('Elsewhere it is off.')
  expect(await stopped([top, other])).toEqual([true, false])
  await other.command('/alpha on everywhere')
  expect(await top.command('/alpha')).toBe('On.')
  expect(await top.command('/alpha off there')).toContain('Usage:')
})

test('a mod that is switched off hears no turn and sends no note', async () => {
  const session = await startSession({ files, plugins: [keeper] })
  await session.command('/keeper note first')
  expect((await session.prompt('One')).requests[0].news).toContain('HEED first')
  await session.command('/keeper note second')
  await session.command('/keeper off')
  expect((await session.prompt('Two')).requests[0].news).not.toContain('HEED')
  expect(await session.command('/keeper heard')).toBe('turn,off')
})

test('data follows a mod from a suite to a lone copy, and back', async () => {
  const project = createProject({ files })
  async function visit(plugins, resume, ...lines) {
    const session = await startSession({ project, plugins, resume })
    const replies = []
    for (const line of lines) replies.push(await session.command(line))
    await session.prompt('Hello')
    await session.close()
    return { id: session.id, replies }
  }
  const { id } = await visit(
    [suite],
    undefined,
    '/keeper set one',
    '/keeper mark 1-2',
    '/alpha off',
  )
  for (const { plugins, before, after } of [
    { plugins: [suite, keeper, alpha], before: 'one', after: 'two' },
    { plugins: [alpha, keeper, suite], before: 'two', after: 'three' },
    { plugins: [suite], before: 'three', after: 'four' },
  ]) {
    const { replies } = await visit(
      plugins,
      id,
      '/keeper get',
      '/keeper marks',
      '/alpha',
      `/keeper set ${after}`,
    )
    expect(replies).toEqual([`${before},none,${before}`, '[1,2]', 'Off.', after])
  }
})

test("a stranger's plugin of the same name switches nothing off", async () => {
  const stranger = { name: 'alpha', source: 'export function register() {}' }
  const session = await startSession({ files, plugins: [stranger, suite] })
  expect((await session.call(bash('echo not-alpha'))).text).toContain('alpha: use another word.')
})

test('a fault is shown once, and the harness sees it', async () => {
  const session = await startSession({
    files: { broken: 'x' },
    plugins: [keeper],
    allowFaults: true,
  })
  expect((await session.call(read('broken'))).isError).toBe(false)
  await session.call(read('broken'))
  await session.command(`/keeper set ${'x'.repeat(60)}`)
  await session.close()
  expect(session.logs).toEqual([
    expect.stringMatching(/Part of its work failed: .*the hook broke \(at tool\.call\)/),
    expect.stringContaining('"keeper.goal" is past its limit of 50 bytes'),
  ])
  expect(session.faults.join()).toContain('past its limit')
})

test('many messages to another plugin at once each get their own reply', async () => {
  const session = await startSession({ files, plugins: [keeper, alpha] })
  expect(await session.command('/keeper echo 70')).toBe([...Array(70).keys()].join(' '))
})

test('a store that cannot be written leaves a guard on, and says so once', async () => {
  const full = {
    name: 'full',
    source: `export function register(on) { on('store.set', {}, () => ({ deny: 'ENOSPC' })) }`,
  }
  const session = await startSession({ files, plugins: [full, suite], allowFaults: true })
  expect(await session.command('/alpha off')).toMatch(/failed.*ENOSPC/)
  expect((await session.call(bash('echo risky'))).text).toContain('alpha: do it the safe way.')
  expect(session.logs).toEqual([expect.stringContaining('ENOSPC')])
})

test('a store that cannot be read leaves a guard on, and says once how to mend it', async () => {
  const project = createProject({ files })
  const first = await startSession({ project, plugins: [suite] })
  await first.command('/alpha off')
  await first.close()
  project.write(globSync(`${project.home}/.claude/plugins/store/suite*`)[0], '{"alpha.on": {')
  const session = await startSession({ project, plugins: [suite], allowFaults: true })
  expect((await session.call(bash('echo not-alpha'))).text).toContain('alpha: use another word.')
  expect(session.logs).toEqual([expect.stringMatching(/suite.*\.json.*Mend that file/)])
})

test('a file that a Read rule denies may not be quoted', async () => {
  const settings = { permissions: { deny: ['Read(./sub/**)'] } }
  const session = await startSession({ files, plugins: [keeper], settings })
  expect(await session.command(`/keeper quote ${session.project.path('sub/b.txt')}`)).toBe('false')
  expect(await session.command(`/keeper quote ${session.project.path('a.txt')}`)).toBe('true')
})
