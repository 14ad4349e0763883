import { apiError, hold, openTerminal, write } from '@modyard/testing'
import { expect, test } from 'vitest'

const writes = (...names) => names.map(name => write(name, '<h1>Sign in</h1>\n'))

test('shows the count, and only a yes at its question lets the change through', async () => {
  const terminal = await openTerminal({
    plugins: ['.'],
    files: { '.gitignore': '*.log\n' },
    git: true,
  })
  terminal.model.always({ kind: 'side', model: 'haiku' }, 'NO')
  const errors = async turn => (await turn).results.map(result => result.isError)

  await terminal.prompt('Start', writes('a.txt', 'b.txt', 'c.txt', 'run.log'))
  await terminal.waitFor('scope 3/4')

  let turn = terminal.prompt('Fix the typo on the login page', [
    ...writes(
      'login.html',
      'login.test.js',
      'strings.json',
      'header.html',
      'theme.css',
      'footer.html',
    ),
  ])
  await terminal.waitFor('starting with theme.css?')
  await terminal.picture('picture.png', { from: /Write\(header/ })
  await terminal.press('escape')
  expect(await errors(turn)).toEqual([false, false, false, false, true, true])
  expect(terminal.project.exists('theme.css')).toBe(false)
  await terminal.waitFor('scope 4/4')

  await terminal.command('/scope 1')
  await terminal.waitFor('scope 4/1')
  async function type(words) {
    await terminal.waitFor('Type something')
    await terminal.press('4')
    await terminal.type(words)
    await terminal.press('enter')
  }
  turn = terminal.prompt('Second', writes('1', '2', '3'))
  await type('yes, go ahead, as many as you need')
  expect(await errors(turn)).toEqual([false, false, false])
  expect((await turn).results[1].news).toContain('The user typed: yes, go ahead')

  turn = terminal.prompt('Zweitens', writes('11', '12'))
  await terminal.waitFor('starting with 12?')
  terminal.model.next({ kind: 'side', text: 'mach weiter' }, 'YES')
  await type('ja, mach weiter')
  expect(await errors(turn)).toEqual([false, false])

  turn = terminal.prompt('Third', writes('4', '5', '6'))
  await terminal.answer('Yes, for this turn')
  expect(await errors(turn)).toEqual([false, false, false])
  await terminal.waitFor('scope 3/∞')

  const held = hold(write('8', '8'))
  turn = terminal.prompt('Fourth', [...writes('7'), held])
  await held.reached
  await terminal.command('/scope 3')
  await terminal.waitFor('scope 1/3')
  held.release()
  expect(await errors(turn)).toEqual([false, false])
  expect(terminal.requestsOf('main').at(-1).text).toContain('the limit is 3 files')

  await terminal.prompt('Just talk')
  await terminal.waitForAbsence('scope 2/3')
})

test('where the judge fails and no one answers, the work goes on and the footer says so', async () => {
  const hurry = {
    name: 'hurry',
    source: `export function register(on) {
      on('clock.after', { ms: 120000 }, (_, e, next) => next({ ms: 300 }))
    }`,
  }
  const terminal = await openTerminal({ plugins: [hurry, '.'] })
  terminal.model.always({ kind: 'side', model: 'haiku' }, apiError(400))
  await terminal.send('Go', [...writes('1', '2', '3', '4', '5', '6'), 'Done.'])
  await terminal.until(() => terminal.project.exists('6'))
  await terminal.answer('No')
  expect(await terminal.waitFor('This turn changed 6 files')).toContain('unchecked')
})
