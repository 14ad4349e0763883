/** The parts of a refusal's line, after its number. */
export type Fields = { text: string; tells: string[]; instead: string; hasStray: boolean }

const NAME = String.raw`[*_\x60]*(?:(?:use|do) (?=instead))?(tell|instead)s?(?: ?\([\w ]+\))?[*_\x60]* ?(?:::(?= )|[:：=])(?:\*\*|__|[*_\x60](?=\s))?`
/** A field may follow a bar, which formatters escape, or any other mark that ends a phrase. */
const FIELD = new RegExp(String.raw`(^|\s|\\?\||[｜;,([{；，。])${NAME}`, 'gi')
const STRAY = /\| ?(?:[a-z]+: |tells?\b|instead\b)/i

/** A line that opens like a field, under another name. */
export const NEAR_FIELD =
  /^[*_]*(?:tells\b|(?:tels?|tell-?tales?|signals?|signs|keywords?|triggers?|patterns?|(?:watch|look) for|(?:banned|forbidden)(?: \w+)?|insted|exempt)[*_]*:)/im
/** Where a list of tells gives way to something else: a sentence, another label, or an arrow to the remedy. */
const LIST_END =
  /(?<=[\p{L}\p{N})`/"\]]{2})(?<!\b(?:e\.g|i\.e|vs))\.\s+(?=\p{Lu}\p{Ll}*,? )|\n[*_]*\p{L}+[*_]*:[*_]* | (?:→|[-=]>) (?=(?:use|do|prefer)\b)| <!--(?=.*-->)/u
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' }

function outsideCode(text: string): string {
  return text.replace(/`(?!(?:tells?|instead):?`)[^`]*`/gi, code => 'x'.repeat(code.length))
}

export function fieldsAt(text: string): RegExpExecArray[] {
  return [...outsideCode(text).matchAll(FIELD)]
}

function tidied(part: string): string {
  return part
    .replace(/\s+/g, gap => (gap.includes('\n') ? ' ' : gap))
    .trim()
    .replace(/ ?(?:(?<!\|)\\?\||[｜;,]| [-–—→]| [-=]>)$|(?<=[^\s,]) (?:[/·•]|\|\|)$/, '')
}

/** The text up to the bracket that closes `opener`, if one does. */
function within(text: string, opener = ''): string {
  const closer = CLOSERS[opener]
  let depth = 0
  const chars = outsideCode(text).replace(/\\./g, 'xx').split('')
  const end = chars.findIndex(char => (depth += char === opener ? 1 : char === closer ? -1 : 0) < 0)
  return end < 0 ? text : text.slice(0, end)
}

/** Lines beneath an open `tells:` are a tell each. Any other line end is a wrap. */
function listIn(value: string): string {
  const plain = outsideCode(value)
  const end = STRAY.exec(plain)?.index ?? LIST_END.exec(plain)?.index
  const [, lines] = /^ *(?:[|>]-?)?\n([^]*)/.exec(value.slice(0, end)) ?? []
  return tidied(lines?.replace(/,?\n(?=[^|])/g, ', ') ?? value.slice(0, end))
}

export function fieldsOf(typed: string): Fields {
  const body = typed.replace(/^"([^"]*)"$/, '$1')
  const found = fieldsAt(body)
  const text = tidied(body.slice(0, found[0]?.index))
  const opener = found.find(([, lead = '']) => lead in CLOSERS)?.[1]
  const parts = found.map((field, at) => ({
    name: field[2]?.toLowerCase(),
    value: within(body.slice(field.index + field[0].length, found[at + 1]?.index), opener),
  }))
  const named = (name: string): string[] =>
    parts.flatMap(part => (part.name === name ? part.value : []))
  const tells = named('tell')
  const instead = named('instead').map(tidied).join(' ').trim()
  const later = body.split('\n').slice(1)
  const hasStray =
    later.some(line => NEAR_FIELD.test(line) && fieldsAt(line).length === 0) ||
    [text, instead, ...tells].some(part => STRAY.test(outsideCode(part))) ||
    outsideCode(instead).includes(' | ') ||
    (tells.length === 0 && / \| |[.;,([–—-] ?tells\b/i.test(outsideCode(text)))
  return { text, tells: tells.map(listIn), instead, hasStray }
}
