import { existsSync, lstatSync } from 'node:fs'
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'

import type { Files } from './bundle.js'
import { readJson, toJson } from './manifest.js'

/** The first line of each file that a build writes. It may replace or remove no other. */
const MARK = '// Written by modyard-build. Change the source, and build again.\n'
const HOOKS_LIST = 'hooks/hooks.json'
const ENTRY = 'hooks/register.js'

/** Leaves alone a file that has its text already, so that nothing that watches it is woken. */
export async function writeFiles(folder: string, files: Files): Promise<void> {
  for (const [name, text] of Object.entries(files)) {
    const file = join(folder, name)
    if (existsSync(file) && (await readFile(file, 'utf8')) === text) continue
    await mkdir(dirname(file), { recursive: true })
    await writeFile(file, text)
  }
}

/** The builds of 0.1 left no mark, so their files are known by the bundler's hand. */
function builtBy01(files: Files): string[] {
  const entry = files[ENTRY]?.replaceAll('\r\n', '\n') ?? ''
  if (!/\nexport \{ [\w, ]*\bregister\b[\w, ]* \};\n$/.test(entry)) return []
  const isContract = /^declare module 'claude-code' \{[^']*": unknown\s[^']*$/
  return [
    ENTRY,
    ...(entry.includes(' from "./vendor.js";')
      ? ['hooks/vendor.js', 'hooks/vendor.LICENSE.txt']
      : []),
    ...(isContract.test(files['hooks/state.d.ts'] ?? '') ? ['hooks/state.d.ts'] : []),
  ]
}

/** The files in `hooks/` that a build wrote. */
export async function lastBuilt(folder: string): Promise<Files> {
  const hooks = join(folder, 'hooks')
  const files: Files = {}
  for (const entry of existsSync(hooks) ? await readdir(hooks, { withFileTypes: true }) : []) {
    if (entry.isFile())
      files[`hooks/${entry.name}`] = await readFile(join(hooks, entry.name), 'utf8')
  }
  const marked = Object.entries(files).filter(([, text]) => text.startsWith(MARK.trimEnd()))
  if (marked.length > 0 || !existsSync(join(folder, 'FOOTPRINT'))) return Object.fromEntries(marked)
  const old = builtBy01(files)
  return Object.fromEntries(Object.entries(files).filter(([name]) => old.includes(name)))
}

/** Puts a build into `hooks/`. The author's own files there stay, and so do their settings hooks. */
export async function replaceHooks(folder: string, built: Files): Promise<void> {
  const { [HOOKS_LIST]: _, [ENTRY]: entry = '', ...libraries } = built
  // The entry comes last, so that a host that reloads on it finds the rest in place.
  const files = { ...libraries, [ENTRY]: entry }
  const ours = await lastBuilt(folder)
  const theirs = Object.keys(files).find(
    name => !(name in ours) && lstatSync(join(folder, name), { throwIfNoEntry: false }),
  )
  if (theirs) {
    throw new Error(
      `The build would write over ${join(folder, theirs)}, which it did not make. Rename or move that file.`,
    )
  }
  const listFile = join(folder, HOOKS_LIST)
  const listed = existsSync(listFile) ? await readJson<{ modules?: string[] }>(listFile) : {}
  const { modules = [] } = listed
  await writeFiles(folder, {
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [name, MARK + text])),
    ...(!modules.some(module => join('hooks', module) === join(ENTRY)) && {
      [HOOKS_LIST]: toJson({ ...listed, modules: [...modules, './register.js'] }),
    }),
  })
  for (const name of Object.keys(ours)) if (!(name in files)) await rm(join(folder, name))
}
