import { counted, oneLine, type Places, type Question, shownPath } from '@modyard/kit'

import type { FileStake, FinalStake, RefStake } from './stakes.js'

/** The part of what is at stake that the user must agree to. */
export type Losses = { files: FileStake[]; refs: RefStake[]; final: FinalStake[] }

const MOST_NAMED = 4

export function listed(names: readonly string[]): string {
  const shown = names
    .slice(0, MOST_NAMED)
    .map(name => oneLine(name.length > 60 ? `…${name.slice(-59)}` : name))
  return (
    shown.join(', ') + (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '')
  )
}

export function listedFiles(places: Places, paths: readonly string[]): string {
  return listed(paths.map(path => shownPath(places, path)).toSorted())
}

function clausesOf(places: Places, { files, refs, final }: Losses): string[] {
  const { tracked, untracked, emptied } = Object.groupBy(files, file =>
    file.isEmptied ? 'emptied' : file.isTracked ? 'tracked' : 'untracked',
  )
  const { branch, stash } = Object.groupBy(refs, ref => ref.kind)
  const names = (some: FileStake[]): string =>
    listedFiles(
      places,
      some.map(({ path }) => path),
    )
  return [
    ...new Set(final.map(({ does }) => oneLine(does))),
    tracked && `discards your changes to ${counted(tracked.length, 'file')}: ${names(tracked)}`,
    untracked &&
      `discards ${counted(untracked.length, 'file')} that git does not hold: ${names(untracked)}`,
    emptied && `drops or empties a table in ${names(emptied)}`,
    branch &&
      `drops ${counted(branch.flatMap(({ times }) => times).length, 'commit')} held only by ${listed(branch.map(({ name }) => name))}`,
    stash &&
      `drops ${counted(stash.length, 'stash', 'stashes')}: ${listed(stash.map(({ name }) => name))}`,
  ].flatMap(clause => clause ?? [])
}

function safeWay({ files, refs, final }: Losses): string {
  if (final.length > 0 || files.some(({ isEmptied }) => isEmptied))
    return final[0]?.instead ?? 'Leave this step for the user to run, and go on with the rest.'
  if (files.some(({ isTracked }) => isTracked))
    return 'Use "git stash -u" instead, or undo only your own edits.'
  if (files.length > 0) return 'Leave them, or rename those that are in the way.'
  return refs.some(({ kind }) => kind === 'stash')
    ? 'Leave the stash in place.'
    : 'Keep them first, with "git branch backup/NAME NAME".'
}

export function questionFor(places: Places, losses: Losses, command: string): Question {
  const what = `This ${clausesOf(places, losses).join('.\nIt also ')}.`
  const { files, refs, final } = losses
  const isOneAct = new Set(final.map(({ covers }) => covers)).size === 1
  const [only] = isOneAct && files.length + refs.length === 0 ? final : []
  // A local database is often removed and made anew many times in one session.
  const isRepeatable =
    final.length + refs.length === 0 &&
    files.length <= MOST_NAMED &&
    !files.some(file => file.isTracked)
  const covers = isRepeatable
    ? `discarding ${[...new Set(files.map(({ path }) => shownPath(places, path).replace(/-wal$/, '')))].toSorted().join(', ')}`
    : only?.covers
  const harm = final.length > 0 ? 'it cannot be undone' : "it would discard the user's work"
  return {
    text: `$ ${labelOf(command)}\n${what}\n${final.length > 0 ? 'There is no way back.' : 'A copy is kept for /restore.'} Run it?`,
    fix: `not run, as ${harm}. ${safeWay(losses)} ${what.replace('your changes', "the user's changes")}`,
    covers,
    isForSessionOnly: !only,
    yes: 'Yes, run it',
  }
}

export function wipeNotice(
  places: Places,
  paths: readonly string[],
  uncopied: readonly string[],
  refs: readonly RefStake[],
  command: string,
): string {
  const gone = [
    paths.length > 0 &&
      `uncommitted work in ${counted(paths.length, 'file')} (${listedFiles(places, paths)})`,
    refs.length > 0 &&
      listed(
        refs.map(
          ({ kind, name, isReset }) => `${isReset ? 'commits of ' : ''}the ${kind} "${name}"`,
        ),
      ),
  ].filter(Boolean)
  const hasCopy = uncopied.length < paths.length + refs.length
  const way =
    uncopied.length === 0
      ? 'A copy is kept, and /restore last brings it back.'
      : hasCopy
        ? `There is no copy of ${listedFiles(places, uncopied)}. /restore last brings back the rest.`
        : 'There is no copy: it was too much to keep, or could not be read.'
  return `Gone while "${command}" ran: ${gone.join('; ')}. ${way}`
}

export function unknownNotice(places: Places, paths: readonly string[], command: string): string {
  return `Changed while "${command}" ran, with no copy of what was there: ${listedFiles(places, paths)}.`
}

export function labelOf(command: string, most = 100): string {
  return oneLine(command.length > most ? `${command.slice(0, most - 1)}…` : command)
}
