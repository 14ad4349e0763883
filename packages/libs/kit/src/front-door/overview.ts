import { type LogEntry, type LogKind, MAX_ENTRIES } from '../runtime/log.js'
import type { Listed } from '../runtime/roster.js'
import { counted } from '../text.js'

/** A mod's line in `/modyard`. */
export type Row = { mod: Listed; state: string; command: string; activity: string }

type Session = { id: string; startedAt: number }

const DEEDS: LogKind[] = ['stopped', 'asked', 'allowed', 'saved', 'masked', 'flagged', 'model']

function activityOf(
  { name, absence, problems }: Listed,
  log: LogEntry[],
  session: Session,
): string {
  const own = log.filter(entry => entry.mod === name)
  // A full log has lost its oldest entries, which may have been this session's.
  const more =
    own.length >= MAX_ENTRIES && own.every(({ at }) => at >= session.startedAt) ? '+' : ''
  const deeds = DEEDS.map(kind => {
    const count = own.filter(entry => entry.session === session.id && entry.kind === kind).length
    return (
      count &&
      (kind === 'model'
        ? counted(count, 'model call').replace(' ', `${more} `)
        : `${kind} ${count}${more}`)
    )
  })
  return absence ?? [problems.length && 'see /modyard doctor', ...deeds].filter(Boolean).join(', ')
}

/** Each column is padded to its widest. */
export function rowsOf(mods: Listed[], log: LogEntry[], session: Session): Row[] {
  const nameWidth = Math.max(...mods.map(({ name }) => name.length))
  const commandWidth = Math.max(...mods.map(({ command = '' }) => command.length)) + 1
  return mods.map(mod => ({
    mod,
    state: `${mod.isOn ? 'on ' : 'off'}  ${mod.name.padEnd(nameWidth)}`,
    command: (mod.command && !mod.absence ? `/${mod.command}` : '').padEnd(commandWidth),
    activity: activityOf(mod, log, session),
  }))
}

export function overviewText(rows: Row[]): string {
  return [
    'The mods in this project, and what they did in this session:',
    ...rows.map(row => `${row.state}  ${row.command}  ${row.activity}`.trimEnd()),
    'More: /modyard log, /modyard doctor, /modyard on|off <mod>',
  ].join('\n')
}
