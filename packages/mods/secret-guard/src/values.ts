import { findSecrets, isPlaceholder, isRandom, isSecretName, isSecretValue } from '@modyard/redact'

export type Named = {
  name: string
  value: string
  /** One line of a key. Its stretches may be in the public half too. */
  isLine?: boolean
}

/** `NAME=`, `name: ` or `"name": `, also behind `export`, `$env:` or a comment's `#`. */
const NAME = /(?<![\w.-])([A-Za-z_][\w.-]{0,100})["']?[ \t]*[=:][ \t]*/g
const VALUE = /"((?:[^"\\]|\\[^]){0,20000})"|'([^']{0,20000})'|`([^`]{0,20000})`|[^\n]{0,20000}/y

const URL_PASSWORD = /:\/\/[^\s:/@]{0,200}:(?!\d{1,5}\/)([^\s/]{1,500}|[\w+/=]{1,500})@/g
const URL_TOKEN = /:\/\/([^\s:/@]{20,500})@/g
/** A part of a URL's path or query, unless it is a UUID, which names a tenant or a record. */
const URL_PART = /(?<=[/=])(?![\da-f]{8}-[\da-f]{4}-)[\w-]{20,200}(?=[/?&#]|$)/g
/** Addresses that are keys in themselves. */
const KEYED_URL = /rpc|hook|alchemy|infura|quicknode|provider|wss|sas|signed|ping/i
const NOT_SECRET =
  /(?:^|_)(?:id|sha\d*|hash|commit|digest|version|pub(?:lic|lishable)?|site)(?:_|$)/i

/** Under any other name, a number is a limit or a time. */
const PASSWORD = /(?:pass(?:word|wd|code)?|secret)$/i
/** Under any other name, such as `AUTH_MODEL` or `PASSWORD_HASHER`, words are a setting. */
export const SURELY_SECRET =
  /(?:pass(?:word|wd|phrase|code)?|pwd?|secret|token|(?:api|access|secret|private|app|master|encryption|signing)[_-]?key)(?:_(?:prod|dev|stag|test|live|old|new)[a-z]*|_?\d+)?$/i
const WORD = /^(?:[A-Z]?[a-z]{1,13}(?:[A-Z][a-z]{2,13}){0,4}|[A-Z]{1,13})?(?:\d{1,6}[a-z]{0,3})?$/
/** A call or a member, as in a script named `get-token`, or a contract's address. */
const CODE = /^[a-z_]+\.[a-z_]+\(|^(?:args|self|config|os|var)\.[a-z_.]+$|^0x[\da-f]{40}$|^:/i
/** A list, a map or a heredoc, to its first end. */
const GROUP = /\[[^\]]{0,5000}|\{[^}]{0,5000}|<<-?(\w+)\n[^]{0,5000}?\n\s*\1/y
const IN_GROUP = /"([^\s"]+)"(?!\s*[:=])|'([^\s']+)'(?!\s*:)|^[ \t]*([\w+/=.-]+)$/gm
const SETTING = /^[ \t]*(?:export +)?(\w+)=["']?([\w.-]+)["']?[ \t]*$/gm

/** Credential files whose values have no name beside them. */
const BARE: [file: RegExp, value: RegExp][] = [
  [/netrc$/, /\bpassword\s+(\S+)/g],
  [/\.pgpass$/, /^(?:[^:\n]*:){4}(.+)$/gm],
  [/.(?<!\.(?:ya?ml|toml))$/, /^\s*([\w+/.-]{8,}=*)\s*$/g],
]

/** Readers disagree about comments, quotes and escapes, so each reading counts. */
function readingsAt(text: string, at: number): string[] {
  VALUE.lastIndex = at
  const [whole = '', double, single, ticked] = VALUE.exec(text) ?? []
  const quoted = double ?? single ?? ticked
  if (quoted === undefined) {
    const bare = whole.replace(/(?:^|[ \t])#.*/, '').trim()
    return [
      bare,
      bare.split(/[#;&]/, 1).join(),
      bare.replace(/^["'“‘]|[”’]$|\\(?=.)/g, ''),
      /^\$\{\w+:?[-=](.*)\}$/.exec(bare)?.[1] ?? '',
    ]
  }
  const line = /^.*/.exec(quoted)?.[0] ?? ''
  // A quote that was never closed runs on into the next setting.
  if (/\n[A-Z_][A-Z\d_]*=[^=\n]/.test(quoted)) return [line.trim()]
  return [quoted, quoted.replace(/\\(["\\$`])/g, '$1')]
}

/** Whether this is the secret that the name tells of, and not a setting about one. */
function isHeldBy(name: string, value: string): boolean {
  const isWords = value.split(/[_./\\:-]/).every(part => WORD.test(part)) && !isRandom(value)
  return isSecretValue(value) && (!isWords || SURELY_SECRET.test(name))
}

/** The generated values in a group that stands under a secret name. */
function* inGroup(name: string, text: string, at: number): Generator<Named> {
  GROUP.lastIndex = at
  for (const [, double, single, line] of (GROUP.exec(text)?.[0] ?? '').matchAll(IN_GROUP)) {
    const value = double ?? single ?? (text[at] === '<' ? line : undefined) ?? ''
    if (isRandom(value) && isSecretValue(value)) yield { name, value }
  }
}

function decoded(password: string): string {
  return new URLSearchParams(`p=${password.replace(/[+&]/g, encodeURIComponent)}`).get('p') ?? ''
}

function* inUrls(name: string, text: string): Generator<Named> {
  for (const [, password = ''] of text.matchAll(URL_PASSWORD)) {
    if (!isSecretValue(password)) continue
    yield { name, value: password }
    yield { name, value: decoded(password) }
  }
  for (const [, value = ''] of text.matchAll(URL_TOKEN)) if (isRandom(value)) yield { name, value }
}

function* byShape(name: string | undefined, text: string): Generator<Named> {
  for (const { start, end, kind } of findSecrets(text)) {
    yield { name: name ?? kind, value: text.slice(start, end), isLine: kind === 'private-key' }
  }
}

/** The secrets in one variable. In an env file, a generated value needs no telling name. */
export function* secretsOf(name: string, value: string, isInEnvFile = false): Generator<Named> {
  if (/^(?:next_|expo_|nuxt_)?public_|publishable/i.test(name)) return
  yield* inUrls(name, value)
  const isCompound = /^[{[]\s*["{]|-----BEGIN|^\w+:\/\/|^\w[\w ]*=[^;]*;\s*\w[\w ]*=/.test(value)
  const lines = value.split(/\r?\n/).map(line => line.trim())
  if (isCompound) {
    yield* byShape(name, value)
    if (KEYED_URL.test(name) || isSecretName(name.replace(/_UR[IL]$/i, ''))) {
      for (const [part] of value.matchAll(URL_PART)) if (isRandom(part)) yield { name, value: part }
    }
    for (const inner of assigned(value, false)) yield { ...inner, name }
  } else if (isSecretName(name)) {
    const isLine = lines.length > 1
    if (PASSWORD.test(name) && /^\d{8,11}$/.test(value) && !isPlaceholder(value))
      yield { name, value }
    for (const line of lines) if (isHeldBy(name, line)) yield { name, value: line, isLine }
  } else if (isInEnvFile && /^[\w+/=-]{24,}$/.test(value) && !NOT_SECRET.test(name)) {
    // Hex digits alone are most often a hash.
    const isKey = /[g-z]/i.test(value) ? /[A-Z]/.test(value) : /key|token|secret/i.test(name)
    if (isKey && isRandom(value) && isSecretValue(value)) yield { name, value }
  }
  if (!isCompound) yield* byShape(name, value)
}

/** In code, only a quoted value is one. */
function* assigned(text: string, isEnv: boolean, isCode = false): Generator<Named> {
  let readUpTo = 0
  for (const { 0: lead, 1: name = '', index } of text.matchAll(NAME)) {
    const before = text.slice(Math.max(0, index - 40), index)
    const isVariable = isEnv && /(?:^|\n)[ \t#]*(?:export\s+|set\s+|\$env:)?$/.test(before)
    if (!isVariable && (index < readUpTo || !isSecretName(name))) continue
    const at = index + lead.length
    if (!isVariable) yield* inGroup(name, text, at)
    if (isCode && !/["']/.test(text.charAt(at))) continue
    const readings = readingsAt(text, at)
    // A long value is not read again for each name inside it.
    const { length } = readings[0] ?? ''
    if (length > 500 && !isVariable) readUpTo = index + length
    const isInComment = /#[^\n]*$/.test(before)
    for (const value of new Set(readings)) {
      if (isVariable && !(isInComment && value.includes(' '))) yield* secretsOf(name, value, true)
      else if (/-----BEGIN/.test(value)) yield* byShape(name, value)
      else if (CODE.test(value)) continue
      // Outside a variable, several words are a remark or the rest of a line.
      else if (!/[\s;]|^(?:[{[]|<<)/.test(value) && isHeldBy(name, value)) yield { name, value }
      else if (!isEnv && /pass/i.test(name) && /^[\w ]+$/.test(value) && isHeldBy(name, value))
        yield { name, value }
    }
  }
}

/** The secrets in an env file or a credential file, whatever its format. */
export function secretsIn(text: string, fileName: string, isEnv: boolean): Named[] {
  const lines = text.replace(/\r\n?/g, '\n')
  const name = fileName.replace(/^\./, '')
  const isCode = fileName.endsWith('.py')
  const bare = BARE.filter(([file]) => !isEnv && !isCode && file.test(fileName))
    .flatMap(([, shape]) => [...lines.matchAll(shape)])
    .flatMap(([, value = '']) => (isSecretValue(value) ? [{ name, value }] : []))
  // A password that is also the database's name is all over the source.
  const open = new Set(
    lines
      .matchAll(SETTING)
      .flatMap(([, own = '', value = '']) => (isSecretName(own) || isRandom(value) ? [] : [value])),
  )
  return [
    ...assigned(lines, isEnv, isCode),
    ...bare,
    ...inUrls(name, lines),
    ...byShape(undefined, lines),
  ].filter(({ value }) => !open.has(value))
}

/** Whether a value is more than words, which may as well name a Kubernetes secret or a colour. */
export function isDistinct(value: string): boolean {
  return isRandom(value) || (/[\d!@#%^&*]/.test(value) && !/[a-z]{3}\.[a-z]{3}/.test(value))
}

/** Every value in a template. */
export function examplesIn(text: string): string[] {
  const values = secretsIn(text, '', true).map(({ value }) => value)
  // A generated value is a real key that was put there by mistake.
  return values.filter(value => value.length < 12 || !isRandom(value))
}
