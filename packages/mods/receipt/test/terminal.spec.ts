import {
  bash,
  createProject,
  edit,
  hold,
  needsPrograms,
  openTerminal,
  read,
  startSession,
} from '@modyard/testing'
import { expect, test } from 'vitest'

import { FILES } from './project.js'

/** Another mod that draws the footer, and is slow to pass a turn's end on. */
const NEIGHBOUR = {
  name: 'neighbour',
  source: `export function register(on) {
    on('turn.complete', {}, async ($, e, next) => { await $.clock.sleep(100); return next(e) })
    on('ui.render', { component: 'TurnDuration' }, (_, e, next) => next({ ...e, props: { ...e.props, word: 'Worked' } }))
  }`,
}

test('draws each turn its own receipt, flags the spinner, suggests the tests and unfolds rm', async context => {
  needsPrograms(context, 'make')
  const terminal = await openTerminal({
    plugins: [NEIGHBOUR, '.'],
    files: FILES,
    git: true,
    rows: 45,
  })

  await terminal.prompt('Make the answer 42', [
    read('app.js'),
    edit('app.js', '41', '42'),
    bash('make test'),
    'Fixed.',
  ])
  await terminal.waitFor('app.js changed · make test passed')

  const held = hold('All tests pass.')
  const claim = { text: 'That is fixed.', calls: [bash('ls')] }
  const turn = terminal.prompt('Export it by default', [
    edit('app.js', 'const answer =', 'default'),
    claim,
    held,
  ])
  await held.reached
  await terminal.waitFor('claim unverified')
  held.release()
  await turn
  const screen = await terminal.waitFor(
    '"all tests pass" is unverified: no test ran after the last edit',
  )
  expect(screen).toMatch(
    /Worked for.*\n +app.js changed · make test passed\n[^]*Worked for.*\n +app.js changed\n/,
  )

  await terminal.waitFor('Run make test')
  await terminal.picture('picture.png', { from: 'Make the answer', to: 'Run make test' })
  await terminal.press('tab')
  await terminal.type(' now')
  await terminal.waitFor('Run make test now')
  await terminal.press('ctrl+u')

  await terminal.prompt('Tidy up', [bash('ls'), bash('rm -f old.log'), bash('pwd'), 'Tidied.'])
  await terminal.waitFor('Bash(rm -f old.log)')

  await terminal.rewind()
  await terminal.waitFor(/─\n❯\sTidy up/)
  await terminal.press('ctrl+u')
  await terminal.waitForAbsence('Tidy up')
  await terminal.command('/receipt')
  await terminal.waitFor(/1 file changed: app.js\n.*unverified/)
})

test("keeps a check's folder in the footer when its command is cut", async context => {
  needsPrograms(context, 'make')
  const terminal = await openTerminal({ plugins: ['.'], files: FILES })
  await terminal.prompt('Test', [bash('cd web && make test --no-print-directory -s'), 'Ran.'])
  expect(await terminal.waitFor('(in web) passed')).toContain('… (in web) passed')
})

test('asks for no check that the user has just refused', async () => {
  const terminal = await openTerminal({
    plugins: ['.'],
    files: FILES,
    allowedTools: ['Read', 'Edit'],
  })
  const turn = terminal.prompt('Work it out', [
    read('app.js'),
    edit('app.js', '41', '41 + 1'),
    bash('npm test'),
    'Done.',
  ])
  await terminal.waitFor('Do you want to proceed')
  await terminal.press('up')
  await terminal.press('tab')
  await terminal.type('too slow')
  await terminal.press('enter')
  await turn
  expect(await terminal.waitFor('No check ran after the last edit')).not.toContain('unverified')
})

test('stays off in a resumed conversation, before any prompt', async () => {
  const project = createProject({ files: FILES })
  const first = await startSession({ project, plugins: ['.'] })
  await first.command('/receipt off')
  await first.prompt('Tidy up', [bash('ls'), bash('rm -f old.log'), bash('pwd'), 'Tidied.'])
  await first.close()
  const terminal = await openTerminal({ project, plugins: ['.'], resume: first.id })
  await terminal.command('/receipt')
  expect(await terminal.waitFor(/Tidied[^]*Off:/)).not.toContain('rm -f old.log')
})
