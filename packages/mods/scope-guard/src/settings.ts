import { type Host, hostPaths, undeclaredOption } from '@modyard/kit'

import type { OwnMod } from './mod.js'

export type Settings = { limit: number; hasJudge: boolean }

export type ProjectSettings = {
  read: () => Promise<Settings>
  change: (changed: Partial<Settings>) => Promise<Settings>
}

/**
 * What the user set, the most recently changed last. Release 0.1 stored it by the folder in which a
 * session began, and kept its switch here.
 */
type Saved = { projects: [place: string, { limit?: number; isOn?: boolean }][]; hasJudge: boolean }

const DEFAULT_LIMIT = 4
const MAX_PROJECTS = 100
export const MAX_LIMIT = 9999

export function limitOf(given: unknown): number | undefined {
  const limit = /^\d+$/.test(String(given).trim()) ? Number(given) : 0
  return limit >= 1 && limit <= MAX_LIMIT ? limit : undefined
}

export async function defaultSettings($: Host, mod: OwnMod): Promise<Settings> {
  const limit = limitOf((await undeclaredOption($, mod.name, 'limit')) ?? DEFAULT_LIMIT)
  if (!limit)
    mod.warn(
      `The option "limit" must be a whole number from 1 to ${MAX_LIMIT}, such as 8. It is ${DEFAULT_LIMIT} for now.`,
    )
  return { limit: limit ?? DEFAULT_LIMIT, hasJudge: true }
}

/** The limit belongs to the project. The judge costs money, so its switch holds everywhere. */
export function projectSettings($: Host, mod: OwnMod, defaults: Settings): ProjectSettings {
  const saved = mod.stored<Saved>('settings', {
    version: 1,
    initial: { projects: [], hasJudge: true },
  })

  async function settingsOf({ projects, hasJudge }: Saved): Promise<Settings> {
    if (projects.length === 0) return { ...defaults, hasJudge }
    const [{ id, root, folders }, { key, beneath }] = await Promise.all([
      mod.project(),
      hostPaths($),
    ])
    const places = [id, ...folders.filter(folder => beneath(root, folder) !== undefined).map(key)]
    const here = projects.filter(([place]) => places.includes(place)).map(([, own]) => own)
    const { limit = defaults.limit, isOn } = Object.assign({}, ...here) as (typeof here)[number]
    if (isOn !== undefined) await moveSwitch(isOn, places)
    return { limit, hasJudge }
  }

  async function moveSwitch(isOn: boolean, places: string[]): Promise<void> {
    if (!isOn) await mod.setOn(false, 'here')
    await saved.update(held => ({
      ...held,
      projects: held.projects.map(([place, own]) => [
        place,
        places.includes(place) ? { limit: own.limit } : own,
      ]),
    }))
  }

  return {
    read: async () => settingsOf(await saved.read()),
    async change({ hasJudge, limit }) {
      const { id } = await mod.project()
      const updated = await saved.update(held => ({
        hasJudge: hasJudge ?? held.hasJudge,
        projects: limit
          ? [
              ...held.projects.filter(([other]) => other !== id).slice(1 - MAX_PROJECTS),
              [id, { limit }],
            ]
          : held.projects,
      }))
      return settingsOf(updated)
    },
  }
}
