import { type Scanner, enclosed, sees, skipBlanks, skipLines, take, takenSince } from './scanner.js'

/** A PowerShell value as Bash. */
export interface Value {
  /** One word, or several for a list. */
  readonly bash: string
  /** Its text, if it is a bare word. */
  readonly bare?: string | undefined
  /** A list of bare words as a program gets it: one word, with its commas. */
  readonly joined?: string | undefined
  /** The commands of a script block. */
  readonly block?: string | undefined
}

/** A word and a condition that only running would settle. */
export const OPEN_WORD = '"$ps_open"'
export const OPEN_TEST = '[[ -e $ps_open ]]'

const VARIABLE = /\$(?:\{([^}]*)\}|((?:\w+:(?=\w))?\w+|[?$^]))/y
/** A variable such as `${C:\notes}` is a file, which an assignment anywhere in an expression writes. */
export const ON_DRIVE = /^(?!(?:env|global|script|local|private|using):)[^:]*:/i
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', '\n': '' }
/** Types whose static methods only compute, and those of files that only read. */
const PURE_STATIC =
  /^\[(?:system\.)?(?:(?:string|math|regex|convert|datetime|timespan|guid|uri|char|int|io\.path)\]::(?!gettempfilename)|environment\]::get|io\.(?:file|directory)\]::(?:exists|readall|readlines|get|enumerate))/i
/** Setting one of these changes the file that the object stands for. */
export const FILE_PROPERTY =
  /\.(?:isreadonly|attributes|unixfilemode|(?:last\w+|creation)time(?:utc)?)$/i
/** A file's `Replace` takes the same arguments as a text's. */
const NAMES_FILES = /\b(?:get-item|get-childitem|gi|gci|ls|dir|fileinfo|new-item|ni)\b/i
const PURE_METHODS = [
  'join',
  'split',
  'trim',
  'trimstart',
  'trimend',
  'substring',
  'tostring',
  'tolower',
  'toupper',
  'contains',
  'startswith',
  'endswith',
  'indexof',
  'match',
  'matches',
  'ismatch',
  'padleft',
  'padright',
  'equals',
  'gettype',
  'add',
  'adddays',
  'containskey',
  'where',
  'lastindexof',
  'getstring',
  'getbytes',
]

/** Quotes without backslashes, so that each one in the result is the text's own. */
export function literal(text: string): string {
  return `'${text.replaceAll("'", `'"'"'`)}'`
}

/** A word that runs these commands and has an unknown value. */
function openAfter(commands: string): string {
  return `"$(${OPEN_TEST} && { ${commands}\n}; echo ${OPEN_WORD})"`
}

export function variableName(name: string): string {
  if (/^env:/i.test(name)) return name.slice(4).replace(/\W/g, '_').toUpperCase()
  if (/^(?:home|pwd)$/i.test(name)) return name.toUpperCase()
  return `ps_${name.replace(/^\w+:/, '').replace(/\W/g, '_').toLowerCase()}`
}

function variable([, braced, name = braced!]: RegExpExecArray, isQuoted?: boolean): string {
  if (ON_DRIVE.test(name)) return openAfter('invoke-method')
  if (/^null$/i.test(name)) return isQuoted ? "''" : ''
  if (/^args$/i.test(name)) return isQuoted ? '"$*"' : '"$@"'
  const bash = variableName(name.replace(/^psitem$/i, '_'))
  return bash.startsWith('ps_') ? `"\${${bash}[${isQuoted ? '*' : '@'}]}"` : `"$${bash}"`
}

