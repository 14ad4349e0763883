import type { SessionStartInput } from 'claude-code'

import type { Host } from '../host.js'
import type { Project } from '../project.js'
import { type Stored, stored, type StoredSpec } from '../store.js'
import { printable } from '../text.js'
import { faultText, sayOnce, showFault, signed } from './faults.js'
import { type KeptSlot, keptValue, type KeptValues, readKept, writeKept } from './kept.js'
import { keptMap } from './kept-map.js'
import { appendEntry, LOG_FORMAT, LOG_TOPIC } from './log.js'
import type { BaseMod } from './mod.js'
import { peersOf } from './peers.js'
import type { Declaration, Member, Plugin, StatePorts } from './plugin.js'
import { createSwitch, SWITCH_FORMAT } from './switch.js'
import { shareWithTwins } from './twins.js'

/** What all the members of a plugin share. */
export type Surroundings = {
  plugin: Plugin
  state: StatePorts
  session: SessionStartInput
  project: () => Promise<Project>
}

const MAX_PROBLEMS = 10

export function createMember(
  $: Host,
  { plugin, state, session, project }: Surroundings,
  declared: Declaration,
): Member {
  const { name } = declared
  const problems = new Set<string>()
  function remember(text: string): void {
    if (problems.size < MAX_PROBLEMS) problems.add(printable(text).slice(0, 500))
  }
  function fault(error: unknown): void {
    remember(faultText(error))
    showFault($, name, error)
  }
  const projectId = async (): Promise<string> => (await project()).id

  function storedValue<T>(own: string, spec: Omit<StoredSpec<T>, 'key'>): Stored<T> {
    const key = `${name}.${own}`
    return stored($, { ...spec, key }, saved =>
      shareWithTwins(plugin, { mod: name, stored: { [key]: saved } }),
    )
  }

  let held: KeptValues = {}
  function slotOf(own: string): KeptSlot {
    if (!declared.kept[own]) throw new Error(`Add "${own}" to "modyard.kept" in package.json.`)
    return {
      key: `${name}.${own}`,
      pages: () => (held[own] ??= []),
      write(index, page) {
        const kept = { [own]: [...Array<null>(index).fill(null), page] }
        writeKept(state, declared, kept)
          .then(() => shareWithTwins(plugin, { mod: name, kept }))
          .catch(fault)
      },
      fault,
    }
  }

  const position = createSwitch(storedValue('on', SWITCH_FORMAT), projectId, fault)
  const entries = storedValue('events', LOG_FORMAT)
  const followers: Member['followers'] = []
  const mod: BaseMod = {
    name,
    options: declared.options,
    isInteractive: session.isInteractive,
    isInSuite: plugin.isSuite,
    commands: {},
    status: isOn => (isOn ? 'On.' : 'Off.'),
    isOn: () => position.isOn,
    checkIsOn: () => position.read().then(mod.isOn),
    setOn: (isOn, scope = declared.switchScope) => position.set(isOn, scope),
    onSwitch: follow => void position.followers.push(follow),
    project,
    onConversationChange: follow => void followers.push(follow),
    stored: storedValue,
    keep: (own, spec) => keptValue(slotOf(own), spec),
    keepMap: (own, spec) => keptMap(slotOf(own), spec),
    log: (kind, text) =>
      Promise.all([$.session.id(), projectId()])
        .then(([id, place]) =>
          appendEntry(entries, {
            at: Date.now(),
            session: id,
            project: place,
            mod: name,
            kind,
            text,
          }),
        )
        .catch(fault),
    warn(text) {
      remember(text)
      sayOnce($, signed($, name, printable(text)))
    },
    fault,
    peers: peersOf(plugin, fault),
  }
  mod.peers.answer(LOG_TOPIC, entries.read)

  return {
    declared,
    mod,
    switch: position,
    subcommands: {},
    followers,
    problems,
    async restore() {
      held = await readKept(state, declared)
    },
  }
}
