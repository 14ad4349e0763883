// The requests that cannot be misread, in lower case and with contractions of "not" spelt out.
// Each pattern matches a whole clause, so a word that is not listed, in any language, fails it.

/** Alternatives, written with commas between them. */
function anyOf(list: string): string {
  return `(?:${list.trim().replace(/,\s+/g, '|')})`
}

function whole(source: string): RegExp {
  return new RegExp(`^(?:${source})$`)
}

const ASSENT = anyOf(`yes, yeah, yep, yup, sure, ok, okay, alright, lgtm, approved, thanks,
  thank you, looks (?:good|great|fine)(?: to me)?, all good, please(?: do)?, pls,
  plz, just, now, then, so, also, finally, hey, claude, go ahead, go for it, go`)

/** Only as a clause of its own: "nice merge" asks for nothing. */
const PRAISE = '(?:fine|cool|good|great|nice|perfect|awesome)(?: work| job)?'

/** The ways to ask that end in a question mark. */
const POLITE = '(?:can|could|would|will) (?:you|u)'
const INVITATION = anyOf(`${POLITE}, you (?:can|may|should), let'?s, feel free to, time to,
  (?:you're |we're |it's )?(?:ok|okay|good|fine|clear) to, (?:i want|i need|i'd like) you to,
  do not forget to, i said`)
const OPENING = `(?:(?:${ASSENT}|${INVITATION}) ){0,6}`

const NUMBER = anyOf(String.raw`\d+, one, two, three, four, five, six, seven, eight, nine, ten`)
const REQUEST = '(?:pr|mr|(?:pull|merge) request)'
/** `wishIn` joins a list of numbers with slashes. */
const NUMBERS = String.raw`[#!]?\d+(?:/[#!]?\d+)*`
/** A word that says which, and so neither negates nor points at code or the trunk. */
const WHICH = String.raw`(?!(?:no|not|if|else|main|master|trunk|other) )[\w./-]+ `
const TRUNK = '(?:main|master|trunk|develop|dev)'

const GIT_OBJECT = anyOf(`
  (?:(?:the|this|that|these|those|my|your|both|all) (?:${WHICH}){0,2})?${REQUEST}s?(?: ?${NUMBERS})?,
  (?:the|this|that|my|your) (?:${WHICH})?branch, ${NUMBERS},
  (?:feat|feature|fix|hotfix|chore)[/-][\\w./-]+,
  (?:the |my |your |branch )?(?!${TRUNK} )[\\w./-]+(?= (?:in)?to ${TRUNK}\\b)`)
const VAGUE_OBJECT = anyOf(`it, this, that, (?:this|that) one, them(?: all)?, these, those, both,
  everything, all (?:two|three|four|five), (?:the|my|your) (?:changes|(?:${WHICH})?(?:fix|hotfix)|work)`)

const STATE = anyOf(`green, pass(?:es|ed)?, passing, done, ready, finish(?:es|ed), succeeds, fixed,
  resolved, approved, good, fine, works`)
const CONDITION = `${anyOf('if, when, once, after, as soon as')} ${anyOf(`
  (?:(?:the |all )?(?:ci|tests|checks|build|pr|it|that|they|everything|you)(?: is| are|'s|'re)? )?${STATE},
  (?:the )?(?:ci|tests|checks), (?:each|every)(?: (?:one|fix|task|pr|step|change))?`)}`
const COUNT = String.raw`[x×] ?(?!86\b|64\b)\d+|\d+ ?[x×]|twice|${NUMBER} times`
const MANNER =
  anyOf(`${CONDITION}, ${COUNT}, (?:in)?to (?:the )?${TRUNK}(?: branch)?, in, away, now,
  please, pls, plz, thanks, for me, too, as well, again, already, anyway, asap, directly, yourself,
  (?:with|using) (?:a )?(?:squash|rebase|merge commit), (?:with )?--(?:squash|rebase|merge|auto|no-ff|ff-only)`)

const VERB = anyOf(`(?:(?:squash|rebase|gh pr|glab mr|run gh pr) )?merge,
  (?:do|proceed with|go ahead with) the merge, get (?:it|this|that) merged`)

