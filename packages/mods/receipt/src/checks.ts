import { oneLine } from '@modyard/kit'
import { isFormatter, jobOf, type Kind, readsCi } from '@modyard/runners'
import { type Invocation, shown } from '@modyard/shell'

import type { Language } from './languages.js'
import type { Part } from './parts.js'

/**
 * `suspect` is one of several steps of a line, any of which may be the one that failed. `hidden`
 * showed no sign of a pass. `unclear` may have shown Claude one that cannot be read here.
 */
export type Outcome =
  | 'running'
  | 'passed'
  | 'failed'
  | 'suspect'
  | 'empty'
  | 'hidden'
  | 'unclear'
  | 'stopped'

/**
 * `check` is a script that checks something, and nothing tells what. `trial` is no known check, but
 * may have served as one. It is a `report` too where its output speaks of a pass.
 */
export type CheckKind = Kind | 'check' | 'ci' | 'trial' | 'report'

export type Check = {
  callId: string
  command: string
  /** Where it ran, beneath the project's root; empty for the root itself. */
  folder?: string
  kinds: readonly CheckKind[]
  part?: Part | undefined
  language?: Language | undefined
  outcome: Outcome
  /** It ended without a failure, and a filter cut off how many tests ran. */
  isUncounted?: boolean
  /** It failed for want of a program, script or file, which says nothing of the work. */
  isFalseStart?: boolean
  /** The line can exit with 0 although this check failed. */
  isStatusHidden?: boolean
  /** Nothing later in its line writes, so it saw all of that line's edits. */
  followsWrites?: boolean
}

const LONGEST_COMMAND = 200
/** What a script does around its work, or in place of any. */
const PLUMBING =
  /^(?:echo|printf|true|:|exit|cd|pushd|popd|set|export|sleep|mkdir|rm|rimraf|cp|touch|cat|tee|tail|head|dirname|pwd|source|trap|wait|shift|docker(?:-compose)?|podman|createdb|dropdb|pg_ctl)$/

export function hasFailed(outcome: Outcome | undefined): boolean {
  return outcome === 'failed' || outcome === 'suspect'
}

export function commandText({ path, args }: Pick<Invocation, 'path' | 'args'>): string {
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
