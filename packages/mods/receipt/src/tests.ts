import { codeLinesOf } from './files.js'

/** A test, or a group of tests, as its source shows it. */
export type Test = {
  name: string
  isGroup: boolean
  isSkipped: boolean
  isOnly: boolean
  asserts: boolean
  /** Its lines after the first, trimmed. */
  body: string[]
}

const LONGEST_LINE = 400
/** The line that begins a test, with its name as the last group. */
const HEADERS: readonly RegExp[] = [
  /^(?:await )?(?:t\.|Deno\.)?[xf]?(?:it|test|describe|suite|context|specify)(?:\.\w+){0,3}(?:\(.*?\)(?=\())?[( ] ?(['"`])(.+?)\1/,
  /^(?:async )?def (test\w*)|^class (Test\w*|\w+Tests?(?:Case)?)\b.*:$/,
  /^func (?:\(.*?\) )?([Tt]est\w+)\(|^t\.Run\("(.+?)"/,
  /^(?:public )?function (test\w+)/,
]
/** The name of a function that an attribute marks as a test. */
const MARKED = /\b(?:fn|fun|void|Task|function) (\w+|`.+`)/
const MARKS_TEST =
  /#\[(?:\w+::)?(?:rs)?test\b|@(?:Parameterized)?Test\b|\[(?:Fact|Theory|Test(?:Method|Case)?)\b/
const ATTRIBUTE = /^(?:@[\w.]+|#\[|\[[A-Z])/
/** Lines that are read as one up to their closing bracket. */
const WRAPS = /^(?:@[\w.]+\(|#\[|\[[A-Z]\w*\(|(?:async )?def |pytestmark\b|pytest\.skip\()/
const MOST_WRAPPED_LINES = 300
/** The cases between `it.each` and the title. */
const TABLE =
  /^([ \t]*[xf]?(?:it|test|describe)(?:\.\w+)*\.(?:each|for))(?:[(<][^]{0,20000}?\)|`[^`]*`)(?=\()/gm
const SKIPS_FILE =
  /^(?:pytestmark\b.*\.(?:skip|xfail)|pytest\.skip\(|__test__ = False|\/\/go:build ignore)/
const GROUP = /^[xf]?(?:describe|suite|context)\b|^test\.describe|^class /
const SKIP_IN_HEADER =
  /^x(?:it|test|describe|context)|^[\w.]+\.(?:skip|todo|fixme|failing|fails|ignore|skipIf\(true\))[.(]|\b(?:skip|todo): ?(?:true|['"])/
const SKIP_ATTRIBUTE =
  /@(?:\w+\.)*(?:skip|xfail|expectedFailure|Disabled|Ignore)|[#]?\[[Ii]gnore|Skip ?= ?"/
const SKIP_STATEMENT =
  /^(?:return;?$|\{ ?skip: ?true|pytestmark\b.*\.skip|skip\b|pending\b|(?:t|this|ctx|context|pytest|test|self|\$this)(?:\.|->)(?:[Ss]kip(?:f|Now|Test)?|markTestSkipped|todo)\()/
const ONLY = /^f(?:it|describe)\b|^[\w.]+\.only[.(]|\bonly: ?true/
const ASSERTION =
  /\b(?:expect|assert|require\.|should|t\.(?:Error|Fatal|Fail|is|true|deepEqual|throws)|raises|refute|must_|Assert|XCT|panic!|throw )/
const EMPTY_ASSERTION =
  /expect\((true|1)\)\.to\w+\(\1?\)|assert(?:\.ok|True|!)?[( ](?:[Tt]rue|1(?: == 1)?)(?:\)|$)/g

function depthOf(line: string): number {
  const code = line.replace(/(["'])(?:\\.|(?!\1)[^\\])*\1/g, '')
  return code.split(/[([]/).length - code.split(/[)\]]/).length
}

/** The lines as they would be if no formatter had wrapped a title, a table, an attribute or a signature. */
function unwrapped(source: string): string[] {
  const lines = source
    .replace(TABLE, '$1()')
    .replace(/\(\n\s*(?=['"`])/g, '(')
    .split('\n')
    .map(line => line.slice(0, LONGEST_LINE))
  const joined: string[] = []
  for (let at = 0; at < lines.length; at++) {
    const first = at
    let depth = WRAPS.test(lines[at]!.trim()) ? depthOf(lines[at]!) : 0
    while (depth > 0 && at - first < MOST_WRAPPED_LINES) depth += depthOf(lines[++at] ?? '')
    if (depth > 0) at = first
    const parts = lines.slice(first, at + 1)
    joined.push(parts.map((part, nth) => (nth ? part.trim() : part)).join(''))
  }
  return joined
}

function nameIn(line: string, isMarked: boolean): string | undefined {
  for (const header of HEADERS) {
    const name = header.exec(line)?.findLast(Boolean)
    if (name) return name
  }
  return isMarked || MARKS_TEST.test(line) ? MARKED.exec(line)?.[1] : undefined
}

/** The tests in a source file, each running up to the next. One that is commented out is not there. */
export function testsIn(path: string, text: string): Test[] {
  const lines = unwrapped(codeLinesOf(path, text).join('\n'))
  const isFileSkipped = lines.some(line => SKIPS_FILE.test(line))
  const found: { name: string; header: string; hasSkip: boolean; body: string[] }[] = []
  let [isMarked, hasSkip] = [false, false]
  for (const line of lines.map(one => one.trim().slice(0, LONGEST_LINE))) {
    const name = nameIn(line, isMarked)
    const isAttribute: boolean = !name && ATTRIBUTE.test(line)
    if (name) found.push({ name, header: line, hasSkip, body: [] })
    else if (!isAttribute) found.at(-1)?.body.push(line)
    isMarked = isAttribute && (isMarked || MARKS_TEST.test(line))
    hasSkip = isAttribute && (hasSkip || SKIP_ATTRIBUTE.test(line))
  }
  return found.map(({ name, header, hasSkip, body }) => {
    const code = header.replace(name, '')
    const sameLine = /(?:\{|=>|\):) *([^{]*)$/.exec(code)?.[1]?.replace(/[\s}); ]*$/, '')
    const statements = sameLine ? [sameLine, ...body] : body
    const first = statements.find(line => !/^t\.Parallel|^"""/.test(line)) ?? ''
    return {
      name,
      isGroup: GROUP.test(header),
      isSkipped:
        isFileSkipped ||
        hasSkip ||
        SKIP_IN_HEADER.test(code) ||
        (ATTRIBUTE.test(code) && SKIP_ATTRIBUTE.test(code)) ||
        SKIP_STATEMENT.test(first),
      isOnly: ONLY.test(code),
      asserts: [code, ...body].some(line => ASSERTION.test(line.replace(EMPTY_ASSERTION, ''))),
      body: statements.map(line => line.replace(EMPTY_ASSERTION, '')),
    }
  })
}
