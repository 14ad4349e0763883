import { patternOf } from './words.js'

const COMMAND = /^([A-Za-z][\w. -]*?) ((?:--?[A-Za-z]\S*(?: [^\s-]\S*)?(?: |$))+)$/
/** A quote before a space or an operator ends the string that the command is in: `exec("rm " + a)`. */
const OPENING = String.raw`(?<=[ =$]| -\w)(?=["'](?![\s+.,;)]|[^"'\n;|&]{0,80}["'][\s,;)]))`
const HEREDOC = String.raw`\$\(cat <<\S{1,20}\n`
/** A quoted argument that is long, or holds what would otherwise end the command. */
const QUOTED = String.raw`${OPENING}(?:"${HEREDOC}(?:(?!\)")[^]){0,999}\)"|"(?!${HEREDOC})(?:[^"\\]|\\[^]){0,999}"|'[^']{0,999}')(?!\w)`
const PLAIN = String.raw`(?:\\\n|(?!${QUOTED})[^\n;|&]){0,200}?`
/** The rest of a command, also where it is wrapped or given as a list of strings. */
const LATER = String.raw`${PLAIN}(?:${QUOTED}${PLAIN}){0,3}[\s="']`

/** `-rf` is two flags, and `-exec` is one. */
function commandPattern(_: string, command: string, rest: string): string {
  const words = rest
    .split(/[\s=]+/)
    .flatMap(word =>
      /^-[a-z]{1,3}$/i.test(word)
        ? Array.from(word.slice(1), letter => `-[A-Za-z]{0,8}${letter}`)
        : `${patternOf(word)}(?![\\w-])`,
    )
  return patternOf(command) + words.map(word => `(?=${LATER}${word})`).join('')
}

/** In one line, in a block as Go and JavaScript have them, or by `from` or `require`. */
function importPattern(_: string, module: string): string {
  const name = patternOf(module)
  return String.raw`import\b(?:.{0,200}?|\s*[({][^)}]{0,999}?)\b${name}|from ${name}(?:(?:\.\w+)* import|(?<=import .{1,80}))|(?:from|require)[ (]{1,9}['"](?:node:)?${name}`
}

/** `import { readFileSync } from 'node:fs'` is how JavaScript has `fs.readFileSync`. */
function memberPattern(whole: string, module: string, member: string): string {
  return String.raw`${patternOf(whole)}|${member}\b(?=[^{}]{0,200}\} ?(?:from|= require)[ (]['"](?:node:)?${module}['"/])`
}

/** Tells that code spells in more ways than one, each with the maker of its pattern. */
export const SHORTHANDS: readonly (readonly [
  RegExp,
  patternOf: (whole: string, ...groups: string[]) => string,
  meaning: string,
  flags?: string,
])[] = [
  // `git branch -D` is not `git branch -d`.
  [
    new RegExp(`(?=.* -[A-Z](?: |$))${COMMAND.source}`),
    commandPattern,
    'that command, with those flags in that letter case, in any order and place',
    '',
  ],
  [COMMAND, commandPattern, 'that command, with those flags in any order and place'],
  [
    /^([\w-]+)(?:\.js|J[Ss])$/,
    (_, name) =>
      String.raw`${name}\.?js|(?:from|import|require)[ (]{1,9}['"](?:[\w./@-]{0,80}[/@])?${name}['"/-]`,
    'that name, or an import of it without "js"',
  ],
  [/^import\s([\w.]+)$/, importPattern, 'an import of it'],
  [/^(\w+)\.(\w+)\(?$/, memberPattern, 'that name, as code may write it'],
  [
    /^(\w{2,}(?:x|[cs]h|ss)(?=es)|[A-Z]{2,})e?s$/,
    (_, stem) => `${stem}e?s?`,
    'the whole word, singular or plural',
  ],
]
