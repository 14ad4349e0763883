const NAME =
  /pass(?:word|wd|phrase|code)|(?<=[_;])(?:pass|pwd)|secret(?:[_-]?key(?:[_-]base)?)?|token|(?:api|access|private|account|signing|encryption|master)[_ -]?key|密码|パスワード|пароль/
const SIGN =
  /["'*]{0,2}(?: for [\w .@-]{1,40}?(?=:| is ))?(?:[ \t]{0,20}(?::=|=>|[:=：])\*{0,2}[ \t]{0,20}| (?:is:? )?)/
const VALUE = /"(?:[^"\\\n]|\\.){1,500}"|'[^'\n]{1,500}'|`[^`\n]{1,500}`|[^\s"'`]+/

/** A secret's name and the sign after it. The value is read apart, since it may hold the next name. */
const ASSIGNMENT = new RegExp(`(${NAME.source})(${SIGN.source})`, 'giu')
const VALUE_HERE = new RegExp(VALUE.source, 'y')

/** A variable, a call or a blank to fill in. */
const STAND_IN =
  /^(?:\$[{(]|\$[A-Z_]+$|%\w+%$|\{\{|<[^>]*>?$|\[REDACTED|[*x.=]+$|(?:process\.env|os\.environ)\b|[\w.]+\((?:\)|$)|(?:true|false|null|none|undefined)$)/i

/** Code, where it has no quotes: a keyword, a type, an element, a call, or a member named as a secret. */
const CODE =
  /^(?:await|new|str|string|bytes)[):]*$|^[a-z_.]+(?:\[\w*\]?|\([a-z_.]*|\.[a-z_]*(?:password|token|secret|key))$/i

const DETERMINER = /\b(?:the|an?|my|y?our|his|her|their|its) (?:[a-z]+ )?$/i

/** After a colon or in a sentence, a plain word is more likely prose than a password. */
function looksMadeUp(value: string, isPassword: boolean): boolean {
  if (/^(?:https?:\/\/|~?\/[\w.-]+\/)/.test(value)) return false
  const hasDigit = /\d/.test(value)
  if (isPassword) return value.length >= 6 && (hasDigit || /[!#$%&*@^_]./.test(value))
  return /^[a-z]{20,}$/.test(value) || (value.length >= 8 && hasDigit && /[a-z]/i.test(value))
}

type Assignment = {
  /** The text just before the name. */
  before: string
  name: string
  sign: string
  value: string
  isQuoted: boolean
  /** Nothing follows the value on its line. */
  isLast: boolean
}

function isSecret({ before, name, sign, value, isQuoted, isLast }: Assignment): boolean {
  if (value === '' || STAND_IN.test(value.slice(0, 100))) return false
  // `PASSWORD=correct.horse` is a setting; code puts a space after the sign.
  if (!isQuoted && (value === name || (sign.endsWith(' ') && CODE.test(value.slice(0, 100))))) {
    return false
  }
  const isPassword = !/key|token|secret/i.test(name)
  if (looksMadeUp(value, isPassword)) return true
  const isWord = /^[A-Z]?[a-z ]+$/.test(name) && !/[\w.-]$/.test(before)
  if (isWord && !isPassword && DETERMINER.test(before)) return false
  if (!/[:：=]/.test(sign)) return false
  if (isQuoted || (isPassword && isLast)) return true
  // People write `secret = consistency` in a sentence, and `client_secret = abc` in a file.
  return sign.includes('=') && !(isWord && sign.includes(' '))
}

/** Replaces the value in `API_KEY=…`, `"password": "…"`, `--token …` and "the password is …". */
export function maskAssignments(text: string, mask: string): string {
  let masked = ''
  let done = 0
  let seen = 0
  for (const { 0: lead, 1: name = '', 2: sign = '', index } of text.matchAll(ASSIGNMENT)) {
    const start = index + lead.length
    if (start < seen) continue
    VALUE_HERE.lastIndex = start
    const written = VALUE_HERE.exec(text)?.[0] ?? ''
    const isQuoted = /^["'`]/.test(written)
    const from = isQuoted ? start + 1 : start
    const value = isQuoted ? written.slice(1, -1) : written.replace(/&\w{1,40}=.*|[,;.)]$/, '')
    const end = from + value.length
    const isLast = /^(?:\r?\n|$)/.test(text.slice(end, end + 2))
    const before = text.slice(Math.max(0, index - 30), index)
    if (!isSecret({ before, name, sign, value, isQuoted, isLast })) {
      // A long word is not read again for each name inside it.
      if (value.length > 500) seen = end
      continue
    }
    masked += text.slice(done, from) + mask
    done = seen = end
  }
  return masked + text.slice(done)
}
