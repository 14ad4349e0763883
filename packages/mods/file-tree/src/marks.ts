import type { Report } from '@modyard/changes'
import { type Host, mapInBatches } from '@modyard/kit'

import type { FileTree } from './register.js'

/** `new` is a file that this conversation made, and `gone` an older one that it deleted. */
export type Mark = 'new' | 'changed' | 'gone'

export type Marks = {
  all: () => ReadonlyMap<string, Mark>
  note: (report: Pick<Report, 'changes' | 'checkedOut'>) => void
  /** Takes the marks of the conversation that is now current. */
  load: () => void
  /** A rewind may put files back, with no call. What commands wrote stays, so the marks do too. */
  rewind: () => Promise<void>
}

type Event = 'created' | 'modified' | 'deleted'

/** A file that was made and then deleted has not changed. */
export function markAfter(mark: Mark | undefined, event: Event): Mark | undefined {
  if (event === 'deleted') return mark === 'new' ? undefined : 'gone'
  return mark === 'new' || (mark === undefined && event === 'created') ? 'new' : 'changed'
}

/** Earlier releases kept one list, of each path and whether it was new. */
function fromList(data: unknown): [string, Mark][] {
  const { marks = [] } = data as { marks?: [string, boolean][] }
  return marks.map(([path, isNew]) => [path, isNew ? 'new' : 'changed'])
}

/** The transcript keeps only the newest marks, so all of them are in memory too. */
export function createMarks($: Host, mod: FileTree): Marks {
  const kept = mod.keepMap<Mark>('changed', { version: 1 })
  const earlier = mod.keep<[string, Mark][]>('marks', {
    version: 1,
    initial: [],
    migrate: fromList,
  })
  let marks = new Map<string, Mark>()

  function set(path: string, mark: Mark | undefined): void {
    if (mark === undefined) {
      marks.delete(path)
      kept.delete(path)
    } else {
      marks.set(path, mark)
      kept.set(path, mark)
    }
  }

  function record(path: string, event: Event): void {
    const mark = markAfter(marks.get(path), event)
    if (mark !== marks.get(path)) set(path, mark)
  }

  return {
    all: () => marks,
    note({ changes, checkedOut }) {
      for (const path of checkedOut) record(path, 'modified')
      for (const change of changes) {
        if (change.from) record(change.from, 'deleted')
        record(change.path, change.kind === 'moved' ? 'created' : change.kind)
      }
    },
    load() {
      marks = new Map(kept.entries())
      for (const [path, mark] of earlier.get()) set(path, mark)
      earlier.set([])
    },
    async rewind() {
      await mapInBatches([...marks], async ([path, mark]) =>
        set(path, mark === 'new' && !(await $.fs.exists(path)) ? undefined : mark),
      )
      earlier.set([])
    },
  }
}
