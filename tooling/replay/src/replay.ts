import { readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'

import { counterFor, type Player, type Tally } from './tally.ts'
import { readSession } from './transcript.ts'

export type Replay = {
  sessions: number
  turns: number
  /** Each as `file:line`. */
  brokenLines: string[]
  tallies: Map<string, Tally>
}

export function playerNames(): string[] {
  return readdirSync(join(import.meta.dirname, 'players')).map(file => basename(file, '.ts'))
}

async function loadPlayer(mod: string): Promise<Player> {
  const names = playerNames()
  if (!names.includes(mod))
    throw new Error(`"${mod}" has no player. These do: ${names.join(', ')}.`)
  return ((await import(`./players/${mod}.ts`)) as { play: Player }).play
}

function transcriptsIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path]
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' })
  const files = names.filter(name => name.endsWith('.jsonl')).toSorted()
  if (files.length === 0) throw new Error(`${path} holds no .jsonl file.`)
  return files.map(name => join(path, name))
}

/** Plays the transcripts in these files and folders, one at a time, through each mod's player. */
export async function replay(paths: readonly string[], mods: readonly string[]): Promise<Replay> {
  const players = await Promise.all(
    mods.map(async mod => ({ mod, play: await loadPlayer(mod), tally: new Map() as Tally })),
  )
  const tallies = new Map(players.map(({ mod, tally }) => [mod, tally]))
  const result: Replay = { sessions: 0, turns: 0, brokenLines: [], tallies }
  for (const file of paths.flatMap(transcriptsIn)) {
    const session = readSession(file, readFileSync(file, 'utf8'))
    result.sessions++
    result.turns += session.turns.length
    result.brokenLines.push(...session.brokenLines.map(line => `${file}:${line}`))
    for (const { play, tally } of players) await play(session, counterFor(tally, session))
  }
  return result
}
