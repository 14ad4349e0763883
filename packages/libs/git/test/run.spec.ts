import { bundleMods } from '@modyard/build'
import { startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

const source = `${import.meta.dirname}/fixtures/runner.ts`
const commands = { git: { description: 'Run git' } }
const runner = await bundleMods('runner', [{ name: 'runner', source, commands }])

function isAlive(pid) {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

test('runs git with input and an environment, past 4 MiB, and ends one that hangs', async () => {
  const files = { big: `${'é'.repeat(3_000_000)}end` }
  const session = await startSession({ plugins: [runner], files, git: true })
  const { project } = session
  const git = async (args, options = {}, folder = project.dir) =>
    JSON.parse(await session.command(`/git ${JSON.stringify([folder, args, options])}`))

  expect(await git(['show', 'HEAD:big'])).toMatchObject({ exitCode: 0, length: 3_000_003 })
  expect((await git(['stripspace'], { stdin: 'a  \n\n' })).end).toBe('a\n')
  expect((await git(['ls-files'], { env: { GIT_INDEX_FILE: project.path('none') } })).end).toBe('')
  expect((await git(['status'], {}, project.path('missing'))).exitCode).toBe(128)

  const hang = ['-c', 'alias.hang=!echo $PPID >pid; exec sleep 20', 'hang']
  const late = await git(hang, { timeoutMs: 1500 })
  expect(late).toEqual({ length: 0, end: '', stderr: 'git took more than 1.5 s' })
  await session.until(() => !isAlive(Number(project.read('pid'))))
})
