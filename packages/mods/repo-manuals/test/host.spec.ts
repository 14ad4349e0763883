import { symlinkSync } from 'node:fs'

import {
  agent,
  bash,
  createProject,
  openTerminal,
  read,
  startSession,
  tool,
  write,
} from '@modyard/testing'
import { expect, test } from 'vitest'

/** Each manual in these tests is marked by a word such as `M_ROOT`. */
function marks(text) {
  return text.match(/\bM_[A-Z\d]+/g)?.map(mark => mark.slice(2)) ?? []
}

function repository(folder, files) {
  const all = { '.git/HEAD': 'ref: refs/heads/main\n', 'a.txt': 'a', ...files }
  return Object.fromEntries(Object.entries(all).map(([path, text]) => [`${folder}/${path}`, text]))
}

async function brought(session, call) {
  return marks((await session.call(call)).news)
}

test('each manual comes once, from the root down, with the rules that match', async () => {
  const session = await startSession({
    plugins: ['.'],
    addDirs: ['~/code'],
    settings: { claudeMdExcludes: ['**/vendor/CLAUDE.md'] },
    files: {
      'own.txt': 'a',
      '~/code/CLAUDE.md': 'M_ABOVE',
      '~/code/loose/CLAUDE.md': 'M_LOOSE',
      ...repository('~/code/api', {
        'CLAUDE.md': '\uFEFFM_ROOT\r\n',
        '.claude/CLAUDE.md': 'M_HIDDEN',
        'CLAUDE.local.md': 'M_LOCAL',
        'AGENTS.md': 'M_UNUSED',
        '.claude/rules/all.md': 'M_ALWAYS',
        '.claude/rules/db/sql.md':
          '\uFEFF---\r\npaths:\r\n  - "src/**/*.{sql,ddl}"\r\n---\r\nM_SQL',
        '.claude/rules/broken.md': 'M_BROKEN\0',
        'src/agents.md': 'M_SRC',
        'src/a.ts': 'a',
        'docs/CLAUDE.md': 'M_DOCS',
        'vendor/CLAUDE.md': 'M_VENDOR',
      }),
      ...repository('~/code/私の repo', { 'AGENTS.md': 'M_SPACED' }),
      ...repository('~/code/web', { 'CLAUDE.md': 'M_WEB', 'ui/CLAUDE.md': 'M_UI' }),
      ...repository('~/code/big', {
        'CLAUDE.md': `${'A line of the manual.\n'.repeat(4000)}M_END`,
      }),
      ...repository('~/code/notes', { 'CLAUDE.md': 'M_DESK', 'knowledge/raw/a.md': 'a' }),
    },
  })
  const at = path => session.project.path(`~/code/${path}`)
  expect(await session.command('/manuals')).toBe('Nothing is attached yet.')
  expect(await brought(session, read('own.txt'))).toEqual([])
  expect(
    await brought(session, bash('ls ../code/loose ../code/notes/a.txt # ../code/web')),
  ).toEqual([])

  const both = await session.prompt('Look', [[read(at('api/src/a.ts')), read(at('api/a.txt'))]])
  expect(marks(both.requests[1].news).sort()).toEqual(['ALWAYS', 'HIDDEN', 'LOCAL', 'ROOT', 'SRC'])
  expect(session.logs.join()).toContain('broken.md is left out: ')
  expect(await brought(session, write(at('api/src/new/x.sql'), 'x'))).toEqual(['SQL'])
  session.project.write(at('api/.claude/rules/later.md'), '---\npaths: b.txt\n---\nM_LATER')
  expect(await brought(session, read(at('api/a.txt')))).toEqual([])
  session.project.write(at('api/.claude/rules/later.md'), '---\npaths: "*.txt"\n---\nM_LATER')
  expect(await brought(session, read(at('api/a.txt')))).toEqual(['LATER'])
  expect(await brought(session, bash('ls ~/code/api/vendor'))).toEqual([])
  expect((await session.call(read(at('api/docs/CLAUDE.md')))).news).not.toContain(
    'Instructions from',
  )
  expect(await brought(session, bash('D=~/code; git -C "$D/私の repo" log; exit 1'))).toEqual([
    'SPACED',
  ])
  expect(await brought(session, bash('cd ../code/web'))).toEqual(['WEB'])
  expect(await brought(session, bash('ls ui'))).toEqual(['UI'])
  expect(await brought(session, read(at('big/a.txt')))).toEqual(['END'])
  expect(await session.command('/manuals')).toContain(`  ${at('api/.claude/rules/db/sql.md')}`)
  session.assertCacheSafe()
})