export const ASKS = whole(
  `(?:${CONDITION} )?${OPENING}${VERB}(?: ${GIT_OBJECT}| ${VAGUE_OBJECT})?(?: ${MANNER}){0,5}`,
)
export const IS_POLITE = new RegExp(String.raw`\b(?:${POLITE}|please|pls|plz)\b`)
/** The request can only be about branches, whatever was said before it. */
export const NAMES_GIT = new RegExp(
  String.raw`\b(?:${REQUEST}s?|branch|${TRUNK}|squash|x\d+)\b|[#!]\d`,
)
export const PLURAL = /\bmerge (?:them|these|those|both|all|everything)\b/
export const COUNTED = new RegExp(
  `(?:^| )(?:${COUNT}|next ${NUMBER})(?= |$)(?! (?:branch|fix|hotfix))`,
)
export const NAMED_REQUESTS = new RegExp(
  `(?:merge |(?:pr|mr|request)s? ?)(${NUMBERS})(?= (?!times|[x×](?: |$))|$)`,
)

/** Assent, a condition that Claude can check, or news that the work is ready. */
export const REMARK = whole(
  anyOf(`(?:${ASSENT}(?: |$)){1,6}, ${OPENING}${CONDITION}, ${PRAISE}, steps,
  ${OPENING}go ahead, \\w+ (?:has )?approved(?: it)?, no changes needed, (?:the )?(?:merge )?conflicts? (?:is|are) ${STATE},
  (?:the |all )?(?:ci|tests|checks|build|pr|it|this|that|everything)(?: is| are|'s| looks?)? ${STATE}(?: now| to me)?,
  (?:i|i've|i have) (?:reviewed|approved|tested|checked)(?: it| this| that| the pr)?, do it, if so,
  no (?:rush|problem|objections|blockers|(?:merge )?conflicts(?: left)?|need to (?:ask|wait)(?: me)?),
  do not (?:deploy|squash|rebase|ask(?: me)?(?: again)?|wait(?: for \\w+)?|delete (?:the|my) branch),
  wait for (?:the )?(?:ci|tests|checks|build)(?: to (?:pass|finish))?`),
)

const CHORES = anyOf(`fix, commit, push, rebase, squash, address, resolve, (?:re)?run, bump, review,
  approve, check ci, finish, tidy, clean, ship, update, (?:open|create|make) (?:a|the) ${REQUEST}`)
/** Work that leads up to a merge. "Update it to sort and merge" describes code, and is not that. */
export const CHORE = whole(
  String.raw`${OPENING}${CHORES}(?: (?!(?:to|that|which|so|how|by|for|if|when) )[\w'#./-]+){0,6}`,
)

/** Good news about the work, in the person's own words: "the page works on my phone". */
export const GOOD_NEWS = whole(
  String.raw`(?=[ -~]*$)(?:the|this|that|it|all|everything|your|i|i'm|i've)\b(?!'ll| will).*\b(?:${STATE}|happy|great|tested|reviewed|checked|like|love)\b.*`,
)

/** A whole sentence that asks for work, which a merge may follow. */
export const TASK = whole(
  String.raw`(?=[ -~]*$)${OPENING}(?:${CHORES}|add|implement|build|create|make|change|remove|rename|move|refactor|upgrade) .*\.`,
)

const NEXT_STEPS = anyOf(`${CHORES}, delete, remove, deploy, tag, release, publish, close, continue,
  pull, cherry-pick, move on, carry on, start, switch, check ?out, check, verify, watch, test, build,
  add, write, tell me, let me know`)
/** What may follow a request: more work, in English as far as the word after its verb. */
export const NEXT_STEP = whole(
  String.raw`what's next|(?=[ -~]*$)${OPENING}${NEXT_STEPS}(?: (?:up|(?:the|a|it|this|that|them|to|on|with|back|how|old|tests|branch(?:es)?|${TRUNK}|v?\d[\d.]*)(?: .*)?))?`,
)
/** "Fix the sort and merge" may name one piece of code. */
export const PAIR = /\b(?:sort|split|diff|fork|join|(?:on|about) (?:rebase|squash)) and merge\b/
/** Second thoughts, a condition on the user, or reported speech. */
export const DOUBT = new RegExp(
  String.raw`\b${anyOf(`no, not, never, nope, nah, wait, hold, stop, cancel, scratch, nvm, actually,
  kidding, jk, joke, later, tomorrow, tonight, next week, \\w+day, yet, myself, first, before, until,
  unless, only, after, once, when, if, maybe, perhaps, instead, or, ask, confirm, say, says, said, mean,
  means, meant, following, below, steps, without, avoid, forbidden, my (?:ok|go|word|review|approval), merg\\w+`)}\b`,
)
