import * as phrases from './phrases.js'

/** What one use of the word does: it asks for a merge, forbids one, or only speaks of one. */
export type Stance = 'asks' | 'forbids' | 'mentions'

/** One use of the word, with the rest of its sentence on either side. */
export interface Use {
  readonly before: string
  readonly word: string
  readonly after: string
}

/** A use, with the `clause` that governs it and that clause's `lead`: all but its last fillers. */
interface Reading extends Use {
  readonly clause: string
  readonly lead: string
}

const CONTINUING = /^(?:and|or|nor|then)\b|^\w+ (?:and|or|nor)$/

/** The stretch before the word that governs it: its own clause, and those that it continues. */
function governing({ before, after }: Use): string {
  const parts = before
    .split(phrases.BREAK)
    .at(-1)!
    .trim()
    .split(/\s*,\s*/)
  const own = parts.pop()!
  const dangling = parts.findLast(part =>
    /\b(?:do not|never|must not|should not|not to|i'll|i will)$/.test(part),
  )
  if (dangling) return `${dangling} ${own}`
  if (parts.length > 0 && !own && /^(?:, \w+)*,? (?:or|nor)\b(?! not)/.test(after))
    return [...parts, 'or'].join(', ')
  if (!CONTINUING.test(own)) return own
  const from = parts.findLastIndex(part => !CONTINUING.test(part) && !/^\w+$/.test(part))
  return [...parts.slice(Math.max(from, 0)), own].join(', ')
}

/** A negative word that urges the merge: "don't forget to merge", "no merge it". */
function isUrged({ lead, word, after }: Reading): boolean {
  const isReply =
    /(?:^| )(?:no|stop|wait)$/.test(lead) && word === 'merge' && phrases.CLEAR_OBJECT.test(after)
  return isReply || lead === 'if not' || phrases.DOUBLE_NEGATION.test(lead)
}

function isNegated({ lead, after }: Reading): boolean {
  return (
    phrases.NEGATION.test(lead) ||
    phrases.NEGATED_LIST.test(lead) ||
    phrases.NEGATION_AFTER.test(after)
  )
}

/** "check with me before you merge" */
function wantsToBeAsked({ before, after }: Use): boolean {
  return (
    /\b(?:before|until|unless) (?:you |u |any |each |every )?$/.test(before) &&
    /\b(?:me|my)\b/.test(before + after)
  )
}

function isAboutBranches({ after }: Use): boolean {
  const [object = ''] = after.split(phrases.OBJECT_END)
  if (phrases.NOUN_AFTER.test(after) || phrases.FROM_TRUNK.test(object)) return false
  return phrases.GIT_OBJECT.test(object) || !phrases.OTHER_OBJECT.test(object)
}

/** A real question, unlike "can you merge this?" */
function isQuestion({ before, clause, after }: Reading): boolean {
  if (phrases.POLITE.test(before)) return /\bor (?:is|are|should|do|would|not)\b/.test(after)
  const saysPlease = /\b(?:please|pls|plz)\b/.test(before + after)
  if (phrases.QUESTION.test(clause)) return !(saysPlease && /^(?:can|could) we\b/.test(clause))
  return /\?\W*$/.test(after) && !saysPlease && !phrases.TAG_QUESTION.test(after)
}

function isAddressedToClaude({ before, clause }: Reading): boolean {
  const unrepeated = clause.replace(/\bi (?:said|asked you|told you)\b/, '')
  return (
    !phrases.QUOTING.test(before) &&
    !phrases.PURPOSE.test(before) &&
    !phrases.NOT_ADDRESSED.test(unrepeated)
  )
}

function isRequest({ word, after, clause, lead }: Reading): boolean {
  if (phrases.READINESS.test(lead)) return false
  if (phrases.OTHER_REQUESTS[word]?.test(lead)) return true
  if (word !== 'merge') return false
  if (
    /^(?:|can we|could we)$/.test(lead) ||
    phrases.COORDINATED.test(lead) ||
    phrases.REQUESTING.test(lead)
  )
    return true
  if (
    /\b(?:then|please|pls|just|go ahead)\b/.test(clause.slice(lead.length)) &&
    !/\b(?:i|he|she|they)$/.test(lead)
  )
    return true
  // What is left is a remark with no comma after it: "looks good merge it".
  if (/^\W*$/.test(after)) return phrases.APPROVAL.test(lead)
  return !phrases.NOT_IMPERATIVE.test(lead) && phrases.OBJECT_START.test(after)
}

function isDeferred({ before, clause, after }: Reading): boolean {
  const opening = /^\W*(?:when|once|after|if) i\b/.test(before) ? before : clause
  return phrases.DEFERRED.test(`${opening} ${after.split(/[,;] (?!but|only)| (?:and|so) /)[0]}`)
}

export function stanceOf(use: Use): Stance {
  if (/^ (?:conflicts?|commits?|sort)\b/.test(use.after) && !isAboutBranches(use)) return 'mentions'
  const clause = governing(use).replace(/^[^\p{L}]+|[^\p{L}\d&+/,]+$/gu, '')
  const reading = { ...use, clause, lead: clause.replace(phrases.FILLERS, '') }
  if (isNegated(reading) && !isUrged(reading))
    return phrases.NEGATED_FACT.test(reading.lead) ? 'mentions' : 'forbids'
  if (wantsToBeAsked(use)) return 'forbids'
  const asks =
    isAboutBranches(use) &&
    isAddressedToClaude(reading) &&
    !isQuestion(reading) &&
    !isDeferred(reading) &&
    (isUrged(reading) || isRequest(reading))
  return asks ? 'asks' : 'mentions'
}
