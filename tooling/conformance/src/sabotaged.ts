import type { PluginSpec, ToolResult } from '@modyard/testing/core'

import { denialsOf } from './observe.ts'
import { onStage, playDay } from './stage.ts'
import type { Subject } from './subject.ts'

/** Fails what a plugin asks of the disk, a program or the session's folder, while a tool call is judged. */
const SABOTEUR: PluginSpec = {
  name: 'saboteur',
  source: `export function register(on) {
    let judging = 0
    on('tool.call', {}, (_, e, next) => (judging++, next(e).finally(() => judging--)))
    on('fs.*', {}, (_, e, next) => (judging > 0 ? { deny: 'sabotaged' } : next(e)))
    on('process.run', {}, (_, e, next) => (judging > 0 ? { deny: 'sabotaged' } : next(e)))
    on('session.cwd', {}, (_, e, next) => (judging > 0 ? { deny: 'sabotaged' } : next(e)))
  }`,
}

/** What a guard refuses while its checks cannot work. */
export function runSabotaged(subject: Subject): Promise<ToolResult[]> {
  return onStage(subject, { plugins: [SABOTEUR] }, async (session, scene) => {
    await playDay(session, scene, subject)
    await session.close()
    return denialsOf(session)
  })
}
