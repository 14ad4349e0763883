import { existsSync } from 'node:fs'
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'

import type { Files } from './bundle.js'
import { readJson, toJson } from './manifest.js'

/** The first line of each file that a build writes. It may replace or remove no other. */
const MARK = '// Written by modyard-build. Change the source, and build again.\n'
const HOOKS_LIST = 'hooks/hooks.json'
/** What the builds of 0.1 wrote, with no mark. */
const UNMARKED = ['register.js', 'vendor.js', 'vendor.LICENSE.txt', 'state.d.ts']

export async function writeFiles(folder: string, files: Files): Promise<void> {
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true })
    await writeFile(join(folder, name), text)
  }
}

async function lastBuilt(folder: string): Promise<string[]> {
  const hooks = join(folder, 'hooks')
  const names: string[] = []
  for (const entry of existsSync(hooks) ? await readdir(hooks, { withFileTypes: true }) : []) {
    const text = entry.isFile() ? await readFile(join(hooks, entry.name), 'utf8') : ''
    if (text.startsWith(MARK.trimEnd())) names.push(entry.name)
  }
  const isFromOldBuild = names.length === 0 && existsSync(join(folder, 'FOOTPRINT'))
  return (isFromOldBuild ? UNMARKED : names).map(name => `hooks/${name}`)
}

/** Puts a build into `hooks/`. The author's own files there stay, and so do their settings hooks. */
export async function replaceHooks(folder: string, built: Files): Promise<void> {
  const { [HOOKS_LIST]: list = '{}', ...files } = built
  const ours = await lastBuilt(folder)
  const theirs = Object.keys(files).find(
    name => !ours.includes(name) && existsSync(join(folder, name)),
  )
  if (theirs) {
    throw new Error(
      `The build would write over ${join(folder, theirs)}, which it did not make. Rename or move that file.`,
    )
  }
  const listFile = join(folder, HOOKS_LIST)
  const listed = existsSync(listFile) ? await readJson<object>(listFile) : {}
  for (const name of ours.filter(each => !(each in files)))
    await rm(join(folder, name), { force: true })
  await writeFiles(folder, {
    [HOOKS_LIST]: toJson({ ...listed, ...JSON.parse(list) }),
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [name, MARK + text])),
  })
}
