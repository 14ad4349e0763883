import { homeNamed } from '@modyard/desk-home'
import { homeFolder, type Host, hostPaths, mayQuote } from '@modyard/kit'
import type { ToolCallInput } from 'claude-code'

import type { Attached } from './attached.js'
import { hostDisk, locate } from './disk.js'
import type { Disk } from './folder.js'
import { matcherOf } from './manual.js'
import { type Manual, manualsFor, type Search, type Spot } from './search.js'
import { type Touch, touchOf, type Whereabouts } from './touch.js'

/** More paths than this in one command are not looked up. */
const MAX_PATHS = 500

export type Memory = {
  attached: Attached
  folders: Search['folders']
  /** Real paths of the few that are asked for on every call. */
  reals: Map<string, Promise<string>>
  rules: Disk['rules']
  complain: Disk['complain']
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

/** The instruction files that the host has given a loop, from the lines with which it opens each. */
async function loadedByHost($: Host, agentId: string | undefined): Promise<string[]> {
  const messages = await $.session.messages({
    as: 'api',
    ...(agentId !== undefined && { agentId }),
  })
  return ('deny' in messages ? [] : messages)
    .flatMap(({ content }) =>
      typeof content === 'string' ? [{ type: 'text', text: content }] : content,
    )
    .flatMap(block =>
      block.type === 'text'
        ? [...String(block.text).matchAll(/^Contents of (.+?)(?: \([^()]*\))?:$/gm)]
        : [],
    )
    .map(([, path = '']) => path)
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

  const held = memory.attached.held(e.agentId)
  const { value: deskHome } = await $.state.get({ plugin: 'desk', key: 'desk.home' })
  const search: Search = {
    ...where,
    disk,
    folders: memory.folders,
    known: new Set(held),
    isExcluded: exclusionsOf($),
    hostScopesRules: folder => isIn(folder, project),
    // The check throws in a session that has no Read tool.
    isDenied: path =>
      mayQuote($, path).then(
        may => !may,
        () => false,
      ),
    deskHome: deskHome && (await realOf(homeNamed(deskHome, root, home, paths))),
  }
  const found: Manual[] = []
  for (const spot of spots) found.push(...(await manualsFor(search, spot)))
  if (found.length === 0) return []
  memory.attached.set(e.agentId, [...held, ...found.map(({ real }) => real)])
  const had = await Promise.all((await loadedByHost($, e.agentId)).map(realOf))
  if (touch.isWholeFile && !isError) had.push(spots[0]?.real ?? '')
  return found.filter(({ real }) => !had.includes(real))
}
