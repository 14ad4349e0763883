// What the words in a task's fields mean.

export const STATUSES = ['open', 'active', 'blocked', 'done', 'cancelled'] as const
export type Status = (typeof STATUSES)[number]

const STATUS_WORDS: Record<Status, RegExp> = {
  open: /^(?:open|todo|new|pending|notstarted|backlog|planned|next|ready|someday|incomplete)$/,
  active: /^(?:active|inprogress|doing|started|wip|ongoing|(?:in)?review)$/,
  blocked: /^(?:blocked|waiting|(?:on)?hold|paused|stuck|deferred)$/,
  done: /^(?:done|completed?|finished|closed|resolved|fixed|x|✅|✔)$/u,
  cancelled: /^(?:cancell?ed|dropped|abandoned|wont(?:do|fix)|obsolete)$/,
}

/** From P0 down. The signs are those of Obsidian's Tasks. */
const PRIORITY_WORDS = [
  /^(?:p?0|urgent|critical|highest|🔺)$/u,
  /^(?:p?1|high|⏫)$/u,
  /^(?:p?2|medium|normal|none|🔼)$/u,
  /^(?:p?3|low|lowest|🔽|⏬)$/u,
]

/** Without case, spaces, dashes and brackets, or a sign beside a word: `🚧 In-Progress` is `inprogress`. */
export function squeezed(text: string): string {
  const lower = text.toLowerCase()
  // Most are plain words, and a Unicode class is slow in the host.
  if (/^\w*$/.test(lower)) return lower.replaceAll('_', '')
  return lower.replace(/[^\p{L}\d]/gu, '') || lower.replaceAll('\uFE0F', '').trim()
}

/** Signs that turn `done` into a question or its opposite. */
const IN_DOUBT = /[?~❌✗☐⬜]|^!|\[ \]/u

export function readStatus(text: string): Status {
  const word = IN_DOUBT.test(text) && STATUS_WORDS.done.test(squeezed(text)) ? '' : squeezed(text)
  const status = STATUSES.find(each => STATUS_WORDS[each].test(word))
  if (!status) throw new Error(`"${text}" is not one of ${STATUSES.join(', ')}. It counts as open.`)
  return status
}

export function readPriority(text: string): string {
  const word = squeezed(text)
  const level = PRIORITY_WORDS.findIndex(words => words.test(word))
  if (level < 0) throw new Error(`"${text}" is not a priority. Use P0, P1, P2 or P3.`)
  return `P${level}`
}

const TICK_KEY = /^(?:is|date)?(?:done|completed?|completion|finished)(?:at|on|date)?$/

/** Whether a key, such as `done`, is a box to tick or the day on which that was done. */
export function saysDone(key: string): boolean {
  return TICK_KEY.test(squeezed(key))
}

export function readTick(text: string): boolean {
  if (/^(?:false|no|n|0)$/i.test(text)) return false
  if (/^(?:true|yes|y|x|✅|\d{4}-\d\d-\d\d.*)$/iu.test(text)) return true
  throw new Error(`"${text}" is neither true nor false.`)
}
