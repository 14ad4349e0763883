import { keptOf, type Member } from './member.js'

/** One `$.state` key that the runtime reads and writes for a plugin. */
export type StateKey = { key: string; isFamily: boolean; isInTranscript: boolean }

export const MESSAGE_KEY = 'modyard.message'

export function stateKeysFor(members: Member[]): StateKey[] {
  const kept = members.flatMap(member =>
    Object.entries(keptOf(member)).map(([name, lifetime]) => ({
      key: `${member.name}.${name}`,
      isFamily: lifetime === 'transcript-map',
      isInTranscript: lifetime !== 'session',
    })),
  )
  return [{ key: MESSAGE_KEY, isFamily: true, isInTranscript: false }, ...kept]
}

function portOf(plugin: string, { key, isFamily, isInTranscript }: StateKey): string {
  const ref = `{ plugin: ${JSON.stringify(plugin)}, key: ${JSON.stringify(key)}${isFamily ? ', id' : ''} }`
  const lasts = isInTranscript ? `, { lasts: 'transcript' }` : ''
  return `${JSON.stringify(key)}: {
    get: (${isFamily ? 'id' : ''}) => $.state.get(${ref}),
    set: (value${isFamily ? ', id' : ''}) => $.state.set(${ref}, value${lasts}),
  }`
}

/** The source of `stateOf($)`. */
export function statePorts(plugin: string, members: Member[]): string {
  return `/** Every value that this plugin keeps in the host's state. */
function stateOf($) {
  return { ${stateKeysFor(members)
    .map(key => portOf(plugin, key))
    .join(',\n')} }
}`
}
