import type { Host, Mod } from '@modyard/kit'

import type manifest from '../package.json'
import type { Turn } from './turn.js'
import { flagOf, noteForModel } from './messages.js'
import { findTestCommand } from './project.js'
import { briefOf, SAVED_TURN } from './saved.js'

export type State = {
  turn: () => Turn
  save: (turn: Turn) => void
  /** The turn as the transcript has it. */
  saved: () => Turn
  /** Writes the turn to the transcript, and readies the note for Claude. */
  persist: () => Promise<void>
  replace: (turn: Turn) => Promise<void>
  flag: () => string | undefined
  suggestion: () => string | undefined
}

/**
 * The record of a turn changes at most calls, and is kept whole for the session. The transcript gets a brief
 * one when Claude speaks, so its share does not grow with the size of a turn.
 */
export function openState($: Host, mod: Mod<typeof manifest>): State {
  // Transcripts hold it under this name.
  const saved = mod.keep('ledger', SAVED_TURN)
  const running = mod.keep<Turn | null>('running', {
    version: 1,
    initial: null,
    maxBytes: 90_000,
  })
  const turn = (): Turn => running.get() ?? saved.get()
  const flag = (): ReturnType<typeof flagOf> => (mod.isOn() ? flagOf(turn()) : undefined)
  let testCommand: string | undefined

  /** What would back the claim: the check that fell short, or else the project's tests. */
  function remedy(): string | undefined {
    const { claim, doubt } = flag() ?? {}
    if (!claim || ['tests', 'fix', 'done', 'checks'].includes(claim.kind)) return testCommand
    return doubt?.reason === 'outcome' ? doubt.check.command : undefined
  }

  function readyNote(): void {
    const note = noteForModel(turn(), remedy())
    if (note && mod.isOn()) mod.notes.set('claim', note)
    else mod.notes.clear()
  }

  function save(next: Turn): void {
    const [last, wasFlagged] = [turn(), flag()]
    running.set(next)
    // After a kill in mid-turn, no check may seem to stand that an edit had outdated.
    const hasEdited = next.hasEditedCode && next.checks.every(check => !check.isFresh)
    if (hasEdited && last.checks.some(check => check.isFresh)) saved.set(briefOf(next))
    if (!wasFlagged && !flag()) return
    readyNote()
    if (!wasFlagged || !flag()) $.ui.invalidate('ui.render')
  }

  async function persist(): Promise<void> {
    // What an earlier release saved is left whole until a turn changes it.
    if (turn() !== saved.get()) saved.set(briefOf(turn()))
    if (flag()) {
      const lastRun = turn().checks.findLast(({ kinds, part }) => kinds.includes('test') && !part)
      const folders = [await $.session.cwd(), ...(await mod.project()).folders]
      testCommand = (await findTestCommand($, [...new Set(folders)])) ?? lastRun?.command
    }
    readyNote()
  }

  return {
    turn,
    save,
    saved: saved.get,
    persist,
    replace(next) {
      save(next)
      return persist()
    },
    flag: () => flag()?.text,
    suggestion() {
      const found = flag()
      if (!found) return undefined
      if (found.doubt.reason === 'weakened') return 'Restore the test and make it pass'
      return `Run ${remedy() ?? (found.claim.kind === 'tests' ? 'the tests' : 'the checks')}`
    },
  }
}
