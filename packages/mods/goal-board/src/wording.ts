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

/** First words that tie a prompt to the work before it, or only ask to be told something. */
const SEQUELS = setOf(`yes y done yeah yep yup no nope not but also actually wait hm hmm hmmm ahh
  uhh oh ooh oops ah uh um umm still same just maybe instead that that's thats its this it it's
  these those they why retry again continue keep resume commit push pull merge rebase undo
  revert and or so you you're how what what's where which who do did does is are was were would should q
  question option go approve address apply run sure whoops ha summarize rerun check recheck double
  verify validate confirm explain clarify tell show list give look have restart ensure`)
const POINTERS = setOf(`it that this them these those too again instead also here there both still
  same above back well last rest prior previous more yourself`)
/** What follows nearly every piece of work, and is a part of it. */
const CHORE =
  /\b(?:commits?|push|prs?|pull request|lint\w*|ci|conflicts?|feedback|findings|changes|review comments)\b|^\S+ (?:(?:the|a|some|more|all|failing|simple|unit) )*tests?$|^add (?:a|some|more) (?:\S+ )?tests?\b|^\S+ (?:all |option |issue )?\d/
const FILLER =
  /^(?:(?:ok(?:ay)?|thanks|thank you|great|perfect|alright|good|nice|cool|now|next(?: task| up)?|new task|please)\b\W*)+/i
const ASKS_FOR_WORK =
  /^(?:(?:can|could|would|will) (?:you|we)|let'?s|(?:I|we)(?:'d| would)? (?:want|need|like|should|have to)(?: you)?(?: to)?) (?:(?:please|now) )?/i
/** A remark, and a pasted line of code or output. */
const IS_NO_REQUEST = /^(?:(?:I|we)\b|make sure|[^\p{L}])/iu
/** An order begins with its verb, which none of these is. */
const NO_VERBS = setOf(`the a an my our your some one few all any if when while since as in on at
  for from with there's here's`)
/** After "ok" or "can you", these mostly amend the work just done. So does what is only proposed. */
const AMENDS = setOf(`update change make remove replace use put drop keep get allow clear adjust
  tweak tidy take set leave skip let wrap reword shorten mention`)
const PROPOSAL = /^(?:(?:can|could) we|we should)\b/i
const MOVES_ON = /^.{0,12}\b(?:now|next|new task|thanks?)\b/i
/** A first word that is a name or a participle, an early verb of state, or a label of output. */
const REPORT =
  /^\S*(?:\p{Ll}\p{Lu}|[(/@_]|\p{L}{3}(?:ing|ed)\b)|^(?:\S+ ){1,4}(?:is|are|was|has|does|can|fails|failed|stopped|says|\S+n't)\b|^(?:error|warning|fatal|remote)\b/u
/** A line that only introduces the next, as the one that Claude Code puts before an approved plan. */
const LEAD_IN = /^.{0,60}\bfollowing\b.{0,20}:$/i
const LEAST_WORDS = 3
/** Up to this many words, a prompt that points back says too little to stand alone. */
const FEW_WORDS = 14
/** Of a longer one, only these words say what it is about. */
const OPENING_WORDS = 6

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

/** A plan is work of its own, however its title is worded. */
export function isPlan(typed: string): boolean {
  return /^\s*(?:<pasted_content.*\s*)?Implement the following plan:/.test(typed)
}

/** `unclear` is a report, a paste or an amendment, which may begin new work or belong to the last. */
export type Intent = 'task' | 'unclear' | 'followUp'

/** Whether a line asks for work of its own, or is a question, a chore or a word about the last. */
export function intentOf(line: string): Intent {
  const said = line.replaceAll('’', "'").replace(FILLER, '')
  const request = said.replace(ASKS_FOR_WORK, '')
  const words = wordsOf(request)
  const [first = ''] = words
  // These scripts put no space between words, which have about two characters.
  const unspaced = request.match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]/gu)?.length ?? 0
  if (words.length + unspaced / 2 < LEAST_WORDS || SEQUELS.has(first)) return 'followUp'
  if (request === said && (IS_NO_REQUEST.test(said) || /[?？]\W*$/.test(said))) return 'followUp'
  const opening = words.length > FEW_WORDS ? words.slice(0, OPENING_WORDS) : words
  if (opening.some(word => POINTERS.has(word)) || CHORE.test(opening.join(' '))) return 'followUp'
  if (request === said && (NO_VERBS.has(first) || REPORT.test(said))) return 'unclear'
  const isReply = request.length < line.length && !MOVES_ON.test(line)
  return isReply && (AMENDS.has(first) || PROPOSAL.test(said)) ? 'unclear' : 'task'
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
