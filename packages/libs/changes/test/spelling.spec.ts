import { describe, expect, test, vi } from 'vitest'

const seen = path => (path.startsWith('/exact') ? path : path.normalize().toLowerCase())

/** A machine with one disk that folds case and accents' forms, and one that does not. */
async function machine(platform, cwd = '/app') {
  const disk = {
    files: ['/app/README.md', '/app/src/cart.js', '/app/cafe\u0301.txt', '/exact/a/Notes.md'],
    mtimeMs: 1,
    listed: 0,
  }
  const under = path => disk.files.filter(file => `${seen(file)}/`.startsWith(`${seen(path)}/`))
  const $ = {
    session: { info: async () => ({ platform }), cwd: async () => cwd },
    fs: {
      stat: async path => (under(path).length > 0 ? disk : Promise.reject(new Error('ENOENT'))),
      async list(folder) {
        disk.listed++
        const top = folder.replace(/\/$/, '')
        return under(top).map(file => ({ name: file.slice(top.length).split('/')[1] }))
      },
    },
  }
  vi.resetModules()
  const { asOnDisk } = await import('../src/spelling.js')
  return { disk, spelt: path => asOnDisk($, path) }
}

describe.for(['macos', 'linux'])('under %s', platform => {
  test.for([
    ['/app/readme.MD', '/app/README.md'],
    ['/app/README.md', '/app/README.md'],
    ['/app/SRC/Cart.js', '/app/src/cart.js'],
    ['/app/SRC/New/File.js', '/app/src/New/File.js'],
    ['/app/caf\u00e9.txt', '/app/cafe\u0301.txt'],
    ['/exact/a/notes.md', '/exact/a/notes.md'],
  ])('%s is %s on the disk', async ([typed, real]) => {
    expect(await (await machine(platform)).spelt(typed)).toBe(real)
  })
})

test('lists a folder once, and again when a name in it has changed its case', async () => {
  const { disk, spelt } = await machine('macos')
  await spelt('/app/README.md')
  await spelt('/app/other.md')
  expect(disk.listed).toBe(1)
  Object.assign(disk, { files: ['/app/Readme.md'], mtimeMs: 2 })
  expect(await spelt('/app/README.md')).toBe('/app/Readme.md')
})

test('lists nothing on a Linux disk that tells the cases apart', async () => {
  const { disk, spelt } = await machine('linux', '/exact/a')
  expect(await spelt('/exact/a/notes.md')).toBe('/exact/a/notes.md')
  expect(disk.listed).toBe(0)
})
