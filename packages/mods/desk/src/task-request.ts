import { addDays, type Day, readDay, readPriority } from '@modyard/desk-home'

export type TaskRequest = {
  title: string
  project?: string
  due?: Day
  priority: string
  /** Set where words look like a due date, and none could be read from them. */
  remark?: string
}

type Key = 'project' | 'due' | 'priority'
/** A setting, the number of words that it takes, and whether they belong to the title as well. */
type Setting = { key: Key; value: string; length: number; isAlsoWords?: boolean }
type Context = { today: Day; isProject: (name: string) => boolean }

const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday']
const WORD = /(?:[\w-]+[:=])?(?:["“][^"”]*["”]|'[^']*')(?!\S)|\S+/g
const KEY = /^(--|—)?(project|due|priority|(?:due[_-]?date|deadline)(?=[:=]))([:=]|$)(.*)$/i
/** After one of these, what looks like a setting is part of the sentence. */
const LEADS_ON =
  /^(?:the|an?|this|that|its|our|my|their|every|each|new|to|as|of|for|from|with|in|on|at|about|than|and|or|not|is|are|was|be|high|low|top)$/i
const NAMES_A_FLAG = /^(?:flag|option|switch|argument|parameter)s?\W?$/i
const LONGEST_DATE_WORDS = 4

/** A date, `today`, `tomorrow`, `+3d`, `in 2 weeks`, or the next such weekday or day of the year (today included). */
function dueFrom(typed: string, today: Day): Day {
  const word = typed.toLowerCase().replace(/[.,;]$/, '')
  if (word === 'today' || word === 'tomorrow') return addDays(today, word === 'today' ? 0 : 1)
  const [, count, unit] = /^(?:\+|in )?(\d{1,3}) ?(d|w)(?:ays?|eeks?)?$/.exec(word) ?? []
  if (count) return addDays(today, Number(count) * (unit === 'w' ? 7 : 1))
  const weekday = word.length < 3 ? -1 : WEEKDAYS.findIndex(name => name.startsWith(word))
  if (weekday >= 0) return addDays(today, (weekday - new Date(today).getUTCDay() + 7) % 7)
  if (!/^(?:\d\d?(?:st|nd|rd|th)? [a-z]{3,}|[a-z]{3,} \d\d?(?:st|nd|rd|th)?)$/.test(word))
    return readDay(word)
  const year = Number(today.slice(0, 4))
  const day = readDay(`${word} ${year}`)
  return day >= today ? day : readDay(`${word} ${year + 1}`)
}

function isRead(read: () => unknown): boolean {
  try {
    read()
    return true
  } catch {
    return false
  }
}

const unquoted = (word: string): string => word.replace(/^["“'](.*)["”']$/, '$1')

/** The longest start of `words` that is a value for the key. A date in figures is one even if it is wrong. */
function valueIn(key: Key, words: string[], { today, isProject }: Context): string[] {
  const [first = ''] = words
  if (key === 'project') return isProject(first) ? [first] : []
  if (key === 'priority') return isRead(() => readPriority(first)) ? [first] : []
  for (let count = Math.min(words.length, LONGEST_DATE_WORDS); count > 0; count--) {
    const taken = words.slice(0, count)
    // A time of day would be lost, so it stays in the title.
    if (!taken.slice(1).join().includes(':') && isRead(() => dueFrom(taken.join(' '), today)))
      return taken
  }
  return /^\d+[-/.]\d+[-/.]\d/.test(first) ? [first] : []
}

function settingAt(words: string[], at: number, context: Context): Setting | undefined {
  const [, dashes, name, mark, joined = ''] = KEY.exec(words[at] ?? '') ?? []
  if (!name) return undefined
  const key = name.toLowerCase().replace(/^d.*/, 'due') as Key
  const after = [joined, ...words.slice(at + 1, at + 1 + LONGEST_DATE_WORDS)]
    .filter(Boolean)
    .map(unquoted)
  const [first] = after
  const value = valueIn(key, after, context)
  if (joined) return { key, value: value.join(' ') || (first ?? ''), length: value.length || 1 }

  const isInSentence = LEADS_ON.test(words[at - 1] ?? '')
  const length = 1 + (value.length || 1)
  if (dashes) {
    if (isInSentence || NAMES_A_FLAG.test(first ?? '')) return undefined
    if (first === undefined)
      throw new Error(`--${key} needs a value after it. To keep it as a word, put it in quotes.`)
    return { key, value: value.join(' ') || first, length }
  }
  const following = words[at + length]
  const isLast = following === undefined || KEY.test(following) || /^P[0-3]$/i.test(following)
  if (value.length === 0 || (key !== 'due' && isInSentence)) return undefined
  const isMeant = { project: mark && isLast, priority: isLast, due: mark || isLast }[key]
  return isMeant ? { key, value: value.join(' '), length, isAlsoWords: isInSentence } : undefined
}

/** Every typed word ends up in the title or in a setting. */
export function readRequest(
  typed: string,
  today: Day,
  isProject: Context['isProject'] = () => false,
): TaskRequest {
  const words = typed.match(WORD) ?? []
  const given: Partial<Record<Key, string>> = {}
  const kept: string[] = []
  let settingsEnd = -1
  for (let at = 0; at < words.length;) {
    const setting = settingAt(words, at, { today, isProject })
    const length = setting?.length ?? 1
    if (!setting || setting.isAlsoWords) kept.push(...words.slice(at, at + length))
    at += length
    if (!setting) continue
    if (setting.key in given) throw new Error(`${setting.key} is given twice. Keep one.`)
    given[setting.key] = setting.value
    settingsEnd = at
  }
  const [before = '', last = ''] = words.slice(-2)
  if (!given.priority && /^P[0-3]$/i.test(last) && kept.at(-1) === last && !LEADS_ON.test(before)) {
    given.priority = last
    if (settingsEnd === words.length - 1) kept.pop()
  }
  if (kept.length === 0)
    throw new Error('the task needs a title, as in: Renew the passport due:friday')
  const title = kept.join(' ')
  const hasLooseDue =
    given.due === undefined &&
    /(?<![^\s(])(?:due|deadline)(?::| (?:on|by|next|\d))|\(due /i.test(title)
  return {
    title,
    priority: readPriority(given.priority ?? 'P2'),
    project: given.project,
    due: given.due === undefined ? undefined : dueFrom(given.due, today),
    ...(hasLooseDue && {
      remark: 'It has no due date: write one as due:friday or due:2027-01-15.',
    }),
  }
}
