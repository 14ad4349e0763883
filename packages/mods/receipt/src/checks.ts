import { oneLine } from '@modyard/kit'
import { isFormatter, jobOf, type Kind, readsCi } from '@modyard/runners'
import { type Invocation, shown } from '@modyard/shell'

import type { Language } from './languages.js'
import type { Part } from './parts.js'

/** `suspect` is one of several steps of a line, any of which may be the one that failed. */
export type Outcome = 'running' | 'passed' | 'failed' | 'suspect' | 'empty' | 'hidden' | 'stopped'

/** `check` is a script that checks something, and nothing tells what. `trial` is a run of the edited code. */
export type CheckKind = Kind | 'check' | 'ci' | 'trial'

export type Check = {
  callId: string
  command: string
  /** Where it ran, beneath the project's root; empty for the root itself. */
  folder?: string
  kinds: readonly CheckKind[]
  part?: Part | undefined
  language?: Language | undefined
  /** No test was found where it ran, so only a count of passes shows that any did. */
  mayLackTests?: boolean
  outcome: Outcome
  /** Its filters let a pass through, whatever they left out. */
  showsPass?: boolean
  /** It failed for want of a program, script or file, which says nothing of the work. */
  isFalseStart?: boolean
  /** The line can exit with 0 although this check failed. */
  isStatusHidden: boolean
  /** Nothing later in its line writes, so it saw all of that line's edits. */
  followsWrites: boolean
}

const LONGEST_COMMAND = 200
/** What a script does around its work, or in place of any. */
const PLUMBING =
  /^(?:echo|printf|true|:|exit|cd|pushd|popd|set|export|sleep|mkdir|rm|rimraf|cp|touch|cat|tee|tail|head|dirname|pwd|source|trap|wait|shift|docker(?:-compose)?|podman|createdb|dropdb|pg_ctl)$/

export function hasFailed(outcome: Outcome | undefined): boolean {
  return outcome === 'failed' || outcome === 'suspect'
}

export function commandText({ path, args }: Invocation): string {
  return oneLine(shown([path, ...args].join(' ').slice(0, LONGEST_COMMAND)))
}

/**
 * What a command checks. `inner` is what it runs, if it is a script whose text is known. Its name
 * counts only for what that leaves untold.
 */
export function kindsOf(invocation: Invocation, inner?: readonly Invocation[]): CheckKind[] {
  if (readsCi(invocation)) return ['ci']
  const job = jobOf(invocation)
  const own: CheckKind[] = job ? [job.name === 'vague' ? 'check' : job.kind] : []
  if (!inner || (job && !job.name)) return own
  const kinds = inner.flatMap(one => kindsOf(one))
  const runsMore = inner.some(
    one => !PLUMBING.test(one.program) && !jobOf(one) && !isFormatter(one),
  )
  return [...new Set(runsMore ? [...kinds, ...own] : kinds)]
}
