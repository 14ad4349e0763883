import { existsSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'

import { isNetworkProgram, parsePin, reachOf } from '@modyard/footprint'
import { abilitiesOf } from '@modyard/inspect'

const NETWORK = 'reach the network'

/** A mod of a plugin, and the folder that has its README and FOOTPRINT. */
export type Carried = { name: string; folder: string }

/** A suite keeps its members' pages under `mods/`. */
export async function modsIn(marketplace: string, plugin: string): Promise<Carried[]> {
  const folder = join(marketplace, 'plugins', plugin)
  const members = join(folder, 'mods')
  if (!existsSync(members)) return [{ name: plugin, folder }]
  return (await readdir(members)).map(name => ({ name, folder: join(members, name) }))
}

/** What each mod can touch. What all of several can do is said once. */
export async function reachLines(mods: Carried[]): Promise<string[]> {
  const rows = await Promise.all(
    mods.map(async ({ name, folder }) => {
      const footprint = parsePin(await readFile(join(folder, 'FOOTPRINT'), 'utf8'))
      const senders = footprint.program.filter(isNetworkProgram)
      const abilities = abilitiesOf(footprint.call)
      const isSaid = senders.length === 0 || abilities.includes(NETWORK)
      return {
        name,
        reach: reachOf(footprint),
        abilities: isSaid ? abilities : [`${NETWORK} with ${senders.join(', ')}`, ...abilities],
      }
    }),
  )
  const isShared = (ability: string): boolean =>
    rows.length > 1 && rows.every(row => row.abilities.includes(ability))
  const shared = rows[0]?.abilities.filter(isShared) ?? []
  return [
    'A mod runs with your full permissions. These can:',
    ...rows.map(({ name, reach, abilities }) => {
      const own = abilities.filter(ability => !isShared(ability))
      return `  ${name} (L${reach.level}${reach.isOpen ? ' at least' : ''}): ${own.join('; ') || 'no more than the rest'}`
    }),
    ...(shared.length > 0 ? [`  Each can also ${shared.join('; ')}.`] : []),
  ]
}
