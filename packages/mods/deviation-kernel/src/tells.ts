import { messageOf } from '@modyard/kit'

import { expanded } from './braces.js'
import { doubtOf, regexDoubtOf } from './doubts.js'
import { regexSearch, type Search } from './regex/search.js'
import { SHORTHANDS } from './shorthands.js'
import { isCode, itemsOf, QUOTED, REGEX } from './tell-list.js'
import { patternOf, wordSearch } from './words.js'

export type Tell = {
  label: string
  /** How it was understood, for `/kernel`. */
  meaning: string
  search: Search
}

/** Hears why a tell may have been meant otherwise. */
type Report = (doubt: string | undefined) => void
/** Gets each part of a bare tell that is searched for letter by letter. */
type Check = (literal: string, isWhole: boolean) => void

const WHOLE_REGEX = new RegExp(`^${REGEX}$`)
const WHOLE_QUOTED = new RegExp(`^(?:${QUOTED})$`)
const IN_WORD = String.raw`[\p{L}\p{N}_]`
/** The start of `.a`, `?.a`, `["a"]` or Java's `.*`. A full stop is none. */
const MEMBER = String.raw`\s*[?!]?\.[\p{L}_$*[]|\[`

const EMPHASIS = /^(\*{1,3}|_)([^*_](?:[^*]*[^*_])?)\1$/
const REMARK =
  /(?<!\b(?:if|while|for|switch|catch|synchronized|function|using|with|return|async|in|values))\s+(\([^()]*\p{L}[^()]*\)|[–—]\s.+|(?:--|#|\/\/)\s.+)$/iu
const MISSPELT_REGEX = /^\/(?![*/]).*[*+?\\[(|{]|^re(?:gexp?)?:(?!:)|^r["']/
const BARE_REGEX =
  /\\[bdsw(.]|(?:^|[\w ])\.[*+]\??[\w ]|\w\.\+$|\((?:\?:)?\w+(?:\|\w+)+\)|\[[a-z0-9]-[a-z0-9][^\]]*\]|^\^\w/i

/** `pthread_` is the start of names. */
const PREFIX = /^[a-z][\w.:]*[a-z\d]_$/i
/** Those of `console.log/warn`. `github.com/pkg` is a path. */
const MEMBERS = /(?<=^[\w.]+(?:\.|::))(?!(?:com|org|net|dev|app)\/)\w{3,}(?:\/\w+)+(?=\(?$)/

/** Forms that stand for whatever fills their brackets. Their groups are what is searched for. */
const OPEN_FORMS: readonly (readonly [RegExp, meaning: string])[] = [
  [
    /^(.*[\w!$*}])\s?(\()\s?(?:\[?(?:\.{3}|…)\]?|[*NX]|<\w+>|_(?:, ?_)*)?\);?$/,
    'a call, with any arguments',
  ],
  [/^(\w.*)(<)(?:\.{3}|…|[*?_]|[A-Z](?:, ?[A-Z])*)?>+$/, 'with any types'],
  [/^(<\/?[A-Za-z][\w.-]*)()(?: \.{3}| …)? ?\/?>$/, 'that tag, with any attributes'],
  [/^(.*[.$]\w+|\w+!|\w+(?=\[[.…*]))(\[)(?:\.{3}|…|\*)?\]$/, 'with any key'],
  [/^(.*=|(?=\{\{))(\{\{?|["']) ?(?:\.{3}|…)? ?(?:\}+|["'])$/, 'with any value'],
  // After these words, an empty block is the very thing that is refused.
  [/^(?!(?:catch|else|finally|interface|struct) )([\w.:]+ )(\{) ?\}$/, 'with any block'],
]

/** What stands for a part that is left open, and the pattern of that part. */
const GAPS: readonly (readonly [RegExp, pattern: string, flags: string, meaning: string])[] = [
  [/ (?:\.{3}|…) |(?<=[({[]) ?(?:\.{3}|…) ?(?=[)}\]])/, '.*', 'i', 'with any text for the dots'],
  [
    /(?<!\w)(?:[NX]|<\w+>|\{\w+\}|#+)(?=(?:px|r?em|pt|v[hw]|[ds]p|m?s|deg|[kKMG]i?B)\b|%)/,
    '[\\d.]+',
    'i',
    'with any number before the unit',
  ],
  [
    /(?<=#)(?:hex(?:[ -]?(?:colou?r|code|value)s?)?|rgba?|rrggbb(?:aa)?|x{3,8})(?!\w)/i,
    '[\\da-f]{3,8}',
    'i',
    'with any colour in hex digits',
  ],
  [/(?<=\w) \| (?=\w)/, '\\b.*\\|\\s*(?:sudo )?', 'i', 'that pipe, with any arguments'],
  [
    /(?<=(?<!include) |=)(?:\$?[NXY]|[nx](?= |$)|<[\w -]+>|\{\w+\})(?!\w)|(?<= )(?:\.{3}|…)$|(?<= (?:=>|as) )e(?:rr|xc?)?$/,
    '\\S+',
    'i',
    'with any value for its placeholder',
  ],
  [/(?<=\w\()\)(?=\.\w)/, '.*\\)', 'i', 'those calls, with any arguments'],
  [/(?<=^from) (?=[\w@]\S*$)/, '\\s+["\']?', 'i', 'with or without quotation marks'],
  [/(?<=^import\b(?! [\w.]+$)|^require) (?=[\w@])/, '\\b.*(?<!\\w)', 'i', 'a line that imports it'],
  [/(?<=^(?:void|char|int|long|float|double|FILE)) ?\*$/, '\\s*\\*', '', 'a pointer to it'],
  [
    /(?<=^(?:window|document|console|process|time|os|sys|self|this|\w+(?:\.\w+)+))\.\*$/,
    `(?:${MEMBER})`,
    '',
    'in that letter case, with any member',
  ],
  // Any other name may also be the start of a regex, as in `set.*`.
  [
    /(?<=^\w+)\.\*$/,
    `(?:${MEMBER}|[_A-Z])`,
    '',
    'in that letter case, with any member or before a capital or _',
  ],
  [
    /(?<![*/])\*(?=\.?[\p{L}_])|(?<=[\p{L}_.:-])\*(?![*/])|(?<=\w\/)\*+$/u,
    `${IN_WORD}*`,
    'i',
    'where * is any letters',
  ],
]

function regexTell(label: string, source: string, given: string): Tell {
  // Python, Go and Rust write their flags first.
  const [opening = '', inline = ''] = /^\(\?([ims]+)\)/.exec(source) ?? []
  const flags = given + inline
  const meaning = `a regex, in ${flags.includes('i') ? 'any' : 'that letter'} case`
  return { label, meaning, search: regexSearch(source.slice(opening.length), flags) }
}

function textTell(label: string, check?: Check): Tell {
  const [form = '', asOpen] = OPEN_FORMS.find(([each]) => each.test(label)) ?? []
  const text = (form ? label.replace(form, '$1$2') : label)
    .replace(PREFIX, '$&*')
    .replace(MEMBERS, (members: string) => `{${members.replaceAll('/', ',')}}`)
  const choices = /^[\w.]+(?:\|[\w.]+)+$/.test(text)
    ? text.split('|')
    : /^\S*[\w.:]\{\w+(?:, ?\w+)+\}/.test(text)
      ? expanded(text)
      : [text]
  const [gap, filling, flags = '', withGap] = GAPS.find(([each]) => each.test(text)) ?? []
  const parts = choices.map(choice => (gap ? choice.split(gap) : [choice]))
  const short = !gap && choices.length === 1 && SHORTHANDS.find(([each]) => each.test(text))
  for (const part of parts.flat()) check?.(part, !short && part === label)
  if (short) {
    const [shape, patternFor, meaning, ownFlags] = short
    const search = wordSearch(text.replace(shape, patternFor), ownFlags)
    return { label, meaning: asOpen ?? meaning, search }
  }
  const pattern = parts.map(each => each.map(patternOf).join(filling)).join('|')
  const start = /^\w/.test(text) ? `(?<!${IN_WORD})` : ''
  const end = /\w$/.test(text) ? `(?!${IN_WORD})` : ''
  const asWritten = /^[\p{L}\p{N}_]+$/u.test(text) ? 'the whole word' : 'that text, all together'
  return {
    label,
    meaning: withGap ?? asOpen ?? (choices.length > 1 ? 'any of those words' : asWritten),
    search: gap ? regexSearch(`${start}(?:${pattern})${end}`, flags) : wordSearch(pattern),
  }
}

function tellOf(item: string, check: Check, report: Report): Tell {
  const plain = EMPHASIS.exec(item)?.[2]
  if (plain) return tellOf(plain.trim(), check, report)
  const width = WHOLE_QUOTED.test(item) ? (item.startsWith('``') ? 2 : 1) : 0
  const label = item.slice(width, item.length - width).trim()
  const isInCode = item.startsWith('`')
  if (!label) throw new Error('it is empty')

  const [, source, flags = ''] = WHOLE_REGEX.exec(label) ?? []
  const remark = !width && !source && REMARK.exec(label)
  if (remark) {
    const tell = tellOf(label.slice(0, remark.index), check, report)
    const meaning = `${tell.meaning}, in every file that is not exempt; "${remark[1]}" is a remark`
    if (isCode(remark[1]?.replace(/^\W+|\)$/g, '') ?? ''))
      report('ends in a remark, which is not searched for. Put a comma between tells.')
    return { ...tell, meaning }
  }
  // In quotation marks, `/tmp/` is a path.
  const isSlashed = source && (!width || isInCode || flags || /[|\\*+(]/.test(source))
  if (!width && !source && MISSPELT_REGEX.test(label))
    throw new Error('a regex is written /like this/i')
  if (isSlashed || (BARE_REGEX.test(label) && (!width || label.includes('\\')))) {
    report(regexDoubtOf(source ?? label))
    return isSlashed ? regexTell(label, source, flags) : regexTell(label, label, 'i')
  }
  if (width) {
    const inner = /[,;]| \| /.test(label) ? itemsOf(label) : []
    if (inner.length > 1 && (!isInCode || inner.every(isCode)))
      report('is read as one text. Quote each tell by itself, or write it as a /regex/.')
    return textTell(label)
  }

  if (/^~~.*~~$/.test(label)) throw new Error('it is struck out')
  if (/`|^["“‘'][^"”’']*$/.test(label))
    throw new Error('its quotation marks must enclose all of it')
  // Formatters escape Markdown's marks.
  const unescaped = label
    .replace(/\\([*_+[\]<>#|])/g, '$1')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
  return textTell(unescaped, check)
}

/** Reads `word, two words, /regex/`. A tell that cannot be read costs only itself. */
export function parseTells(
  lists: readonly string[],
  refused: string,
  report: (fault: string) => void,
): Tell[] {
  const items = lists.flatMap(itemsOf)
  return items.flatMap(item => {
    const doubt: Report = text => text && report(`the tell ${item} ${text}`)
    const check: Check = (literal, isWhole) =>
      doubt(
        doubtOf(
          literal,
          items.length === 1 && refused,
          isWhole && !items.includes(literal.slice(0, -1)),
        ),
      )
    try {
      return tellOf(item, check, doubt)
    } catch (error) {
      doubt(`is not checked: ${messageOf(error)}`)
      return []
    }
  })
}
