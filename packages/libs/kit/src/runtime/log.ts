import type { Stored, StoredSpec } from '../store.js'
import { dayOf, oneLine } from '../text.js'
import type { BaseMod } from './mod.js'

/** `model` is a call to a model that the mod made itself. */
export type LogKind =
  | 'stopped'
  | 'asked'
  | 'answered'
  | 'allowed'
  | 'saved'
  | 'masked'
  | 'flagged'
  | 'model'

export type LogEntry = {
  at: number
  session: string
  /** The project's id. */
  project: string
  mod: string
  kind: LogKind
  text: string
}

/** Each mod has its own share of the log, so a busy one cannot push out another's entries. */
export const MAX_ENTRIES = 150
const MAX_TEXT = 300

const LEAD_INS: Partial<Record<LogKind, string>> = { model: 'called a model:', answered: '→' }

export const LOG_TOPIC = 'modyard.log'

export const LOG_FORMAT: Omit<StoredSpec<LogEntry[]>, 'key'> = {
  version: 1,
  initial: [],
  maxBytes: 250_000,
}

export async function appendEntry(saved: Stored<LogEntry[]>, entry: LogEntry): Promise<void> {
  const text = oneLine(entry.text.slice(0, MAX_TEXT)) + (entry.text.length > MAX_TEXT ? '…' : '')
  await saved.update(entries => [...entries, { ...entry, text }].slice(-MAX_ENTRIES))
}

/** What the mods of every loaded plugin have logged, the oldest first. */
export async function readLog({ peers }: Pick<BaseMod, 'peers'>): Promise<LogEntry[]> {
  return (await peers.ask<LogEntry[]>(LOG_TOPIC)).flat().toSorted((a, b) => a.at - b.at)
}

/** The last entries as lines, under their days. */
export function logText(entries: LogEntry[], most: number): string {
  if (entries.length === 0) return 'Nothing has been logged in this project.'
  const days = Map.groupBy(entries.slice(-most), ({ at }) => dayOf(at))
  const lines = [...days].flatMap(([day, ofDay]) => [
    day,
    ...ofDay.map(
      ({ at, mod, kind, text }) =>
        `${new Date(at).toTimeString().slice(0, 5)} ${mod} ${LEAD_INS[kind] ?? `${kind}:`} ${text}`,
    ),
  ])
  return [
    entries.length > most ? `The last ${most} of ${entries.length} entries:` : 'In this project:',
    ...lines,
  ].join('\n')
}
