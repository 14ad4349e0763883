import { parse, type ParseError, printParseErrorCode, visit } from 'jsonc-parser'

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length
}

/** Reads JSON as people type it, comments and trailing commas too. A fault names its line. */
export function parseJson(text: string, file: string): unknown {
  const errors: ParseError[] = []
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  const [first] = errors
  if (!first) return value
  const line = lineAt(text, first.offset)
  if (text.startsWith('```', first.offset)) {
    throw new Error(
      `${file}:${line}: a Markdown fence is no part of JSON. Delete the lines with backticks.`,
    )
  }
  const fault = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase()
  throw new Error(`${file}:${line}: ${fault}. It must be JSON, with straight double quotes.`)
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** `$schema`, and keys that stand in for comments. */
export function isCommentKey(key: string): boolean {
  return /^(?:[$_#]|\/\/|(?:description|comments?|notes?)$)/i.test(key)
}

/** The object's own keys as they are typed, with those that are there twice. */
function keysIn(text: string): { typed: string; offset: number }[] {
  const keys: { typed: string; offset: number }[] = []
  visit(text, {
    onObjectProperty(typed, offset, _length, _line, _column, pathOf) {
      if (pathOf().length === 0) keys.push({ typed, offset })
    },
  })
  return keys
}

/** For each key, what is wrong with a value, as the end of a sentence: `must be a number`. */
export type SettingRules = Readonly<Record<string, (value: unknown) => string | undefined>>

/**
 * Reads a JSON object of settings. `match_file` and `MatchFile` are `matchFile`. A faulty setting is
 * left out and reported with its line; a file that is no JSON object throws.
 */
export function parseSettings(
  text: string,
  file: string,
  rules: SettingRules,
): { settings: Record<string, unknown>; faults: string[] } {
  const value = parseJson(text, file) ?? {}
  if (!isRecord(value)) throw new Error(`${file} must hold one object, in braces.`)
  const known = Object.keys(rules)
  const settings: Record<string, unknown> = {}
  const faults: string[] = []
  for (const { typed, offset } of keysIn(text)) {
    const setting = value[typed]
    const plain = typed.replace(/[\s_-]/g, '').toLowerCase()
    const key = known.find(each => each.toLowerCase() === plain)
    if (setting === null || (!key && isCommentKey(typed))) continue
    const fault = key
      ? key in settings
        ? 'is there twice. Keep one'
        : rules[key]?.(setting)
      : `is no setting. The settings are ${known.join(', ')}`
    if (key && !fault) settings[key] = setting
    else {
      const line = lineAt(text, offset)
      faults.push(`${file}:${line}: ${JSON.stringify(typed.slice(0, 40))} ${fault}.`)
    }
  }
  return { settings, faults }
}
