import { globSync, statSync, symlinkSync } from 'node:fs'

import {
  agent,
  bash,
  createProject,
  edit,
  hold,
  openTerminal,
  read,
  startSession,
  write,
} from '@modyard/testing'
import { expect, test } from 'vitest'

const plugins = ['.']
/** In a suite the pane waits to be asked for, and the duel is off. */
const isInSuite = Boolean(process.env.MODYARD_SUITE)
const filesAt = (...paths) => Object.fromEntries(paths.map(path => [path, 'old\n']))
const markedIn = text =>
  text
    .split('\n')
    .filter(line => line.endsWith(' ●'))
    .map(line => line.slice(0, -2).trim())
const BAND = {
  name: 'band',
  source: `export function register(on) {
    on('ui.render', { component: 'AbovePrompt' }, ($, e) => $.ui.resolve(e).Text({ children: ['Another band'] }))
  }`,
}

test('a file is marked when any tool changed it, and only then', async () => {
  const files = {
    ...filesAt('docs/Guide.md', 'docs/other.md', 'failed.txt', 'dirty.txt', 'gone.txt', 'same.txt'),
    '.gitignore': '*.log\n',
  }
  const project = createProject({ files, git: true })
  project.write('dirty.txt', "the user's\n")
  symlinkSync('docs', project.path('linked'))
  const session = await startSession({ project, plugins })
  await session.prompt('Go', [
    read('failed.txt'),
    edit('failed.txt', 'absent', 'x'),
    bash('sed -i.bak s/absent/x/ same.txt && rm same.txt.bak'),
    bash(`node -e "fs.writeFileSync('docs/' + 'Guide.md', 'new')"`),
    bash('rm gone.txt; echo x > build.log; echo x > ../outside.txt'),
    write('scratch.txt', 'x'),
    bash('rm scratch.txt'),
    agent('Write it', [write('sub.txt', 'x')]),
  ])
  await session.command('/files open linked')
  const tree = await session.command('/files open "docs"')
  expect(markedIn(tree)).toEqual([
    '▾ docs',
    'Guide.md',
    '▾ linked',
    'Guide.md',
    'build.log',
    'sub.txt',
  ])
  expect(tree).toMatch(/\n4 changed$/)
  expect(await session.command('/files open nowhere')).toContain('nowhere is no folder')
  await session.close()

  const resumed = await startSession({ project, plugins, resume: session.id })
  expect(markedIn(await resumed.command('/files'))).toEqual([
    '▸ docs',
    '▸ linked',
    'build.log',
    'sub.txt',
  ])
  await resumed.clear()
  expect(await resumed.command('/files')).toMatch(/\nNo changes$/)
})

test('of two names that differ in case, only the changed one is marked', async context => {
  const project = createProject({ files: filesAt('README.md') })
  if (project.exists('Readme.md')) context.skip('needs a file system that tells case apart')
  project.write('Readme.md', 'old\n')
  const session = await startSession({ project, plugins })
  await session.call(bash('echo new >> Readme.md'))
  expect(markedIn(await session.command('/files'))).toEqual(['Readme.md'])
})

test("what git ignores is left out by each repository's own rules, and so are the usual folders", async () => {
  const usual = ['node_modules', '__pycache__', '.venv', 'venv', '.next'].map(
    name => `app/${name}/x`,
  )
  const project = createProject({
    files: { ...filesAt(...usual, 'app/kept.log', 'app/dist/kept.js'), '~/next-door/x': '' },
    git: true,
  })
  project.write({
    '.gitignore': '\uFEFF*.log\r\n!wanted.log\r\ndist/\r\nbuild/\r\n',
    '.git/info/exclude': 'private\n',
    'app/inner/.gitignore': 'own.txt\n',
    ...filesAt(
      'app/a.log',
      'app/wanted.log',
      'app/dist/x.js',
      'app/build/x.js',
      'app/private',
      'app/new/é.log',
      'app/new/n.txt',
      'app/inner/own.txt',
      'app/inner/i.log',
    ),
  })
  project.git('init', '--quiet', 'app/inner')
  const session = await startSession({ project, plugins, cwd: 'app' })
  for (const folder of ['dist', 'new', 'inner']) await session.command(`/files open ${folder}`)
  const names = text =>
    text
      .split('\n')
      .slice(1, -1)
      .map(line => line.trim())
  const inApp = [
    '▾ dist',
    'kept.js',
    '▾ inner',
    '.gitignore',
    'i.log',
    '▾ new',
    'n.txt',
    'kept.log',
    'wanted.log',
  ]
  expect(names(await session.command('/files list'))).toEqual(inApp)

  await session.command('/files up')
  expect(names(await session.command('/files up'))).toEqual(
    expect.arrayContaining(['▸ next-door', '▾ project', '▾ app here', ...inApp]),
  )
  expect(await session.command('/files list')).not.toMatch(/a\.log|build|private/)
  expect(await session.command('/files list')).toMatch(/\nNo changes · 2 up from app$/)
  expect((await session.call(bash('pwd'))).text).toContain(project.path('app'))
})

test('a crowded folder stops at 1,500 rows, and says so', async () => {
  const many = Array.from(
    { length: 2000 },
    (_, at) => `a-name-long-enough-to-crowd-its-folder-${at}`,
  )
  const session = await startSession({ plugins, files: filesAt('z/x', ...many) })
  const lines = (await session.command('/files')).split('\n')
  expect(lines).toHaveLength(1503)
  expect([lines[1], lines[1500].trim(), lines[1501]]).toEqual([
    '▸ z',
    many[1498],
    'Stopped at 1,500 rows',
  ])
})

