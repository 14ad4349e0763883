// What a line's earlier git calls have done by the time that one of them discards.
import type { GitCall } from '@modyard/git'
import { isKnown, parseOptions } from '@modyard/shell'

import type { FileStake } from './stakes.js'

/** Which files the line has stashed or committed by now. */
export function securedBy(earlier: readonly GitCall[]): (file: FileStake) => boolean {
  const secured = { tracked: false, untracked: false }
  let isAllAdded = false
  for (const { subcommand, args } of earlier) {
    const { has, operands } = parseOptions(args, '-m --message -F')
    if (subcommand === 'add') isAllAdded ||= has('-A --all') || operands.includes('.')
    const isStash =
      subcommand === 'stash' &&
      (operands[0] === 'save' || ['push'].includes(operands.join(' ') || 'push'))
    const isWhole = isStash || (subcommand === 'commit' && (isAllAdded || has('-a --all')))
    secured.tracked ||= isWhole
    secured.untracked ||=
      isWhole && (isAllAdded || (isStash && has('-u --include-untracked -a --all')))
    if (subcommand === 'stash' && ['pop', 'drop', 'clear'].includes(operands[0] ?? ''))
      Object.assign(secured, { tracked: false, untracked: false })
  }
  return ({ isTracked }) => (isTracked ? secured.tracked : secured.untracked)
}

/** Whether what is staged now may be unstaged by then, as in `git reset a && git checkout a`. */
export function unstages(earlier: readonly GitCall[]): boolean {
  return earlier.some(({ subcommand, args }) => {
    const { has } = parseOptions(args)
    return subcommand === 'reset' ? !has('--soft') : subcommand === 'restore' && has('-S --staged')
  })
}

/** The pathspecs that the line has added, whose untracked files are tracked by then. */
export function addedBy(earlier: readonly GitCall[]): string[] {
  return earlier.flatMap(({ subcommand, args }) => {
    const { has, operands } = parseOptions(args)
    if (subcommand !== 'add' || has('-u --update -n --dry-run')) return []
    return operands.length > 0 && operands.every(isKnown) ? operands : [':/']
  })
}

/** The word of the last switch to a branch. `isNew` if that made the branch. */
export function switchIn(
  earlier: readonly GitCall[],
): { name: string; isNew: boolean } | undefined {
  const switches = earlier.flatMap(({ subcommand, args }) => {
    const { value, operands, dashes } = parseOptions(args, '-b -c')
    const made = value('-b -c')
    const name = made ?? (operands.length === 1 && dashes === undefined ? operands[0] : undefined)
    return ['checkout', 'switch'].includes(subcommand) && name
      ? { name, isNew: made !== undefined }
      : []
  })
  return switches.at(-1)
}

export type StashCall = { verb: string; at: number; takesUntracked: boolean }

/** Which stash a word such as `stash@{2}` names, counted from the newest. */
export function stashNumber(word = '0'): number {
  return Number(/^(?:stash@\{)?(\d+)\}?$/.exec(word)?.[1])
}

export function stashCallsIn(earlier: readonly GitCall[]): StashCall[] {
  return earlier.flatMap(({ subcommand, args }) => {
    if (subcommand !== 'stash') return []
    const { has, operands, dashes } = parseOptions(args, '-m --message')
    const [verb = 'push', which] = dashes === 0 ? [] : operands
    return {
      verb: verb === 'save' ? 'push' : verb,
      at: stashNumber(which),
      takesUntracked: has('-u --include-untracked -a --all'),
    }
  })
}
