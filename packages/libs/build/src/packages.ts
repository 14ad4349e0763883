import { existsSync, readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'

import type { Plugin } from 'rolldown'

/** The package that holds a module. */
export type Holder = {
  folder: string
  name: string
  version: string
  /** Installed, and neither Modyard's nor a mod or library made with it. */
  isThirdParty: boolean
}

type Fields = Partial<Record<'name' | 'version', string>> &
  Partial<Record<'modyard' | 'dependencies' | 'peerDependencies', object>>

const holders = new Map<string, Holder | undefined>()

function holderAt(folder: string): Holder | undefined {
  const file = join(folder, 'package.json')
  const text = existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : '{}'
  const { name, version = '', modyard, dependencies, peerDependencies } = JSON.parse(text) as Fields
  // A package.json with no name only sets the module type of its folder.
  if (!name) return dirname(folder) === folder ? undefined : holderOf(folder)
  const isFamily =
    name.startsWith('@modyard/') ||
    modyard !== undefined ||
    '@modyard/kit' in { ...dependencies, ...peerDependencies }
  return { folder, name, version, isThirdParty: isInstalled(folder) && !isFamily }
}

export function isInstalled(path: string): boolean {
  return /[/\\]node_modules[/\\]/.test(path)
}

export function holderOf(module: string): Holder | undefined {
  if (module.startsWith('\0')) return undefined
  const folder = dirname(module)
  if (!holders.has(folder)) holders.set(folder, holderAt(folder))
  return holders.get(folder)
}

/** Whether the build may rewrite a module: it is code, and of a mod or of its kind of library. */
export function isOwnCode(module: string): boolean {
  return /^[^\0].*\.[cm]?[jt]sx?$/.test(module) && !holderOf(module)?.isThirdParty
}

/** Mods that were installed apart each have a copy of a library. One copy of a version serves all. */
export function oneCopyOfEach(): Plugin {
  const firsts = new Map<string, string>()
  return {
    name: 'one-copy-of-each',
    resolveId: {
      filter: { id: /^[@\w]/ },
      async handler(id, importer, options) {
        const found = await this.resolve(id, importer, options)
        const holder = found && !found.external ? holderOf(found.id) : undefined
        if (!found || !holder) return found
        const key = `${holder.name}@${holder.version}`
        const first = firsts.get(key) ?? holder.folder
        firsts.set(key, first)
        const same = join(first, relative(holder.folder, found.id))
        return first !== holder.folder && existsSync(same) ? this.resolve(same) : found
      },
    },
  }
}
