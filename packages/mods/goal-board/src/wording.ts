import { oneLine } from '@modyard/kit'
import { fenceOf } from '@modyard/markdown'

const MAX_LENGTH = 160
/** A goal is at the top of its prompt, so no more of a long paste is read. */
const MAX_READ = 20_000

/** What the host or an editor puts around a person's words, and the marks of a heading. */
const NOT_WORDS =
  /<\/?pasted_content\b[^>\n]{0,40}>|<(ide_\w+|system-reminder)>[^]*?(?:<\/\1>|$)|\[Image #\d+\]|(?<=^|\n) {0,3}#{1,6} /g

/** Greetings, thanks, assent and a choice among Claude's options. A line of these alone names no work. */
const SMALL_TALK = new Set(
  `hi hii hey heya hello hiya howdy yo sup there claude again all everyone
  good morning afternoon evening night bye how how's what's whats up are is it you doing going today
  thanks thank thx ty cheers lot so very much please pls ok okay yes yeah yep sure no nope
  great nice cool perfect awesome fine right alright looks sounds lgtm job work works done ready
  go ahead carry on continue proceed do that let's lets now next then and well test testing ping
  yup keep try implement this the them those of with for i'd like prefer or too
  option options first second third last one two three four both above
  hallo moin servus guten morgen tag danke ja weiter hola buenos buenas días dias tardes gracias sí
  bonjour salut merci oui ciao grazie olá oi bom dia obrigado привет спасибо да
  你好 您好 谢谢 好的 继续 こんにちは おはよう おはようございます ありがとう はい 안녕 안녕하세요`.split(
    /\s+/,
  ),
)

/** An option's label, as in "2", "b" or "1a". */
const LABEL = /^(?:\d\d?[a-z]?|[a-z])$/

/** A line that only introduces the next, as the one that Claude Code puts before an approved plan. */
const LEAD_IN = /^.{0,60}\bfollowing\b.{0,20}:$/i

/** The first line that has any text, fit to draw and of bounded length. */
export function lineOf(text: string): string {
  const line = oneLine(/\S[^\r\n]{0,999}/.exec(text)?.[0] ?? '').trim()
  return line.length > MAX_LENGTH
    ? `${line.slice(0, MAX_LENGTH).replace(/\p{Surrogate}$/u, '')}…`
    : line
}

function wordsOf(line: string): string[] {
  const plain = line.toLowerCase().replaceAll('’', "'")
  return plain.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'_-]*/gu) ?? []
}

/** The first line that asks for something, or nothing where the prompt is all small talk. */
export function goalIn(typed: string): string {
  const lines = typed
    .replace(NOT_WORDS, '')
    .slice(0, MAX_READ)
    .split(/[\r\n]/)
  const asks = (line: string): boolean =>
    !fenceOf(line.trim()) && wordsOf(line).some(word => !SMALL_TALK.has(word) && !LABEL.test(word))
  const [first = '', second = ''] = lines.values().filter(asks).take(2).map(lineOf)
  if (!second || !first.endsWith(':')) return first
  return LEAD_IN.test(first) ? second : lineOf(`${first} ${second}`)
}

/** Claude Code's own words for an approved plan, which is work of its own. */
export function isPlan(typed: string): boolean {
  return /^\s*(?:<pasted_content.*\s*)?Implement the following plan:/.test(typed)
}
