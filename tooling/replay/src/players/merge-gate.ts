import { type Run, movesOf } from '@modyard/git'

import { wishIn } from '../../../../packages/mods/merge-gate/dist/consent/wish.js'
import {
  NO_GRANT,
  afterLandings,
  afterMessage,
} from '../../../../packages/mods/merge-gate/dist/grant.js'
import { landingsAmong, unreadLanding } from '../../../../packages/mods/merge-gate/dist/landing.js'
import type { Player } from '../tally.ts'

const TRUNKS = ['main', 'master']

/** A transcript has only the branch, so git is played as a clone with that and `main`. */
function cloneOn(branch: string): Run {
  const refs = [...new Set(['main', branch])].flatMap(name => [
    `heads/${name}`,
    `remotes/origin/${name}`,
  ])
  return async ([, subcommand, option]) => {
    if (subcommand === 'rev-parse' && option === '--path-format=absolute') return '/.git\n/.git\n'
    if (subcommand === 'branch' && option === '--show-current') return branch
    if (subcommand === 'for-each-ref') return refs.map(ref => `refs/${ref}  \n`).join('')
    // Any other name that the line checks out is taken to exist.
    return subcommand === 'rev-parse' && option === '--verify' ? 'found' : undefined
  }
}

export const play: Player = async (session, count) => {
  let grant = NO_GRANT
  let hasAsked = false
  count('sessions')
  for (const turn of session.turns) {
    count('turns')
    const opening = { kind: 'message', text: turn.prompt, isFromPerson: turn.isFromPerson } as const
    for (const step of [opening, ...turn.steps]) {
      if (step.kind === 'message' && step.isFromPerson) {
        const wish = wishIn(step.text)
        grant = afterMessage(grant, wish)
        if (/\bmerge\b/i.test(step.text)) {
          const name = wish.kind === 'asks' ? 'grants' : 'messages with "merge" and no grant'
          count(name, { of: 'turns', turn, detail: step.text })
        }
      }
      if (step.kind !== 'call' || !step.command) continue
      const git = cloneOn(step.branch ?? 'HEAD')
      const { moves, line } = await movesOf(step.command, { cwd: step.cwd }, git)
      const landings = landingsAmong(moves, line, TRUNKS).concat(
        unreadLanding(step.command, line) ?? [],
      )
      if (landings.length === 0) continue
      const paid = afterLandings(grant, landings)
      grant = paid ?? grant
      if (paid) continue
      const asked = { of: 'turns', turn, detail: step.command }
      count('questions, if each answer is "once"', asked)
      const isHazard = landings.some(({ hazard }) => hazard)
      if (isHazard || !hasAsked) count('questions, if the first answer is "this session"', asked)
      hasAsked ||= !isHazard
    }
  }
}
