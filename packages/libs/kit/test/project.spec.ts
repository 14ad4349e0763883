import { expect, test } from 'vitest'

import { findProject } from '../src/project.js'

function hostIn(folder, gits) {
  const stat = async path => {
    if (path === '/home/me') return { kind: 'dir', realPath: '/data/me' }
    if (gits[path]) return { kind: gits[path] }
    throw new Error('ENOENT')
  }
  const session = {
    root: async () => folder,
    repo: async () => null,
    info: async () => ({ platform: 'linux' }),
  }
  return { session, fs: { stat }, env: { get: async () => '/home/me' } }
}

test.each([
  ['/srv/p/a', { '/srv/p/.git': 'dir' }, '/srv/p', ['/srv/p/a', '/srv/p']],
  [
    '/srv/p/m',
    { '/srv/p/.git': 'dir', '/srv/p/m/.git': 'file' },
    '/srv/p/m',
    ['/srv/p/m', '/srv/p'],
  ],
  ['/home/me/p/a', { '/home/me/.git': 'dir' }, '/home/me/p/a', ['/home/me/p/a', '/home/me/p']],
])('finds the project around %s', async (folder, gits, root, folders) => {
  expect(await findProject(hostIn(folder, gits))).toMatchObject({ root, folders, isHome: false })
})

test.each(['/home/me', '/data/me', '/home', '/'])('%s is no project', async folder => {
  expect(await findProject(hostIn(folder, {}))).toMatchObject({ folders: [folder], isHome: true })
})
