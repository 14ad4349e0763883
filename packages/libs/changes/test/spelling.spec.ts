import { expect, test } from 'vitest'

import { asOnDisk } from '../src/spelling.js'

/** A Mac with one disk that folds case and accents' forms, and one that does not. */
const FILES = ['/app/README.md', '/app/src/cart.js', '/app/cafe\u0301.txt', '/exact/Notes.md']
const seen = path => (path.startsWith('/exact') ? path : path.normalize().toLowerCase())
const $ = {
  session: { info: async () => ({ platform: 'macos' }), cwd: async () => '/app' },
  fs: {
    stat: async path => FILES.some(file => `${seen(file)}/`.startsWith(`${seen(path)}/`)),
    list: async folder =>
      FILES.filter(file => file.startsWith(folder)).map(file => ({
        name: file.slice(folder.length).split('/').find(Boolean),
      })),
  },
}

test.for([
  ['/app/readme.MD', '/app/README.md'],
  ['/app/README.md', '/app/README.md'],
  ['/app/SRC/Cart.js', '/app/src/cart.js'],
  ['/app/SRC/New/File.js', '/app/src/New/File.js'],
  ['/app/caf\u00e9.txt', '/app/cafe\u0301.txt'],
  ['/exact/notes.md', '/exact/notes.md'],
])('%s is %s on the disk', async ([typed, real]) => {
  expect(await asOnDisk($, typed)).toBe(real)
})
