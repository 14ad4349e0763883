import { isScratch, pathsFor } from '@modyard/kit'
import { readLine, writesOf } from '@modyard/shell'

import { isOutput } from '../../../../packages/mods/scope-guard/dist/build-output.js'
import {
  coverageOf,
  type Plan,
  planAfter,
  planInPrompt,
  planOf,
} from '../../../../packages/mods/scope-guard/dist/plan.js'
import {
  limitNeeded,
  newTurn,
  raised,
  record,
} from '../../../../packages/mods/scope-guard/dist/turn.js'
import type { Call } from '../session.ts'
import type { Player } from '../tally.ts'

const LIMIT = 4

/** The files that a call spells out. A move counts by its new name. */
function filesOf({ path, command, cwd }: Call): string[] {
  if (!command) return path ? [path] : []
  const { writes } = writesOf(readLine(command, { cwd }))
  const moved = new Set(writes.map(write => write.from))
  return writes
    .filter(write => !write.glob && !write.isTree && !moved.has(write.path))
    .map(write => write.path)
}

/** Plays a judge that agrees. With the judge off, each turn that reaches it is one question. */
export const play: Player = (session, count) => {
  const home = /^\/(?:Users|home)\/[^/]+/.exec(session.root)?.[0] ?? '/root'
  const places = { paths: pathsFor('linux'), root: session.root, home, config: `${home}/.claude` }
  let plan: Plan | null = null
  let work = newTurn()
  for (const turn of session.turns) {
    if (turn.isFromPerson) [plan, work] = [planAfter(plan, work.changed.keys()), newTurn()]
    const opening = planInPrompt(turn.prompt)
    plan = opening ?? plan
    let isPlanTurn = opening !== undefined
    let isPlanned = coverageOf(plan)
    let edits = 0
    const judged: string[] = []
    for (const step of turn.steps) {
      if (step.kind !== 'call' || !step.result || step.result.isError) continue
      const approved = step.tool === 'ExitPlanMode' && step.result.record.plan
      if (typeof approved === 'string')
        [isPlanned, isPlanTurn] = [coverageOf((plan = planOf(approved))), true]
      const files = filesOf(step).filter(file => !isScratch(places, file) && !isOutput(file, true))
      edits += files.length
      const soFar = [...work.changed.keys()].filter(file => !isPlanned(file))
      const needed = limitNeeded(soFar, {
        files: files.filter(file => !isPlanned(file)),
        editsMore: false,
      })
      const limit = Math.max(LIMIT, work.raisedTo)
      if (needed > limit) {
        work.raisedTo = raised(limit, needed)
        judged.push(files.join(' '))
      }
      record(
        work,
        files.map(path => ({ path, kind: 'modified' })),
      )
    }
    if (edits === 0) continue
    count('editing turns')
    if (isPlanTurn)
      count('turns of an approved plan', {
        of: 'editing turns',
        turn,
        detail: `${work.changed.size} files`,
      })
    if (judged.length === 0) continue
    const detail = judged.join('; ')
    count('turns that reach the judge', { of: 'editing turns', turn, detail })
    if (isPlanTurn)
      count('plan turns that reach the judge', { of: 'turns of an approved plan', turn, detail })
    for (const _ of judged) count('calls of the judge')
  }
}
