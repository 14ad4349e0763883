import { withSlashes } from '../paths.js'
import { commandAsBash } from './cmdlets.js'
import { type Scanner, enclosed, sees, skipBlanks, skipLines, take, takenSince } from './scanner.js'
import {
  FILE_PROPERTY,
  ON_DRIVE,
  OPEN_TEST,
  OPEN_WORD,
  type Value,
  literal,
  readArgument,
  readExpression,
  variableName,
} from './values.js'

const ASSIGNMENT =
  /(?:\[[\w.[\]]{1,80}\]\s*)?\$((?:\w+:)?\w+)((?:\.\w+|\[[^\]\n]{0,80}\])*)[^\S\n]*([-+*/]?)=/y
const EXPRESSION = /[$'"“‘([!,+-]|@[({'"]|\d+(?![\w/\\])/y

function redirections(scanner: Scanner): string {
  let bash = ''
  for (;;) {
    skipBlanks(scanner)
    const [, stream, operator] = take(scanner, /([\d*]?)(>&\d|>>?)/y) ?? []
    if (!operator) return bash
    skipBlanks(scanner)
    const target = operator.includes('&')
      ? ''
      : withSlashes(readArgument(scanner).bash) || '/dev/null'
    bash += ` ${stream === '*' ? (target ? '' : '2') : stream}${operator}${target}`
  }
}

function command(scanner: Scanner): string {
  const isCalled = take(scanner, /[&.](?=[\s$'"({])|&/y)
  const values: Value[] = []
  let redirects = redirections(scanner)
  for (; !sees(scanner, /[\n;|&)}]|$/y); redirects += redirections(scanner)) {
    const from = scanner.at
    const value = readArgument(scanner)
    if (scanner.at === from) scanner.at++
    else if (value.bare !== '--%') values.push(value)
  }
  const [name, ...args] = values
  if (!name) return `:${redirects}`
  // A block that is only a value may be called later.
  if (name.block && !isCalled) return `: ${name.bash}`
  if (name.block && isCalled?.[0] === '.') return `{ ${name.block}\n}${redirects}`
  if (name.block)
    return `{ ps_block() { ${name.block}\n}; ps_block ${args.map(it => it.bash).join(' ')}\n}${redirects}`
  const bare = name.bare?.toLowerCase()
  const program = bare === undefined || /[\\/]/.test(bare) ? withSlashes(name.bash) : literal(bare)
  const bash =
    (bare && commandAsBash(bare, args)) ??
    [program, ...args.map(it => it.joined ?? it.bash)].join(' ')
  return redirects ? `{ ${bash}\n}${redirects}` : bash
}

function element(scanner: Scanner): string {
  skipLines(scanner)
  if (!sees(scanner, EXPRESSION)) return command(scanner)
  return `printf '%s\\n' ${readExpression(scanner)}${redirections(scanner)}`
}

/** A `Remove-Item` that a listing feeds is told of the stages between them, in `PS_FILTERS`. */
function pipeline(scanner: Scanner): string {
  let bash = element(scanner)
  const from = scanner.at
  while (take(scanner, /\s*\|(?!\|)/y)) {
    const between = takenSince(scanner, from)
    const stage = element(scanner)
    const isListed = bash.startsWith('get-childitem ') && stage.startsWith('rm ')
    bash += ` | ${isListed ? `PS_FILTERS=${literal(between)} ` : ''}${stage}`
  }
  return bash
}

function chain(scanner: Scanner): string {
  let bash = pipeline(scanner)
  for (let link; (link = take(scanner, /&&|\|\|/y));) bash += ` ${link[0]} ${pipeline(scanner)}`
  return bash
}

function assignment(scanner: Scanner, [, name, member, operator]: RegExpExecArray): string {
  skipLines(scanner)
  const value = statement(scanner)
  const words = /^printf '%s\\n' ([^|&>\n]*)$/.exec(value)?.[1] ?? `"$( ${value}\n)"`
  const target = variableName(name!)
  if (FILE_PROPERTY.test(member!) || ON_DRIVE.test(name!)) return `invoke-method ${words}`
  // What a function or a block sets is its own, unless it names a scope.
  const scope = member || name!.includes(':') ? '' : 'local '
  if (member || operator) return `: ${words}; ${scope}${target}=(${OPEN_WORD})`
  return target.startsWith('ps_') ? `${scope}${target}=(${words})` : `export ${target}=${words}`
}

/** Consumes a match, which may be on a later line, or nothing. */
function follows(scanner: Scanner, pattern: RegExp): boolean {
  const from = scanner.at
  skipLines(scanner)
  if (take(scanner, pattern)) return true
  scanner.at = from
  return false
}

function group(scanner: Scanner): string {
  return follows(scanner, /\(/y) ? enclosed(scanner, ')') : ':'
}

function body(scanner: Scanner, closer = '}'): string {
  return follows(scanner, /\{/y) ? enclosed(scanner, closer) : ':'
}

/** Conditions run their commands, and are never decided. */
function condition(scanner: Scanner): string {
  return `{ ${group(scanner)}\n} >/dev/null; ${OPEN_TEST}`
}

/** Binds a parameter list by position. A call by parameter name, or a default, leaves it unknown. */
function parameters(scanner: Scanner): string {
  const from = scanner.at
  group(scanner)
  const names = takenSince(scanner, from).matchAll(/(?<![=\s])\s*\$(\w+)/g)
  return [...names]
    .map(
      ([, name], at) =>
        `case "$# $*" in *' -'*|[0-${Math.min(at, 9)}]' '*) local ${variableName(name!)}=${OPEN_WORD};; *) local ${variableName(name!)}="\${${at + 1}}";; esac\n`,
    )
    .join('')
}

function control(scanner: Scanner, keyword: string): string {
  switch (keyword) {
    case 'if': {
      let bash = `if ${condition(scanner)}; then ${body(scanner)}\n`
      while (follows(scanner, /elseif\b/iy))
        bash += `elif ${condition(scanner)}; then ${body(scanner)}\n`
      return `${bash}${follows(scanner, /else\b/iy) ? `else ${body(scanner)}\n` : ''}fi`
    }
    case 'foreach': {
      const name = variableName(take(scanner, /\s*\(\s*\$(\w+)\s+in\b/iy)?.[1] ?? '_')
      const list = enclosed(scanner, ')')
      return `local ps_item; while IFS= read -r ps_item; do local ${name}="$ps_item"; ${body(scanner)}\ndone < <( ${list}\n)`
    }
    case 'do': {
      const once = body(scanner)
      follows(scanner, /(?:while|until)\b/iy)
      return `{ ${once}\n${condition(scanner)}; }`
    }
    case 'try': {
      let bash = `{ ${body(scanner)}\n`
      while (follows(scanner, /catch\b[^{]{0,200}/iy))
        bash += `if ${OPEN_TEST}; then ${body(scanner)}\nfi\n`
      return `${bash}${follows(scanner, /finally\b/iy) ? body(scanner) : ':'}\n}`
    }
    case 'function': {
      const name = take(scanner, /\s*([\w-]+)/y)?.[1]?.toLowerCase() ?? '_'
      return `${name}() { ${parameters(scanner)}${body(scanner)}\n}`
    }
    case 'switch':
      take(scanner, /(?:\s+-\w+)*/y)
      return `if ${condition(scanner)}; then ${body(scanner, '@}')}\nfi`
    case 'param':
      return `${parameters(scanner)}:`
    case 'return':
    case 'throw': {
      const leave = keyword.replace('throw', 'exit 1')
      return sees(scanner, /[^\S\n]*(?:[\n;}]|$)/y) ? leave : `{ ${chain(scanner)}\n${leave}; }`
    }
    default:
      return `while ${condition(scanner)}; do ${body(scanner)}\ndone`
  }
}

function statement(scanner: Scanner): string {
  const assigned = take(scanner, ASSIGNMENT)
  if (assigned) return assignment(scanner, assigned)
  const keyword = take(
    scanner,
    /(?:if|foreach|for|while|switch|param)(?=\s*\()|(?:do|try)(?=\s*\{)|(?:function|return|throw|switch)(?![\w-])/iy,
  )
  return keyword ? control(scanner, keyword[0].toLowerCase()) : chain(scanner)
}

/** With the closer `@}`, the entries of a hash table or a switch, whose keys are not commands. */
function statements(scanner: Scanner, closer: string): string {
  const lines: string[] = []
  for (skipLines(scanner); !sees(scanner, /$/y); skipLines(scanner)) {
    const from = scanner.at
    if (take(scanner, /[;&](?![\s$'"({]*[\w$'"({.])|;/y)) continue
    const bracket = take(scanner, /[)}\]]/y)
    if (bracket) {
      scanner.isBroken ||= !closer.endsWith(bracket[0])
      if (closer) return lines.join('\n') || ':'
      continue
    }
    const isEntry = closer === '@}' && !take(scanner, /(?:[\w.-]+|'[^']*'|"[^"]*")\s*=\s*/y)
    lines.push(isEntry ? `: ${readExpression(scanner)}` : statement(scanner))
    if (scanner.at === from) scanner.at++
  }
  scanner.isBroken ||= closer !== ''
  return lines.join('\n') || ':'
}

/** Bash that runs the same programs and writes the same files as this PowerShell. */
export function powerShellAsBash(text: string): { bash: string; isBroken: boolean } {
  const scanner: Scanner = { text, at: 0, depth: 0, isBroken: false, statements }
  return { bash: statements(scanner, ''), isBroken: scanner.isBroken }
}
