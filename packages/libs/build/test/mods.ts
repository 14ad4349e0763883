import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'

import { onTestFinished } from 'vitest'

import { writeFiles } from '../src/index.js'

const here = join(import.meta.dirname, '..')
export const BIN = join(here, 'bin/modyard-build.js')

export const packageJson = (fields = {}) =>
  JSON.stringify({
    name: '@acme/demo',
    version: '1.2.3',
    description: 'A demo',
    author: 'Acme',
    ...fields,
  })

export const hookThat = (call, imports = '') => `${imports}
export function register(on) {
  on('session.start', {}, async ($, e, next) => { ${call}; return next(e) })
}`

export async function modWith(files = {}) {
  // Beneath this package, so that the pinned host is found as a project's own would be.
  mkdirSync(join(here, '.turbo'), { recursive: true })
  const folder = mkdtempSync(join(here, '.turbo/mod-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  await writeFiles(folder, {
    'package.json': packageJson(),
    'src/register.ts': hookThat(''),
    ...files,
  })
  return {
    folder,
    has: name => existsSync(join(folder, name)),
    read: name => readFileSync(join(folder, name), 'utf8'),
    write: more => writeFiles(folder, more),
    build: (...args) =>
      spawnSync(process.execPath, [BIN, ...args], { cwd: folder, encoding: 'utf8' }),
  }
}
