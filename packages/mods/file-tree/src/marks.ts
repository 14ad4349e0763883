import { type CallChanges, mapInBatches } from '@modyard/changes'
import type { Host } from '@modyard/kit'

/** The files changed in this conversation, each with whether the conversation made it. */
export type Marks = Map<string, boolean>
export type KeptMarks = { version: 1; marks: [path: string, isNew: boolean][] }

const MAX_KEPT_CHARACTERS = 50_000

/** A file that was made and then deleted has not changed. */
export function withChanges(
  marks: Marks,
  { changes, checkedOut }: Pick<CallChanges, 'changes' | 'checkedOut'>,
): Marks {
  const after = new Map(marks)
  for (const path of checkedOut) after.set(path, after.get(path) ?? false)
  for (const { path, kind } of changes) {
    const isNew = after.get(path) ?? kind === 'created'
    if (isNew && kind === 'deleted') after.delete(path)
    else after.set(path, isNew)
  }
  return after
}

/** Drops the files that the conversation made and that are gone again, as after a rewind. */
export async function dropVanished($: Host, marks: Marks): Promise<void> {
  await mapInBatches([...marks], async ([path, isNew]) => {
    if (isNew && !(await $.fs.exists(path))) marks.delete(path)
  })
}

export function isSameMarks(a: Marks, b: Marks): boolean {
  return a.size === b.size && a.entries().every(([path, isNew]) => b.get(path) === isNew)
}

export async function readMarks($: Host): Promise<Marks> {
  const { value } = await $.state.get({ plugin: 'file-tree', key: 'file-tree.marks' })
  return new Map(value?.version === 1 ? value.marks : [])
}

/** Keeps the newest marks with the transcript, for a resume. */
export async function keepMarks($: Host, marks: Marks): Promise<void> {
  let room = MAX_KEPT_CHARACTERS
  const newest = [...marks].reverse().filter(mark => (room -= JSON.stringify(mark).length + 1) > 0)
  const kept: KeptMarks = { version: 1, marks: newest.reverse() }
  await $.state.set({ plugin: 'file-tree', key: 'file-tree.marks' }, kept, { lasts: 'transcript' })
}
