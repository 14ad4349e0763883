// In `sed -i … a.ts && npm test` the write is over at once, and the user may save a.ts during the tests.
import { type Host, mapInBatches } from '@modyard/kit'

import { look, type Timeline, type Watch } from './timeline.js'

const MAX_FILES = 200
const FIRST_LOOK_MS = 200
/** A file that has not changed for this long is whole. */
const STILL_MS = 100

/** Looks at each such file once the line has written it, so that what follows is a change of its own. */
export function followWrites($: Host, timeline: Timeline, watch: Watch): void {
  const { reach, written, startedAt } = watch
  const files = [...(reach.edited ?? [])].slice(0, MAX_FILES)

  async function lookAtWritten(): Promise<void> {
    if (!timeline.running.has(watch)) return
    const found = await mapInBatches(files, async file => {
      const stat = written.has(file) ? undefined : await $.fs.stat(file).catch(() => undefined)
      const isStill = stat && stat.mtimeMs >= startedAt && Date.now() - stat.mtimeMs >= STILL_MS
      return isStill ? file : []
    })
    await look($, timeline, found.flat(), watch)
    for (const file of found.flat()) written.add(file)
    lookLater()
  }
  function lookLater(): void {
    if (written.size === files.length) return
    const ms = Math.max(FIRST_LOOK_MS, Math.round((Date.now() - startedAt) / 10))
    // The call's last look fails in the same way, and says so.
    $.clock.after(ms, () => timeline.inTurn(lookAtWritten).catch(() => undefined))
  }
  lookLater()
}
