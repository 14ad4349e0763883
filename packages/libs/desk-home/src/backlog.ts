import { bodyOf, proseOf } from '@modyard/markdown'

import { type Entry, filesBeneath } from './disk.js'
import { type DeskHome, LAYOUT } from './home.js'
import { historyOf, kevinRecord } from './records.js'

/** One `## <time>` section of the feedback log, or a paragraph or item ahead of them all. Its mark changes when its words do. */
export type Lesson = { mark: string; at: number; text: string }
/** A session log, of which the bytes before `from` are compiled already. */
export type Log = Entry & { from: number }
/** What waits to be compiled. Names are beneath the inbox and the sessions folder. */
export type Backlog = { inbox: Entry[]; lessons: Lesson[]; sessions: Log[] }

/** How agent-kevin remembers a file that it compiled and left in place. */
type Compiled = { hash?: string; compiled_at?: string; bytes?: number; prefix_hash?: string }

/** The first 16 digits of SHA-256, as agent-kevin keeps them. */
async function digestOf(text: string): Promise<string> {
  const digest = new Uint8Array(
    await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text)),
  )
  return Array.from(digest.subarray(0, 8), byte => byte.toString(16).padStart(2, '0')).join('')
}

/** Each paragraph or top-level list item of a text, less its headings, rules and comments. */
function looseLessons(text: string, prose: string): string[] {
  const starts = [...prose.matchAll(/(?<=\n)(?=#{1,6} |[-*+] |\d+[.)] )|(?<=^|\n\n)(?=\S)/g)].map(
    ({ index }) => index,
  )
  return starts
    .map((at, nth) =>
      text
        .slice(at, starts[nth + 1])
        .replace(/^#{1,6} .*|^---+\s*$|<!--[^]*?-->/g, '')
        .trim(),
    )
    .filter(Boolean)
}

export async function lessonsOf(log: string): Promise<Lesson[]> {
  const body = bodyOf(log).replace(/\r\n?/g, '\n')
  const prose = proseOf(body)
  // A dated heading counts even after a code fence that an earlier lesson left open.
  const headings = [...body.matchAll(/^##[ \t]+(\S+(?: \d\d:[\d:]+)?)/gm)].filter(
    ({ 1: stamp = '', index }) => prose[index] === '#' || /^\d{4}-\d\d-\d\d/.test(stamp),
  )
  const end = headings[0]?.index
  const sections = headings.map(({ 1: stamp = '', index }, nth) => ({
    text: body
      .slice(index, headings[nth + 1]?.index)
      .trim()
      .replace(/\n---$/, '')
      .trimEnd(),
    at: /^\d{4}-/.test(stamp) ? Date.parse(stamp) : NaN,
  }))
  const loose = looseLessons(body.slice(0, end), prose.slice(0, end)).map(text => ({
    text,
    at: NaN,
  }))
  return Promise.all(
    [...loose, ...sections].map(async lesson => ({
      ...lesson,
      mark: await digestOf(lesson.text.replace(/\s+/g, ' ')),
    })),
  )
}

async function waitingLessons(desk: DeskHome, kevin: Compiled | undefined): Promise<Lesson[]> {
  const [log = '', history] = await Promise.all([
    desk.disk.read(`${desk.home}/${LAYOUT.feedback}`),
    historyOf(desk),
  ])
  if (kevin?.hash === (await digestOf(log))) return []
  const compiled = new Set(history.lessons)
  const compiledAt = Date.parse(kevin?.compiled_at ?? '')
  return (await lessonsOf(log)).filter(({ mark, at }) => !compiled.has(mark) && !(at <= compiledAt))
}

async function compiledBytes(
  { home, disk }: DeskHome,
  log: Entry,
  kevin: Compiled | undefined,
): Promise<number> {
  if (!kevin) return 0
  if (kevin.bytes === log.size) return log.size
  const length = kevin.bytes ?? log.size
  const start = await disk
    .read(`${home}/${LAYOUT.sessions}/${log.name}`, { length, isLoose: true })
    .catch(() => '')
  return (await digestOf(start ?? '')) === (kevin.prefix_hash ?? kevin.hash) ? length : 0
}

async function waitingSessions(desk: DeskHome, kevin: Record<string, Compiled>): Promise<Log[]> {
  const files = await filesBeneath(desk.disk, `${desk.home}/${LAYOUT.sessions}`)
  const logs = files
    .filter(({ name }) => !/^(?:index\.json|readme\.md)$/i.test(name))
    .map(async log => ({ ...log, from: await compiledBytes(desk, log, kevin[log.name]) }))
  return (await Promise.all(logs)).filter(log => log.from < log.size)
}

export async function backlogOf(desk: DeskHome): Promise<Backlog> {
  const { ingested = {} } = await kevinRecord<{ ingested: Record<string, Compiled> }>(
    desk,
    LAYOUT.kevinCompiled,
  )
  const [inbox, lessons, sessions] = await Promise.all([
    filesBeneath(desk.disk, `${desk.home}/${LAYOUT.inbox}`),
    waitingLessons(desk, ingested.feedback),
    waitingSessions(desk, ingested),
  ])
  return { inbox, lessons, sessions }
}
