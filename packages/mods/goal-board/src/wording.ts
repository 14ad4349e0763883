import { oneLine } from '@modyard/kit'
import { fenceOf } from '@modyard/markdown'

const MAX_LENGTH = 160
/** A goal is at the top of its prompt, so no more of a long paste is read. */
const MAX_READ = 20_000

/** What the host or an editor puts around a person's words, and the marks of a heading. */
const NOT_WORDS =
  /<\/?pasted_content\b[^>\n]{0,40}>|<(ide_\w+|system-reminder)>[^]*?(?:<\/\1>|$)|\[Image #\d+\]|(?<=^|\n) {0,3}#{1,6} /g

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/))

/** Greetings, thanks and assent. A line of these alone asks for nothing. */
const SMALL_TALK = setOf(`hi hii hey heya hello hiya howdy yo sup there claude again all everyone
  good morning afternoon evening night bye how how's what's whats up are is it you doing going today
  thanks thank thx ty cheers a lot so very much please pls ok okay k yes yeah yep y sure no nope
  great nice cool perfect awesome fine right alright looks sounds lgtm job work works done ready
  go ahead on continue proceed do that let's lets now next then and well test testing ping
  hallo moin servus guten morgen tag danke ja weiter hola buenos buenas días dias tardes gracias sí
  bonjour salut merci oui ciao grazie olá oi bom dia obrigado привет спасибо да
  你好 您好 谢谢 好的 继续 こんにちは おはよう おはようございます ありがとう はい 안녕 안녕하세요`)

/** First words that tie a prompt to the work before it. */
const SEQUELS = setOf(`yes yeah yep no nope not but also actually wait hmm oh oops still same
  instead that that's this it it's these those they why try retry again continue keep resume
  commit push merge undo revert and or so you you're how what what's where which who did does is are`)
const POINTERS = setOf('it that this them these those too again instead also here there')
const ASKS_FOR_WORK = /^(?:can|could|would|will) (?:you|we)\b/i
/** A remark, as against "I want …" or "we need …", and a pasted line of code or output. */
const IS_NO_REQUEST =
  /^(?:(?:I|we)\b(?!.{0,12}\b(?:want|need|like|should|have to)\b)|make sure|[^\p{L}])/iu
/** A line that only introduces the next, as the one that Claude Code puts before an approved plan. */
const LEAD_IN = /^.{0,60}\bfollowing\b.{0,20}:$/i
const LEAST_WORDS = 3
/** Up to this many words, a prompt that points back says too little to stand alone. */
const FEW_WORDS = 14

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
    !fenceOf(line.trim()) && wordsOf(line).some(word => !SMALL_TALK.has(word))
  const [first = '', second = ''] = lines.values().filter(asks).take(2).map(lineOf)
  if (!second || !first.endsWith(':')) return first
  return LEAD_IN.test(first) ? second : lineOf(`${first} ${second}`)
}

/** Whether a line reads as work of its own, and not as a question or a word about the last. */
export function isNewTask(line: string): boolean {
  const request = line.replace(
    /^(?:(?:ok(?:ay)?|thanks|great|alright|good|nice|cool|now|next|please)\b\W*)+/i,
    '',
  )
  const words = wordsOf(request)
  // These scripts put no space between words, which have about two characters.
  const unspaced = request.match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]/gu)?.length ?? 0
  if (words.length + unspaced / 2 < LEAST_WORDS || SEQUELS.has(words[0] ?? '')) return false
  if (IS_NO_REQUEST.test(request)) return false
  if (/[?？]$/.test(request) && !ASKS_FOR_WORK.test(request)) return false
  return words.length > FEW_WORDS || !words.some(word => POINTERS.has(word))
}

/** Whether an answer ends by asking for what the work needs. An offer of more is not that. */
export function awaitsReply(answer: string): boolean {
  const last =
    answer
      .trimEnd()
      .slice(-300)
      .split(/\n|(?<=[.!]) /)
      .at(-1) ?? ''
  return /[?？][*_)]*$/.test(last) && !/\b(?:else|next)\b/i.test(last)
}
