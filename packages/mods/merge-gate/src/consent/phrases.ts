// The English around the word "merge", in lower case and with contractions of "not" spelt out.

/** A regular expression in which a comma and the white space after it part the alternatives. */
function pattern(text: TemplateStringsArray, ...lists: string[]): RegExp {
  return new RegExp(String.raw(text, ...lists).replace(/,\s+/g, '|'))
}

/** Words that may stand before the verb and change nothing. */
const FILLER = `please, pls, plz, kindly, just, now, also, finally, simply, actually, really, ever,
  even, yet, first, safely, definitely, immediately, directly, automatically, then, go ahead and,
  go ahead, go and, go on and, go, squash and, rebase and, squash, rebase, ff, fast-forward, force,
  admin, re, auto, git, gh pr, glab mr`
export const FILLERS = pattern`(?:(?:^| )(?:${FILLER}))+$`

/** Where a new thought starts within a sentence. */
export const BREAK = /[:(]| -+ |[–—→]|->|=>|\b(?:but|so|otherwise|however|instead)\b/

export const NEGATION = pattern`\b(?:not, never, no, under no circumstances, on no account,
  in no case, except, anything but, everything but, nor, neither, without, nobody, no one, nothing,
  stop, avoid, skip, cancel, abort, hold off(?: on| with)?, hold, pause, postpone, delay,
  refrain from, forget(?: about)?, disable, turn off, wait (?:to|with|on), too (?:early|soon),
  rather than, instead of, forbid you, forbidden)(?: (?:${FILLER}, to, you, it, this, that, them,
  the, a, any, more, do, be, get, need, want, try, attempt, dare, think, think about, should, we,
  can, allowed, ready, ok, okay, safe, good, time, going, supposed, permission, have, for, yet,
  under any circumstances, i, ask, asking, say, said, tell, bother))*$`
export const NEGATED_LIST =
  /\b(?:do not|must not|should not|never|no|without|neither)\b(?!.*\b(?:then|just)\b).*(?:\b(?:or|nor)|\/)$|^(?:please )?(?:do not|never)(?: \w+,?){1,3} and$/
export const DOUBLE_NEGATION =
  /\b(?:(?:do not|never) (?:forget|hesitate|be afraid|wait) to|no (?:reason|need) not to)$/

/** The speaker, or someone else, is the one who would merge; or the merge is talked about. */
export const NOT_ADDRESSED = pattern`\b(?:i'll, i will, i shall, i'm (?:going|about) to,
  i am going to, i'm gonna, i (?:can|could|might|may|usually|always|plan to|prefer to),
  let me(?! know), (?:we|he|she|they)'ll,
  (?:we|he|she|they|someone|somebody) (?:will|might|usually|always), wonder(?:ing)?,
  not (?:sure|certain|think|know|believe), doubt, how, why, whether, what happens, what if, said,
  says, told, tells, wrote, suggested, asked, explain, (?:ask|tell|remind) (?!you )\w+ to,
  get \w+ to review, ^(?:they|he|she|the \w+s) \w+ and$, remind me,
  (?:that|which) (?:will|would|can|should),
  (?:script|function|tool|bot|workflow|job|button|command|hook|action|method|helper|way|steps|instructions) (?:to|that|which|should|will|must))\b`
/** "tell me when it's ready to merge" */
export const READINESS =
  /\b(?:if|when|once|until|unless|make|get|keep|sure|check|verify|confirm|ensure)(?: [\w'#]+){0,3} (?:ready|safe|ok|okay|good|fine|clear) (?:to|for)$/
export const QUESTION =
  /^(?:(?:and|so|ok|okay|hmm|but|also|wait) )*(?:(?:what|which|who|where)\b|(?:when )?(?:is|are|was|were|did|does|has|should|shall|would|will|can|could|may|am)(?: not)? (?:i|we|it|this|that|there|you|they|the|these|those|pr|git|github|anyone)\b|(?:do|have) (?:i|we|you|they)\b)/
export const POLITE =
  /\b(?:can|could|would|will) (?:you|u|ya)\b(?! (?:tell|explain|show|check (?:if|whether)|see (?:if|whether)|recommend|suggest|say|advise|rather|ever|normally))|\bany chance you\b/

/** Words after which the verb is a request. */
export const REQUESTING = pattern`(?:^|\b)(?:(?:you|u|we) (?:can|may|should|must|could|gotta),
  let'?s, let us, (?:can|could|would|will|can we) (?:you|u|ya), do, run, execute, use,
  (?:free|want you|need you|like you|time|ok|okay|good|ready|safe|fine|clear|cleared|approved|happy for you|sure|remember|allowed|authori[sz]ed|permission|approval|blessing|go-ahead|green light|proceed|(?:you|we) (?:need|have)|(?:i|we) want|i'd like|use (?:gh|glab|git)|(?:asking|telling|authori[sz]e|allow|asked|told) you|you be able|try|welcome|ahead) to,
  i said)$`
/** Words after which "merge" is a noun, or a verb with another subject. */
export const NOT_IMPERATIVE = pattern`(?:\b(?:the, a, an, any, each, every, my, your, our, their,
  his, her, its, last, next, previous, latest, recent, bad, failed, broken, botched, clean, big,
  one, another, same, deep, shallow, mail, data, sql, lodash, pandas, octopus, way, word, term,
  called, named, function, method, def, import, to, of, for, on, in, at, by, from, with, about,
  before, after, during, since, until, vs, versus, or, than, like, between, i, we, you, they, he,
  she, people, who, which, can, could, would, will, should, may, might, must, does, did, cannot,
  say, type, click, hit, press, fix, undo, revert, review, check, implement, add, write, test,
  debug, rename, refactor, document, describe, define, explain)|'s|'ll|'d)$`
export const APPROVAL =
  /\b(?:yes|yeah|yep|yup|y|sure|ok|okay|k|alright|right|fine|looks good|all good|cool|perfect|lgtm|approved|thanks|thx|done|green|pass|passes|passed|works|ready|claude|it|to me|push|commit)$/
export const CLEAR_OBJECT = /^ (?:it|them|this|that|pr|#?\d)\b/
export const COORDINATED = /(?:^| )(?:and|&+|\+|n|then)$|[,/]$/

/** "merge" as the first half of a noun, or as a subject. */
export const NOUN_AFTER = pattern`^ (?:conflicts?, commits?(?! [\da-f]{7}), sort,
  requests?(?! [!#]?\d), queues?, trains?, strateg(?:y|ies), base, gate, guard, tools?, drivers?,
  button, messages?, markers?, status, state, checks?, rules?, policy, window, freeze, logic,
  algorithm, function, method, step, job, errors?, issues?, failures?, problems?, history, results?,
  keys?, tags?, fields?, join, statement, behaviou?r, options?, settings?, permissions?, rights,
  access, vs, versus, or (?:rebase|squash|not), is, was, has, had, did, does, will, would, can,
  could, should, must, might, failed, fails, broke, breaks, went, looks, seems, keeps, works,
  worked, succeeded, happened, means, takes, took, blocked, completed?, done, successful, aborted,
  pending, in progress, not, --abort, --quit, --help)\b(?![-/])|^:? ?(?:=|\(\)|true|false)`
export const GIT_OBJECT =
  /\b(?:prs?|mrs?|(?:pull|merge) requests?|branch(?:es)?|main|master|trunk|develop|fix(?:es)?|work|changes|commits|ones|up(?:dat|grad)es|bumps)\b|[#!]\d/
/** Code or data, where no word of git's is near: a plural, a file's name, or one of a few singulars. */
export const OTHER_OBJECT = pattern`^(?! (?:and|despite)\b)(?: all)?(?: (?:the|an?))?(?: (?!(?:the|an?|as|with|without|in|into|to|on|for|at|by|so|before|since|because|while|unless|it|them)\b)[\w'-]+){0,5} (?:(?!thanks|this|guys|folks|\w*(?:ways|wards|times))[a-z]{2,}[a-rtv-z]s,
  function, method, class, file, array, list, object, config, table, module, component, helper,
  type, section, folder, json,
  data)(?: (?:and|with|into|in|from|by|on|together|so|that|to)\b| ?$)|\w\.[a-z]{1,4}\b|\binto (?:one|a single)\b`
/** Bringing the trunk to a topic branch lands nothing on the trunk. */
export const FROM_TRUNK =
  /^ (?:in |from )?(?:the )?(?:latest |new )?(?:changes from )?(?:origin\/|upstream\/)?(?:main|master|trunk)(?![\w/-])(?! (?:into|to) (?:main|master|trunk|prod|release|stable))|\b(?:into|to) (?:my|this|your|our|the current|the feature|feature)\b(?! (?:main|master|trunk|default))/

/** The person keeps the last word, or puts the merge off. */
export const DEFERRED = pattern`\b(?:(?:when|once|after|if|until) (?:i|i've|i have) (?:say|said|tell|told|give|approve|confirm|review|check|look|sign|test|ask)\w*,
  (?:after|for|on|with) my (?:ok|okay|go|go-ahead|approval|review|signal|word|confirmation|sign-off),
  (?:ask|(?:check|confirm) with|wait for) me, myself, ourselves, tomorrow, next week, later,
  some ?day, eventually, not (?:yet|now|today))\b`

/** Requests in which the word is a noun or a participle. */
export const OTHER_REQUESTS: Readonly<Record<string, RegExp>> = {
  merge:
    /\b(?:(?<!-)(?:go for|do|perform|run|finish|complete|retry|redo|approve|allow|authori[sz]e|try|(?:ahead|proceed|continue) with) (?:the|a|that|this)|(?:approved|ready|good|ok|cleared) for|enable|turn on)$|^(?:hit|click|press)$/,
  merging:
    /\b(?:(?:ahead|proceed|continue|fine|ok|okay|happy) with(?: you)?|start|keep|continue|try|finish by|you mind)$/,
  merged:
    /\b(?:get|getting|want|need|like|(?<!you |i |we )have) (?:it|this|that|them|these|those|everything|(?:the |this |that |my )?(?:pr|mr|branch)|(?:pr )?#?\d+)(?: #?\d+)?(?: to be)?$|\b(?:can|should|may) (?:now )?be$|\bready to be$/,
}

/** "why did not it merge" states a fact, and forbids nothing. */
export const NEGATED_FACT = /\b(?:did|does|will|would|could|has|is) not (?!ok|ready|safe|time)/
export const NEGATION_AFTER = /^ (?:nothing|none|neither|no )|^\W+(?:no|nope)\W*$/
export const QUOTING = /\b(?:say|says|said|read|reads|wrote|titled|called): ?$/
/** "fix the tests so we can merge" gives a reason, and asks for no merge yet. */
export const PURPOSE = /[^,] so (?:that )?(?:we|it) (?:can|could)(?: be)? $/
export const TAG_QUESTION = /, (?:ok|okay|yeah|will not you|will you|would you|can you)\?/
export const OBJECT_START =
  /^ (?:it|them|this|that|the|all|both|pr|to|into|now|please|when|once|if|away|#?\d+|x\d+)\b/
export const OBJECT_END =
  /[,;(]|[.!?]+$| (?:when|once|after|if|but|then|and (?:then|push|delete|deploy|run|update))\b/
