import type { Caught } from 'claude-code'

import { type Host, messageOf } from '../host.js'
import { oneLine } from '../text.js'

/** The test harness looks for this in the debug log. */
const FAULT_MARK = 'modyard fault:'
const MAX_SAID = 100
const BROKEN_STORE = /store file .* is malformed/

/** The host runs a `.catch` with nothing of the plugin's but its module, so this list is the module's. */
const said = new Set<string>()

/** Shows a line in the transcript, unless one has been shown on its subject. */
export function sayOnce($: Host, text: string, subject = text): void {
  if (said.has(subject) || said.size === MAX_SAID) return
  said.add(subject)
  $.ui.log(text)
}

/** The host puts the plugin's name first, so only a suite's member needs its own. */
export function signed($: Host, name: string, text: string): string {
  return name === $.plugin.name ? text : `${name}: ${text}`
}

/** A fault as the user reads it. The host names a broken store file, but not its mend. */
export function faultText(error: unknown): string {
  const message = oneLine(messageOf(error)).slice(0, 400)
  const mend = BROKEN_STORE.test(message)
    ? '. Mend that file, or delete it to reset what this plugin has stored.'
    : ''
  return `Part of its work failed: ${message}${mend}`
}

/** A cause that many mods share, such as their store, is shown for the first. */
export function showFault($: Host, name: string, error: unknown): void {
  const message = oneLine(messageOf(error)).slice(0, 400)
  // A reload cuts off the work of the copy that it replaces.
  if (message.includes('environment was unloaded')) return
  $.ui.log(`${FAULT_MARK} ${name}: ${message}`, { to: 'debug' })
  sayOnce($, signed($, name, faultText(error)), message)
}

/** The build gives this to each hook that has no `.catch`, which the host would skip in silence. */
export function showHookFault($: Host, _: unknown, next: Caught & { event: string }): undefined {
  showFault($, $.plugin.name, `${next.error.message ?? next.error.kind} (at ${next.event})`)
}
