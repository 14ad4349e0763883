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
const GROUP = /^[xf]?(?:describe|suite|context)\b|^test\.describe|^class /
const SKIP_IN_HEADER =
  /^x(?:it|test|describe|context)|^[\w.]+\.(?:skip|todo|fixme|failing|fails|ignore|skipIf\(true\))[.(]|\b(?:skip|todo): ?(?:true|['"])/
const SKIP_ATTRIBUTE =
  /@(?:\w+\.)*(?:skip|xfail|expectedFailure|Disabled|Ignore)|[#]?\[[Ii]gnore|Skip ?= ?"/
const SKIP_STATEMENT =
  /^(?:return;?$|skip\b|pending\b|(?:t|this|ctx|context|pytest|test|self|\$this)(?:\.|->)(?:[Ss]kip(?:f|Now|Test)?|markTestSkipped|todo)\()/
const ONLY = /^f(?:it|describe)\b|^[\w.]+\.only[.(]|\bonly: ?true/
const ASSERTION =
  /\b(?:expect|assert|require\.|should|t\.(?:Error|Fatal|Fail|is|true|deepEqual|throws)|raises|refute|must_|Assert|XCT|panic!|throw )/
const EMPTY_ASSERTION =
  /expect\((true|1)\)\.to\w+\(\1?\)|assert(?:\.ok|True|!)?[( ](?:[Tt]rue|1(?: == 1)?)(?:\)|$)/g

function nameIn(line: string, attributes: string): string | undefined {
  for (const header of HEADERS) {
    const name = header.exec(line)?.findLast(Boolean)
    if (name) return name
  }
  return MARKS_TEST.test(attributes + line) ? MARKED.exec(line)?.[1] : undefined
}

/** The tests in a source file, each running up to the next. One that is commented out is not there. */
export function testsIn(path: string, text: string): Test[] {
  const source = codeLinesOf(path, text).join('\n')
  // A formatter may put a long title on a line of its own.
  const lines = source.replace(/\(\n\s*(?=['"`])/g, '(').split('\n')
  const found: { name: string; header: string; attributes: string; body: string[] }[] = []
  let attributes = ''
  for (const line of lines.map(one => one.trim().slice(0, LONGEST_LINE))) {
    const name = nameIn(line, attributes)
    if (name) found.push({ name, header: line, attributes, body: [] })
    else if (!ATTRIBUTE.test(line)) found.at(-1)?.body.push(line)
    attributes = !name && ATTRIBUTE.test(line) ? attributes.slice(-LONGEST_LINE) + `${line} ` : ''
  }
  return found.map(({ name, header, attributes, body }) => {
    const code = header.replace(name, '')
    const sameLine = /(?:\{|=>|\):) *([^{]*)$/.exec(code)?.[1]?.replace(/[\s}); ]*$/, '')
    const statements = sameLine ? [sameLine, ...body] : body
    const first = statements.find(line => !/^t\.Parallel|^"""/.test(line)) ?? ''
    return {
      name,
      isGroup: GROUP.test(header),
      isSkipped:
        SKIP_IN_HEADER.test(code) ||
        SKIP_ATTRIBUTE.test(attributes || (ATTRIBUTE.test(code) ? code : '')) ||
        SKIP_STATEMENT.test(first),
      isOnly: ONLY.test(code),
      asserts: [code, ...body].some(line => ASSERTION.test(line.replace(EMPTY_ASSERTION, ''))),
      body: statements.map(line => line.replace(EMPTY_ASSERTION, '')),
    }
  })
}
