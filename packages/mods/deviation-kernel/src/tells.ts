import { messageOf } from '@modyard/kit'

import { regexSearch, type Search } from './regex/search.js'
import { isCode, itemsOf, QUOTED, REGEX } from './tell-list.js'
import { patternOf, wordSearch } from './words.js'

export type Tell = {
  label: string
  /** How it was understood, for `/kernel`. */
  meaning: string
  search: Search
}

const WHOLE_REGEX = new RegExp(`^${REGEX}$`)
const WHOLE_QUOTED = new RegExp(`^(?:${QUOTED})$`)
const IN_WORD = String.raw`[\p{L}\p{N}_]`

const EMPHASIS = /^(\*{1,3}|_)([^*_](?:[^*]*[^*_])?)\1$/
const REMARK =
  /(?<!\b(?:if|while|for|switch|catch|synchronized|function|using|with|return|async|in|values))\s+(\([^()]*\p{L}[^()]*\)|[–—]\s.+|(?:--|#|\/\/)\s.+)$/iu
/** Forms that stand for whatever fills their brackets. What they are searched by is the first group, and the second. */
const OPEN_FORMS: readonly (readonly [RegExp, meaning: string])[] = [
  [/^(.*[\w!])\s?(\()\s?(?:\.{3}|…|\*|_(?:, ?_)*)?\)$/, 'a call, with any arguments'],
  [/^(\w.*)(<)(?:\.{3}|…|\*|[A-Z](?:, ?[A-Z])*)?>+$/, 'with any types'],
  [/^(<[A-Za-z][\w.-]*)() ?\/?>$/, 'that tag, with any attributes'],
  [/^(.*=)(\{\{) ?(?:\.{3}|…)? ?\}\}$/, 'with anything in the braces'],
]
const BARE_REGEX =
  /\\[bdsw(.]|\w\.[*+]\??\w|\((?:\?:)?\w+(?:\|\w+)+\)|\[[a-z0-9]-[a-z0-9][^\]]*\]|^\^\w/i
const ELLIPSIS = /(?<=\S)\s+(?:\.{3}|…)\s+(?=\S)|(?<=[({[]) ?(?:\.{3}|…) ?(?=[)}\]])/
const CHOICES = /(?<=[\w.])\{(\w+(?:,\w+)+)\}/
/** Words that stand beside a name in code. Any other is more likely a remark, or a second tell. */
const KEYWORD =
  /^(?:new|import|from|as|await|async|use|extends|implements|class|def|fn|func|function|const|let|var|return|throw|raise|except|typeof|instanceof|export|default|static|public|private|#include|@\w+|[=*]|=>)$/i
const WILDCARD = /(?<![*/])\*\.?[\p{L}_]|[\p{L}_.:]\*(?![*/])|\w\/\*$/u

/** Bare tells that may have been meant otherwise. Each is searched for as it is written, and reported. */
const DOUBTS: readonly (readonly [RegExp, doubt: string])[] = [
  [
    /^(?:any|anything|use of|uses of|usage of|using any|calls? to|no)\s|^(?:\S+\s+){5}/i,
    'reads like a description, and fires only on those very words. Name the words that code would hold',
  ],
  [
    /\s(?:and|&|\+|vs\.?)\s|^\p{L}+(?:\/\p{L}+)+$/u,
    'is read as one text. Put a comma between tells',
  ],
  [/\s-\s|\w:\s/, 'is read as one text. Take out what is only a remark'],
  [
    /\w\((?!(?:true|false|this|self|null|nil)\))[a-z]+(?:, ?\w+)*\)$/,
    'fires only with those very arguments. Write () for any',
  ],
  [
    /^[^([{<]*\w[)\]}]|^[^{]*\w\[\w+$|^\[+\w+\]+(?: |$)|^\/\w+$(?<=[a-z][A-Z]\w*)|\p{Extended_Pictographic}.*\w|\w.*\p{Extended_Pictographic}|[\uFF01-\uFF5E]|\w(?:\.{3}|…|%)$|^==\w|(?<!include)\s<\w+>/u,
    'fires only with every one of its marks. Take out those that code would not hold',
  ],
]

function doubtOf(label: string): string | undefined {
  const listed = DOUBTS.find(([form]) => form.test(label))?.[1]
  const words = label
    .replace(/ ?\(.*\)/, '()')
    .replace(/ (?:\{.*\}|".*"|'.*')/g, '')
    .split(/\s+|[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]+/u)
  const others = words.filter(word => word && !KEYWORD.test(word))
  const isMixed = others.length > 1 && others.some(isCode) && !words.includes('=')
  return (
    listed ??
    (isMixed ? 'is read as one text. Keep the name alone, with a comma between tells' : undefined)
  )
}

function regexTell(label: string, source: string, flags: string): Tell {
  // Python, Go and Rust write their flags first.
  const [opening = '', inline = ''] = /^\(\?([ims]+)\)/.exec(source) ?? []
  const meaning = `a regex, ${(flags + inline).includes('i') ? 'in any case' : 'in that letter case'}`
  return { label, meaning, search: regexSearch(source.slice(opening.length), flags + inline) }
}

function wildcardTell(label: string): Tell {
  const parts = label.split('*')
  const pattern = parts.map(patternOf).join(`${IN_WORD}*`)
  const [before, after] = [
    /^\w/.test(label) ? `(?<!${IN_WORD})` : '',
    /\w$/.test(label) ? `(?!${IN_WORD})` : '',
  ]
  return {
    label,
    meaning: 'where * is any letters',
    search: regexSearch(before + pattern + after, 'i'),
  }
}

function anyOf(label: string, phrases: string[]): Tell {
  const searches = phrases.map(wordSearch)
  const search: Search = text => searches.flatMap(each => each(text)).toSorted((a, b) => a - b)
  return { label, meaning: 'any of those words', search }
}

function textTell(label: string): Tell {
  if (!label) throw new Error('it is empty')
  for (const [form, meaning] of OPEN_FORMS) {
    if (form.test(label)) return { label, meaning, search: wordSearch(label.replace(form, '$1$2')) }
  }
  if (/^[\w.]+(?:\|[\w.]+)+$/.test(label)) return anyOf(label, label.split('|'))
  const choices = CHOICES.exec(label)?.[1]?.split(',')
  if (choices)
    return anyOf(
      label,
      choices.map(choice => label.replace(CHOICES, choice)),
    )
  if (ELLIPSIS.test(label)) {
    const pattern = label.split(ELLIPSIS).map(patternOf).join('.*')
    return {
      label,
      meaning: 'with any text in place of the dots',
      search: regexSearch(pattern, 'i'),
    }
  }
  if (WILDCARD.test(label)) return wildcardTell(label)
  return {
    label,
    meaning: /^[\p{L}\p{N}_]+$/u.test(label) ? 'the whole word' : 'that text',
    search: wordSearch(label),
  }
}

function tellOf(item: string, report: (doubt: string) => void): Tell {
  const isQuoted = WHOLE_QUOTED.test(item)
  const width = isQuoted ? (/^(?:``|\*\*)/.test(item) ? 2 : 1) : 0
  const label = item.slice(width, item.length - width).trim()
  const [, source, flags = ''] = WHOLE_REGEX.exec(label) ?? []
  if (/\\\\[bdsw]/.test(label) && (source ?? isQuoted))
    report('has two backslashes, which match a real one. Write \\b, not \\\\b.')
  // In quotation marks, `/tmp/` is a path.
  if (source && (!isQuoted || item.startsWith('`') || flags || /[|\\*+(]/.test(source)))
    return regexTell(label, source, flags)
  if (item.startsWith('**') && isQuoted) return tellOf(label, report)
  const inner = isQuoted && /[,;]| \| /.test(label) ? itemsOf(label) : []
  if (inner.length > 1 && inner.every(each => isCode(each) || !item.startsWith('`')))
    report('is read as one text. Quote each tell by itself, or write it as a /regex/ if it is one.')
  if (isQuoted)
    return BARE_REGEX.test(label) && label.includes('\\')
      ? regexTell(label, label, 'i')
      : textTell(label)

  const plain = EMPHASIS.exec(label)?.[2]
  if (plain) return tellOf(plain, report)
  const remark = REMARK.exec(label)
  if (remark) {
    const tell = tellOf(label.slice(0, remark.index), report)
    return {
      ...tell,
      meaning: `${tell.meaning}, in every file that is not exempt; "${remark[1]}" is a remark`,
    }
  }
  if (/^\/(?![*/]).*[*+?\\[(|{]|^re(?:gexp?)?:(?!:)|^r["']/.test(label))
    throw new Error('a regex is written /like this/i')
  if (/^~~.*~~$/.test(label)) throw new Error('it is struck out')
  if (/`|^["“‘'][^"”’']*$/.test(label))
    throw new Error('its quotation marks must enclose all of it')
  if (BARE_REGEX.test(label)) return regexTell(label, label, 'i')
  const doubt = doubtOf(label)
  if (doubt) report(`${doubt}, or put it in backticks if it is meant so.`)
  // Formatters escape Markdown's marks.
  return textTell(
    label
      .replace(/\\([*_+[\]<>#|])/g, '$1')
      .replaceAll('&lt;', '<')
      .replaceAll('&gt;', '>'),
  )
}

/** Reads `word, two words, /regex/`. A tell that cannot be read costs only itself. */
export function parseTells(lists: readonly string[]): { tells: Tell[]; faults: string[] } {
  const tells: Tell[] = []
  const faults: string[] = []
  for (const item of lists.flatMap(itemsOf)) {
    try {
      tells.push(tellOf(item, doubt => faults.push(`the tell ${item} ${doubt}`)))
    } catch (error) {
      faults.push(`the tell ${item} is not checked: ${messageOf(error)}`)
    }
  }
  return { tells, faults }
}
