import { counted, oneLine } from '@modyard/kit'
import { isKnown, shown } from '@modyard/shell'

import { A_FEW } from './consent/wish.js'
import type { Grant } from './grant.js'
import type { Landing } from './landing.js'

const HOW_TO_ASK =
  'Do not look for another way. Leave the work on a branch or in a pull request, and tell the user that replying "merge" allows it ("merge x3" allows three).'

export function refusalFor(landings: readonly Landing[], grant: Grant): string {
  const sure = landings.find(({ kind, branch }) => kind !== 'unread' && isKnown(branch ?? ''))
  const { kind, via = '', branch } = sure ?? landings[0] ?? {}
  const name = oneLine(shown(via))
  if (kind === 'unread')
    return `this line may push or merge, but it cannot be followed: ${name}. Spell it out: run the push or merge as a plain command of its own.`
  if (grant.left > 0)
    return `this line may make more than the ${counted(grant.left, 'merge')} that the user still allows. Spell it out: run one merge at a time, and ask the user before any more.`
  if (!sure)
    return `the target of \`${name}\` cannot be worked out, and may be the trunk. Spell it out, with the folder and branch as plain words, as in \`git -C path push origin my-branch\`.`
  const effect =
    branch === undefined ? 'would land on the trunk' : `would change the trunk (${oneLine(branch)})`
  return `\`${name}\` ${effect}, and the user has not asked for this merge. ${HOW_TO_ASK}`
}

export function statusText(isOn: boolean, grant: Grant, trunks: readonly string[]): string {
  if (!isOn) return 'Off: merges and pushes are not checked. /merge-gate on brings it back.'
  const allowed = grant.isOpen
    ? 'Your latest message asks for a merge, so merges pass until your next one.'
    : grant.left > 0
      ? `${counted(grant.left, 'merge')} left. "Don't merge" ends the grant.`
      : `No merge is allowed now. Say "merge", "merge x3" for three, or "merge after each" for ${A_FEW}.`
  return `On: guarding ${oneLine(trunks.join(', '))} and the remote's default branch.\n${allowed}`
}

export function grantText(count: number): string {
  return `merge-gate: ${counted(count, 'merge')} allowed. "Don't merge" ends the grant.`
}
