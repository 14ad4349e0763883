/** A regex between slashes. Its groups are the pattern and the flags. */
export const REGEX = String.raw`/((?:\\.|\[(?:\\.|[^\]\\])*\]|[^/[\\])+?)/([dgimsuy]*)`
export const QUOTED = String.raw`\x60\x60.+?\x60\x60|\x60[^\x60]+\x60|"[^"]+"|'[^']+'|“[^”]+”|‘[^’]+’|«[^»]+»|„[^“”]+[“”]|「[^」]+」|\*\*[^*]+\*\*`

const OPENS = String.raw`(?<=^|[\s,;，、；|[{(])`
const CLOSES = String.raw`(?=$|[\s,;，、；|\]})])`
/** What no separator splits: a quotation, a regex, and what stands in parentheses or angle brackets. */
const WHOLE = new RegExp(
  String.raw`${OPENS}(?:${QUOTED}|(?!/\s)${REGEX})${CLOSES}|\((?:[^()]|\([^()]*\))*\)|(?<=\w)<(?!br ?>)\w[\w ,]*>|(?<=[\w.])\{\w+(?:, ?\w+)+\}`,
  'g',
)
/** Stands in for each character of such a piece, and counts as code. */
const HIDDEN = '\u0001'

const SEPARATOR =
  /[,;，、；・]|(?<=[^\s,;] ?)<br ?\/?>|\s(?:or|and\/or|\/|·|•|\\?\|)(?=\s)|(?<=[^\s|\\])\\?\|(?=[^\s|])(?<!\|\w+\|)/gi
const JOINER = /\s(?:and|&)\s/gi
/** Words that lead into a list or trail off from it. */
const FILLER =
  /^(?:(?:and|or|e\.?g\.?:?|either|such as|for example:?|things like|like|\d\d?[.)])\s+)+|(?:^|\s+)(?:etc\.?|and so on|…|\.{3})$/gi
const NOTHING = /^(?:[-–—?]?|\(?(?:none|n\/a|tbd)(?: yet)?\)?)$/i

function masked(text: string): string {
  return text.replace(WHOLE, piece => HIDDEN.repeat(piece.length))
}

function splitAt(text: string, separator: RegExp): string[] {
  const cuts = [...masked(text).matchAll(separator)]
  return [0, ...cuts.map(cut => cut.index + cut[0].length)].map((from, at) =>
    text.slice(from, cuts[at]?.index).trim(),
  )
}

export function isCode(text: string): boolean {
  // oxlint-disable-next-line no-control-regex -- HIDDEN
  return /^[\w.$@:\u0001]+$/.test(masked(text)) && /[a-z][A-Z]|\w[._]\w|\u0001/.test(masked(text))
}

/** `setTimeout setInterval` and `setTimeout/setInterval` are two tells each; `new Date` and `net/http` are one. */
function splitCode(item: string): string[] {
  for (const separator of [JOINER, /\s+(?![\s(])/g, /\//g]) {
    const parts = splitAt(item, separator)
    const isList = parts.length > 1 && parts.every(part => isCode(part) && !part.startsWith('('))
    if (isList && !(separator.source === '\\/' && /^[^/]*\.\w+\/[^.]*$|\.[a-z]{1,4}$/.test(item)))
      return parts
  }
  return [item]
}

function withoutBrackets(list: string): string {
  const inner = /^(?:\[(.*)\]|\{(.*,.*)\}|\(([^()]*,.*)\))$/
    .exec(list)
    ?.slice(1)
    .find(part => part !== undefined)
  return inner === undefined || /^[^[{]*[\]}]/.test(masked(inner)) ? list : inner
}

/** The items of a list of tells, however they are separated. Each keeps its quotation marks. */
export function itemsOf(typed: string): string[] {
  const list = withoutBrackets(
    typed
      .replace(/[\u00AD\u200B\u2060\uFEFF]/g, '')
      .replace(/\[([^\]]+)\]\((?:https?|mailto):[^)]*\)/g, '$1')
      .replace(/<\/?code>(?=.*<\/code>)|(?<=<code>.*)<\/code>/g, '`')
      .replace(/ \((?:or|and|also) ([^()]+)\)/g, ', $1')
      .replace(/^[-*] +|,? (?:or|and) (?:similar|friends|the like)\.?$|\[\^\w+\]/g, '')
      .replace(/^\\\[(.*?)\\?\]$/, '[$1]')
      .replace(/(?<=[\p{L}\p{N}`/)"\]])[.。]$/u, '')
      .replace(/^`(\[.*,.*\])`$/, '$1'),
  )
  if (NOTHING.test(list)) return []
  const items = splitAt(list, SEPARATOR)
    .map(item => item.replace(FILLER, ''))
    .filter(Boolean)
  // In `a, b and c`, the `and` is the last comma.
  const last = items.length > 1 ? splitAt(items.pop() ?? '', JOINER) : []
  return [...items, ...last].flatMap(splitCode)
}
