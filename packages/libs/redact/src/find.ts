import { isPlaceholder, isRandom, isSecretName, isSecretValue } from './looks.js'
import { ANY_TOKEN, TOKENS } from './shapes.js'

export type Found = {
  start: number
  end: number
  /** Such as `GitHub-token` or `private-key`, or the name that the value is assigned to. */
  kind: string
  /** False where only its place says so, as a fixture's may too. */
  isCertain: boolean
}

const KINDS = Object.entries(TOKENS).map(
  ([kind, shape]) => [kind, new RegExp(`^(?:${shape.source})`)] as const,
)

/** Every token holds a word this long, and most text has few. */
const LONG_WORD = /[\w.:-]{20,}/g

function* tokens(text: string): Generator<Found> {
  for (const word of text.matchAll(LONG_WORD)) {
    const from = Math.max(0, word.index - 2)
    const around = text.slice(from, word.index + word[0].length)
    for (const { 0: token, index } of around.matchAll(ANY_TOKEN)) {
      const isReal =
        token.length >= 20 &&
        !isPlaceholder(token) &&
        (/^A[KS]IA/.test(token) ? new Set(token).size >= 8 : isRandom(token.slice(8)))
      if (!isReal) continue
      const kind = KINDS.find(([, shape]) => shape.test(token))?.[0] ?? 'token'
      // Test suites are full of signed tokens that open nothing.
      yield {
        start: from + index,
        end: from + index + token.length,
        kind,
        isCertain: kind !== 'JWT',
      }
    }
  }
}

const KEY_START = /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g
const KEY_PART = /\\[nr]|-----(?:END|BEGIN)|[A-Za-z\d+/]+={0,2}/g
/** Room for a file's name and a line's number before each line of a key. */
const KEY_GAP = 300

/** A key is found line by line, so that the line numbers and quotes between them stay. */
function* keyLines(text: string): Generator<Found> {
  for (const header of text.matchAll(KEY_START)) {
    let last = header.index + header[0].length
    let width = 0
    KEY_PART.lastIndex = last
    for (let part; (part = KEY_PART.exec(text)) && part.index - last < KEY_GAP;) {
      const { 0: line, index } = part
      if (line.startsWith('-')) break
      const end = index + line.length
      const isFull = line.length >= 40 && /[a-z]/.test(line) && /[A-Z]/.test(line)
      const isTail =
        width > 0 &&
        line.length >= 8 &&
        /^(?:\\[nr]|["',+ \r]){0,6}(?:\n[^\n]{0,200}?)?-----END/.test(text.slice(end, end + 230))
      if ((!isFull && !isTail) || /[\w.-]/.test(text.charAt(end))) continue
      // The lines are 64, 70 or 76 wide, so one more is a diff's plus.
      const start = index + Number(line.startsWith('+') && [65, 71, 77].includes(line.length))
      width = line.length
      last = end
      yield { start, end, kind: 'private-key', isCertain: true }
    }
  }
}

/** In each, the last group is the secret. */
const PLACES: { kind: string; shape: RegExp; isSecret: (value: string) => boolean }[] = [
  {
    kind: 'URL-password',
    shape: /:\/\/[^\s:/@"'`]{0,200}:([^\s/"'`]{8,200})(?=@[\w[])/g,
    isSecret: value => isSecretValue(value) && isRandom(value) && !/[${}]/.test(value),
  },
  {
    kind: 'webhook',
    shape:
      /(?:hooks\.slack\.com\/services\/\w+\/\w+|discord(?:app)?\.com\/api\/webhooks\/\d+)\/([\w-]{20,})/g,
    isSecret: isGenerated,
  },
  { kind: 'bearer-token', shape: /Bearer ([\w.~+/-]{20,}=*)/g, isSecret: isGenerated },
  {
    kind: 'basic-login',
    shape: /authorization["']?[:=] ?["']?basic ([a-z\d+/]{16,}=*)/gi,
    isSecret: isRandom,
  },
]

function isGenerated(value: string): boolean {
  return isRandom(value) && isSecretValue(value) && /\d/.test(value)
}

function* placed(text: string): Generator<Found> {
  for (const { kind, shape, isSecret } of PLACES) {
    for (const { 0: whole, 1: value = '', index } of text.matchAll(shape)) {
      const end = index + whole.length
      if (isSecret(value)) yield { start: end - value.length, end, kind, isCertain: false }
    }
  }
}

const LONG_VALUE = /[=:] ?\\?["']?([\w+/-]{20,}={0,2})/g
const NAME_BEFORE = /([A-Za-z][\w-]*)\\?["']? *$/
/** A bare `key` or `token` is as often a record's key or a page's cursor. */
const STRONG_NAME =
  /(?:secret|passw(?:or)?d|(?:api|access|secret|private|encryption|signing|master)[_-]?key|(?:access|auth|api|refresh|bot)[_-]?token)$/i

function* assigned(text: string): Generator<Found> {
  for (const { 0: whole, 1: value = '', index } of text.matchAll(LONG_VALUE)) {
    const end = index + whole.length
    if (/^(?:\(|\.\w)/.test(text.slice(end, end + 2)) || !isGenerated(value)) continue
    const name = NAME_BEFORE.exec(text.slice(Math.max(0, index - 60), index))?.[1] ?? ''
    if (isSecretName(name) && (STRONG_NAME.test(name) || /^[A-Z\d_]+_(?:KEY|TOKEN)$/.test(name))) {
      yield { start: end - value.length, end, kind: name, isCertain: false }
    }
  }
}

/**
 * What is a secret by its looks alone. Unlike `redact`, it leaves code, prose and placeholders as
 * they are, so the rest of the text can be worked with. Findings may overlap, the surest first.
 */
export function findSecrets(text: string): Found[] {
  return [...tokens(text), ...keyLines(text), ...placed(text), ...assigned(text)]
}
