// The crowds before a command, and how long the command waits for them.
import { within } from '@modyard/changes'
import { type Host, mapInBatches, shownPath } from '@modyard/kit'
import { gitOnFiles, type Store } from '@modyard/snapshots'

import {
  type Crowd,
  type CrowdPorts,
  EMPTY,
  MOST_IN_CROWD,
  openCrowd,
  type Sight,
} from './crowd.js'
import { isPrecious } from './disposable.js'
import { type Crowded, MOST_PRECIOUS, OTHERS } from './ignored-files.js'
import type { Ports } from './ports.js'
import { namesOf } from './repository.js'
import { isWatched, lookAt } from './walk.js'

type State = {
  crowd?: Crowd
  /** Of a folder that holds too much, only these secrets and databases are watched. */
  precious?: string[]
  looking?: Promise<unknown>
  /** Looks in a row that came too late. */
  misses: number
  restsUntil: number
}

const PATIENCE_MS = 10_000
const REST_MS = 5 * 60_000

/** With `isAhead` no command is waiting, so a look takes as long as it needs. */
export function createCrowds(
  $: Host,
  ports: Ports,
  store: () => Promise<Store>,
  given: CrowdPorts,
  warn: (text: string) => void,
): (all: Crowded[], isAhead?: boolean) => Promise<Sight[]> {
  const states = new Map<string, State>()

  async function preciousIn(folder: string, name: string): Promise<string[]> {
    warn(
      `${shownPath(ports.places, folder)} has over 100,000 ignored files and folders. If a script deletes or overwrites only some of them, you will not be told.`,
    )
    const names = namesOf(await gitOnFiles($, await store(), folder, [[OTHERS]]))
    const some = names.filter(each => isPrecious(each) && isWatched(name + each))
    return some.slice(0, MOST_PRECIOUS).map(each => folder + each)
  }

  async function look(entry: Crowded, folder: string, state: State): Promise<Sight> {
    if (entry.count <= MOST_IN_CROWD && !state.precious) {
      state.crowd ??= await openCrowd($, ports, await store(), entry, given)
      const sight = await state.crowd()
      if (sight) return sight
    }
    state.precious ??= await preciousIn(folder, entry.name)
    const recent = await lookAt(ports, state.precious)
    return { ...EMPTY, recent, oversized: folder.slice(0, -1) }
  }

  async function sightOf(entry: Crowded, isAhead?: boolean): Promise<Sight | []> {
    const folder = `${entry.top}/${entry.name}`
    const state = states.get(folder) ?? { misses: 0, restsUntil: 0 }
    states.set(folder, state)
    if (Date.now() < state.restsUntil) return []
    const looking = Promise.resolve(state.looking).then(() => look(entry, folder, state))
    // A late look goes on, so that the next is quick.
    state.looking = looking
      .catch(() => undefined)
      .then(() => (state.restsUntil = state.misses > 1 ? Date.now() + REST_MS : 0))
    const sight = await (isAhead ? looking : within($, PATIENCE_MS, looking))
    if (sight) {
      state.misses = 0
      return sight
    }
    Object.assign(state, { misses: state.misses + 1, restsUntil: Infinity })
    warn(
      `${shownPath(ports.places, folder)} is slow to list and copy. Until that is done, you will not be told if a script wipes files in it.`,
    )
    return []
  }

  return async (all, isAhead) => (await mapInBatches(all, each => sightOf(each, isAhead))).flat()
}
