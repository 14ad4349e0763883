import type { Host } from '../host.js'
import { createQueue } from '../queue.js'
import type { Stored, StoredSpec } from '../store.js'
import { showFault } from './faults.js'
import { attempt, type Plugin } from './plugin.js'

export type SwitchScope = 'here' | 'everywhere'

/** `projects` holds the exceptions, by project id, the most recently changed last. */
type Position = { isOn: boolean; projects: [id: string, isOn: boolean][] }

/** The user's own `on` and `off` for one mod. */
export type Switch = {
  isOn: boolean
  /** How it stands in a project that has no setting of its own. */
  isOnElsewhere: boolean
  followers: ((isOn: boolean) => unknown)[]
  read: () => Promise<void>
  set: (isOn: boolean, scope: SwitchScope) => Promise<void>
}

const MAX_PROJECTS = 200

export const SWITCH_FORMAT: Omit<StoredSpec<Position>, 'key'> = {
  version: 2,
  initial: { isOn: true, projects: [] },
  migrate: isOn => ({ isOn: isOn !== false, projects: [] }),
}

export function createSwitch(
  saved: Stored<Position>,
  projectId: () => Promise<string>,
  fault: (error: unknown) => void,
): Switch {
  /** Gives whether the switch moved. */
  async function take({ isOn: isOnElsewhere, projects }: Position): Promise<boolean> {
    const here = projects.length > 0 ? new Map(projects).get(await projectId()) : undefined
    const wasOn = own.isOn
    Object.assign(own, { isOn: here ?? isOnElsewhere, isOnElsewhere })
    return own.isOn !== wasOn
  }
  // A reading that began before a change must not land after it.
  const inTurn = createQueue()
  async function follow(position: () => Promise<Position>): Promise<void> {
    if (!(await inTurn(() => position().then(take)))) return
    for (const follower of own.followers) await attempt({ fault }, () => follower(own.isOn))
  }
  const own: Switch = {
    isOn: true,
    isOnElsewhere: true,
    followers: [],
    // A store that cannot be read leaves the switch as it stands, which at first is on.
    read: () => follow(saved.read).catch(fault),
    async set(isOn, scope) {
      const id = scope === 'here' ? await projectId() : undefined
      const change = (held: Position): Position => {
        if (id === undefined) return { isOn, projects: [] }
        const others = held.projects.filter(([other]) => other !== id).slice(1 - MAX_PROJECTS)
        return { ...held, projects: isOn === held.isOn ? others : [...others, [id, isOn]] }
      }
      await follow(() => saved.update(change))
    },
  }
  return own
}

/** Follows what other sessions have switched. Where nothing was ever switched, it is one call. */
export async function readSwitches($: Host, plugin: Plugin): Promise<void> {
  const keys = await $.store.keys().catch(error => showFault($, plugin.name, error))
  const switched = plugin.members.filter(({ mod }) => keys?.includes(`${mod.name}.on`))
  await Promise.all(switched.map(member => member.switch.read()))
}
