import { isRecord } from '@modyard/kit'
import { bodyOf } from '@modyard/markdown'
import { expand } from 'brace-expansion'
import ignore from 'ignore'
import { load } from 'js-yaml'
import { Lexer, type Token } from 'marked'

const MAX_PATTERNS = 1000

const COMMENT = /<!--[^]*?-->/g

/** The paths after each `@` in these tokens' text, in order. A space in one is written `\ `. */
function importsIn(tokens: readonly Token[]): string[] {
  return tokens.flatMap(token => {
    const { tokens: inner, items } = token as { tokens?: Token[]; items?: Token[] }
    if (token.type === 'image') return []
    if (inner ?? items) return importsIn(inner ?? items ?? [])
    const isComment = token.type === 'html' && token.raw.trimStart().startsWith('<!--')
    const text = token.type === 'text' || isComment ? token.raw.replace(COMMENT, '') : ''
    return [...text.matchAll(/(?<!\S)@(?=[\w.~/-])((?:[^\s\\]|\\ )+)/g)]
      .map(({ 1: path = '' }) => path.replace(/#.*/, '').replaceAll('\\ ', ' '))
      .filter(Boolean)
  })
}

/** A file as the host reads it: its text without front matter or comments that stand alone, and its imports. */
export function readManual(file: string): { text: string; imports: string[] } {
  const tokens = new Lexer({ gfm: false }).lex(bodyOf(file))
  const kept = tokens.map(({ type, raw }) =>
    type === 'html' && raw.trimStart().startsWith('<!--')
      ? raw.replace(COMMENT, '').replace(/^\s+$/, '')
      : raw,
  )
  return { text: kept.join('').trim(), imports: importsIn(tokens) }
}

/** An import as it is written, and then without the marks that end a clause. */
export function spellingsOf(typed: string): string[] {
  return [...new Set([typed, typed.replace(/(?<![.,;:!?)\]}])[.,;:!?)\]}]+$/, '')])].filter(Boolean)
}

/** Tests paths against patterns as the host does: gitignore's rules, with braces and comma lists. */
export function matcherOf(written: readonly string[]): (path: string) => boolean {
  const patterns = written
    .flatMap(each => expand(`{${each},}`, { max: MAX_PATTERNS }))
    .map(pattern => pattern.trim().replace(/\/\*\*$/, ''))
  const rules = ignore().add(patterns)
  return path => ignore.isPathValid(path) && rules.ignores(path)
}

/** Front matter that is no YAML is tried again with its values quoted, and after that counts as none. */
function pathsIn(rule: string): string[] {
  // For the host it starts on the first line, and ends only at three dashes.
  const yaml = /^\uFEFF?---[ \t]*\r?\n([^]*?)---/.exec(rule)?.[1] ?? ''
  const mended = yaml
    .replace(/^([\w-]+): +(.*(?:[*{}[\]]|: ).*)$/gm, (_, key: string, value: string) =>
      /^["']/.test(value) ? `${key}: ${value}` : `${key}: ${JSON.stringify(value)}`,
    )
    .replace(/^\t+/gm, tabs => '  '.repeat(tabs.length))
  for (const text of [yaml, mended]) {
    try {
      const fields = load(text, { json: true, maxAliases: 0 })
      return [isRecord(fields) && fields.paths]
        .flat()
        .filter(each => typeof each === 'string')
        .filter(Boolean)
    } catch {
      continue
    }
  }
  return []
}

/** Whether a rule applies to a path beneath its folder. One without `paths` applies to all. */
export function scopeOf(rule: string): (path: string) => boolean {
  const paths = pathsIn(rule)
  return paths.length === 0 || paths.includes('**') ? () => true : matcherOf(paths)
}
