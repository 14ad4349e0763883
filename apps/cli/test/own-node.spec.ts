import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

import { expect, test } from 'vitest'

import { projectWith } from './command-line.js'

const BIN = join(import.meta.dirname, '../bin/modyard.js')
const NODE =
  process.env.PATH.split(delimiter)
    .filter(dir => !dir.includes('node_modules'))
    .map(dir => join(dir, 'node'))
    .find(existsSync) ?? process.execPath

test.each([
  ['new', 'edit-count'],
  ['bundle', 'fable-pin'],
])("%s runs on the machine's Node, which may be older than the workspace's", async (...args) => {
  expect(await projectWith().run(NODE, [BIN, ...args])).toMatchObject({ code: 0, stderr: '' })
})