test.skipIf(isInSuite)(
  'a drawing that cuts the reading of a folder short spoils nothing',
  async () => {
    const many = Array.from({ length: 1000 }, (_, at) => `big/${'long-'.repeat(12)}${at}`)
    const files = { ...filesAt(...many, 'hidden.log'), '.gitignore': '*.log\n' }
    const terminal = await openTerminal({ plugins, files, git: true, columns: 144 })
    // The click draws twice: for the folder, and for the keyboard.
    await terminal.click('▸ big')
    expect(await terminal.waitFor(/long-long|unreadable/)).toMatch(/long-long[^]*↓ 9\d\d more/)
    await terminal.press('c')
    expect(await terminal.waitFor('▸ big')).not.toContain('hidden.log')
  },
)

const APP = filesAt(
  'README.md',
  'package.json',
  'docs/guide.md',
  'docs/limits.md',
  'src/index.ts',
  'src/router.ts',
  'test/router.spec.ts',
)

test.skipIf(isInSuite)(
  'a wide terminal gets the sidebar by itself, and a narrow one a strip on request',
  async () => {
    const options = { background: '#20202c', coverFrame: false }
    const terminal = await openTerminal({
      plugins: [{ path: '.', options }, BAND],
      files: APP,
      git: true,
      columns: 143,
    })
    await terminal.waitFor('Another band')
    expect(terminal.text).not.toContain('▸ src')
    await terminal.resize(144, 24)
    await terminal.click('▸ src')
    await terminal.waitFor(/router\.ts[^]*esc/)
    await terminal.press('u')
    await terminal.waitFor('project here')
    await terminal.press('h')
    await terminal.waitForAbsence('project here')
    expect(terminal.cell('router.ts').background).toBe('#20202c')
    expect(terminal.text).toContain('│╭─')
    const dim = terminal.cell('▾ src').color
    await terminal.call(bash('echo new > src/limit.ts'))
    await terminal.waitFor(/limit\.ts ●[^]*● 1 changed/)
    expect(terminal.cell('▾ src').color).toBe(terminal.cell(/limit\.ts ●/).color)
    expect(terminal.cell('▾ src').color).not.toBe(dim)
    expect(terminal.cell('▸ docs').color).toBe(dim)

    await terminal.call(write('draft.ts', 'x'))
    await terminal.waitFor(/draft\.ts ●[^]*● 2 changed/)
    await terminal.rewind('Restore code and conversation')
    await terminal.waitFor(/limit\.ts ●[^]*● 1 changed/)
    await terminal.waitForAbsence('draft.ts')
    await terminal.press('ctrl+u')

    await terminal.resize(80, 24)
    await terminal.waitForAbsence('▸ docs')
    await terminal.command('/files')
    await terminal.waitFor(/▸ docs[^]*● 1 changed[^]*Another band/)
    await terminal.press('tab', 'enter')
    await terminal.waitFor('guide.md')
    await terminal.press('n')
    await terminal.waitFor('README.md')
    await terminal.press('c')
    await terminal.waitFor('▸ src')
    terminal.project.write('by-hand.txt', '')
    await terminal.press('r')
    await terminal.waitFor('by-hand.txt')
    await terminal.press('u')
    await terminal.waitFor('▾ project here')
    await terminal.press('h')
    await terminal.waitForAbsence('here')
    await terminal.command('/files')
    await terminal.waitForAbsence('▸ docs')
  },
)

test.skipIf(isInSuite)('the duel meditates, and fences once Claude works', async () => {
  const terminal = await openTerminal({
    plugins,
    files: APP,
    git: true,
    columns: 144,
    rows: 28,
    debug: false,
  })
  await terminal.click('▸ src')
  await terminal.waitFor('<_>')
  await terminal.hover({ row: 12, column: 0 })
  expect(terminal.text).toContain(' ╭─')

  const held = hold()
  const turn = terminal.prompt('Rate-limit the public API', [
    write('src/limit.ts', 'export const perMinute = 60\n'),
    bash('echo "60 a minute" >> README.md'),
    held,
  ])
  await terminal.waitFor(/● 2 changed/)
  await terminal.waitFor('<|\\_/')
  await terminal.picture('picture.png')
  held.release()
  await turn
})

test('a change adds little to the transcript, and a moved file counts under its new name', async () => {
  const project = createProject({ git: true, files: filesAt('old.txt') })
  const session = await startSession({ project, plugins, subscription: 'team' })
  await session.call(bash('mkdir many; for n in $(seq 600); do echo > many/file-$n.txt; done'))
  await session.close()
  const transcript = () => statSync(globSync(project.path('~/.claude/projects/*/*.jsonl'))[0]).size
  const resumed = await startSession({ project, plugins, resume: session.id })
  await resumed.prompt('Hello')
  const before = transcript()
  await resumed.call(bash('mv old.txt new.txt'))
  const tree = await resumed.command('/files')
  expect([markedIn(tree), tree.split('\n').at(-1)]).toEqual([['▸ many', 'new.txt'], '602 changed'])
  await resumed.close()
  // The marks alone take 30 kB, and the host's own rows for a turn about 10.
  expect(transcript() - before).toBeLessThan(25_000)
})