test('searches, PowerShell and inline scripts are touches too', async () => {
  const names = ['grep', 'glob', 'pattern', 'shell', 'script']
  const session = await startSession({
    plugins: ['.'],
    addDirs: ['~/code'],
    args: ['--tools', 'Bash,Grep,Glob,PowerShell'],
    env: { CLAUDE_CODE_USE_POWERSHELL_TOOL: '1' },
    programs: { pwsh: 'true' },
    files: Object.assign(
      {},
      ...names.map(name =>
        repository(`~/code/${name}`, { 'CLAUDE.md': `M_${name.toUpperCase()}` }),
      ),
    ),
  })
  const code = session.project.path('~/code')
  const { requests } = await session.prompt('Look', [
    tool('Grep', { pattern: 'a', path: '../code/grep' }),
    tool('Glob', { pattern: `${code}/glob/**/*.txt` }),
    tool('Glob', { pattern: 'pattern/*.txt', path: code }),
    tool('PowerShell', { command: `Get-Content ${code}/shell/a.txt` }),
    bash(`cat <<'EOF'\nprint(open("${code}/script/a.txt").read())\nEOF`),
  ])
  expect(requests.slice(1).map(request => marks(request.news))).toEqual(
    names.map(name => [name.toUpperCase()]),
  )
})

test("imports are the host's own, and never leave the granted folders or pass a deny rule", async () => {
  const files = {
    'CLAUDE.md':
      'M_ROOT @docs/1.md `@no.md` @my\\ file.md#top @../out.md @link.md\n\n```\n@no.md\n```\n\n    @no.md\n\n<!-- M_COMMENT @no.md -->\n',
    '.claude/CLAUDE.md': 'M_HIDDEN',
    'CLAUDE.local.md': 'M_LOCAL',
    'sub/CLAUDE.local.md': '@denied.md @to-denied.md',
    'sub/denied.md': 'M_DENIED',
    ...Object.fromEntries(
      [1, 2, 3, 4, 5].map(nth => [`docs/${nth}.md`, `M_${nth} @${nth + 1}.md @../CLAUDE.md`]),
    ),
    'my file.md': 'M_SPACED',
    'no.md': 'M_CODE',
  }
  const project = createProject({
    files: { ...repository('~/api', { ...files, 'sub/a': '' }), '~/out.md': 'M_OUT' },
  })
  for (const link of ['link.md', 'sub/CLAUDE.md'])
    symlinkSync(project.path('~/out.md'), project.path(`~/api/${link}`))
  symlinkSync(project.path('~/api'), project.path('~/alias'))
  symlinkSync('denied.md', project.path('~/api/sub/to-denied.md'))
  const settings = {
    permissions: {
      additionalDirectories: [project.path('~/alias')],
      deny: ['Read(~/api/sub/denied.md)'],
    },
  }
  const [granted, inside] = await Promise.all([
    startSession({ project, plugins: ['.'], settings }),
    startSession({ project, cwd: '~/api' }),
  ])
  const right = ['ROOT', '1', '2', '3', '4', 'SPACED', 'HIDDEN', 'LOCAL']
  expect(await brought(granted, bash('cat ~/alias/sub/a'))).toEqual(right)
  expect(
    marks((await inside.prompt('Hello')).requests[0].text).filter(mark => mark !== 'OUT'),
  ).toEqual(right)
  expect(granted.logs.join()).toContain('out.md is left out, as it is outside the folders')
})

test('a manual comes again after compaction and /clear, to each subagent, and not after a resume', async () => {
  const project = createProject({ files: repository('~/api', { 'CLAUDE.md': 'M_ROOT' }) })
  const options = { project, plugins: ['.'], addDirs: ['~/api'] }
  const look = () => bash('cat ~/api/a.txt')
  const session = await startSession(options)
  expect(await brought(session, look())).toEqual(['ROOT'])
  await session.prompt('Delegate', [
    agent('One', [look(), look(), 'Done.']),
    agent('Two', [look(), 'Done.']),
  ])
  await session.until(
    () => session.model.results.filter(result => result.tool === 'Bash').length === 4,
  )
  expect(
    session.model.results
      .filter(result => result.tool === 'Bash')
      .flatMap(result => marks(result.news)),
  ).toHaveLength(3)
  const filling = { calls: [look()], usage: { input: 990_000 } }
  const long = await session.prompt('Delegate', [
    agent('Long', [look(), look(), filling, look(), 'Done.']),
    look(),
  ])
  const afterwards = session.requests.slice(
    session.requests.findIndex(({ kind }) => kind === 'compaction'),
  )
  expect(
    afterwards.filter(({ kind }) => kind === 'subagent').map(({ news }) => marks(news)),
  ).toEqual([[], ['ROOT']])
  expect(marks(long.requests.at(-1).news)).toEqual([])
  await session.compact()
  expect([await brought(session, look()), await brought(session, look())]).toEqual([['ROOT'], []])
  await session.clear()
  expect(await session.command('/manuals')).toBe('Nothing is attached yet.')
  expect(await brought(session, look())).toEqual(['ROOT'])
  await session.close()
  const resumed = await startSession({ ...options, resume: session.id })
  expect(await brought(resumed, look())).toEqual([])
  expect(await resumed.command('/manuals')).toContain('api/CLAUDE.md')
})

