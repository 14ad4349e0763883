/** The parts of a refusal's line, after its number. */
export type Fields = { text: string; tells: string[]; instead: string; hasStray: boolean }

const NAME = String.raw`[*_\x60]*(tell|instead)s?[*_\x60]* ?[:：=](?:\*\*|__|[*_\x60](?=\s))?`
/** A field may follow a bar, which formatters escape, or any other mark that ends a phrase. */
const FIELD = new RegExp(String.raw`(^|\s|\\?\||[｜;,(；，。])${NAME}`, 'gi')
const STRAY = /\| ?(?:[a-z]+: |tells?\b|instead\b)/i

/** A line that opens like a field, under another name. */
export const NEAR_FIELD =
  /^[*_]*(?:tels?|tell-?tales?|signals?|signs|keywords?|triggers?|patterns?|watch for|insted|exempt)[*_]*:/im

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
    .replace(/ ?(?:(?<!\|)\\?\||[｜;,]| [-–—→]| [-=]>)$/, '')
}

export function fieldsOf(body: string): Fields {
  const found = fieldsAt(body)
  const inParentheses = found.some(([, lead]) => lead === '(')
  const whole = inParentheses ? body.replace(/\)\.?\s*$/, '') : body
  const text = tidied(whole.slice(0, found[0]?.index))
  const parts = found.map((field, at) => ({
    name: field[2]?.toLowerCase(),
    value: tidied(whole.slice(field.index + field[0].length, found[at + 1]?.index)),
  }))
  const named = (name: string): string[] =>
    parts.flatMap(part => (part.name === name ? part.value : []))
  const tells = named('tell')
  const instead = named('instead').join(' ').trim()
  const hasStray =
    NEAR_FIELD.test(body.slice(body.indexOf('\n') + 1 || body.length)) ||
    [text, instead, ...tells].some(part => STRAY.test(outsideCode(part))) ||
    (tells.length === 0 && outsideCode(text).includes(' | '))
  return {
    text,
    tells: tells.map(list => list.slice(0, STRAY.exec(outsideCode(list))?.index).trim()),
    instead,
    hasStray,
  }
}
