import { expandHome } from '@modyard/desk-home'
import { homeFolder, type Host, hostPaths } from '@modyard/kit'
import type { ToolCallInput } from 'claude-code'

import { hostDisk, locate } from './disk.js'
import type { Disk } from './folder.js'
import type { Ledger } from './ledger.js'
import { matcherOf } from './manual.js'
import { type Manual, manualsFor, type Search, type Spot } from './search.js'
import { type Touch, touchOf, type Whereabouts } from './touch.js'

/** More paths than this in one command are not looked up. */
const MAX_PATHS = 500

export type Memory = {
  ledger: Ledger
  /** What the host loaded for every loop, and what it has loaded since for one (`''` is the main one). */
  standing: string[]
  loaded: Map<string, string[]>
  folders: Search['folders']
  /** Real paths of the few that are asked for on every call. */
  reals: Map<string, Promise<string>>
  rules: Disk['rules']
  complaints: Set<string>
}

export type Call = { e: ToolCallInput; cwd: string; granted: string[]; isError: boolean }

async function spotOf(
  disk: Disk,
  { paths }: Whereabouts,
  path: string,
  { isCommand }: Touch,
): Promise<Spot | undefined> {
  let existing = path
  let place = await disk.locate(path)
  while (!place && paths.dirname(existing) !== existing) {
    existing = paths.dirname(existing)
    place = await disk.locate(existing)
  }
  if (!place) return undefined
  const folder = place.isFolder ? place.real : paths.dirname(place.real)
  return {
    folder,
    real: isCommand ? place.real : paths.resolve(place.real, paths.beneath(existing, path) ?? ''),
  }
}

/** The setting `claudeMdExcludes`, read when the first new manual turns up. */
function exclusionsOf($: Host): Search['isExcluded'] {
  let matcher: Promise<(path: string) => boolean> | undefined
  return async path => {
    matcher ??= $.settings
      .read()
      .then(({ claudeMdExcludes }) =>
        matcherOf([claudeMdExcludes].flat().filter(each => typeof each === 'string')),
      )
    return (await matcher)(path.replace(/^\//, ''))
  }
}

/** The manuals that this call brings and its loop lacks. They count as sent from here on. */
export async function manualsToAttach(
  $: Host,
  memory: Memory,
  { e, cwd, granted, isError }: Call,
): Promise<Manual[]> {
  const [paths, home, root] = await Promise.all([hostPaths($), homeFolder($), $.session.root()])
  const where = { cwd, home, paths }
  function realOf(path: string): Promise<string> {
    const real = memory.reals.get(path) ?? locate($, paths, path).then(place => place?.real ?? path)
    memory.reals.set(path, real)
    return real
  }
  const [project = root, ...realGranted] = await Promise.all([root, ...granted].map(realOf))
  const disk = hostDisk($, paths, realGranted, memory)
  const touch = touchOf(e, where)
  const isIn = (folder: string, path: string): boolean => paths.beneath(folder, path) !== undefined
  const named = [...new Set(touch.paths)].filter(
    path => !touch.isCommand || [...granted, ...realGranted].some(folder => isIn(folder, path)),
  )
  const located = await Promise.all(
    named.slice(0, MAX_PATHS).map(path => spotOf(disk, where, path, touch)),
  )
  // Inside the project the host loads instructions itself.
  const spots = located
    .filter(spot => spot !== undefined)
    .filter(({ real }) => disk.isGranted(real) && !isIn(project, real))
  if (spots.length === 0) return []
  if (touch.mayWrite) memory.folders.clear()

  const [held, byHost, { value: deskHome }] = await Promise.all([
    memory.ledger.held(e.agentId),
    Promise.all([...memory.standing, ...(memory.loaded.get(e.agentId ?? '') ?? [])].map(realOf)),
    $.state.get({ plugin: 'desk', key: 'desk.home' }),
  ])
  const search: Search = {
    ...where,
    disk,
    folders: memory.folders,
    known: new Set([...held, ...byHost]),
    isExcluded: exclusionsOf($),
    hostScopesRules: folder => isIn(folder, project),
    // The check throws in a session that has no Read tool.
    isDenied: file_path =>
      $.tool.check({ tool: 'Read', input: { file_path } }).then(
        ({ decision }) => decision === 'deny',
        () => false,
      ),
    deskHome: deskHome && (await realOf(expandHome(deskHome, root, home, paths))),
  }
  const found: Manual[] = []
  for (const spot of spots) found.push(...(await manualsFor(search, spot)))
  if (found.length > 0)
    await memory.ledger.set(e.agentId, [...held, ...found.map(({ real }) => real)])
  return found.filter(({ real }) => !(touch.isWholeFile && !isError && real === spots[0]?.real))
}
