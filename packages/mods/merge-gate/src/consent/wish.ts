import { type Use, stanceOf } from './clause.js'
import { ownWords } from './own-words.js'

/** What a message says about merging. A `count` outlasts the message. */
export interface Wish {
  readonly kind: 'asks' | 'forbids' | 'silent'
  readonly count?: number | undefined
}

/** What "merge after each" grants. */
export const A_FEW = 5
export const MOST_GRANTED = 20

/** How far a sentence is read on each side of the word. */
const REACH = 240
const WORD =
  /(?<![\w./@$-])(?:merge|merges|merged|merging)(?![\w(@]|[./-]\w)|(?<=\b[a-z]{1,10}\/)merge(?![\w./-])/g
const SENTENCE_END = /[.!?;…]+(?:\s|$)|[\n。]/

const NUMBERS = 'one two three four five six seven eight nine ten'.split(' ')
const NUMBER = String.raw`(\d+|${NUMBERS.join('|')})`
const COUNT = new RegExp(
  String.raw`(?:^|[ (])[x×] ?(\d+)(?![\w-]| (?:branch|fix|support|build))|\b(\d+) ?[x×](?!\w)|\b${NUMBER} times\b|\b(?:next|up to) ${NUMBER}\b`,
)
const STANDING =
  /\b(?:after|for) (?:each|every)\b|\bas you (?:go|finish)\b|\beach (?:one |pr )?(?:when|once|as|after)\b/

/** Second thoughts that do not repeat the word. */
const RETRACTION =
  /(?:^|[.,;!?…\n—-] ?|\b(?:actually|wait|no|but) )(?:(?:actually|wait),? no|no,? wait|do not(?: do (?:it|that))?(?: yet)?|not (?:yet|now)|never ?mind|nvm|scratch that|cancel(?: that)?|hold (?:off|on)|stop|just kidding|jk|actually,? wait)(?: please| for now)? ?(?:$|[.,;!…\n])/

function countIn({ before, after }: Use): number | undefined {
  const sentence = `${before} merge${after}`
  const number = COUNT.exec(sentence)?.slice(1).find(Boolean)
  if (number) return Math.min(NUMBERS.indexOf(number) + 1 || Number(number), MOST_GRANTED)
  return /^ (?:\w+ )?twice\b/.test(after) ? 2 : STANDING.test(sentence) ? A_FEW : undefined
}

function useAt(text: string, at: number, word: string): Use {
  const rest = text.slice(at + word.length).slice(0, REACH)
  const end = SENTENCE_END.exec(rest)
  return {
    before: text
      .substring(at - REACH, at)
      .split(SENTENCE_END)
      .at(-1)!,
    word,
    after: end ? rest.slice(0, end.index) + end[0].trim() : rest,
  }
}

/** The last thing said counts, except that "merge 12, but don't merge 13" still asks for one. */
export function wishIn(message: string): Wish {
  if (message.length > 40 && !/merg/i.test(message)) return { kind: 'silent' }
  const text = ownWords(message)
  let wish: Wish = { kind: 'silent' }
  let askedAt = 0
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const use = useAt(text, index, word)
    const stance = stanceOf(use)
    const isException =
      /^ (?:(?:pr |mr )?[#!]?\d|the (?!pr\b|branch\b)|any(?:thing)? (?:else|other))/.test(use.after)
    if (stance === 'forbids' && !(wish.kind === 'asks' && isException)) wish = { kind: 'forbids' }
    if (stance !== 'asks') continue
    wish = { kind: 'asks', count: countIn(use) ?? wish.count }
    askedAt = index
  }
  const afterwards =
    wish.kind === 'asks' || text.length <= 40 ? text.slice(askedAt, askedAt + REACH) : ''
  return RETRACTION.test(afterwards.replace(/\bif\b[^.;\n]*/g, '')) ? { kind: 'forbids' } : wish
}
