import {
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

const judge = { kind: 'side', model: 'haiku' }
const names = (count, folder) => Array.from({ length: count }, (_, at) => `${folder}/part${at}.js`)
const sources = names(40, 'src')
const planned = names(12, 'feature')
const PLAN = `# Add exports\n\n${planned.map(name => `- Create \`${name}\``).join('\n')}\n`
const files = {
  ...Object.fromEntries(sources.map(name => [name, 'oldName()\n'])),
  'format.sh': 'for file in src/*.js; do echo >> "$file"; done\n',
  'scaffold.sh': 'mkdir app; for n in 1 2 3 4 5 6 7 8 9; do echo "$n" > "app/$n.js"; done\n',
}

/** Each is a prompt, the model's steps, and the most calls of the judge that it may take. */
const WORK = [
  [
    'Rename oldName',
    [sources.map(name => read(name)), sources.map(name => edit(name, 'oldName', 'newName'))],
    4,
  ],
  [
    'Scaffold an app',
    [bash('sh scaffold.sh'), names(8, 'app/pages').map(name => write(name, 'page'))],
    2,
  ],
  [
    'Fix it and format',
    [write('fix.js', 'a'), bash('sh format.sh'), bash('sh format.sh'), write('fix.test.js', 'b')],
    2,
  ],
]

test.each([
  ['under -p', startSession],
  ['in a terminal', openTerminal],
])('ordinary work meets no denial and no question %s', async (_, open) => {
  const session = await open({ plugins: ['.'], files, git: true })
  session.model.always(judge, 'YES')
  for (const [prompt, steps, most] of WORK) {
    const before = session.requestsOf(judge).length
    const { results } = await session.prompt(prompt, steps)
    expect(results.map(result => result.isError)).toEqual(steps.flat().map(() => false))
    expect(session.requestsOf(judge).length - before).toBeLessThanOrEqual(most)
  }
  expect(session.project.read(sources[39])).toContain('newName')
})

const carryOut = planned.map(name => write(name, 'export {}\n'))

test('a plan that the user approves is not stopped, and the judge gets it for the rest', async () => {
  const project = createProject({ git: true })
  const terminal = await openTerminal({ project, plugins: ['.'], permissionMode: 'plan' })
  terminal.model.always(judge, 'YES')
  const turn = terminal.prompt('Plan the exports', [
    request => write(/\S+\/plans\/\S+\.md/.exec(request.text)[0], PLAN),
    tool('ExitPlanMode', {}),
    carryOut,
    names(5, 'extra').map(name => write(name.replace('part', 'more'), '')),
  ])
  await terminal.answer(/Yes, (?:and )?auto-accept|Yes, and use auto/)
  expect((await turn).results.filter(result => result.isError)).toEqual([])
  expect(terminal.requestsOf(judge).map(request => request.text)).toEqual([
    expect.stringContaining('"approvedPlan":"# Add exports'),
  ])
  await terminal.waitFor('scope 5/8 +12 planned')
})

test('under -p, a plan that opens the conversation holds even with the judge off, but not twice', async () => {
  const session = await startSession({ plugins: ['.'], git: true })
  await session.command('/scope judge off')
  const { results } = await session.prompt(`Implement the following plan:\n\n${PLAN}`, [carryOut])
  expect(results.map(result => result.isError)).toEqual(planned.map(() => false))
  expect((await session.call(bash('rm feature/*.js'))).text).toContain('past the limit')
})
