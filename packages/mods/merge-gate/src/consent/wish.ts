import * as grammar from './grammar.js'
import { ownWords } from './own-words.js'

/** What a message says about merging. */
export interface Wish {
  /** `forbids` ends a counted grant, which is safe wherever the message is in doubt. */
  readonly kind: 'asks' | 'forbids' | 'silent'
  /** A count outlasts the message. */
  readonly count?: number | undefined
  /** The numbers of the requests that it names. */
  readonly requests?: readonly string[] | undefined
  /** The branch that it names, where that is not the usual trunk. */
  readonly branch?: string | undefined
}

/** What "merge after each" grants. */
export const A_FEW = 5
const MOST_GRANTED = 20
/** In a longer message, a step of a plan or a pasted guide looks like a request. */
const LONGEST_PLAIN = 400
const LONGEST_CLAUSE = 120

const NUMBERS = 'one two three four five six seven eight nine ten'.split(' ')
const WORD = /(?<![a-z/-])merg(?:e|es|ing)(?![a-z-]| (?:conflict|commit|sort|request))/
const FILE = /\w\.[a-z]{1,4}\b/
const STOP =
  /^\W*(?:(?:no|wait|actually|please)\W+)*(?:stop|wait|hold (?:on|off)|cancel|no|do not|not yet|never ?mind)\b/
const ASKS_WHAT_HAPPENED = /^(?:did|why|was|has|how did|what happened)\b.*\?$/

interface Sentence {
  readonly text: string
  readonly clauses: readonly string[]
}

function sentencesOf(words: string): Sentence[] {
  return words
    .replace(/[\p{Extended_Pictographic}\u{FE0F}]/gu, mark =>
      /[👍🚀🙏✅🎉]/u.test(mark) ? ' ' : mark,
    )
    .replace(/^ ?(?:[-*]|\d+[.)]) /gm, '')
    .replace(/(?<=\d)(?:,? and |, ?| & )(?:pr )?(?=[#!]?\d)/g, '/')
    .split(/(?<=[.!?;:])\s+|\n+/)
    .map(sentence => sentence.trim())
    .filter(Boolean)
    .map(text => ({
      text,
      clauses: text
        .replace(/(?<![.!?;:])[.!?;:]+$/, '')
        .split(/,|[–—→]| [-+&] |\b(?:and|then|but|so)(?= )/)
        .map(clause => clause.trim().replace(/ +/g, ' '))
        .filter(Boolean),
    }))
}

function fits(pattern: RegExp, clause: string): boolean {
  return clause.length <= LONGEST_CLAUSE && pattern.test(clause)
}

function leadsUp(clause: string): boolean {
  return (
    fits(grammar.REMARK, clause) ||
    (fits(grammar.CHORE, clause) && !grammar.DOUBT.test(clause.replace('merge conflict', '')))
  )
}

/** Whether a sentence may come before a request that can only be about branches. */
function mayPrecede({ text, clauses }: Sentence): boolean {
  if (grammar.DOUBT.test(text)) return clauses.every(leadsUp)
  return grammar.TASK.test(text) || clauses.every(it => leadsUp(it) || fits(grammar.GOOD_NEWS, it))
}

function follows(clause: string): boolean {
  if (fits(grammar.REMARK, clause) || fits(grammar.ASKS, clause)) return true
  return fits(grammar.NEXT_STEP, clause) && !grammar.DOUBT.test(clause)
}

/** Whether all that stands around the first request leaves it plain. */
function isPlain(sentences: readonly Sentence[], at: number): boolean {
  const { text, clauses } = sentences[at]!
  const index = clauses.findIndex(clause => fits(grammar.ASKS, clause))
  const request = clauses[index]!
  const earlier = sentences.slice(0, at)
  const before = [...earlier.flatMap(it => it.clauses), ...clauses.slice(0, index)]
  const after = [...clauses.slice(index + 1), ...sentences.slice(at + 1).flatMap(it => it.clauses)]
  if (text.endsWith(':')) return false
  if (text.includes('?') && !grammar.IS_POLITE.test(text)) return false
  // "Don't squash and merge" may forbid both.
  if (/\bdo not [^,]*\band\b.*\bmerge\b/.test(text)) return false
  if (grammar.PAIR.test(text)) return false
  if (!clauses.slice(0, index).every(leadsUp) || !after.every(follows)) return false

  if (earlier.some(it => it.text.endsWith('?') || (it.text.endsWith(':') && it.text !== 'steps:')))
    return false
  if (grammar.NAMES_GIT.test(request)) return earlier.every(mayPrecede)
  // "It" and "them" are about whatever came before.
  if (/\bmerge (?:it|them)\b/.test(request) && before.some(it => FILE.test(it))) return false
  const hasSubject = before.some(clause => !fits(grammar.REMARK, clause))
  if (grammar.PLURAL.test(request) && hasSubject && !/\bprs\b/.test(before.join())) return false
  return before.every(leadsUp)
}

function countIn(requests: string, text: string): number | undefined {
  const [phrase] = grammar.COUNTED.exec(requests) ?? []
  if (!phrase) return /\bafter (?:each|every)\b/.test(text) ? A_FEW : undefined
  const spelt = phrase.includes('twice')
    ? 2
    : NUMBERS.findIndex(it => phrase.includes(` ${it}`)) + 1
  return Math.min(spelt || Number(/\d+/.exec(phrase)), MOST_GRANTED)
}

export function wishIn(message: string): Wish {
  if (message.length > 80 && !/merg/i.test(message)) return { kind: 'silent' }
  const words = ownWords(message)
  const sentences = sentencesOf(words)
  const isRequest = (clause: string): boolean => fits(grammar.ASKS, clause)
  const at = sentences.findIndex(({ clauses }) => clauses.some(isRequest))
  if (at < 0 || words.length > LONGEST_PLAIN || !isPlain(sentences, at)) {
    const isInDoubt = sentences.some(
      ({ text }) => WORD.test(text) && !ASKS_WHAT_HAPPENED.test(text),
    )
    const isStop = STOP.test(words) && !words.includes('conflict')
    return { kind: isInDoubt || isStop ? 'forbids' : 'silent' }
  }
  const asked = sentences.flatMap(({ clauses }) => clauses.filter(isRequest))
  const named = asked.map(clause => grammar.NAMED_REQUESTS.exec(clause)?.[1]?.match(/\d+/g))
  return {
    kind: 'asks',
    count: countIn(asked.join(' '), sentences[at]!.text),
    requests: named.every(Boolean)
      ? named.flatMap(numbers => numbers ?? []).slice(0, 100)
      : undefined,
    branch: /\b(?:in)?to (?:the )?(develop|dev)\b/.exec(asked.join(' '))?.[1],
  }
}

/** A bare yes, typed at a question in place of picking it. */
export function isYes(text: string): boolean {
  return /^\s*(?:y|yes|yeah|yep|ok|okay|sure|go ahead|do it)(?:,? (?:please|go ahead|do it|push(?: it)?))?[.!\s]*$/i.test(
    text,
  )
}
