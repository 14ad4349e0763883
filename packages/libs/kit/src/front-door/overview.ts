import type { LogEntry, LogKind } from '../runtime/log.js'
import type { Listed } from '../runtime/roster.js'
import { counted } from '../text.js'

/** A mod's line in `/modyard`. */
export type Row = { mod: Listed; state: string; command: string; activity: string }

const DEEDS: LogKind[] = ['stopped', 'asked', 'allowed', 'saved', 'masked', 'flagged', 'model']

function activityOf({ name, absence, problems }: Listed, entries: LogEntry[]): string {
  const deeds = DEEDS.map(kind => {
    const count = entries.filter(entry => entry.mod === name && entry.kind === kind).length
    return count && (kind === 'model' ? counted(count, 'model call') : `${kind} ${count}`)
  })
  return absence ?? [problems.length && 'see /modyard doctor', ...deeds].filter(Boolean).join(', ')
}

/** `entries` are this session's. Each column is padded to its widest. */
export function rowsOf(mods: Listed[], entries: LogEntry[]): Row[] {
  const nameWidth = Math.max(...mods.map(({ name }) => name.length))
  const commandWidth = Math.max(...mods.map(({ command = '' }) => command.length)) + 1
  return mods.map(mod => ({
    mod,
    state: `${mod.isOn ? 'on ' : 'off'}  ${mod.name.padEnd(nameWidth)}`,
    command: (mod.command && !mod.absence ? `/${mod.command}` : '').padEnd(commandWidth),
    activity: activityOf(mod, entries),
  }))
}

export function overviewText(rows: Row[]): string {
  return [
    'The mods in this project, and what they did in this session:',
    ...rows.map(row => `${row.state}  ${row.command}  ${row.activity}`.trimEnd()),
    'More: /modyard log, /modyard doctor, /modyard on|off <mod>',
  ].join('\n')
}
