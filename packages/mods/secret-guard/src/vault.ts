import { createIndex, findSecrets } from '@modyard/redact'

import type { Named } from './values.js'

export type Secret = {
  name: string
  /** For the user: a file, `the environment`, `your prompt` or `its shape`. */
  source: string
  /** Tells two values of one name apart, and says nothing of either. */
  tag: string
  /** Whether a commit that carries it is stopped. */
  isCertain: boolean
  timesMasked: number
}

/** A stretch of text that gets one mask. */
export type Span = { start: number; end: number; secret: Secret; isWhole: boolean }

/** A text's spans, and what they hold. */
type Reading = { text: string; spans: Span[]; found: string }

export type Vault = {
  learn: (named: Named, source: string, isCertain?: boolean) => Secret
  /** In order, and without overlaps. What is found by its shape is learnt. */
  spansIn: (text: string) => Span[]
  /** `hides` is asked once for each span, and says whether to mask it. */
  mask: (text: string, hides: (secret: Secret) => boolean) => string
  /** What a mask that was made in this process hides. Among thousands, two texts may share a tag. */
  textsOf: (tag: string) => string[]
  secrets: () => Secret[]
}

export const ENVIRONMENT = 'the environment'
export const PASTED = 'your prompt'
export const SHAPE = 'its shape'

/** With no tag it is a mask only where the name is a secret's, as when Claude shortens one. */
export const MASK = /\[secret:([\w.-]{1,60})(?:#([\da-f]{6}))?\]/g

/** A dump of tokens is masked, but not remembered whole. */
const MAX_REMEMBERED = 5000

/** What a terminal does not show: colours, and the zero bytes of UTF-16. */
// oxlint-disable-next-line no-control-regex
export const UNSEEN = /\0|\x1b\[[\d;]*[mK]/g

/** FNV-1a, mixed and cut to 24 bits. The salt never leaves this machine, so a guess cannot be tried. */
function tagOf(salt: string, text: string): string {
  const salted = salt + text + salt
  let hash = 0x811c9dc5
  for (let at = 0; at < salted.length; at++) {
    hash = Math.imul(hash ^ salted.charCodeAt(at), 0x01000193)
    hash ^= hash >>> 15
  }
  return (hash >>> 8).toString(16).padStart(6, '0')
}

/** How programs print a value: as it is, in JSON, a URL, a shell or Compose, and as the host shows UTF-16 and the output of `!`. */
function spellingsOf(value: string): string[] {
  const spaced = value.split('').join(' ')
  return [
    value,
    JSON.stringify(value).slice(1, -1),
    encodeURIComponent(value.toWellFormed()),
    value.replace(/["$\\`]/g, '\\$&'),
    value.replaceAll("'", "'\\''"),
    value.replaceAll('$', '$$$$'),
    value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
    spaced,
  ]
}

/** Overlapping spans become one, named after the first and longest. */
function merged(spans: Span[]): Span[] {
  const result: Span[] = []
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = result.at(-1)
    if (!last || span.start >= last.end) {
      result.push({ ...span })
      continue
    }
    last.end = Math.max(last.end, span.end)
    const isSurer =
      span.isWhole && span.secret.isCertain && !(last.isWhole && last.secret.isCertain)
    if (isSurer) Object.assign(last, { secret: span.secret, isWhole: true })
  }
  return result
}

/** The values that are known, in memory alone, and the masks that stand for them. */
export function createVault(salt: string): Vault {
  const index = createIndex<Secret>()
  const secrets = new Map<string, Secret>()
  const textsByTag = new Map<string, Set<string>>()

  function learn({ name, value, isLine }: Named, source: string, isCertain = true): Secret {
    const known = secrets.get(value)
    // A value keeps the name that it was first masked under.
    if (known)
      return known.source === SHAPE && source !== SHAPE
        ? Object.assign(known, { source, isCertain })
        : known
    const safeName = name.replace(/[^\w.-]/g, '_').slice(0, 60) || 'value'
    const secret = { name: safeName, source, tag: tagOf(salt, value), isCertain, timesMasked: 0 }
    if (source === SHAPE && secrets.size >= MAX_REMEMBERED) return secret
    secrets.set(value, secret)
    const isWholeOnly = isLine === true || !isCertain
    for (const spelling of spellingsOf(value)) index.add(spelling, secret, { isWholeOnly })
    return secret
  }

  function spansIn(text: string): Span[] {
    const first = index.find(text)
    const before = secrets.size
    const byShape = findSecrets(text).map(({ start, end, kind, isCertain }) => {
      const value = text.slice(start, end)
      // A known value that was cut short is no new secret.
      const secret =
        secrets.get(value) ??
        index.find(value).find(({ end: last }) => last === value.length)?.entry ??
        learn({ name: kind, value, isLine: kind === 'private-key' }, SHAPE, isCertain)
      return { start, end, secret, isWhole: true }
    })
    const known = secrets.size === before ? first : index.find(text)
    return merged([...known.map(({ entry, ...at }) => ({ ...at, secret: entry })), ...byShape])
  }

  function maskOf(text: string, { start, end, secret }: Span): string {
    const hidden = text.slice(start, end)
    const tag = tagOf(salt, hidden)
    textsByTag.set(tag, (textsByTag.get(tag) ?? new Set<string>()).add(hidden))
    return `[secret:${secret.name}#${tag}]`
  }

  /** What is unseen goes only where it splits a value, as a file that is written back must keep it. */
  function readingOf(given: string): Reading {
    const read = (text: string): Reading => {
      const spans = spansIn(text)
      return { text, spans, found: spans.map(({ start, end }) => text.slice(start, end)).join() }
    }
    const plain = read(given.replace(UNSEEN, ''))
    const whole = plain.text !== given && plain.found ? read(given) : plain
    return whole.found === plain.found ? whole : plain
  }

  function mask(given: string, hides: (secret: Secret) => boolean): string {
    const { text, spans } = readingOf(given)
    let masked = ''
    let done = 0
    for (const span of spans) {
      if (!hides(span.secret)) continue
      masked += text.slice(done, span.start) + maskOf(text, span)
      done = span.end
    }
    return done === 0 ? given : masked + text.slice(done)
  }

  return {
    learn,
    spansIn,
    mask,
    textsOf: tag => [...(textsByTag.get(tag) ?? [])],
    secrets: () => [...secrets.values()],
  }
}
