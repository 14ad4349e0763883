import type { Edit } from './edits.js'

type History = {
  /** What it held before the turn. Missing where that, or a step since, is not known. */
  first?: string | undefined
  now?: string | undefined
  isListed: boolean
  movedTo?: string | undefined
}

/** What a turn has done to each file. */
export type Histories = Map<string, History>

/** Notes one call's edits. Those that are not among `listed` are followed, and never shown. */
export function noteEdits(
  histories: Histories,
  edits: readonly Edit[],
  listed: ReadonlySet<Edit>,
): void {
  function note(file: string, before: string | undefined, step: Omit<History, 'first'>): void {
    const { first, now, isListed } = histories.get(file) ?? { first: before, now: before }
    // After a gap, someone else has written it, or calls were reported out of order.
    const known = now === before ? first : undefined
    histories.set(file, { ...step, first: known, isListed: isListed || step.isListed })
  }
  for (const edit of edits) {
    const { file, from, ids } = edit
    const isListed = listed.has(edit)
    if (from) note(from, ids?.before, { now: '', isListed, movedTo: file })
    note(file, from ? ids?.replaced : ids?.before, { now: ids?.after, isListed })
  }
}

export function isBack(histories: Histories, file: string): boolean {
  const { first, now } = histories.get(file) ?? {}
  return first !== undefined && first === now
}

/** The files that are not as they were. A moved one goes by its new name, while it has it. */
export function changedFiles(histories: Histories): string[] {
  return [...histories].flatMap(([file, { isListed, movedTo }]) => {
    const isRenamed = movedTo !== undefined && !isBack(histories, movedTo)
    return isListed && !isRenamed && !isBack(histories, file) ? file : []
  })
}
