import { symlinkSync } from 'node:fs'

import { agent, bash, edit, read, tool, write } from '@modyard/testing'
import { expect, test } from 'vitest'

import { startProbe } from './probe.js'

const notebook = JSON.stringify({
  cells: [{ id: 'a', cell_type: 'code', source: 'x = 1', metadata: {}, outputs: [] }],
  metadata: {},
  nbformat: 4,
  nbformat_minor: 5,
})

test('reports the exact bytes before and after each editing tool', async () => {
  const files = { 'a.txt': 'one\n', 'crlf.txt': '\uFEFFone\r\ntwo\r\n', 'n.ipynb': notebook }
  const { session, project, changesOf, reportsOf } = await startProbe({ files })

  expect(await changesOf(write('new/b.txt', 'b\n'))).toEqual({ 'new/b.txt': ['absent', 'b\n'] })
  expect(await changesOf(read('crlf.txt'), edit('crlf.txt', 'two', '2'))).toEqual({
    'crlf.txt': ['\uFEFFone\r\ntwo\r\n', '\uFEFFone\r\n2\r\n'],
  })
  const cell = tool('NotebookEdit', {
    notebook_path: project.path('n.ipynb'),
    cell_id: 'a',
    new_source: 'x = 2',
  })
  expect(await changesOf(read('n.ipynb'), cell)).toEqual({
    'n.ipynb': [notebook, expect.stringContaining('x = 2')],
  })
  expect(
    await changesOf(read('a.txt'), edit('a.txt', 'missing', 'x'), write('a.txt', 'one\n')),
  ).toEqual({})

  symlinkSync('new', project.path('alias'))
  expect(await changesOf(write('alias/c.txt', 'c'))).toEqual({ 'new/c.txt': ['absent', 'c'] })

  const [report] = await reportsOf(agent('Write it', [write('sub.txt', 's'), 'Done.']))
  expect(report.call.agentId).toBeTypeOf('string')
  expect(report.changes).toMatchObject([{ path: 'sub.txt', kind: 'created', author: 'claude' }])

  expect((await session.call(write('noted.txt', 'n'))).news).toContain('A note.')
  expect((await session.call(bash('echo m > noted.txt; false'))).news).toContain('A note.')
  session.assertCacheSafe()
})

test("counts a formatter hook's work as part of the edit", async () => {
  const hooks = [{ type: 'command', command: 'echo formatted >> a.txt' }]
  const { changesOf } = await startProbe({
    settings: { hooks: { PostToolUse: [{ matcher: 'Write', hooks }] } },
  })
  expect(await changesOf(write('a.txt', 'a\n'))).toEqual({ 'a.txt': ['absent', 'a\nformatted\n'] })
})

test("leaves out what is saved between a guard's read and an edit that was held up", async () => {
  const hooks = [{ type: 'command', command: 'sleep 0.1; echo saved >> a.txt' }]
  const { changesOf } = await startProbe({
    files: { 'a.txt': 'a\n' },
    settings: { hooks: { PreToolUse: [{ matcher: 'Edit', hooks }] } },
  })
  expect(await changesOf(read('a.txt'), edit('a.txt', 'a\n', 'b\n'))).toEqual({
    'a.txt': ['a\nsaved\n', 'b\nsaved\n'],
  })
})

test('gives paths without contents, and runs git only for a script', async () => {
  const files = { 'a.js': 'a\n', 'b.js': 'b\n', 'gen.sh': 'echo 1 >> b.js\n' }
  const { session, project, changesOf, take } = await startProbe({
    wants: 'paths',
    files,
    git: true,
  })
  const git = project.exec('sh', '-c', 'command -v git').trim()
  await changesOf(bash('sh gen.sh'))
  project.stub('git', `exec ${git} "$@"`)
  const ours = () =>
    project
      .calls('git')
      .filter(args => args.includes('--porcelain=v2') || args.includes('cat-file'))

  expect(await changesOf(bash('cat a.js | wc -l'), bash('((i > 3))'))).toEqual({})
  expect(await changesOf(read('a.js'), edit('a.js', 'a', 'x'), write('c.js', 'c'))).toEqual({
    'a.js': ['unknown', 'unknown'],
    'c.js': ['unknown', 'unknown'],
  })
  expect(await changesOf(write('c.js', 'c'), edit('a.js', 'missing', 'y'))).toEqual({})
  expect(Object.keys(await changesOf(bash('perl -pi -e s/x/y/ *.js')))).toEqual(['a.js'])
  expect(ours()).toEqual([])

  await session.call(bash('sh gen.sh'))
  const { reports } = await take()
  expect(reports[0].changes).toMatchObject([
    { path: 'b.js', kind: 'modified', before: { kind: 'unknown' } },
  ])
  expect(ours()).toHaveLength(2)
})

test('shows a follower that throws as a fault', async () => {
  const { session } = await startProbe({ allowFaults: true })
  await session.call(write('fatal.txt', 'f'))
  await session.close()
  expect(session.faults.join()).toContain('It broke')
})
