const SECRET_WORD =
  /(?:^|_)(?:key|pass|pw|auth|salt|pepper|pat|dsn|creds?|cookie|seed|mnemonic)s?(?:_|\d*$)|_pwd|pass(?:word|wd|phrase|code)|secret|token(?!iz|s)|credential|(?:api|app|access|private|master)key|(?:db|ssh|smtp|mail|admin|root)pass$/

/** `TOKEN_URL` is about a token, and `NEXT_PUBLIC_KEY` is meant to be seen. */
const ABOUT_A_SECRET =
  /_(?:ids?|ur[il]|path|file|dir|sock|name|user(?:name)?|e?mail|host|domain|port|endpoint|region|arn|type|mode|method|provider|store|helper|header|prefix|issuer|audience|scopes?|alg(?:orithm)?|version|length|limit|ttl|timeout|expir\w*|enabled|sha\d*|fingerprint)$|(?:^|_)(?:public|publishable|pub|site|cache|sort|partition|primary|idempotency|project|gpg|config)_key|^(?:next|expo|nuxt)_public_|^public_/

const BLANK =
  /^(?:\$[{(]|\$[A-Za-z_]+$|%\w+%$|\{\{.*\}\}$|<[^>]*>$|\[[^\]]*\]$|(?:op|vault|encrypted):)|\.\.\.|…|\*\*\*|x{5}|X{5}|0{12}|EXAMPLE|example|change[-_ ]?(?:me|this)|CHANGE[-_ ]?(?:ME|THIS)/

const FILLER_WORD =
  /(?:^|[^a-z])(?:your|placeholder|replace|insert|dummy|fake|sample|redacted|todo|here)(?![a-z])/i

/** What templates and local set-ups use, and what code is full of. */
const STOCK_WORDS =
  /^(?:my|super|dev(?:elopment)?|test(?:ing)?|local|default|secret|pass(?:word)?|p[a@]ssw0rd|key|token|api|access|refresh|client|session|jwt|admin|root|user|app|db|postgres(?:ql)?|mysql|redis|minio|guest|undefined|1(?:23(?:4(?:56?)?)?)?|[-_!]){1,8}$/i

const NOT_TEXT = /^(?:[\d.:]{1,11}[a-z]{0,3}|(?:~|\.{1,2}|[A-Z]:)[/\\].*|\w+:\/\/.*)$/

function classOf(character: string): number {
  if (character >= 'a' && character <= 'z') return 1
  if (character >= 'A' && character <= 'Z') return 2
  return character >= '0' && character <= '9' ? 3 : 0
}

/** Whether a generator made it: letters, capitals and digits take turns more often than in words. */
export function isRandom(value: string): boolean {
  const sample = value.slice(-64)
  let turns = 0
  for (let at = 1; at < sample.length; at++) {
    const last = classOf(sample.charAt(at - 1))
    const own = classOf(sample.charAt(at))
    // A capital and then a small letter is how a word starts.
    if (last && own && last !== own && !(last === 2 && own === 1)) turns++
  }
  return turns >= Math.max(3, sample.length * 0.2) && new Set(sample).size >= 7
}

/** A variable, a blank to fill in, or a value from a manual. */
export function isPlaceholder(value: string): boolean {
  if (value.length > 200) return false
  return (
    BLANK.test(value) ||
    STOCK_WORDS.test(value) ||
    (/abcdefgh|12345678/i.test(value) && /^[\w./+=-]+$/.test(value)) ||
    (FILLER_WORD.test(value) && !isRandom(value))
  )
}

/** Whether a variable or field of this name holds a secret, in any style of spelling. */
export function isSecretName(name: string): boolean {
  const words = name
    .replace(/([a-z])(?=[A-Z])/g, '$1_')
    .replace(/[.-]/g, '_')
    .toLowerCase()
  return SECRET_WORD.test(words) && !ABOUT_A_SECRET.test(words)
}

/** Whether a secret name's value can be masked wherever it appears, without hiding ordinary text. */
export function isSecretValue(value: string): boolean {
  if (value.length < 6 || isPlaceholder(value) || NOT_TEXT.test(value)) return false
  // Base64 may start with a slash too.
  if (/^\/[\w./@+~ -]*$/.test(value) && !/^[A-Za-z\d+/]{20,}=*$/.test(value)) return false
  if (/^\/[a-z]+\//.test(value) && !isRandom(value)) return false
  return value.length >= 12 || !/^(?:[A-Z]?[a-z_.-]+|[A-Z_]+)$/.test(value)
}
