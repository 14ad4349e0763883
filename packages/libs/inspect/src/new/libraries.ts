import { existsSync } from 'node:fs'
import { cp, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

import { readJson } from '../files.js'
import { scratchFolder } from '../scratch.js'

const SCOPE = '@modyard/'
/** What a new mod stands on, and what it is built and tested with. */
const LIBRARIES = ['kit', 'shell']
const TOOLS = ['build', 'testing']

type Manifest = { version: string; files: string[]; dependencies?: Record<string, string> }

/** In a clone and in `node_modules/@modyard` alike, they lie beside this package. */
function folderOf(library: string): string {
  return fileURLToPath(new URL(`../../../${library}`, import.meta.url))
}

async function manifestOf(library: string): Promise<Manifest> {
  return (await readJson(join(folderOf(library), 'package.json'))) as Manifest
}

async function tarballOf(library: string): Promise<Buffer> {
  const manifest = await manifestOf(library)
  const dependencies = { ...manifest.dependencies }
  for (const name of Object.keys(dependencies).filter(each => each.startsWith(SCOPE)))
    dependencies[name] = (await manifestOf(name.replace(SCOPE, ''))).version
  const root = scratchFolder()
  for (const part of [...manifest.files, 'README.md'])
    await cp(join(folderOf(library), part), join(root, 'package', part), { recursive: true })
  const packed = { ...manifest, dependencies, scripts: undefined, devDependencies: undefined }
  await writeFile(join(root, 'package/package.json'), JSON.stringify(packed, null, 2))
  const { create } = await import('tar')
  const file = join(root, 'package.tgz')
  await create({ file, cwd: root, gzip: true, portable: true, noMtime: true }, ['package'])
  return readFile(file)
}

/** These, and all of ours that they need. */
async function closureOf(roots: string[]): Promise<string[]> {
  const names = new Set(roots)
  for (const name of names) {
    const { dependencies = {} } = await manifestOf(name)
    for (const each of Object.keys(dependencies))
      if (each.startsWith(SCOPE)) names.add(each.slice(SCOPE.length))
  }
  return [...names].toSorted()
}

type Libraries = { lines: Record<'libraries' | 'tools', string>; files: Record<string, Buffer> }

/** Our lines of a new mod's package.json, and the files that they name. Where all are at hand, it needs no registry for them. */
export async function librariesAtHand(): Promise<Libraries> {
  const isHere = (library: string): boolean => existsSync(join(folderOf(library), 'dist'))
  const files: Libraries['files'] = {}
  const isCarried = [...LIBRARIES, ...TOOLS].every(isHere)
  async function lineOf(library: string): Promise<string> {
    const path = `vendor/modyard-${library}.tgz`
    if (isCarried) files[path] = await tarballOf(library)
    const published = isHere(library) ? `^${(await manifestOf(library)).version}` : 'latest'
    return `"${SCOPE}${library}": "${isCarried ? `file:${path}` : published}"`
  }
  const linesOf = async (names: string[]): Promise<string> =>
    (await Promise.all(names.map(lineOf))).join(',\n    ')
  const libraries = isCarried ? await closureOf(LIBRARIES) : LIBRARIES
  const tools = (isCarried ? await closureOf(TOOLS) : TOOLS).filter(
    name => !libraries.includes(name),
  )
  return { lines: { libraries: await linesOf(libraries), tools: await linesOf(tools) }, files }
}
