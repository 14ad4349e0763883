import type { Host } from './host.js'
import { sayOnce } from './runtime/faults.js'

/** The oldest Claude Code on which the end-to-end tests pass. */
export const OLDEST_HOST = '2.1.354'

export function isTooOld(version: string): boolean {
  const oldest = OLDEST_HOST.split('.').map(Number)
  const gaps = oldest.map((part, at) => Number.parseInt(version.split('.')[at] ?? '', 10) - part)
  return (gaps.find(gap => gap !== 0) ?? 0) < 0
}

/** Says once for each plugin that the host is too old. The plugin still starts, as far as it can. */
export async function warnIfTooOld($: Host): Promise<void> {
  // `claude plugin test` has no version unless a test gives one.
  const { version } = await $.session.version().catch(() => ({ version: OLDEST_HOST }))
  if (!isTooOld(version)) return
  sayOnce(
    $,
    `Needs Claude Code ${OLDEST_HOST} or newer, and this is ${version}. Do not rely on this plugin, or on its guards, until you run "claude update".`,
  )
}
