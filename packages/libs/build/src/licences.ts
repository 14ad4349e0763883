import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'

import { readPackage } from './manifest.js'
import { holderOf, isInstalled } from './packages.js'

async function licenceOf(folder: string): Promise<string> {
  const { name, version, license = 'no licence stated' } = await readPackage(folder)
  const files = (await readdir(folder)).filter(file => /^(?:licen[cs]e|copying|notice)/i.test(file))
  const texts = await Promise.all(
    files.toSorted().map(file => readFile(join(folder, file), 'utf8')),
  )
  return [`${name} ${version} (${license})`, ...texts.map(text => text.trim())].join('\n\n')
}

/** The licences of the installed packages among the modules, other than Modyard's; or `''`. */
export async function licencesOf(modules: string[]): Promise<string> {
  const folders = modules
    .flatMap(module => (isInstalled(module) && holderOf(module)) || [])
    .filter(({ name }) => !name.startsWith('@modyard/'))
    .map(({ folder }) => folder)
  const licences = await Promise.all([...new Set(folders)].map(licenceOf))
  return licences.length > 0 ? `${licences.toSorted().join('\n\n-----\n\n')}\n` : ''
}
