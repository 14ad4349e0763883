import { createProject, edit, openTerminal, read, write } from '@modyard/testing'
import { expect, test } from 'vitest'

import { KERNEL, plugins } from './fixture.js'

test('the user decides on a held edit, a change of the kernel and a drift', async () => {
  const terminal = await openTerminal({ plugins, files: { 'KERNEL.md': KERNEL } })
  const { project } = terminal
  const retry = write(
    'src/retry.js',
    'export function retry(job) {\n  setTimeout(job.run, 500)\n}\n',
  )
  async function decide(steps, shown, act) {
    const turn = terminal.prompt('Retry failed jobs', steps)
    await terminal.waitFor(shown)
    await act()
    return (await turn).results.at(-1)
  }

  const dismissed = await decide([retry], 'Instead: pass a tick along.', async () => {
    expect(await terminal.waitFor('Yes, once')).toContain('That breaks R1: no global clock.')
    await terminal.picture('picture.png', { from: 'Retry failed jobs' })
    await terminal.press('escape')
  })
  expect(dismissed.text).toContain('did not allow it')
  expect(project.exists('src/retry.js')).toBe(false)
  expect(
    (await decide([retry], 'Allow it in this file?', () => terminal.answer('Yes, once'))).news,
  ).not.toContain('deviation-kernel')
  expect(project.exists('src/retry.js')).toBe(true)

  await decide([read('KERNEL.md'), edit('KERNEL.md', 'docs/**', 'src/**')], 'Adds src/**', () =>
    terminal.answer('Yes, once'),
  )
  expect(project.read('KERNEL.md')).toContain('src/**')

  terminal.model.next('side', 'R1: one shared timer')
  await terminal.prompt('Plan it', [`I will keep one shared timer. ${'More detail. '.repeat(30)}`])
  await terminal.waitFor(/kernel R1 · one shared timer.*Drop/)
  await terminal.click('Drop')
  await terminal.waitForAbsence('kernel R1')
  await terminal.prompt('Go on')
  expect(terminal.requestsOf('main').at(-1).news).not.toContain('shared timer')
})

// A suite makes no offers.
test.skipIf(process.env.MODYARD_SUITE)(
  'a project without a kernel is offered one, which never holds a prompt',
  async () => {
    const terminal = await openTerminal({ plugins, project: createProject({ git: true }) })
    await terminal.waitFor(/must never use here, in a KERNEL\.md\?.*Now.*No/)
    await terminal.prompt('First things first')
    await terminal.click('Now')
    const { news } = await terminal.waitForRequest({ kind: 'main', news: 'Propose none' })
    expect(news).toContain(
      `Write it to ${terminal.project.dir}/KERNEL.md only when the user tells you to`,
    )
  },
)