test.each(['pro', 'team'])(
  'nothing that the host loads is sent again, on a %s account',
  async subscription => {
    const session = await startSession({
      subscription,
      plugins: ['.'],
      cwd: '~/mono/app',
      addDirs: ['~/mono', '~/api', '~/other/part'],
      env: { CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: '1' },
      files: {
        ...repository('~/mono', {
          'CLAUDE.md': 'M_MONO',
          '.claude/rules/lib.md': '---\npaths: lib/**\n---\nM_RULE',
          'app/in/CLAUDE.md': 'M_NESTED',
          'app/in/a.txt': 'a',
          'lib/CLAUDE.md': 'M_LIB',
          'lib/a.txt': 'a',
        }),
        ...repository('~/api', {
          'CLAUDE.md': 'M_API',
          '.claude/rules/src.md': '---\npaths: src/**\n---\nM_APIRULE',
          'src/CLAUDE.md': 'M_SRC',
          'src/a.txt': 'a',
        }),
        ...repository('~/other', {
          'CLAUDE.md': 'M_UNGRANTED',
          'part/in/CLAUDE.md': 'M_PART',
          'part/in/a.txt': 'a',
        }),
      },
    })
    const shown = await session.prompt('Look', [bash('ls ../lib/a.txt'), bash('cat ../lib/a.txt')])
    expect(shown.requests.slice(1).map(request => marks(request.news))).toEqual([['LIB'], ['RULE']])
    const folders = ['mono/app/in', 'mono/lib', 'api/src', 'other/part/in']
    const { requests } = await session.prompt('Look', [
      ...folders.map(folder => read(session.project.path(`~/${folder}/a.txt`))),
      bash('ls ~/mono/lib'),
    ])
    expect(marks(requests.at(-1).text).sort()).toEqual([
      'API',
      'APIRULE',
      'LIB',
      'MONO',
      'NESTED',
      'RULE',
      'SRC',
    ])
  },
)

test('a folder from /add-dir counts, and a dim row names what the turn attached', async () => {
  const terminal = await openTerminal({
    plugins: ['.'],
    files: repository('~/api', {
      'CLAUDE.md': 'M_ROOT',
      'src/AGENTS.md': 'M_SRC',
      'src/routes.ts': 'a',
    }),
  })
  await terminal.command('/add-dir ../api')
  await terminal.waitFor('Yes, add it')
  await terminal.until(async () => {
    if (terminal.text.includes('❯ No,')) await terminal.press('down')
    return terminal.text.includes('❯ Yes,')
  })
  await terminal.press('enter')
  await terminal.answer('Yes, for this session')
  await terminal.waitFor('Added')
  await terminal.prompt('What routes does the API have?', [
    read(terminal.project.path('~/api/src/routes.ts')),
    'It has one.',
  ])
  await terminal.waitFor('📎 2 manuals: api/CLAUDE.md, api/src/AGENTS.md')
  await terminal.picture('picture.png', { from: 'What routes' })
  expect(terminal.cell('2 manuals').color).not.toBe(terminal.cell('It has one').color)
  await terminal.prompt('Thanks')
  await terminal.waitForAbsence('📎')
})

test('what an earlier release attached, kept with no version, is not sent again', async () => {
  const project = createProject({ files: repository('~/api', { 'CLAUDE.md': 'M_ROOT' }) })
  const earlier = {
    name: 'repo-manuals',
    manifest: { types: './state.d.ts' },
    files: {
      'state.d.ts':
        "export {}\ndeclare module 'claude-code' { interface PluginState { 'repo-manuals': { 'repo-manuals.attached': string[] } } }",
    },
    source: `export function register(on) {
      on('prompt.submit', async ($, e, next) => {
        await $.state.set({ plugin: 'repo-manuals', key: 'repo-manuals.attached' }, [e.text.slice(4)], { lasts: 'transcript' })
        return next(e)
      })
    }`,
  }
  const first = await startSession({ project, plugins: [earlier] })
  await first.prompt(`See ${project.path('~/api/CLAUDE.md')}`)
  await first.close()
  const resumed = await startSession({
    project,
    plugins: ['.'],
    addDirs: ['~/api'],
    resume: first.id,
  })
  expect(await brought(resumed, bash('ls ~/api'))).toEqual([])
  await resumed.command('/manuals off')
  await resumed.clear()
  expect(await brought(resumed, bash('ls ~/api'))).toEqual([])
  await resumed.command('/manuals on')
  expect(await brought(resumed, bash('ls ~/api'))).toEqual(['ROOT'])
})
