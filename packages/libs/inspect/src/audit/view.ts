import { type Kind, KINDS, type Level } from '@modyard/footprint'
import { counted, keepStart, oneLine } from '@modyard/kit'

import { hanging, paint } from '../terminal.js'
import type { Audit } from './audit.js'

const LEVEL_COLOURS = ['green', 'cyan', 'yellow', 'red'] as const
const SIGN_COLOURS: Record<string, 'red' | 'green'> = { '-': 'red', '+': 'green' }
const LABEL_WIDTH = 26
const MAX_LISTED = 40
const MAX_CHANGED_LINES = 30
/** Hooks have rows of their own, digests mean nothing to a reader, and the others are each a finding. */
const UNLISTED: Kind[] = [
  'hook',
  'digest',
  'approves',
  'settings-hook',
  'mcp-server',
  'language-server',
  'monitor',
  'shell-line',
  'bin',
]

export function levelTag(level: Level | null): string {
  return level === null ? paint('magenta', 'L?') : paint(LEVEL_COLOURS[level], `L${level}`)
}

function rows(label: string, items: string[]): string[] {
  return items.map((item, at) => hanging(`  ${at === 0 ? label : ''}`.padEnd(LABEL_WIDTH), item))
}

function row(label: string, items: string[], separator = ', '): string[] {
  return rows(label, items.length > 0 ? [items.join(separator)] : [])
}

function atMost(items: string[], count: number): string[] {
  return items.length > count + 1
    ? [...items.slice(0, count), `and ${items.length - count} more`]
    : items
}

function findingLines({ findings }: Audit): string[] {
  return [...new Set(findings.map(({ rule }) => rule))].flatMap(rule => {
    const messages = findings
      .filter(each => each.rule === rule)
      .map(({ message }) => keepStart(oneLine(message), 600))
    return [
      `  ${paint('red', rule)}`,
      ...atMost(messages, MAX_LISTED).map(message => hanging('    ', message)),
    ]
  })
}

function verdictOf({ findings }: Audit): string {
  return findings.length > 0
    ? paint('red', counted(findings.length, 'finding'))
    : paint('green', 'No findings')
}

function reachRows({ reach }: Audit): string[] {
  if (reach.level === null)
    return rows('Reach', ['unknown: the validator could not read all of it'])
  const causes = reach.because
    .filter(entry => !entry.endsWith('?'))
    .map(entry => entry.replace(/:.*/, ''))
  const because =
    reach.level > 0 && causes.length > 0 ? ` (${atMost([...new Set(causes)], 3).join(', ')})` : ''
  return [
    ...rows('Reach', [
      `L${reach.level}${reach.isOpen ? ' at least' : ''}, ${reach.name}${because}`,
    ]),
    ...rows('Public scoreboard', [
      `L${reach.scoreboard}, which counts only a hooks module's calls`,
    ]),
  ]
}

function updateLines({ update }: Audit): string[] {
  const lines = (update?.files ?? []).flatMap(({ file, lines: changed }) => [
    `  ${paint('bold', file)}`,
    ...atMost(changed, MAX_CHANGED_LINES).map(
      line => `    ${paint(SIGN_COLOURS[line.charAt(0)] ?? 'dim', line)}`,
    ),
  ])
  if (!update) return []
  if (lines.length === 0) return ['', 'No line of what it runs has changed.']
  return ['', 'Lines that changed (--json has all)', ...atMost(lines, MAX_CHANGED_LINES * 6)]
}

function leadLines({ summary, advice }: Audit): string[] {
  return [hanging('', summary.join(' ')), hanging('', advice)]
}

export function auditLines(audit: Audit): string[] {
  const { footprint, hooks, description, origin } = audit
  const kinds = (Object.keys(KINDS) as Kind[]).filter(kind => !UNLISTED.includes(kind))
  const lost = (audit.update?.lost ?? []).filter(entry => !entry.startsWith('digest '))
  return [
    paint('bold', `${audit.name} ${audit.version ?? ''}`.trim()),
    ...(origin ? [hanging('From ', origin)] : []),
    ...(description ? [hanging('Its author says: ', keepStart(oneLine(description), 400))] : []),
    '',
    ...leadLines(audit),
    '',
    ...reachRows(audit),
    ...row('It sees', audit.sees, '; '),
    ...rows('It can', audit.can),
    ...rows('Hooks', [...new Set(hooks.map(hook => `${hook.text}: ${hook.grade}`))]),
    ...kinds.flatMap(kind => {
      const names = footprint[kind].filter(name => name !== '?')
      const all = [
        ...atMost(names, MAX_LISTED),
        ...(names.length < footprint[kind].length ? ['unknown ones'] : []),
      ]
      return names.some(name => name.length > 24) && kind !== 'script'
        ? rows(KINDS[kind], all)
        : row(KINDS[kind], all)
    }),
    ...rows('The update drops', atMost(lost, MAX_LISTED)),
    ...rows('Note', audit.notes),
    '',
    verdictOf(audit),
    ...findingLines(audit),
    ...updateLines(audit),
  ]
}

/** One plugin among many: its grade, what it can do, and its findings. */
export function summaryLines(audit: Audit, title = audit.name): string[] {
  const { level, name, isOpen } = audit.reach
  const isOnlyPlaced = audit.hookGrade === 'approves' && audit.footprint.approves.length === 0
  const words = isOnlyPlaced ? 'placed to approve, and no "allow" was found' : audit.hookGrade
  const grade = words ? `, hooks: ${words}` : ''
  return [
    `${levelTag(level)} ${paint('bold', title)}  ${name}${level !== null && isOpen ? ', at least' : ''}${grade}`,
    hanging('  ', audit.summary.join(' ')),
    ...findingLines(audit),
  ]
}

export function totalLine(audits: Audit[]): string {
  const flagged = audits.filter(audit => audit.findings.length > 0).length
  return `${counted(audits.length, 'plugin')}, ${flagged} with findings.`
}
