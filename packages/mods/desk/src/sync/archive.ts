import { LAYOUT } from '@modyard/desk-home'

import { changeEach, freePath, type Workplace } from '../workplace.js'

/** Where a file goes when a sync archives it. */
export function archivePathOf(path: string): string {
  if (path.startsWith(`${LAYOUT.raw}/`)) return path.replace(LAYOUT.raw, LAYOUT.archive)
  if (path.startsWith(`${LAYOUT.memory}/`))
    return path.replace(LAYOUT.memory, `${LAYOUT.archive}/memory`)
  return path.replace(/^projects\/[^/]+\/tasks\//i, '$&archive/')
}

/** Moves files to their archives, never over another. Gives the reason for each that stayed. */
export function archive(place: Workplace, paths: readonly string[]): Promise<Map<string, string>> {
  const { home, hands } = place
  const claimed = new Set<string>()
  return changeEach(place, paths, async path =>
    hands.move(`${home}/${path}`, `${home}/${await freePath(place, archivePathOf(path), claimed)}`),
  )
}
