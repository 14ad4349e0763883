// What judging and reviewing share: the project's ports, and the store that copies go to.
import { type BaseMod, type Host } from '@modyard/kit'
import { addPoint, type Store } from '@modyard/snapshots'

import type { Authors } from './authors.js'
import type { Copy } from './copies.js'
import { createIgnoredWatch, type IgnoredWatch } from './ignored-watch.js'
import { labelOf, listedFiles } from './messages.js'
import { type Ports, portsOf } from './ports.js'
import type { Ref } from './ref-stakes.js'
import { createRefWatch } from './ref-watch.js'

type Given = {
  mod: Pick<BaseMod, 'name' | 'project' | 'log' | 'warn'>
  store: () => Promise<Store>
  /** Waits for the reports of earlier commands, which come late in a large project. */
  settled: () => Promise<void>
  ignoredAmong: Ports['ignoredAmong']
  authors: Authors
}

export type Here = { ports: Ports; refs: () => Promise<Ref[]>; ignored: IgnoredWatch }

export type Context = Given & {
  here: () => Promise<Here>
  /** Makes a point of the copy, unless it is empty. */
  keep: (command: string, copy: Copy) => Promise<void>
}

export function createContext($: Host, given: Given): Context {
  const { mod, store } = given
  let known: (Here & { root: string }) | undefined

  async function here(): Promise<Here> {
    const { root } = await mod.project()
    if (known?.root !== root) {
      const ports = await portsOf($, root, given.ignoredAmong)
      const ignored = createIgnoredWatch($, ports, store, given.authors, mod.warn)
      known = { root, ports, refs: createRefWatch(ports), ignored }
    }
    return known
  }

  async function keep(command: string, copy: Copy): Promise<void> {
    const paths = Object.keys(copy.files).filter(path => !copy.packs?.[path])
    const refs = (copy.refs ?? []).map(({ name }) => name)
    if (paths.length + refs.length === 0) return
    const label = labelOf(command)
    await addPoint($, await store(), { ...copy, project: (await mod.project()).id, label })
    const names = [listedFiles((await here()).ports.places, paths), ...refs]
    await mod.log('saved', `${names.filter(Boolean).join(', ')}, before: ${label}`)
  }

  return { ...given, here, keep }
}
