import { existsSync } from 'node:fs'
import { readFile, realpath } from 'node:fs/promises'
import { join } from 'node:path'

import { parseSync } from 'rolldown/utils'

import { stateKeysOf } from '../contract.js'
import { type ModPackage, pluginNameOf, readPackage } from '../manifest.js'

/** A mod's package, as a plugin is made from it. */
export type Member = {
  name: string
  mod: ModPackage
  folder: string
  /** Its `src/register`. A mod with none has no hooks. */
  source: string | undefined
  exports: string[]
  /** The keys that it declares in `src/state.d.ts`, to use with `$.state` by hand. */
  stateKeys: string[]
}

const FIELDS = ['options', 'commands', 'services', 'guards', 'kept', 'switch', 'budgetKb']
const GUARDS = ['commands', 'edits', 'mcp']
const LIFETIMES = ['session', 'transcript', 'transcript-map']

async function exportsOf(file: string): Promise<string[]> {
  const { staticExports } = parseSync(file, await readFile(file, 'utf8')).module
  return staticExports.flatMap(({ entries }) => entries.flatMap(each => each.exportName.name ?? []))
}

function checkAmong(file: string, field: string, given: unknown[], known: string[]): void {
  const wrong = given.find(each => !known.includes(String(each)))
  if (wrong === undefined) return
  const choices = known.map(each => `"${each}"`).join(', ')
  throw new Error(`${file}: "${field}" has ${JSON.stringify(wrong)}. It takes ${choices}.`)
}

export async function readMember(given: string): Promise<Member> {
  const folder = await realpath(given)
  const source = ['ts', 'tsx'].map(end => join(folder, `src/register.${end}`)).find(existsSync)
  return memberOf(await readPackage(folder), folder, source)
}

export async function memberOf(mod: ModPackage, folder: string, source?: string): Promise<Member> {
  const { guards = [], kept = {}, switch: scope = 'everywhere' } = mod.modyard ?? {}
  const file = join(folder, 'package.json')
  checkAmong(file, 'modyard', Object.keys(mod.modyard ?? {}), FIELDS)
  checkAmong(file, 'modyard.guards', guards, GUARDS)
  checkAmong(file, 'modyard.kept', Object.values(kept), LIFETIMES)
  checkAmong(file, 'modyard.switch', [scope], ['here', 'everywhere'])

  const name = pluginNameOf(mod)
  const exports = source ? await exportsOf(source) : []
  const stateKeys = await stateKeysOf(join(folder, 'src/state.d.ts'), name)
  return { name, mod, folder, source, exports, stateKeys }
}

/** A mod that declares no command gets one of its own name, for `on`, `off` and `status`. */
export function commandsOf({
  name,
  mod,
}: Member): NonNullable<NonNullable<ModPackage['modyard']>['commands']> {
  const declared = mod.modyard?.commands ?? {}
  if (Object.keys(declared).length > 0) return declared
  return { [name]: { description: mod.description } }
}

/** A guard also keeps the user's "this session" answers. */
export function keptOf({ mod }: Member): Record<string, string> {
  const { kept, guards = [] } = mod.modyard ?? {}
  return { ...kept, ...(guards.length > 0 && { allowed: 'session' }) }
}
