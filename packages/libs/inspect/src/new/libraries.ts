import { existsSync } from 'node:fs'
import { cp, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

import { readJson } from '../files.js'
import { scratchFolder } from '../scratch.js'

/** What a new mod is built and tested with, and all of ours that those need. */
export const LIBRARIES = ['kit', 'shell', 'build', 'footprint', 'testing']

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
  for (const name of Object.keys(dependencies).filter(each => each.startsWith('@modyard/')))
    dependencies[name] = (await manifestOf(name.replace('@modyard/', ''))).version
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

/** The range for each library, and the files that those name. Where all are at hand, a mod needs no registry for them. */
export async function librariesAtHand(): Promise<{ ranges: Record<string, string>; files: Record<string, Buffer> }> {
  const [ranges, files]: [Record<string, string>, Record<string, Buffer>] = [{}, {}]
  const isHere = (library: string): boolean => existsSync(join(folderOf(library), 'dist'))
  for (const library of LIBRARIES) {
    if (LIBRARIES.every(isHere)) {
      const path = `vendor/modyard-${library}.tgz`
      files[path] = await tarballOf(library)
      ranges[library] = `file:${path}`
    } else ranges[library] = isHere(library) ? `^${(await manifestOf(library)).version}` : 'latest'
  }
  return { ranges, files }
}
