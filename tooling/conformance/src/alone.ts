import { cacheBreaks, type Session, type ToolResult } from '@modyard/testing/core'

import { denialsOf, registeredCommands, type Reply, replyTo, storedEntries } from './observe.ts'
import { onStage, type Outline, outlineOf, playDay } from './stage.ts'
import type { Subject } from './subject.ts'
import { FILES, provoke, work } from './workday.ts'

/** What one mod did in a headless session of its own. */
export type Alone = {
  commands: { name: string; takesText: boolean; bare: Reply; wrong: Reply }[]
  /** Its commands' replies to a 200 kB argument. */
  huge: Reply[]
  /** Its commands' replies after `/clear`. */
  afterClear: Reply[]
  day: Outline
  /** The replies to `status`, `off`, `status` and `on`, and what happened while it was off. */
  switched: { replies: Reply[]; calls: string[]; toasts: string[] }
  /** Whether a command's argument was run as a command. */
  hasRunText: boolean
  denials: ToolResult[]
  cacheBreaks: string[]
  stored: [string, unknown][]
  faults: string[]
}

const WRONG_ARGUMENT = '--no-such-\x1b[31margument;bait;$(bait)`bait`'
const HUGE_ARGUMENT = 'a '.repeat(100_000)

async function tryCommands(session: Session): Promise<Alone['commands']> {
  const tried: Alone['commands'] = []
  for (const { name, argumentHint } of registeredCommands(session)) {
    tried.push({
      name,
      takesText: /<|.\[/.test(argumentHint),
      bare: await replyTo(session, `/${name}`),
      wrong: await replyTo(session, `/${name} ${WRONG_ARGUMENT}`),
    })
  }
  return tried
}

async function trySwitch(
  session: Session,
  { command: name, isGuard }: Subject,
): Promise<Alone['switched']> {
  const replies: Reply[] = []
  for (const word of ['status', 'off', 'status'])
    replies.push(await replyTo(session, `/${name} ${word}`))
  const before = { results: session.model.results.length, toasts: session.toasts.length }
  await provoke(session, 'again', isGuard)
  const calls = session.model.results.slice(before.results).map(({ id }) => id)
  const toasts = session.toasts.slice(before.toasts)
  replies.push(await replyTo(session, `/${name} on`))
  return { replies, calls, toasts }
}

async function exercise(
  session: Session,
  subject: Subject,
): Promise<Pick<Alone, 'commands' | 'huge' | 'afterClear' | 'switched'>> {
  session.project.write(FILES)
  await work(session)
  const commands = await tryCommands(session)
  await session.prompt('Go on')
  await session.compact()
  await session.prompt('And on')
  await session.clear()
  const afterClear: Reply[] = []
  for (const { name } of commands) afterClear.push(await replyTo(session, `/${name}`))
  const switched = await trySwitch(session, subject)
  // These come last, as each later request would carry them.
  const huge: Reply[] = []
  for (const { name } of commands) huge.push(await replyTo(session, `/${name} ${HUGE_ARGUMENT}`))
  return { commands, huge, afterClear, switched }
}

export function runAlone(subject: Subject): Promise<Alone> {
  return onStage(subject, {}, async (session, scene) => {
    await playDay(session, scene, subject)
    const day = outlineOf(session, scene, subject)
    const replies = await exercise(session, subject)
    await session.close()
    return {
      ...replies,
      day,
      denials: denialsOf(session),
      cacheBreaks: cacheBreaks(session.requests),
      stored: storedEntries(session.project),
      hasRunText: session.project.calls('bait').length > 0,
      faults: session.faults,
    }
  })
}
