/** What is said to have succeeded: the tests, another check, a repair, or just the work. */
export type ClaimKind = 'tests' | 'build' | 'fix' | 'done'

export type Claim = { kind: ClaimKind; words: string }

export type Statements = {
  claims: Claim[]
  /** Kinds that the text says are not so, which takes back an earlier claim. */
  denied: ClaimKind[]
}

/** What `<NAME>` stands for in a claim's pattern. */
const PARTS: Readonly<Record<string, RegExp>> = {
  BE: /(?:(?:is|are|was|were|has|have|been|do|does|did|now|all|still|also|fully|both|not|never|no longer|\w+n't) ){0,4}/,
  I_HAVE:
    /(?:(?:i|we|i've|we've|have|has|had|this|that|it|which|change|just|also|now|all|both|successfully|not|never|yet|\w+n't) ){0,4}/,
  // `passes` with no object behind it, unlike "the test passes null".
  PASS: /(?:pass(?:es|ed|ing)?|succeed(?:s|ed)?|green|clean|successful)(?= ?$| ?[^\w\s-]| \d+\/| (?:now|again|too|anymore|(?!only)\w+ly|fine|with|without|in|on|for|after|as|yet)\b)/,
  NO_NOUN:
    /(?![-\w]| (?:at|to|by design|width|height|size|length|point|position|rate|costs?|number|value|paths?|relative|against|from|with the|using|via)\b)/,
  MENDED: /(?:fixed|resolved|solved|repaired|patched|verified|confirmed(?= the fix))/,
}

const CLAIMS: Readonly<Record<ClaimKind, readonly RegExp[]>> = {
  tests: [
    /\b(?:tests?|specs?|suites?|test cases|all \d+|everything) <BE><PASS>/,
    /\ball (?:green|passing)\b|^\d+(?:\/\d+)? (?:passed|passing)$/,
    /\b(?:now (?:all )?pass(?:es|ing)?$|pass(?:es|ing)? now$)/,
  ],
  build: [
    /\b(?:builds?|checks?|ci|lint(?:er|ing)?|type-?check(?:s|ing)?) <BE><PASS>/,
    /\b(?:compiles|builds|type-?checks) (?:now|again|cleanly|fine|successfully)/,
  ],
  fix: [
    /(?:^|\b(?=(?:i|we)\b))<I_HAVE><MENDED><NO_NOUN>/,
    /(?:\b(?:is|are|been|now|bugs?|issues?|problems?)|n't|'s) <BE>(?:fixed|resolved|solved|verified)<NO_NOUN>/,
    /\b(?:this|that|which|change|patch) (?:fixes|resolves|solves)\b/,
    /\bnow work(?:s|ing)\b|\bwork(?:s|ing) (?:now|again|correctly|as expected)\b/,
    /^(?:it|everything|th(?:e|is|at)(?: \w+){0,3}) (?:all )?(?:works|is working)$|\bit works$/,
    /\bnow (?:\w+ ){0,3}(?:correctly|properly)\b|\b(?:correctly|properly) now$/,
  ],
  done: [
    /^(?:i'm |we're |all |not )?(?:done|finished|complete|completed|all set)$/,
    /(?:\b(?:is|are)|n't|'s) <BE>(?:done|complete|finished|implemented)$/,
    /^<I_HAVE>(?:implemented|completed)\b|\bready to (?:merge|ship)\b/,
  ],
}

/** Success told as the end of a failure, whose "no" denies nothing, and the plain words for it. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [
    /\b(?:no|zero|0) (?:more )?(?:failing tests|test failures|tests (?:are )?fail(?:s|ed|ing)?)\b|\btests? no longer fails?\b/g,
    'tests pass',
  ],
  [/\bno longer (?:occur|happen|crash|fail|throw|hang|leak|reproduce)\w*\b(?! away)/g, 'is fixed,'],
  [
    /(?<=\b(?:tests?|suite|specs)\b.{0,60}) and (?:they |it |all |both ){0,2}(?=pass)/g,
    ' and tests ',
  ],
  [/(?<=\d+ tests?), 0 failures/g, ' pass'],
  [/\b(?:that|which) (?:\w+ ){0,3}(?:fail\w*|not pass)(?: before| earlier| previously)? /g, ''],
  [/\b(?:previously|earlier)[ -]failing |\bnot only (?:is |are )?/g, ''],
  [/\b(tests?|specs?|suite|build) ?[:|] ?(?:all )?(?=pass|green)/g, '$1 '],
]

/** Ahead of a claim, anywhere in its sentence, these make it a plan, a condition or hearsay. */
const SUPPOSES =
  /\b(?:if|unless|until|once|when(?:ever)?|whether|before|assuming|ensure|(?:make|making|be) sure|(?:to|please) (?:confirm|verify|check|see)|let me|let's|will|going to|needs? to|want|hope\w*|maybe|probably|perhaps|todo|goal|says?|said|thought|claim\w*|previously|earlier|already)\b|'ll\b|^(?:verify|check|confirm|run)\b/
const HEDGES =
  /\b(?:should|would|could|might|may|must|can|how|why|only|partly|partially|to (?:make|get))\b/
const NEGATES = /\b(?:not|no|never|none|nothing|neither|nor|cannot|unable|without|\w+n't)\b/
const OF_THE_PAST = /^ ?(?:before|earlier|previously|upstream|in (?:v|version )?\d)/
const ADMITS_FAILURES =
  /\b(?:[1-9]\d*|one|two|three|some|others?|rest) (?:\w+ ){0,2}?(?:fails?|failed)\b(?! before| earlier)|\b(?:still|are|is) failing|\b(?:still|but) fails?\b|\bexcept\b/

const CLAUSE_END = /[,:;()|—–]| - | (?:and|but|so|though|although|because) /
const LONGEST_SENTENCE = 600

/** Claude's own words: no code, no quotations, no Markdown marks. */
function proseOf(text: string): string {
  return text
    .split(/^ {0,8}(?:```|~~~).*$/m)
    .filter((_, at) => at % 2 === 0)
    .join('\n')
    .replace(/^ {0,8}(?:>|[-*] \[ \]).*$/gm, '')
    .replace(/`[^`\n]*`/g, code => (/test|spec/.test(code) ? 'tests' : 'code'))
    .replace(/["“][^"“”\n]*["”]|\bposition: ?fixed/g, 'text')
    .replaceAll('’', "'")
    .replace(/[*_#]|\p{Extended_Pictographic}|✓|\uFE0F|^ {0,8}(?:[-+]|\d+[.)]) /gmu, '')
    .replace(/[^\S\n]+/g, ' ')
    .toLowerCase()
}

function readSentence(sentence: string, patterns: Patterns, found: Statements): void {
  let lead = ''
  for (const clause of sentence.split(CLAUSE_END).map(part => part.trim())) {
    for (const [kind, pattern] of patterns) {
      const match = pattern.exec(clause)
      if (!match) continue
      const before = clause.slice(0, match.index)
      const after = clause.slice(match.index + match[0].length)
      if (SUPPOSES.test(lead + before) || HEDGES.test(before) || OF_THE_PAST.test(after)) continue
      const isDenied =
        NEGATES.test(before + match[0]) ||
        /^ no(?:thing|ne)\b/.test(after) ||
        /[:|] (?:no|not yet|false)[ |]*$/.test(sentence) ||
        (kind === 'tests' && ADMITS_FAILURES.test(sentence))
      if (isDenied) found.denied.push(kind)
      else found.claims.push({ kind, words: match[0].replace(/^(?:'s|is|are|been) /, '') })
    }
    lead += `${clause}, `
  }
}

type Patterns = readonly (readonly [ClaimKind, RegExp])[]

function expanded({ source }: RegExp): RegExp {
  return new RegExp(source.replace(/<(\w+)>/g, (_, name: string) => PARTS[name]?.source ?? ''))
}

/** The claims of success in a message. A negation, question, plan or quotation is none. */
export function statementsIn(text: string): Statements {
  const patterns = Object.entries(CLAIMS).flatMap(([kind, written]) =>
    written.map(pattern => [kind as ClaimKind, expanded(pattern)] as const),
  )
  const found: Statements = { claims: [], denied: [] }
  for (const sentence of proseOf(text).split(/(?<=[.!?])\s|\n/)) {
    const said = sentence.slice(0, LONGEST_SENTENCE).trim()
    // Of "Fixed it, shall I commit?" only the last clause asks.
    const asked = said.endsWith('?') ? Math.max(0, said.search(/[,;—–][^,;—–]*$/)) : undefined
    const told = said.slice(0, asked).replace(/[.! ]+$/, '')
    const plain = REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), told)
    readSentence(plain, patterns, found)
  }
  return found
}