/** Reads text in which variables and `$(…)` are expanded, up to `ending`. */
function interpolated(scanner: Scanner, plain: RegExp, ending: RegExp): string {
  let bash = "''"
  while (!take(scanner, ending)) {
    if (sees(scanner, /$/y)) {
      scanner.isBroken = true
      break
    }
    const name = take(scanner, VARIABLE)
    if (name) bash += variable(name, true)
    else if (take(scanner, /\$\(/y)) bash += `"$( ${enclosed(scanner, ')')}\n)"`
    else if (take(scanner, /`/y)) {
      const char = take(scanner, /[^]/y)?.[0] ?? ''
      bash += literal(ESCAPES[char] ?? char)
    } else
      bash += literal(
        (take(scanner, plain)?.[0] ?? scanner.text[scanner.at++]!).replace(/^""$/, '"'),
      )
  }
  return bash
}

function quotedText(scanner: Scanner): string | null {
  const verbatim = take(scanner, /@'[^\S\n]*\n(?:([^]*?)\r?\n)??('@)|@'[^\S\n]*\n[^]*/y)
  if (verbatim && !verbatim[2]) scanner.isBroken = true
  if (verbatim) return literal(verbatim[1] ?? '')
  if (take(scanner, /@"[^\S\n]*\n/y)) return interpolated(scanner, /[^$`\r\n]+/y, /\r?\n"@/y)
  if (take(scanner, /["“”]/y)) return interpolated(scanner, /""|[^$`"“”]+/y, /["“”](?!")/y)
  const single = take(scanner, /['‘’]([^'‘’]*(?:''[^'‘’]*)*)(['‘’]?)/y)
  if (single && !single[2]) scanner.isBroken = true
  return single && literal(single[1]!.replaceAll("''", "'"))
}

/** Follows `.Member`, `::Method(…)` and `[index]`, which make a value unknown. */
function withMembers(scanner: Scanner, bash: string, type = ''): Value {
  for (let previous = ''; ;) {
    const member = take(scanner, /(?:\??\.|::)(\w+)(\(?)|\[/y)
    if (!member) return { bash }
    const [whole, name, call] = member
    if (/^\.(?:trim\(|path$)/i.test(whole) && (!call || take(scanner, /\)/y))) continue
    const inner = call ? enclosed(scanner, ')') : whole === '[' ? enclosed(scanner, ']') : ':'
    const isPure = !call
      ? !(FILE_PROPERTY.test(whole) && sees(scanner, /\s*[-+]?=/y))
      : whole.startsWith('::')
        ? PURE_STATIC.test(type + whole)
        : /^replace$/i.test(name!)
          ? /name$/i.test(previous) || !NAMES_FILES.test(scanner.text)
          : PURE_METHODS.includes(name!.toLowerCase())
    const effect = isPure ? ':' : `invoke-method ${name}`
    previous = name ?? ''
    bash = openAfter(`: ${bash}; ${inner}\n${effect}`)
  }
}

/** A variable, a group, a list or a block. */
function compound(scanner: Scanner): Value | undefined {
  const name = take(scanner, VARIABLE) ?? take(scanner, /@(\w+)/y)
  if (name) return withMembers(scanner, variable(name))
  if (take(scanner, /@\{/y)) return { bash: openAfter(enclosed(scanner, '@}')) }
  if (take(scanner, /\{/y)) {
    const block = enclosed(scanner, '}')
    return { bash: openAfter(block), block }
  }
  if (!take(scanner, /[$@]?\(/y)) return undefined
  const inner = enclosed(scanner, ')')
  const list = /^printf '%s\\n' (?!.*\$\()(.*)$/.exec(inner)?.[1]
  return withMembers(scanner, list ?? `"$( ${inner}\n)"`)
}

/** One word of a command, in which bare text, quotes and variables may follow each other. */
function argument(scanner: Scanner): Value {
  const from = scanner.at
  const first = compound(scanner)
  if (first && (first.block || !scanner.text.startsWith('$', from))) return first
  let bash = first?.bash ?? ''
  while (!sees(scanner, /[\s;|&(){},]|$/y)) {
    const quoted = quotedText(scanner)
    if (quoted && !bash) return withMembers(scanner, quoted)
    bash += quoted ?? interpolated(scanner, /[^\s;|&(){},$`'"“”‘’]+/y, /(?=[\s;|&(){},'"“”‘’]|$)/y)
  }
  const source = takenSince(scanner, from)
  if (/[$`'"“”‘’]/.test(source)) return { bash }
  // Wildcards and `~` are the cmdlet's or the program's to expand; Bash would do the same.
  const word = source.replace(/[^*?]+/g, (text, at) =>
    at === 0 && /^~(?:[\\/]|$)/.test(text) ? `"$HOME"${literal(text.slice(1))}` : literal(text),
  )
  return { bash: /^[\w./:=-]+$/.test(source) ? source : word, bare: source }
}

/** Values joined by commas are one list. */
function listOf(
  scanner: Scanner,
  read: (scanner: Scanner) => Value | undefined,
): Value | undefined {
  let value = read(scanner)
  while (value && take(scanner, /[^\S\n]*,/y)) {
    skipLines(scanner)
    value = { bash: `${value.bash} ${read(scanner)?.bash ?? ''}` }
  }
  return value
}

export function readArgument(scanner: Scanner): Value {
  const from = scanner.at
  const value = listOf(scanner, argument) as Value
  const source = takenSince(scanner, from)
  return /^(?=.*,)[^\s$`'"(]*$/.test(source) ? { ...value, joined: literal(source) } : value
}

function operand(scanner: Scanner): Value | undefined {
  const type = take(scanner, /\[[\w.]+(?:\[[\w.,]*\])?\]/y)
  if (type && sees(scanner, /::/y)) return withMembers(scanner, OPEN_WORD, type[0])
  const text = quotedText(scanner) ?? take(scanner, /\d+(?![\w.>])/y)?.[0]
  return text ? withMembers(scanner, text) : compound(scanner)
}

/** An expression. Only a lone value, a list, or texts joined by `+` keep their value. */
export function readExpression(scanner: Scanner): string {
  const words: string[] = []
  let operators = ''
  for (skipBlanks(scanner); !sees(scanner, /[\n;|&)}\]]|[\d*]?>|$/y); skipBlanks(scanner)) {
    const value = listOf(scanner, operand)
    if (value) words.push(value.bash)
    else if (!sees(scanner, /[\s;|&)}\]]|$/y)) {
      const operator = take(scanner, /-?\w+|[^]/y)![0]
      operators += operator
      if (/^(?:-[a-z]+|[+=])$/i.test(operator) && !sees(scanner, /\+/y)) skipLines(scanner)
    }
  }
  const isText =
    operators === '+'.repeat(Math.max(words.length - 1, 0)) &&
    (words.length < 2 || words[0]?.startsWith("'"))
  return isText ? words.join('') : openAfter(`: ${words.join(' ')}`)
}
