import { type ParsedScript, parse } from 'unbash'

/** zsh's forms that Bash parses, but as something else. */
const MISREAD = />!|\$=[a-z_]|\brepeat \S+ \{/i

/** A heredoc's body, with the rest of its first line as a group; a quotation; an escape; a comment. */
const DATA =
  /(<<-?[ \t]*['"\\]?(\w+)['"]?)(.*)([^]*?(?:^\t*\2$|(?![^])))|'[^']*'?|"(?:\\[^]|[^"\\])*"?|\\[^]|(?<!\S)#.*/gm

const START = String.raw`(?<=^|[\n;&|({]|\b(?:do|then|else) )[ \t]*`

/** Each of zsh's own forms, as Bash spells it. They apply in this order. */
const FORMS: readonly (readonly [RegExp, string])[] = [
  [/>!/g, '>'],
  [/&[!|](?!\|)/g, '&'],
  [/(?<=\s)=\(/g, '<('],
  [/\$=([a-z_]\w*)/gi, '${=$1}'],
  [/(?<=[^\s;&])[ \t]+\}(?=[\s;&|)]|$)/g, '; }'],
  [/\}[ \t]+always[ \t]+\{/g, '}; {'],
  [new RegExp(String.raw`${START}(?:\(\)|function)[ \t]*\{`, 'g'), ' {'],
  [new RegExp(String.raw`${START}repeat (\d+);?(?=\s+(?:\{|do\s))`, 'g'), ' for _ in {1..$1};'],
  [/\bforeach (\w+) \(([^()]*)\);?([^]{0,2000}?[\n;]\s*)end\b/g, 'for $1 in $2; do $3done'],
  [/\bfor (\w+) \(([^()]*)\);?/g, 'for $1 in $2;'],
  [/\b(for \w+ in [^;\n]{0,2000};)(?!\s*(?:do|\{)\s)([^;\n]+)/g, '$1 do $2; done'],
]

function asBash(text: string): string {
  const held: string[] = []
  const hold = (data: string): string => `\uE000${held.push(data)}\uE000`
  const masked = text.replace(DATA, (whole, opening?: string, _?: string, rest = '', body = '') =>
    opening ? hold(opening) + rest + hold(body) : hold(whole),
  )
  return FORMS.reduce((code, [form, bash]) => code.replace(form, bash), masked).replace(
    /\uE000(\d+)\uE000/g,
    (whole, number: string) => held[Number(number) - 1] ?? whole,
  )
}

/** Nearly all zsh is Bash. A line that is not is respelt, and stays faulty if that does not mend it. */
export function parseZsh(text: string, script = parse(text)): ParsedScript {
  if (!script.errors?.length && !MISREAD.test(text)) return script
  const bash = asBash(text)
  const respelt = bash === text ? script : parse(bash)
  return respelt.errors?.length && script.errors?.length ? script : respelt
}
