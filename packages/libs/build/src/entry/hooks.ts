import type { Plugin } from 'rolldown'

import { bundleHooks, type BundleOptions, type Files } from '../bundle.js'
import { contractOf } from '../contract.js'
import { renameOwners } from '../rename.js'
import { showHookFaults } from './catches.js'
import { type Entry, entryOf } from './entry.js'
import type { Member } from './member.js'
import { stateKeysFor } from './state.js'

const ENTRY = '\0entry'
const RUNTIME = '@modyard/kit/runtime'

/** The entry is in no folder, so each package that it names is found from the mod that needs it. */
function serveEntry({ source, importers }: Entry): Plugin {
  return {
    name: 'entry',
    async resolveId(id, importer) {
      if (id === ENTRY) return id
      const from = importer === ENTRY || id === RUNTIME ? importers.get(id) : undefined
      if (from === undefined) return undefined
      const found = await this.resolve(id, from).catch(() => undefined)
      if (found) return found
      throw new Error(
        `${id} cannot be found from ${from}. Check "modyard.services" and "dependencies" in its package.json.`,
      )
    },
    load: id => (id === ENTRY ? source : undefined),
  }
}

/** The `hooks/` of the plugin that runs these mods. A lone mod is a suite of one, under its own name. */
export async function hooksOf(
  name: string,
  members: Member[],
  isSuite: boolean,
  options: BundleOptions = {},
): Promise<Files> {
  const names = members.map(member => member.name)
  const code = await bundleHooks(
    ENTRY,
    [
      serveEntry(entryOf(name, members, isSuite)),
      renameOwners(isSuite ? names : [], name),
      showHookFaults(RUNTIME),
    ],
    options,
  )
  const byHand = members.flatMap(member => member.stateKeys).map(key => ({ key, isFamily: false }))
  return { ...code, ...contractOf(name, [...stateKeysFor(members), ...byHand]) }
}
