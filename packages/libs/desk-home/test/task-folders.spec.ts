import { expect, test } from 'vitest'

import { projectsOf } from '../src/tasks.js'

test('a second folder of tasks, spelt in another case, is named', async () => {
  const folders = { '/desk/projects': ['home'], '/desk/projects/home': ['tasks', 'Tasks'] }
  const list = async path => (folders[path] ?? []).map(name => ({ name, kind: 'dir' }))
  const [project] = await projectsOf({ home: '/desk', disk: { list } })
  expect(project.problem).toBe(
    'projects/home/Tasks: it is not read. Move its tasks into projects/home/tasks.',
  )
})
