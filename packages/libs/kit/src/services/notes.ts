import type { On } from 'claude-code'

import type { Host } from '../host.js'
import { maskSecrets } from '../notes.js'
import type { Member } from '../runtime/plugin.js'

/** Setting a topic again replaces a note that has not gone yet, and notes end with their conversation. */
export function serve(_: Host, on: On, members: Member[]): void {
  const boxes = members.map(({ mod, followers }) => {
    const notes = new Map<string, string>()
    Object.assign(mod, { notes })
    followers.push(change => change === 'rewind' || notes.clear())
    mod.onSwitch(() => notes.clear())
    return { mod, notes }
  })

  on('prompt.submit', {}, async (_, e, next) => {
    const due = boxes.filter(({ notes }) => notes.size > 0)
    await Promise.all(due.map(({ mod }) => mod.checkIsOn()))
    const sent = due.flatMap(({ mod, notes }) =>
      mod.isOn() ? [...notes].map(([topic, text]) => ({ mod, notes, topic, text })) : [],
    )
    if (sent.length === 0) return next(e)
    const texts = await Promise.all(sent.map(({ mod, text }) => maskSecrets(mod, text)))
    const result = await next({ ...e, context: [...(e.context ?? []), ...texts] })
    // Another mod may stop the prompt, and the notes then wait for the next one.
    if (result.drop !== undefined) return result
    for (const { notes, topic, text } of sent) if (notes.get(topic) === text) notes.delete(topic)
    return result
  })
}
