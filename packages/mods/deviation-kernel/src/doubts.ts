import { isCode } from './tell-list.js'

// A bare tell passes in silence only in a shape that code or prose is known to have. Any other is
// searched for as it is written, and reported.

/** What is meant as it stands: strings, types, constant arguments, and a header's name. `(3)` may be a manual's section. */
const CONSTANT =
  /^(?:#|\/\/) (?=\w+:)|^#!?\[[\w:]+(?:\]$|\($|\([A-Z]\w*\)\]$)|^\)\]$|(?<!\p{L})(?:"[^"]*"|'[^']*')|(?<=\w|include )<[\w:., [\]]+>+|\bcatch ?\(\w+\)|\((?![23]\)) ?(?:true|false|this|self|null|nil|[\d.;, ]*|[A-Z][a-z]\w*|\w+\.[\w.]+|"[^"]*"|'[^']*') ?\)|\[\d*\]/gu
/** What may stand beside a name in code: a keyword, a flag, a number or an operator. */
const BESIDE =
  /^(?:new|if|using|null|nil|import|from|as|await|async|use|extends|implements|class|def|fn|func|function|const|let|var|return|throw|raise|except|typeof|instanceof|export|default|static|public|private|#include|@\w+|--?[a-z][\w=-]*|\+[a-z]|\d+|[=*:!<>{}()|&;]*|\/[/*]|\?[.?])$/i
/** A name or path with the signs that code puts on one, such as `@Inject`, `.unwrap(` or `C++`. */
const NAME =
  /^[@#$.:!<*~/-]{0,3}[\p{L}\p{M}\p{N}_$]*(?:(?:[-'’./=<]|::?|->|\?\.|:\/\/)[\p{L}\p{M}\p{N}_$]+)*(?:\+\+|!?[([]?|[#=.:<[/-]|::|:\/\/|=[{"']+)$/u
/** Names as documents write them, and a regex with a slash or a flag amiss. */
const NOTATION =
  /\.prototype\.|^\/\w*[a-z][A-Z]\w*$|^\/\w+\/\w$|^\w*[a-z][A-Z]\w*\/$|[A-Z]\w*['’]s$|\w\$$|[\uFF01-\uFF5E]/
/** A placeholder that could also be meant as it stands. */
const STAND_IN = /[a-z][ :][A-Z]{4,}$|[a-z_][xX]{3}|^(?!select|import|from|export)[a-z]+ [*#]$/
/** The end of names, unless a `*` or more stands before it. */
const SUFFIX = /^(?:_[a-z]+|-[A-Z][a-z]+)$/
/** The name of a kind of thing, after the sign that such things have: `@decorator`, `#id`. */
const KIND =
  /^[@#$.:<%-]{1,2}(?:id|class|var|variable|name|decorator|annotation|tag|selector|pseudo|macro|colou?r|number|flag|global|foo)s?$/i
/** Code has the singular, or no such word at all. The exceptions are names that end in s. */
const PLURAL =
  /^(?!(?:requests|rails|postgres|kubernetes|https|windows|exports|arguments|extends|implements|throws|\w+tools|\w+utils)$)(?:[a-z]+[ -])*[a-z]{3,}[^\Waijosu]s$/i
const DESCRIPTION =
  /^(?:an?|the|all|any|every|anything|uses? of|usage|using(?! namespace)|calling|calls? to|importing|no)\s|\s(?:calls?|usage|uses?|imports?|functions?|methods?|librar(?:y|ies)|modules?|packages?|keywords?|statements?|loops?|blocks?|tags?|APIs?|anywhere|everywhere)$|\s(?:in|inside|outside|except|without|like)\s|^(?:\S+\s+){5}/i
const JOINED =
  /\s(?:and|&|\+|vs\.?|-)\s|\w:\s\S+\s|\w\.\s|^\p{L}+_?(?:\/\p{L}+_?)+$|^(\w+\.)\w+\/\1/u

const OR_QUOTE = ', or put it in backticks if it is meant so.'

/** Words with no comma may be a phrase or a list, and the refusal's own text may show which. */
function mayBeList(words: string[], refused: string): boolean {
  const has = (part: string): boolean => refused.toLowerCase().includes(part.toLowerCase())
  return !has(words.join(' ')) && (words.length > 2 || words.every(has))
}

/**
 * `refused` is the refusal's text, where it has no other tell to show that its writer separates them.
 * `isAlone` holds for a whole tell that has no singular beside it.
 */
export function doubtOf(
  text: string,
  refused: string | false,
  isAlone: boolean,
): string | undefined {
  const bare = text.replace(CONSTANT, '').trim()
  const words = bare.split(/\s+|(?<=\w)(?=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])/u)
  const names = words.filter(word => !BESIDE.test(word))
  if (DESCRIPTION.test(bare))
    return `reads like a description, and fires only on those very words. Name the words that code would hold${OR_QUOTE}`
  if (STAND_IN.test(bare) || KIND.test(bare) || (isAlone && SUFFIX.test(bare)))
    return `fires only on those very signs. Write N for any value and * for any letters${OR_QUOTE}`
  if (/\w ?\([^)]+\)/.test(bare))
    return `fires only with those very arguments. Write () for any${OR_QUOTE}`
  const isMixed = names.length > 1 && names.some(isCode) && !/[=:] /.test(bare)
  if (isMixed || JOINED.test(bare) || (refused && mayBeList(names, refused)))
    return `is read as one text. Put a comma between tells and leave out remarks${OR_QUOTE}`
  if (NOTATION.test(bare) || !names.every(name => NAME.test(name)))
    return `fires only with every one of its marks. Take out those that code would not hold${OR_QUOTE}`
  if (isAlone && !isCode(text) && PLURAL.test(text))
    return `reads like a plural, and fires only with its s. Write the word that code would hold${OR_QUOTE}`
  return undefined
}

const REGEX_DOUBTS: readonly (readonly [RegExp, doubt: string])[] = [
  [/\\\\[bdsw]/, 'has two backslashes, which match a real one. Write \\b, not \\\\b.'],
  [
    /\w(?: \| |, )\w/,
    'matches those very spaces and commas. Write /a|b/ for either, and \\s for a space.',
  ],
  [
    /(?<![\\[])\$\w|(?<!\\)\w\((?:\w+)\)(?![?*+{])/,
    'has a $ or ( that is regex syntax. Write \\$ or \\( for the sign itself.',
  ],
  [/(?<!\\)[a-z]\*$/i, 'repeats its last letter. Write \\w* for any letters.'],
]

export function regexDoubtOf(source: string): string | undefined {
  return REGEX_DOUBTS.find(([form]) => form.test(source))?.[1]
}
