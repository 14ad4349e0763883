import { type HereDoc, type Redirection, parse } from 'unbash'

import { LIMITS, PastLimit, withinSize } from '../limits.js'
import { isDevice, resolvePath } from '../paths.js'
import { UNKNOWN, isKnown } from '../words.js'
import { expandParts, expandText, expandWords, substitute } from './expand.js'
import { type Result, type Shell, valuesOf, withSetting } from './shell.js'

interface Sink {
  readonly word: string
  readonly kind: 'write' | 'append'
}

export function textOfFile(shell: Shell, word: string): string | undefined {
  if (word === '/dev/null') return ''
  if (['-', '/dev/stdin'].includes(word)) return shell.stdin?.text
  const { files } = shell.reading
  return files.size > 0 ? files.get(resolvePath(shell.cwd, word)) : undefined
}

export function rememberFile(shell: Shell, path: string, text: string, isAppend: boolean): void {
  const { files, isRehearsal } = shell.reading
  if (isKnown(path) && !isRehearsal)
    files.set(path, withinSize(isAppend ? (files.get(path) ?? UNKNOWN) + text : text))
}

/** An escape, `$name`, `${name}`, `${name:-plain text}` or `$(plain words)`. */
const PLAIN =
  /\\([$`\\\n])|\$(?:([a-z_]\w*)|\{([a-z_]\w*)(?::-([\w ./:-]*))?\}|\(([\w ./:+%=-]+)\))/gi
/** Any other expansion; a joined line, which may end inside a name; or a `case`, with its lone `)`. */
const NEEDS_PARSER =
  /`|\\\n|\$(?![a-z_\s]|\{[a-z_]\w*(?::-[\w ./:-]*)?\}|\((?![^)]{0,200}case )[\w ./:+%=-]{1,200}\))/i
/** A substitution that runs a command, which takes a step each for its script, command and name. */
const SUBSTITUTION = /\$\((?<!\\..)(?![()])|`(?<!\\.)[^`\\]+`/g

/** The parser is slow on a long text, so it gets only one with more than plain expansions. */
function expandBody(body: HereDoc['body'], shell: Shell): string {
  const { text } = body
  if ((text.match(SUBSTITUTION)?.length ?? 0) * 3 > LIMITS.steps) throw new PastLimit('steps')
  if (NEEDS_PARSER.test(text) && body.parts) return expandParts(body.parts, shell)
  let size = text.length
  return text.replace(
    PLAIN,
    (whole, escaped?: string, bare?: string, braced = '', fallback = '', words = '') => {
      if (escaped) return escaped.trim()
      const value: string = words
        ? substitute({ text: whole, script: parse(words) }, shell)
        : valuesOf(shell, bare ?? braced)[0] || fallback
      if ((size += value.length) > LIMITS.size) throw new PastLimit('size')
      return value
    },
  )
}

function textOfHeredoc({ body, delimiter, operator }: HereDoc, shell: Shell): string {
  const text = delimiter?.quoted ? body.text : expandBody(body, shell)
  return operator === '<<-' ? text.replace(/^\t+/gm, '') : text
}

/** Runs `body` with its input and output led where the redirections say. */
export function withRedirects(
  redirections: readonly Redirection[],
  shell: Shell,
  body: () => Result,
): Result {
  if (redirections.length === 0) return body()
  const { cwd, reading } = shell
  const position = reading.invocations.length
  const sinks: Sink[] = []
  const open = new Map<number, Sink | 'stdout' | undefined>([[1, 'stdout']])
  let { stdin } = shell
  for (const node of redirections) {
    const { descriptor, operator } = node
    // A descriptor that the shell picks, as in `{name}>`, is none of the usual three.
    const number = descriptor
      ? 'value' in descriptor
        ? descriptor.value
        : -1
      : operator.startsWith('<')
        ? 0
        : 1
    let input: string | undefined
    if (node.type === 'HereDoc') input = textOfHeredoc(node, shell)
    else if (!node.target) continue
    else if (node.type === 'HereString') input = `${expandText(node.target, shell)}\n`
    else {
      const word = expandWords([node.target], shell)[0] ?? ''
      if (operator.endsWith('&') && /^(?:\d+-?|-)$/.test(word))
        open.set(number, open.get(parseInt(word)))
      else if (['<', '<&'].includes(operator)) {
        input = textOfFile(shell, word) ?? UNKNOWN
        if (!isDevice(word)) reading.redirects.push({ kind: 'read', word, cwd, text: '', position })
      } else if (word === '/dev/stdout') open.set(number, open.get(1))
      else {
        const sink: Sink = { word, kind: /[<>]>$/.test(operator) ? 'append' : 'write' }
        open.set(number, sink)
        if (word && !isDevice(word)) sinks.push(sink)
      }
    }
    if (input !== undefined && number === 0) stdin = { text: input }
  }

  const result = withSetting(shell, 'stdin', stdin, body)
  for (const sink of sinks) {
    const text = open.get(1) === sink ? result.output : UNKNOWN
    reading.redirects.push({ ...sink, cwd, text, position })
    rememberFile(shell, resolvePath(cwd, sink.word), text, sink.kind === 'append')
  }
  return open.get(1) === 'stdout' ? result : { ...result, output: '' }
}
