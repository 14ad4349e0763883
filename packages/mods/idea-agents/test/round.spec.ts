import { readdirSync, symlinkSync } from 'node:fs'

import { agent, bash, createProject, edit, read, startSession, tool, write } from '@modyard/testing'
import { expect, test } from 'vitest'

const plugins = ['.']
const GUIDE = "A gate's bar is set before the ideas and never moves"
const timesIn = (request, text) => request.text.split(text).length - 1
const newRun = async (session, topic) =>
  /Made (.*)\/ with/.exec(await session.command(`/ideas new ${topic}`))[1]

test('a whole round runs in the session that installs the agents, on a Team account', async () => {
  const project = createProject({ git: true, files: { 'app.js': 'code' } })
  const session = await startSession({ plugins, project, subscription: 'team' })
  expect((await session.prompt('Hello')).requests[0].text).not.toContain('trogg')
  await session.command('/ideas install')
  const run = await newRun(session, 'Slow search')
  expect(run).toMatch(/^ideas\/\d{4}-\d\d-\d\d-01-slow-search$/)
  expect(session.project.read(`${run}/README.md`)).toMatch(
    /# Slow search[^]*## Question[^]*## Read order[^]*## Outcome[^]*## Decisions/,
  )
  expect(await session.command('/ideas')).toContain('· 0-data')
  session.project.write(`${run}/0-data.md`, '# Data\nA search takes 2 s.')

  const part = (type, from, to) =>
    agent(`${type} in ${run}`, [read(`${run}/${from}`), write(`${run}/${to}`, `note of ${type}`)], {
      type,
    })
  const { requests, results } = await session.prompt('Run the round', [
    [
      part('trogg-skip', 'README.md', 'trogg-skip.md'),
      part('trogg-borrow', 'README.md', 'trogg-borrow.md'),
    ],
    [
      part('premise-breaker', 'trogg-skip.md', '1-premises.md'),
      part('field-crosser', 'trogg-borrow.md', '2-fields.md'),
    ],
    part('trogg-poke', '1-premises.md', 'trogg-poke.md'),
    part('idea-sizer', 'trogg-poke.md', '3-sizing.md'),
    write(`${run}/4-result.md`, 'Try P2.'),
  ])
  expect(results.filter(result => result.isError)).toEqual([])
  expect(readdirSync(session.project.path(run))).toHaveLength(9)
  expect(timesIn(requests.at(-1), GUIDE)).toBe(1)
  expect(requests[0].news).toContain(session.project.path(run))

  const of = type => session.requestsOf({ kind: 'subagent', text: `${type} in ${run}` }).at(-1)
  expect(of('trogg-poke')).toMatchObject({
    model: expect.stringContaining('haiku'),
    system: expect.stringContaining('dumbest quick try'),
  })
  expect(of('idea-sizer')).toMatchObject({
    model: requests[0].model,
    text: expect.stringContaining('note of trogg-poke'),
  })
  expect(await session.command('/ideas')).toMatch(
    /trogg-poke\nLatest run: .*\n✓ 0-data.*✓ 4-result/,
  )
  session.assertCacheSafe()

  await session.compact()
  expect(timesIn((await session.prompt('On')).requests[0], GUIDE)).toBe(1)
  await session.clear()
  expect(timesIn((await session.prompt('Anew')).requests[0], GUIDE)).toBe(1)
  await session.close()
  const resumed = await startSession({ plugins, project, resume: session.id })
  expect(timesIn((await resumed.prompt('Back')).requests[0], GUIDE)).toBe(1)
  await resumed.command('/ideas off')
  await resumed.clear()
  expect(timesIn((await resumed.prompt('Anew')).requests[0], GUIDE)).toBe(0)
})

