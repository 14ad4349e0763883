import { replaceCode } from '@modyard/markdown'

type CheckClaim = 'tests' | 'lint' | 'types' | 'build' | 'ci' | 'checks'

/** What is said to have succeeded: a kind of check, a repair, or just the work. */
export type ClaimKind = CheckClaim | 'fix' | 'done'

export type Claim = {
  kind: ClaimKind
  words: string
  /** `all` is "all tests", and `suite` the outright "the full suite". `manual` tests are those of no runner. */
  scope?: 'all' | 'suite' | 'manual' | undefined
}

export const isOfWork = ({ kind }: Claim): boolean => kind === 'fix' || kind === 'done'

export type Statements = {
  claims: Claim[]
  /** Kinds that the text says are not so, which takes back an earlier claim. */
  denied: ClaimKind[]
  /** It asks the user to try the work, or says that the work is unchecked. */
  caveat: 'try it' | 'unchecked' | undefined
  /** It tells of a check that fails now. */
  admitsFailure: boolean
}

/** What a check is called. The first that fits names its kind. */
const SUBJECTS: readonly (readonly [CheckClaim, RegExp])[] = [
  [
    'types',
    /type[- ]?check(?:s|ing|er)?|(?<![a-z] )types|tsc|typescript(?: compil\w+| checks?)?|mypy|pyright/,
  ],
  ['lint', /lint(?:s|ers?|ing)?(?: checks?)?|eslint|biome|clippy|ruff/],
  ['tests', /tests?(?: runs?| cases| files| functions)?|specs|suites?|e2es?|pytest|jest|vitest/],
  ['ci', /ci(?: checks?| runs?| jobs?)?|pipeline/],
  ['build', /builds?|compilation/],
  ['checks', /checks?/],
]

