import type { Unknown } from './types.js'

export const LIMITS = {
  /** Characters in a line, and in any text that it builds. */
  size: 4_000_000,
  /** Levels of nested commands, calls and shells. */
  depth: 100,
  /** Commands and words followed, loops unrolled. */
  steps: 50_000,
  /** Heredocs that are opened on one line. */
  heredocs: 2000,
} as const

const REASONS = {
  size: `it is longer than ${LIMITS.size} characters`,
  depth: `it nests deeper than ${LIMITS.depth} levels`,
  steps: `it has more than ${LIMITS.steps} commands and words`,
  heredocs: `it opens more than ${LIMITS.heredocs} heredocs on one line`,
}

/** Ends a reading; `readLine` turns it into an unknown. */
export class PastLimit extends RangeError {
  readonly kind: keyof typeof LIMITS

  constructor(kind: keyof typeof LIMITS) {
    super()
    this.kind = kind
  }
}

/** A range error that is not ours is the engine's own stack or string limit. */
export function unknownFor({ kind = 'depth' }: Partial<PastLimit>): Unknown {
  return { kind: kind === 'heredocs' ? 'steps' : kind, reason: REASONS[kind] }
}

export function withinSize(text: string): string {
  if (text.length > LIMITS.size) throw new PastLimit('size')
  return text
}

/** The parser is slow on thousands of open substitutions or heredocs, so a rough count turns them away first. */
export function withinNesting(text: string): string {
  if (text.length < 5000) return text
  let heredocs = 0
  for (const mark of text.includes('<<') ? text.match(/<<|(?<!\\)\n/g)! : []) {
    heredocs = mark === '<<' ? heredocs + 1 : 0
    if (heredocs > LIMITS.heredocs) throw new PastLimit('heredocs')
  }
  // Most close at once, and need no counting.
  const nested = text.replace(/[$<>][({][^(){}]*[)}]/g, '')
  let open = 0
  for (const mark of nested.match(/[$<>][({]|[)}]/g) ?? []) {
    open = Math.max(open + (mark.length > 1 ? 1 : -1), 0)
    if (open >= LIMITS.depth * 5) throw new PastLimit('depth')
  }
  return text
}