test("an idea agent writes only inside its run's folder, and others write anywhere", async () => {
  const session = await startSession({
    plugins,
    git: true,
    files: { 'src/app.js': 'code' },
    programs: { gh: '' },
  })
  const { project } = session
  await session.command('/ideas install')
  async function refusals(task, steps, type = 'premise-breaker') {
    const { results } = await session.prompt('Go', [agent(task, steps, { type })])
    return results
      .filter(result => result.tool !== 'Agent')
      .map(result => result.text.includes('idea-agents: '))
  }
  expect(await refusals('No run yet', [write('ideas/a.md', '')])).toEqual([true])

  const [first, second] = [await newRun(session, 'one'), await newRun(session, 'one more')]
  symlinkSync('../../src', project.path(`${first}/out`))
  symlinkSync('../../src/new.js', project.path(`${first}/dangling`))
  project.commit()
  const denied = [
    write('src/new.js', ''),
    edit('src/app.js', 'code', 'idea'),
    write(`${first}/../../src/new.js`, ''),
    write(`${first}/out/new.js`, ''),
    write(`${first}/dangling`, ''),
    write(`${first}-2/a.md`, ''),
    write(`${second}/a.md`, ''),
    bash('sed -i s/code/idea/ src/app.js'),
    bash(`node -e "require('fs').writeFileSync('src/new.js', '')"`),
    bash('git commit --allow-empty -m idea'),
    bash('gh api -X PUT repos/a/b/contents/a -f message=idea'),
  ]
  const allowed = [
    read('src/app.js'),
    bash('gh api repos/a/b/contents/a'),
    bash('grep -rn code src | wc -l; git log --oneline'),
    write(`${first}/notes/a.md`, 'x'),
  ]
  expect(await refusals(`Work in ${first}.`, [...allowed, ...denied])).toEqual([
    ...allowed.map(() => false),
    ...denied.map(() => true),
  ])
  expect(project.git('status', '--short')).toBe(`?? ${first}/notes/`)

  expect(
    await refusals(
      'Unnamed',
      [write(`${first}/b.md`, ''), write(`${second}/b.md`, '')],
      'trogg-skip',
    ),
  ).toEqual([true, false])
  expect(
    await refusals('Build', [write('src/new.js', ''), bash('touch a')], 'general-purpose'),
  ).toEqual([false, false])
  expect((await session.call(write('src/main.js', ''))).isError).toBe(false)
})

test('an agent that was given more tools is held all the same, with those that it starts', async () => {
  const session = await startSession({
    plugins,
    files: {
      '.claude/agents/mine/sizer.md': '---\nname: idea-sizer\ndescription: Mine\n---\nMine',
      'ideas/2020-01-01-01-a/README.md': '',
    },
    mcpServers: {
      files: { command: process.execPath, args: [`${import.meta.dirname}/fixtures/server.mjs`] },
    },
  })
  const steps = [
    tool('mcp__files__look'),
    tool('mcp__files__save'),
    agent('Do it for me', [write('app.js', '')]),
  ]
  const { results } = await session.prompt('Go', [agent('Size', steps, { type: 'idea-sizer' })])
  const textOf = name => results.find(result => result.tool === name).text
  expect(textOf('mcp__files__look')).toBe('done')
  expect(textOf('mcp__files__save')).toContain('idea-agents: ')
  expect(textOf('Write')).toContain('writes only inside')

  const asAgent = await startSession({
    plugins,
    project: session.project,
    args: ['--agent', 'idea-sizer'],
  })
  expect((await asAgent.call(write('app.js', ''))).text).toContain('writes only inside')
})

test('install adds only what is missing, and tailor starts a turn', async () => {
  const files = {
    '.claude/agents/breaker.md':
      '\uFEFF---\r\nname: premise-breaker\r\ndescription: Mine\r\n---\r\n',
    '.claude/agents/idea-sizer.md': 'my notes',
    'sub/a': '',
  }
  const session = await startSession({ plugins, git: true, files, cwd: 'sub' })
  expect(await session.command('/ideas')).toMatch(
    /Installed: premise-breaker\nMissing: field-crosser/,
  )
  expect(await session.command('/ideas install')).toMatch(
    /: field-crosser, trogg-skip, trogg-borrow, trogg-poke\.[^]*idea-sizer\.md is something else/,
  )
  expect(session.project.git('diff')).toBe('')
  await session.command('/ideas tailor')
  const request = await session.waitForRequest({
    news: 'Write a change only when the user tells you to',
  })
  expect(request.news).toContain('.claude/agents/breaker.md')
  expect(timesIn(request, GUIDE)).toBe(1)
})

test('one topic twice in a day makes runs 01 and 02, also from two sessions at once', async () => {
  const project = createProject({ files: { '.claude/agents/ideas/.keep': '' } })
  const sessions = await Promise.all([
    startSession({ plugins, project }),
    startSession({ plugins, project }),
  ])
  const runs = await Promise.all(sessions.map(session => newRun(session, '搜索')))
  expect(
    runs.map(run => run.replace(/\d{4}-\d\d-\d\d/, 'D')).toSorted((a, b) => a.localeCompare(b)),
  ).toEqual(['.claude/agents/ideas/D-01-搜索', '.claude/agents/ideas/D-02-搜索'])
  project.write({ [`${runs[0]}/0-data.md`]: 'measured', 'research/ideas/.keep': '' })
  expect(await newRun(sessions[0], '搜索')).toMatch(/^research\/ideas\/.*-03-搜索$/)
  expect(project.read(`${runs[0]}/0-data.md`)).toBe('measured')
  expect(await sessions[0].command('/ideas tailor')).toContain('not installed')
})
