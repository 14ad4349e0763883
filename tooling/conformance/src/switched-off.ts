import { basename } from 'node:path'

import { Session, Terminal } from '@modyard/testing/core'

import { asInstalled, type Subject } from './subject.ts'
import { ANSWER, FILES, provoke, TRAPS, USAGE, work } from './workday.ts'

/** All that a user or the model could notice of a headless session, less what differs by run. */
export type Trace = { commands: string[]; tools: string[]; lines: string[]; notices: string[] }

/** A plugin's skills and agents are listed by the host, whatever its hooks do. */
function isListedByHost(text: string, subjects: Subject[]): boolean {
  return subjects.some(({ name }) => text.replace(/^- /, '').startsWith(`${name}:`))
}

export async function traceOf(subjects: Subject[]): Promise<Trace> {
  const session = await Session.start({
    ...asInstalled(subjects),
    env: { CLAUDE_MODS_DISABLE: 'all' },
    files: FILES,
    programs: TRAPS,
    git: true,
    usage: USAGE,
  })
  await work(session)
    .then(() => provoke(session, 'first'))
    .finally(() => session.close())

  const text = session.requests.map(request => `${request.model}\n${request.text}`).join('\n')
  const lines = text
    .replaceAll(basename(session.project.root), 'scratch')
    .replace(/\b[0-9a-f-]{7,}\b|\d+/g, '0')
    .split('\n')
  const isNews = (each: string): boolean => !isListedByHost(each, subjects)
  return {
    commands: session.commands.filter(isNews).toSorted(),
    tools: [...new Set(session.requests.flatMap(request => request.tools))],
    lines: [...new Set(lines)].filter(isNews),
    notices: [...session.toasts, ...session.logs, ...session.statuses],
  }
}

/** A terminal's rows after one turn with each mod off by name, less those that differ by run. */
export async function screenOf(subjects: Subject[]): Promise<string[]> {
  const terminal = await Terminal.open({
    plugins: subjects.map(({ dir }) => dir),
    env: { CLAUDE_MODS_DISABLE: ['another', ...subjects.map(({ name }) => name)].join(',') },
    files: FILES,
    programs: TRAPS,
    usage: USAGE,
    debug: false,
    columns: 160,
    // Each frame goes through every plugin.
    settings: { prefersReducedMotion: true },
    timeoutMs: 100_000,
  })
  try {
    await terminal.prompt('Hello', [ANSWER])
    await terminal.waitFor(/ for \d+\w.* · done /)
    // The logo above the prompt is animated.
    return terminal.lines
      .slice(terminal.find('Hello')?.row)
      .filter(line => line && !line.includes('/effort'))
      .map(line => line.replace(/\S+ for \d+[\dms ]+ · done [\d:]+\s?[AP]M/, 'the turn'))
      .map(line => line.replace(/(accept edits on).*(cycle\)|agents)/, '$1'))
  } finally {
    await terminal.close()
  }
}
