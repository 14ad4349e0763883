// The host is the reference: each form is given to it and to the mod, and both must load the same.
import { createProject, read, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

/** `%` stands for a file's name. */
const IMPORTS = [
  ...[
    '.',
    ',',
    ';',
    ':',
    '!',
    '?',
    ')',
    ').',
    '...',
    ']',
    '}',
    '"',
    "'",
    "'s",
    '。',
    '，',
    '—and',
    '*',
    '>',
    '/',
    '#part',
    '#part.',
  ].map(mark => `See @%${mark} then.`),
  '@./%',
  '[@%](other.md)',
  '[name](@%)',
  '![@%](a.png)',
  '(@%)',
  '( @% )',
  '"@%"',
  'me@%',
  '@é%',
  '**@%**',
  '_@%_',
  '~~@%~~',
  '`code`@%',
  '`@%`',
  '\\@%',
  '<b>@%</b>',
  '<div>\n@%\n</div>',
  '<!-- @% -->',
  '<!-- a --> @%',
  'Text <!-- @% --> more',
  '# @%',
  '>@%',
  '- @%',
  '- a\n  - [ ] @%',
  '| a |\n|---|\n|@%|',
  '| a |\n|---|\n| @% |',
  'Text\n\n    @%',
  '~~~\n@%\n~~~',
  '[name]: @%',
]

const MATTERS = [
  'paths: src/**',
  'paths: lib/**',
  'Paths: lib/**',
  'path: lib/**',
  'globs: lib/**',
  'paths:',
  'paths: []',
  'paths: *.ts',
  'paths: **/*.js',
  'paths: "*.js, *.ts"',
  'paths: *.js *.ts',
  'paths: [lib/**, src/*.ts]',
  'paths:\n- lib/**',
  'paths:\n  - *.js\n  - *.md',
  'paths:\n\t- lib/**',
  'paths: ./src/**',
  'paths: /src/**',
  'paths: src',
  'paths: SRC/**',
  'paths: ["src/**", "!src/a.ts"]',
  'paths: lib/** # src/**',
  'paths:lib/**',
  '"paths": lib/**',
  'title: Fix: it\npaths: lib/**',
  'paths: lib/**\npaths: src/**',
  'paths: src/**\npaths: lib/**',
  'some words\npaths: lib/**',
]
  .map(matter => `---\n${matter}\n---`)
  .concat(
    '\n---\npaths: lib/**\n---',
    '---\npaths: lib/**\n...',
    '\uFEFF--- \r\npaths:\r\n  - "lib/**"\r\n--- \r',
    '---\ntitle: a --- b\npaths: lib/**\n---',
  )

test('imports and rules are loaded as the host loads them', async () => {
  const files = { '~/api/.git/HEAD': 'ref: refs/heads/main\n', '~/api/src/a.ts': 'a' }
  files['~/api/CLAUDE.md'] = IMPORTS.map((form, at) => form.replace('%', `i${at}.md`)).join(
    '\n\nAnd\n\n',
  )
  const forms = [...IMPORTS, ...MATTERS]
  for (const [at, form] of forms.entries()) {
    if (at < IMPORTS.length) files[`~/api/i${at}.md`] = files[`~/api/éi${at}.md`] = `FORM_${at}`
    else files[`~/api/.claude/rules/r${at}.md`] = `${form}\nFORM_${at}`
  }
  const project = createProject({ files })
  async function loaded(options) {
    const session = await startSession({ project, ...options })
    const { requests } = await session.prompt('Look', [read(project.path('~/api/src/a.ts'))])
    return forms.filter((_, at) => new RegExp(`FORM_${at}\\b`).test(requests.at(-1).text))
  }
  const byHost = await loaded({ cwd: '~/api' })
  expect(byHost).toContain('See @%, then.')
  expect(await loaded({ plugins: ['.'], addDirs: ['~/api'] })).toEqual(byHost)
})
