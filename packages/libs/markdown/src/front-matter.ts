import { FAILSAFE_SCHEMA, load } from 'js-yaml'

import { OPENING, split } from './body.js'

export type FrontMatter = {
  /** The top-level keys, as they are written. */
  keys: string[]
  /** A key's value as text, in any letter case of the key; `''` when it is absent or empty. */
  text: (key: string) => string
  /** `text`, except that a `#` with no space after it, as in `Fix bug #123`, starts no comment. */
  wording: (key: string) => string
  /** The same as a list. One value is a list of one. */
  list: (key: string) => string[]
  /** Where a key's value is a mapping, its own keys with their values as text. */
  within: (key: string) => [key: string, text: string][]
  /** The line of the file that holds the key, counted from 1. */
  lineOf: (key: string) => number
}

/** One top-level key: its first line, what that line has up to the colon, and its value's lines. */
type Entry = { key: string; at: number; lead: string; rest: number[] }

const KEY = /^["']?([^\s#:："'-][^:："']*)["']? *[:：]/
const CONTINUATION = /^[\s\]}-]/
/** Most values have no comment, escape or bracket, and YAML would only hand them back. */
const SIMPLE = /^(?:[\p{L}\d][^#]*|"[^"\\“]*"|'[^'“]*'|)$/u
const NEVER_ENDS = 'its front matter never ends. Add a line "---" after it.'
const NO_VALUE = /^(?:#|\s*$)/

function linesOf(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n?|\n)/g) ?? []
}

/** An indented key is one of its own where nothing can hold it: at the top, beside its like, or below a plain value. */
function indentedKeyOf(line: string, above: Entry | undefined, lines: string[]): string[] | null {
  const key = /^[ \t]+([\w-]+):(?=\s)/.exec(line)
  if (!key || !above) return key
  const isBeside = above.lead.search(/\S/) === line.search(/\S/)
  return isBeside || /^ *[\p{L}\d]/u.test(lines[above.at]?.slice(above.lead.length) ?? '')
    ? key
    : null
}

function entriesOf(lines: string[], firstLine: number): Map<string, Entry> {
  const entries = new Map<string, Entry>()
  let current: Entry | undefined
  for (const [at, line] of lines.entries()) {
    const [lead, written] = KEY.exec(line) ?? indentedKeyOf(line, current, lines) ?? []
    const key = written?.trim().toLowerCase()
    if (lead !== undefined && key !== undefined) {
      if (entries.has(key))
        throw new Error(`line ${firstLine + at}: "${key}" is there twice. Keep one.`)
      entries.set(key, (current = { key: written?.trim() ?? key, at, lead, rest: [] }))
    } else if (NO_VALUE.test(line)) continue
    else if (current && CONTINUATION.test(line)) current.rest.push(at)
    else {
      throw new Error(
        `line ${firstLine + at} is not "key: value". Indent it, if it continues the line above.`,
      )
    }
  }
  return entries
}

function unquoted(text: string): string {
  return text.trim().replace(/^(?:"(?![^"]*[^"\s]" )(.*)"|'(.*)'|“(.*)”)$/, '$1$2$3')
}

function flattened(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(flattened)
  if (value instanceof Object) throw new Error('A mapping is not text.')
  return typeof value === 'string' ? [value.trim().replace(/^“(.*)”$/, '$1')] : []
}

function loaded(first: string, rest: string[]): unknown {
  const yaml = `key: ${first.trimStart() || '\n'}${rest.join('')}`
  return (load(yaml, { schema: FAILSAFE_SCHEMA, maxAliases: 0 }) as { key: unknown }).key
}

function pairsIn(value: unknown): [string, string][] {
  if (!(value instanceof Object)) return []
  // A list of single pairs is a mapping as people type one. Larger items are things of their own.
  if (Array.isArray(value)) return value.map(pairsIn).flatMap(own => (own.length > 1 ? [] : own))
  return Object.entries(value).flatMap(([key, inner]): [string, string][] =>
    typeof inner === 'string' ? [[key, inner]] : pairsIn(inner),
  )
}

/** What YAML makes of a value. One that it rejects, such as `Fix: it` or `*.ts`, is taken as typed. */
function valuesOf(first: string, rest: string[]): string[] {
  const typed = first.trim()
  if (/^(?:~|null)$/i.test(typed)) return []
  if (rest.length === 0 && SIMPLE.test(typed)) return [unquoted(typed).trim()]
  try {
    return flattened(loaded(first, rest))
  } catch {
    const isList = typed === '' && rest.every(line => /^\s*- /.test(line))
    if (isList) return rest.map(line => unquoted(line.trimStart().slice(1)))
    return [unquoted([first, ...rest].map(line => line.trim()).join(' '))]
  }
}

/**
 * A file's front matter, or `undefined` if it has none. Each key is read by itself and on demand,
 * so a fault in one costs no other. Throws, naming the line, when the keys cannot be told apart.
 */
export function frontMatterOf(file: string): FrontMatter | undefined {
  const parts = split(file)
  if (!parts) {
    if (OPENING.test(file)) throw new Error(NEVER_ENDS)
    return undefined
  }
  const lines = linesOf(parts.block)
  const firstLine = linesOf(parts.opening).length + 1
  const entries = entriesOf(lines, firstLine)
  const entryOf = (key: string): Entry | undefined => entries.get(key.toLowerCase())
  function linesFor(key: string): [first: string, rest: string[]] {
    const entry = entryOf(key)
    if (!entry) return ['', []]
    return [(lines[entry.at] ?? '').slice(entry.lead.length), entry.rest.map(at => lines[at] ?? '')]
  }
  function within(key: string): [string, string][] {
    const [first, rest] = linesFor(key)
    if (!/^\s*(?:\{|\S[^:\n]*:\s)/.test(first + rest.join(''))) return []
    try {
      return pairsIn(
        loaded(
          first,
          rest.map(line => line.replaceAll('\t', '  ')),
        ),
      )
    } catch {
      return []
    }
  }
  function list(key: string, keepsHashes = false): string[] {
    const [first, rest] = linesFor(key)
    if (!keepsHashes || !/^\s*(?![\s"'“]).*#\S/.test(first))
      return valuesOf(first, rest).filter(Boolean)
    return [[first.replace(/\s#\s[^]*/, ''), ...rest].map(line => line.trim()).join(' ')]
  }
  return {
    keys: [...entries.values()].map(entry => entry.key),
    list: key => list(key),
    text: key => list(key).join(', '),
    wording: key => list(key, true).join(', '),
    within,
    lineOf: key => firstLine + (entryOf(key)?.at ?? 0),
  }
}

/** Text as a YAML value, quoted unless every reader takes it for that same text or date. */
export function yamlText(text: string): string {
  const isPlain = /^(?:\d{4}-\d\d-\d\d|\p{L}(?:[\p{L}\p{M}\d .()/-]*[\p{L}\p{M}\d.)])?|)$/u.test(
    text,
  )
  return isPlain && !/^(?:true|false|null|yes|no|on|off|y|n)$/i.test(text)
    ? text
    : JSON.stringify(text)
}

/** The file with these keys set or added, in new front matter if it has none. Every other byte stays. */
export function withFields(
  file: string,
  fields: Readonly<Record<string, string | boolean>>,
): string {
  const parts = split(file)
  if (!parts) {
    if (OPENING.test(file)) throw new Error(NEVER_ENDS)
    const rule = file.includes('\r\n') ? '---\r\n' : '---\n'
    return withFields(file.replace(/^\uFEFF?/, `$&${rule}${rule}`), fields)
  }
  const lines = linesOf(parts.block)
  const entries = entriesOf(lines, linesOf(parts.opening).length + 1)
  const lineEnd = /\r\n$|[\r\n]$/.exec(parts.opening)?.[0] ?? '\n'
  const [first] = entries.values()
  const indent = /^[ \t]*/.exec(first?.lead ?? '')?.[0]
  for (const [key, value] of Object.entries(fields)) {
    const entry = entries.get(key.toLowerCase())
    const written = typeof value === 'string' ? yamlText(value) : String(value)
    if (!entry) {
      lines.push(`${indent}${key}: ${written}${lineEnd}`)
      continue
    }
    const tail =
      /(?:(?<![ \t])[ \t]+#[^\r\n]*)?(?:\r\n|[\r\n])$/.exec(lines[entry.at] ?? '')?.[0] ?? lineEnd
    lines[entry.at] = `${entry.lead} ${written}${tail}`
    for (const at of entry.rest) if (!lines[at]?.trimStart().startsWith('#')) lines[at] = ''
  }
  return parts.opening + lines.join('') + file.slice(parts.opening.length + parts.block.length)
}
