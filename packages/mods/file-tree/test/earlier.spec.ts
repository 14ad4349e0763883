import { createProject, startSession, write } from '@modyard/testing'
import { expect, test } from 'vitest'

test.skipIf(process.env.MODYARD_SUITE)(
  'marks that were kept as one list open, and stay beside new ones',
  async () => {
    const project = createProject({ files: { 'a.txt': '', 'b.txt': '' } })
    const list = JSON.stringify({ version: 1, marks: [[project.path('a.txt'), false]] })
    // As the first release kept it, with no format version around it.
    const source = `export function register(on) {
    on('prompt.submit', async ($, e, next) => {
      await $.state.set({ plugin: 'file-tree', key: 'file-tree.marks' }, ${list}, { lasts: 'transcript' })
      return next(e)
    })
  }`
    const earlier = await startSession({ project, plugins: [{ name: 'file-tree', source }] })
    await earlier.prompt('One')
    await earlier.close()
    const session = await startSession({ project, plugins: ['.'], resume: earlier.id })
    await session.call(write('c.txt', 'new'))
    await session.close()
    const later = await startSession({ project, plugins: ['.'], resume: earlier.id })
    expect(await later.command('/files')).toMatch(/a.txt ●\n +b.txt\n +c.txt ●\n2 changed$/)
  },
)
