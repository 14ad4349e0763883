/** A plan that the user approved, and those of its files that earlier turns have changed. */
export type Plan = { text: string; done: string[] }

const MAX_LENGTH = 20_000
const MAX_DONE = 200
/** How the host opens a conversation when the user approves a plan and clears the context. */
const OPENING = /^\s*Implement the following plan:/

export function planOf(text: string): Plan {
  return { text: text.slice(0, MAX_LENGTH).toWellFormed(), done: [] }
}

export function planInPrompt(prompt: string): Plan | undefined {
  return OPENING.test(prompt) ? planOf(prompt.replace(OPENING, '')) : undefined
}

const EXCLUDES =
  /\b(?:(?:not|never|\w+n['’]t) (?:be )?(?:touch|chang|modif|edit)|no changes?\b|unchanged|untouched|out of scope|not in scope|non-goals|leave .{0,200}(?:alone|as is))/i

/** The plan without the sections and sentences that say what is to stay as it is. */
function workIn(text: string): string {
  return text
    .split(/^(?=#+ |\*\*[^\n]+\*\*:?$)/m)
    .filter(section => !EXCLUDES.test(/^[#*].*/.exec(section)?.[0] ?? ''))
    .flatMap(section => section.split(/\n|(?<=[.;]) /))
    .filter(sentence => !EXCLUDES.test(sentence))
    .join('\n')
}

function namesIn(text: string): string[] {
  const words = text
    .replace(/\\(?=[\w.])/g, '/')
    .replace(/(^|[\s(])\*\*([^\s*]+)\*\*/g, '$1$2')
    .split(/[\s`'"“”<>|;:#—]+|\]\(/)
  return words
    .filter(word => word.length < 300)
    .flatMap(word => {
      const [, head = '', choices, tail = ''] = /^([^{]*)\{([^{}]*)\}(.*)$/.exec(word) ?? []
      return choices?.split(',').map(choice => head + choice + tail) ?? word.split(',')
    })
    .map(word => word.replace(/^[([]+(?![^/]*[)\]][/.].)|[.!?)\]]+$/g, '').replace(/^\.\//, ''))
    .filter(Boolean)
}

function fits(pattern: string, path: string): boolean {
  const head = pattern.slice(0, pattern.indexOf('*'))
  const tail = pattern.slice(pattern.lastIndexOf('*') + 1)
  const at = path.lastIndexOf(head.startsWith('/') ? head : `/${head}`)
  const isBeneath = path.includes('/', at + head.length + 1)
  return at >= 0 && path.endsWith(tail) && (pattern.includes('**') || !isBeneath)
}

/**
 * Whether the plan names a file, by its path's end. Until a turn has worked on the plan, it also covers
 * what lies directly in a folder that it names, and what its globs match. A file is covered for one turn.
 */
export function coverageOf(plan: Plan | null): (path: string) => boolean {
  if (!plan) return () => false
  const names = new Set(namesIn(workIn(plan.text)))
  const done = new Set(plan.done)
  const patterns =
    done.size > 0
      ? []
      : [...names]
          .map(name => name.replace(/\/$/, '/*'))
          .filter(name => /\w.*\/.*\*|\*\.\w/.test(name))
  return path => {
    if (done.has(path)) return false
    const parts = path.split('/')
    const isNamed = parts.some((_, at) => names.has(parts.slice(at).join('/')))
    return isNamed || patterns.some(pattern => fits(pattern, path))
  }
}

/** The plan as the next turn finds it. One that has had hundreds of files is over. */
export function planAfter(plan: Plan | null, changed: Iterable<string>): Plan | null {
  const done = [...(plan?.done ?? []), ...[...changed].filter(coverageOf(plan))]
  return plan && done.length <= MAX_DONE ? { ...plan, done } : null
}