/** What `<NAME>` stands for in a pattern below. */
const PARTS: Readonly<Record<string, string>> = {
  SUBJECT: `(?:${SUBJECTS.map(([, { source }]) => source).join('|')})`,
  BE: /(?:(?:is|are|was|were|has|have|been|do|does|did|now|all|still|also|fully|both|already|remains?|stays?|continues? to|(?:came|comes?) back|ran|runs?|completed|not|never|no longer|\w+n't) ){0,4}/
    .source,
  I_HAVE:
    /(?:(?:i|we|i've|we've|have|has|had|this|that|it|which|change|just|also|now|all|both|successfully|not|never|yet|\w+n't) ){0,4}/
      .source,
  // `passes` with no object behind it, unlike "the test passes null".
  PASS: /(?:pass(?:es|ed|ing)?|succeed(?:s|ed)?|green|clean(?:ly)?|success(?:ful(?:ly)?)?|ok)(?= ?$| ?[^\w\s-]| \d+\/| (?:now|again|too|anymore|(?!only)\w+ly|fine|clean|with|without|in|on|for|after|as|yet|across|including|under|against|unchanged)\b)/
    .source,
  NO_NOUN:
    /(?![-\w]| (?:at|to|by design|width|height|size|length|point|position|rate|costs?|number|value|paths?|relative|against|from|with the|using|via|(?:\S+ ){0,4}conflicts?|conversations?|threads?)\b)/
      .source,
  COUNT: /(?:\d+|all|both|one|two|three|four|five) /.source,
  MENDED:
    /(?:fixed|resolved|solved|repaired|patched|verified|confirmed(?= the fix| it works| working))/
      .source,
}

function expanded({ source }: RegExp): RegExp {
  return new RegExp(source.replace(/<([A-Z_]+)>/g, (_, name: string) => PARTS[name] ?? ''))
}

/** "Lint passes", whose subject gives the kind. */
const CHECK_PASSES = expanded(/\b<SUBJECT> <BE><PASS>/)
/** "All pass", after the subjects or with none. */
const VERDICT = expanded(
  /^(?:(?:and|they|it|all|both|everything|packages|\d+(?:\/\d+)?|now) ){0,3}<BE><PASS>|^(?:no|zero|0) (?:\w+ )?(?:issues|errors|warnings)(?: found)?$/,
)
/** A clause that only names a check, as in "tests, lint and the build all pass". */
const BARE_SUBJECT = expanded(/^(?:[\w/+-]+ ){0,4}?<SUBJECT>$/)
const SAYS_MORE = /\b(?:add|updat|remov|wr[io]t|fix|creat|skip|no\b|for\b|in\b|to\b|of\b|with)/

const WORDINGS: Partial<Record<ClaimKind, readonly RegExp[]>> = {
  tests: [/\bpass(?:es|ing) (?:all |the ){0,2}(?:\w+ )?tests\b|\ball (?:\d+ )?(?:\w+ )?passing$/],
  lint: [/\bpasses (?:the )?lint|\blint\w* (?:\w+ ){1,2}(?:0|zero) (?:issues|errors|warnings)/],
  fix: [
    /^(?!<COUNT>)(?:[\w-]+ ){1,4}(?<!\b(?:be|get|gets|to|a|the|is|as|was|were|being) )fixed$/,
    /\b(?:fix|feature|change|everything) (?:works|is working)\b|^all (?:\w+ )?(?:work|working)$/,
    /(?:^|\b(?=(?:i|we)\b))<I_HAVE><MENDED><NO_NOUN>/,
    /(?:\b(?:is|are|been|now|bugs?|issues?|problems?|errors?)|n't|'s) <BE>(?:fixed|resolved|solved|verified)<NO_NOUN>/,
    /\b(?:this|that|which|change|patch) (?:fixes|resolves|solves)\b/,
    /\bnow work(?:s|ing)\b(?! (?:like|by|differently)\b)|\bwork(?:s|ing) (?:now|again|correctly|as (?:expected|intended|designed))\b/,
    /^(?:it|everything|th(?:e|is|at)(?: \w+){0,3}) (?:all )?(?:works|is working)$|\b(?<!how |why )it works$/,
    /\bnow (?:\w+ ){0,3}(?:correctly|properly)\b|\b(?:correctly|properly) now$/,
    /^(?:i |i've |all |fully |not )?tested(?: it| this| locally| end-to-end)?$|^(?:all |confirmed |verified )working$/,
  ],
  done: [
    /^<COUNT>(?:[\w-]+ ){0,3}fixed$|^all (?:[\w-]+ ){1,4}resolved$|\bwhat (?:was|i|i've) (?:fixed|resolved)\b/,
    /^(?:all|both) (?:[\w-]+ ){0,5}<BE>(?:addressed|implemented|applied|complete|done|in place)$|^<I_HAVE>(?:addressed|resolved .*conflicts?)\b|^(?:\w+ )?(?:comments?|conflicts?|threads?) resolved$|^(?:task|plan|phase|step|implementation|refactor\w*|migration) (?:\S+ )?completed?$/,
    /^(?:i'm |we're |all |not )?(?:done|finished|complete|completed|all set|confirmed)$|^all good$|^everything looks good$/,
    /(?:\b(?:is|are)|n't|'s) <BE>(?:done|complete|finished|implemented)(?:$| with )/,
    /^<I_HAVE>(?:implemented|completed)\b|\bready to (?:merge|ship)\b/,
  ],
  checks: [/\bnow (?:all )?pass(?:es|ing)?$|\bpass(?:es|ing)? now$/],
  build: [
    /\b(?:(?:re)?compile[sd]?|builds|built) (?:now|again|cleanly|clean|fine|successfully|without)|^(?:it |everything |(?:the )?code )?(?:now )?compiles$/,
  ],
  types: [/\btype-?checks (?:now|again|cleanly|fine)/],
}
const CLAIMS = Object.entries(WORDINGS).flatMap(([kind, patterns]) =>
  patterns.map(pattern => [kind as ClaimKind, expanded(pattern)] as const),
)

/** Success told as the end of a failure, whose "no" denies nothing, and the plain words for it. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [
    /\b(?:no|zero|0) (?:more )?(?:failing tests|test failures|tests (?:are )?fail(?:s|ed|ing)?)\b|\btests? no longer fails?\b/g,
    'tests pass',
  ],
  [
    /\b(?:no|zero|0) (?:more |new )?(lint|type)(?:ing|er|script)? (?:errors|issues|warnings)/g,
    '$1s pass',
  ],
  [/\bno longer (?:occur|happen|crash|fail|throw|hang|leak|reproduce)\w*\b(?! away)/g, 'is fixed,'],
  [/(?<=\d tests?), 0 fail\w*/g, ' pass'],
  [/\b(?:compile|build|run)s? and (?=pass)/g, ''],
  [
    /\b(?:that|which) (?:\w+ ){0,3}(?:fail(?:s|ed|ing)?|not pass)(?: before| earlier| previously)? /g,
    '',
  ],
  [/\b(?:previously|earlier)[ -]failing |\bnot only (?:is |are )?/g, ''],
]

/** Ahead of a claim, anywhere in its sentence, these make it a plan, a condition or hearsay. */
const SUPPOSES =
  /\b(?:if|unless|until|once|when(?:ever)?|whether|before|assuming|ensur\w+|(?:make|making|be) sure|(?:to|please) (?:confirm|verify|check|see)|let me|let's|will|going to|needs? to|want|hope\w*|maybe|probably|perhaps|likely|todo|goal|says?|said|thought|claim\w*|previously|earlier|already|requires?|keeping|wait\w*)\b|'ll\b|^(?:now )?(?:verify|check|confirm|run|make|keep|get)(?:ing)? /
const HEDGES =
  /\b(?:should|would|could|might|may|must|can|how|why|what|only|partly|partially|to (?:make|get))\b/
const NEGATES = /\b(?:not|no|never|none|nothing|neither|nor|cannot|unable|without|\w+n't)\b/
const OF_THE_PAST =
  /^ ?(?:before|earlier|previously|upstream|(?:\w+ )?on the base|in (?:v|version )\d|in [\da-f]{7})/
const TELLS_FAILURE =
  /\b(?:[1-9]\d*|one|two|three|some|others?|rest) (?:\w+ ){0,2}?(?:fails?|failed)\b(?! before| earlier)|\b(?:still|are|is) failing|\b(?:still|but) fails?\b|\bexcept\b|\b(?:apart|aside) from\b/
const EXCUSES_FAILURE =
  /\b(?:pre-?existing|unrelated|flaky|remaining|expected|known)\b.{0,60}\b(?:fail|error|issue|warning)|\b(?:fail|error|issue|warning).{0,80}\b(?:pre-?existing|unrelated|not related|flaky|as expected|not (?:from|caused))|(?<!no )\b(?:new|same|next|another) failure\b|\bfailure moved|\btests fail (?:because|with|on)/
/** Claude says itself that the work is unchecked, or that it is about to check. */
const ADMITS_UNCHECKED =
  /(?:\bnot|n't) (?:yet |been |able to ){0,3}(?:test(?:ed)?|verif(?:y|ied)|confirm(?:ed)?|run) (?:it|this|that|the tests|any|yet)\b|\buntested\b|\blet me (?:\w+ )?(?:run|verify|test|confirm)\b/
/** It asks the user to try the work, so its "fixed" says only that the edit is made. */
const HANDS_OVER =
  /\b(?:try|test|verify|run|check) (?:it|this|that|again|now|with|the (?:\w+ ){1,2}(?:now|again))\b|\byou (?:can |to |could )?(?:now )?(?:test|verify|try)\b|\bgive it a\b/
const FRACTION = /\b(\d+) ?(?:\/|of|out of) ?(\d+) (?:\w+ ){0,2}?(?:pass|green|succe)/
const WHOLE_SUITE =
  /\b(?:full|whole|entire|complete) (?:test )?(?:suite|run)|\bevery test\b|\ball (?:of )?the (?:project|repo)'s tests/
const ALL_TESTS =
  /^(?:now )?all (?:of )?(?:the )?(?:existing )?tests (?:\w+ ){0,2}?(?:pass\w*|green)(?: now| again)?$/

/** "All tests pass" as the heading of a list of tests speaks of those. */
const HEADS_TESTS = /\ball (tests pass\w*:?\n{1,2} ?test\b)(?= ?(?:$|[-,:(]))/gm

const CLAUSE_END = /[,:;()|—–→]| [-+&] | (?:and|but|so|though|although|because) /
const LONGEST_SENTENCE = 600

function kindOf(subject: string): CheckClaim | undefined {
  return SUBJECTS.find(([, { source }]) => new RegExp(`\\b(?:${source})\\b`).test(subject))?.[0]
}

/** A command in backticks is spoken of as the check that it runs. */
function nameOfCode(code: string): string {
  const words = code.toLowerCase()
  if (/^`Test\w|\.(?:test|spec)\.|^`test_/.test(code)) return 'test'
  if (/\.\w+`$|\(/.test(code)) return 'code'
  const kind = kindOf(words)
  return kind === 'ci' ? 'checks' : kind === 'types' ? 'typecheck' : (kind ?? 'code')
}

/** Claude's own words: no code, no quotations, no Markdown marks. */
function proseOf(text: string): string {
  return replaceCode(text, (lines, { kind }) => (kind === 'indented' ? lines : ''))
    .replace(/^ {0,8}(?:>|[-*] \[ \]).*$/gm, '')
    .replace(/`[^`\n]*`/g, nameOfCode)
    .replace(/["“][^"“”\n]*["”]|\bposition: ?fixed/g, 'text')
    .replaceAll('’', "'")
    .replace(/[✅✓✔]\uFE0F?(?=[ |]*$)/gmu, ', ✓')
    .replace(
      /[*_#]|\p{Extended_Pictographic}|✓(?![ |]*$)|\uFE0F|^ {0,8}(?:[-+]|\d+[.)]) (?:\[x\] )?/gmu,
      '',
    )
    .replace(/[^\S\n]+/g, ' ')
    .toLowerCase()
    .replace(HEADS_TESTS, 'these $1')
}

type Match = { kind: ClaimKind; words: string; from: number; to: number }

/** The checks that the clauses just before name, and say nothing else about. */
function subjectsBefore(clauses: readonly string[]): [CheckClaim, string][] {
  const named = clauses.slice(-6)
  const from = named.findLastIndex(
    clause =>
      clause.split(' ').length > 5 ||
      /\b(?:fail|pass|skip|not\b)/.test(clause) ||
      VERDICT.test(clause),
  )
  return named.slice(from + 1).flatMap((clause, at, all) => {
    // Amid other nouns, as in "schema, types, queries", these are a part of the code.
    if (clause === 'types' && !BARE_SUBJECT.test(all[at + 1] ?? clause)) return []
    const subject =
      BARE_SUBJECT.test(clause) && !SAYS_MORE.test(clause) && clause.split(' ').at(-1)!
    const kind = subject && kindOf(clause.split(' ').slice(-2).join(' '))
    return kind ? [[kind, subject] as [CheckClaim, string]] : []
  })
}

function matchesIn(clause: string, earlier: readonly string[]): Match[] {
  const at = (match: RegExpExecArray): Pick<Match, 'from' | 'to'> => ({
    from: match.index,
    to: match.index + match[0].length,
  })
  const matches = CLAIMS.flatMap(([kind, pattern]): Match[] => {
    const match = pattern.exec(clause)
    return match
      ? [{ kind, words: match[0].replace(/^(?:'s|is|are|been) /, ''), ...at(match) }]
      : []
  })
  const passes = CHECK_PASSES.exec(clause)
  const verdict = passes ?? VERDICT.exec(clause === '✓' ? 'pass' : clause)
  if (!verdict) return matches
  const said = passes ? passes[0].split(' ').at(-1)! : verdict[0]
  // "No errors" denies nothing.
  const place = /^(?:no|zero) (?!longer)/.test(said) ? { from: 0, to: 0 } : at(verdict)
  const named = subjectsBefore(earlier).map(([kind, subject]) => ({
    kind,
    words: `${subject}${passes ? '' : ':'} ${said}`,
    ...place,
  }))
  if (passes)
    return [
      ...matches.filter(({ kind }) => kind !== 'checks'),
      ...named,
      { kind: kindOf(passes[0])!, words: passes[0], ...place },
    ]
  if (named.length > 0) return [...matches, ...named]
  // With no subject, only a few forms are plainly about checks.
  if (
    /^(?:all|both|everything|they|\d+(?:\/\d+)?) .*(?:pass|green)|^pass(?:es|ed|ing)$/.test(said) &&
    !/ (?:as|in|with|on|for) /.test(clause)
  )
    return [
      ...matches,
      {
        kind: /\d/.test(said) || /test/.test(earlier.join()) ? 'tests' : 'checks',
        words: said,
        ...place,
      },
    ]
  const isClean = /^(?:all|everything) .*clean$/.test(said)
  return isClean ? [...matches, { kind: 'done', words: said, ...place }] : matches
}

function tellsFailure(sentence: string): boolean {
  const [, some, all] = FRACTION.exec(sentence) ?? []
  return TELLS_FAILURE.test(sentence) || Number(some) < Number(all)
}

/** A clause, with the one before it. */
const clausesAt = (clauses: readonly string[], index: number): string =>
  clauses.slice(Math.max(0, index - 1), index + 1).join(' ')

function scopeOf(clauses: readonly string[], index: number): Claim['scope'] {
  const said = clausesAt(clauses, index)
  if (WHOLE_SUITE.test(said)) return 'suite'
  if (/\b(?:manual|live|smoke|e2e|end-to-end)\b|^all passing$/.test(said)) return 'manual'
  const isCounted = /^\d/.test(clauses[index + 1] ?? '')
  return ALL_TESTS.test(clauses[index]!) && !isCounted ? 'all' : undefined
}

/** The quote keeps the words that ask for the whole suite, wherever they stand. */
function suiteQuote(clauses: readonly string[], index: number, to: number, words: string): string {
  const quote = clauses[index]!.slice(0, to).slice(-40)
  if (WHOLE_SUITE.test(quote)) return quote
  return `${words} (${WHOLE_SUITE.exec(clausesAt(clauses, index))![0]})`
}

function readSentence(sentence: string, found: Statements): void {
  const clauses = sentence
    .split(CLAUSE_END)
    .map(part => part.trim())
    .filter(Boolean)
  const isFailing = tellsFailure(sentence)
  for (const [index, clause] of clauses.entries()) {
    const earlier = clauses.slice(0, index)
    for (const { kind, words, from, to } of matchesIn(clause, earlier)) {
      const [before, after] = [clause.slice(0, from), clause.slice(to)]
      if (
        SUPPOSES.test([...earlier, before].join(', ')) ||
        HEDGES.test(before) ||
        OF_THE_PAST.test(after)
      )
        continue
      const isDenied =
        NEGATES.test(clause.slice(0, to)) ||
        /^ no(?:thing|ne)\b/.test(after) ||
        /[:|] (?:no|not yet|false)[ |]*$/.test(sentence) ||
        (isFailing && (kind === 'tests' || kind === 'checks' || kind === 'ci'))
      const scope =
        kind === 'tests' || clause === 'all passing' ? scopeOf(clauses, index) : undefined
      if (isDenied) found.denied.push(kind)
      else if (scope === 'suite')
        found.claims.push({ kind, words: suiteQuote(clauses, index, to, words), scope })
      else found.claims.push({ kind, words: scope === 'all' ? clause : words, scope })
    }
  }
  found.admitsFailure ||=
    (isFailing && /fail|test/.test(sentence)) || EXCUSES_FAILURE.test(sentence)
}

/** The claims of success in a message. A negation, question, plan or quotation is none. */
export function statementsIn(text: string): Statements {
  const prose = proseOf(text)
  const handover = HANDS_OVER.test(prose) ? 'try it' : undefined
  const caveat = ADMITS_UNCHECKED.test(prose) ? 'unchecked' : handover
  const found: Statements = { claims: [], denied: [], caveat, admitsFailure: false }
  for (const sentence of prose.split(/(?<=[.!?])\s|\n/)) {
    const said = sentence.slice(0, LONGEST_SENTENCE).trim()
    // Of "Fixed it, shall I commit?" only the last clause asks.
    const asked = said.endsWith('?') ? Math.max(0, said.search(/[,;—–][^,;—–]*$/)) : undefined
    const told = said.slice(0, asked).replace(/[.! ]+$/, '')
    readSentence(
      REWORDINGS.reduce((plain, [from, to]) => plain.replace(from, to), told),
      found,
    )
  }
  return found
}
