// The fields that a task has in its title and text.

import { bodyOf, type FrontMatter, proseOf } from '@modyard/markdown'

/** `isAside` is for one below the file's head, which is its title and the task's own fields. */
export type TextField = { key: string; text: string; line: number; isAside: boolean }

const DUE = '(?:due(?:[ _-]?(?:date|by|on))?|deadline|target date)'
const KEYS = `${DUE}|scheduled|status|priority`
const VALUE = String.raw`\[\[[^\]\n]{0,60}\]\]|[^\])|\n]{0,60}`
const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\b`
const NTH = String.raw`\d\d?(?:st|nd|rd|th)?`
const WEEKDAY = String.raw`(?:mon|tue|wed|thu|fri|sat|sun)(?:[a-z]{0,3}day)?\b`
/** Also with no year, so that such a date is named. */
const DATE = String.raw`(?:${WEEKDAY},? )?(?:(?:${NTH}(?: of |\.? |-)${MONTH}|${MONTH}\.? ${NTH}\b)(?:,?[ -]\d{4})?|\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?/\d\d?\b)`
const LEAD = String.raw`^(?:[-*+>#_ \t]|\d\d?\. |\[ \]){0,12}`
/** Each form has two groups, its key and its value. */
const FORMS = new RegExp(
  [
    // A line of its own: `Due: DATE`, `- **Status:** done`, or TOML's `due = DATE`.
    String.raw`${LEAD}(${KEYS}|done(?=::))[*_]{0,2} ?(?:::?|[=：])[*_]{0,2}[ \t]*(?=[^\s*_])(${VALUE})`,
    // A heading or a label, with its value beneath it.
    String.raw`${LEAD}(${DUE}|(?:status|priority)(?=.{0,4}\s+.{1,16}$))[*_:]{0,3} *\r?\n\s*(?:[-*] )?(?!#)(?=\S)(${VALUE})`,
    // A table's row.
    String.raw`^\| *\**(status|priority)\** *\|(?!.*\r?\n[| :]*-) *(${VALUE})`,
    // Dataview's `[due:: DATE]`.
    String.raw`[[(](${KEYS}):: *(${VALUE})`,
    // In a line: `due:DATE`, `@due(DATE)`, `due by DATE`, or a table's row.
    String.raw`\b(${DUE}|scheduled)(?:[-–—:=(|*_[ \t]|\b(?:is|on|by|for|before|the)\b){1,12}(${DATE})`,
    // A day that depends on when it was written.
    String.raw`${LEAD}(${DUE})[-–*_ ]{1,5}((?:today|tomorrow|next|this|end of|in \d|${WEEKDAY}|${MONTH}).{0,30})`,
    // What may be a deadline, and is named where the task has none.
    String.raw`\b(by|before):? (${DATE})`,
    // Obsidian's Tasks.
    String.raw`(📅|📆|🗓|⏳)\uFE0F? *(?:\[\[)?(${DATE}|\d[\d/.-]*\d)`,
  ].join('|'),
  'gim',
)
const OWN_FIELD = String.raw`(?:[-*+|] )?[*_[(]{0,2}(?:${KEYS}|done|id|title|project|tags?|owner|assignee|created|updated|closed)[*_ ]{0,3}[:：=|].*`
const HEAD = new RegExp(
  String.raw`^\s*(?:# .*|.+\r?\n=+)?(?:(?:^|\r?\n)(?:${OWN_FIELD}|\+{3}| *(?=\r?\n)))*`,
  'i',
)

export function fieldsInText(file: string, matter: FrontMatter | undefined): TextField[] {
  const [title, body] = [`${matter?.wording('title') ?? ''}\n`, bodyOf(file)]
  if ((title + body).search(FORMS) < 0) return []

  // A ticked item's date is over, and no item's status is the task's.
  const prose = proseOf(body).replace(/^[ \t]*[-*+] \[(.)\].*/gm, (item, mark: string) =>
    /[x-]/i.test(mark) ? '- [x]' : item.replace(/status:/gi, ''),
  )
  const whole = title + prose
  const headEnd = title.length + (HEAD.exec(prose)?.[0].length ?? 0)
  let line = file.slice(0, file.length - body.length).split('\n').length
  let counted = title.length
  return [...whole.matchAll(FORMS)].flatMap(match => {
    const { index } = match
    const [, typed = '', value] = match.filter(group => group !== undefined)
    const key = /^\w/.test(typed) ? typed : typed === '⏳' ? 'scheduled' : 'due'
    const text = value
      ?.replace(/^[<"'* ]+|[>"'*.\s]+$/g, '')
      .replace(/(?<=-\d\d) [A-Z][a-z]{2}$/, '')
    line += whole.slice(counted, index).split('\n').length - 1
    counted = Math.max(counted, index)
    const at = index < title.length ? (matter?.lineOf('title') ?? 1) : line
    return text ? { key, text, line: at, isAside: index >= headEnd } : []
  })
}
