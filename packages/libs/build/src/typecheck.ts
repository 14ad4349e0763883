import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'

import { probe } from '@modyard/footprint'

import { projectHost } from './check.js'
import { readJson, readPackage } from './manifest.js'
import { writeFiles } from './output.js'

/** Where Claude Code itself lays its declarations when it watches a mod. */
const DECLARATIONS = ['claude-code', 'claude-code-tools'].map(
  name => `.claude-plugin/types/${name}/index.d.ts`,
)
const VERSION = '.claude-plugin/types/version.txt'
/** Found through `typeRoots`, so that a library's types cannot bring in Node's globals. */
const NO_NODE = {
  '.claude-plugin/types/node/package.json': '{ "types": "index.d.ts" }\n',
  '.claude-plugin/types/node/index.d.ts': '// A mod does not run in Node.\n',
}

/** Has the project's Claude Code write its declarations, once for each of its versions. */
async function writeHostTypes(folder: string): Promise<void> {
  const host = projectHost(folder)
  const { version } = await readPackage(join(host, '../..'))
  const isThere = [VERSION, ...DECLARATIONS].every(file => existsSync(join(folder, file)))
  if (isThere && (await readFile(join(folder, VERSION), 'utf8')) === version) return
  const files = await probe(host, 'export function register() {}', DECLARATIONS)
  await writeFiles(folder, { ...files, [VERSION]: version })
}

/** Runs the project's own `tsc` against the host's types, and throws what it finds. */
export async function checkTypes(folder: string): Promise<void> {
  await writeHostTypes(folder)
  await writeFiles(folder, NO_NODE)
  let file: string
  try {
    file = createRequire(resolve(folder, 'package.json')).resolve('typescript/package.json')
  } catch (cause) {
    throw new Error('--typecheck needs TypeScript: npm install --save-dev typescript', { cause })
  }
  const { bin } = await readJson<{ bin: Record<string, string> }>(file)
  const tsc = join(dirname(file), bin.tsc ?? '')
  const ran = spawnSync(process.execPath, [tsc, '--noEmit'], { cwd: folder, encoding: 'utf8' })
  if (ran.status === 0) return
  // TypeScript's own advice for these is to install Node's types, which would hide the fault.
  const found = `${ran.stdout}${ran.stderr}`
    .trim()
    .replace(
      /(Cannot find name '(?:process|Buffer|require|fetch|__dirname|node:[\w/]+)'\.).*/g,
      '$1 A mod does not run in Node: use $.env.get, $.fs, $.process or $.http.',
    )
    .replace(
      /(Property '\w+' does not exist on) type 'Mod<.*/g,
      '$1 this mod. Guards and services are declared under "modyard" in package.json: see the README of @modyard/kit.',
    )
  throw new Error(found)
}
