import { existsSync } from 'node:fs'
import { readFile, realpath } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'

import { bundleHooks } from '../bundle.js'
import { CONTRACT, contractOf, stateKeysOf } from '../contract.js'
import { manifestOf, type ModPackage, pluginNameOf, readPackage, toJson } from '../manifest.js'
import { writeFiles } from '../plugin.js'
import { carryFiles } from './carry.js'
import { withoutClashes } from './clashes.js'
import { type Member, suiteEntry, suiteOptions } from './entry.js'
import { renameOwners } from './rename.js'

export type Suite = Omit<ModPackage, 'modyard' | 'files'> & {
  /** Folders of built mod packages, in the order that their hooks run. */
  members: string[]
}

const ENTRY = '\0suite'
/** A standalone mod has no library build, so its source stands in. */
const LIBRARIES = ['dist/register.js', 'src/register.ts', 'src/register.tsx']

async function readMember(given: string): Promise<Member & { folder: string }> {
  const folder = await realpath(given)
  const mod = await readPackage(folder)
  const library = LIBRARIES.map(file => join(folder, file)).find(existsSync)
  if (!library || !existsSync(join(folder, 'hooks/hooks.json'))) {
    throw new Error(
      `${mod.name} has no built hooks module. A suite takes built mods that have hooks.`,
    )
  }
  const listens = /^export (?:function |\{[^}]*\b)listen\b/m.test(await readFile(library, 'utf8'))
  return { mod, library, listens, folder }
}

/** Fuses built mod packages into one plugin, in the folder `out`, that carries each library once. */
export async function fuse(suite: Suite, out: string): Promise<void> {
  const members = await Promise.all(suite.members.map(readMember))
  const names = members.map(({ mod }) => pluginNameOf(mod))
  const [first] = members
  if (!first) throw new Error('A suite needs at least one mod.')
  const twice = names.find((name, index) => names.indexOf(name) !== index)
  if (twice) throw new Error(`${twice} is listed twice.`)

  const name = pluginNameOf(suite)
  const kit = createRequire(first.library).resolve('@modyard/kit')
  const hooks = await withoutClashes(suiteEntry(name, members, kit), source =>
    bundleHooks(ENTRY, [
      {
        name: 'suite-entry',
        resolveId: id => (id === ENTRY ? id : undefined),
        load: id => (id === ENTRY ? source : undefined),
      },
      renameOwners(names, name),
    ]),
  )
  const options = suiteOptions(members.map(member => member.mod))
  const keys = (
    await Promise.all(
      members.map(({ mod, folder }) => stateKeysOf(join(folder, CONTRACT), pluginNameOf(mod))),
    )
  ).flat()
  const manifest = toJson(manifestOf({ ...suite, modyard: { options } }, keys.length > 0))
  await writeFiles(out, {
    ...hooks,
    ...contractOf(name, keys),
    '.claude-plugin/plugin.json': manifest,
  })
  await carryFiles(members, name, out)
}
