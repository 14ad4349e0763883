import { patternOf } from './words.js'

const COMMAND = /^([a-z][\w. -]*?) ((?:--?[a-z]\S*(?: [^\s-]\S*)?(?: |$))+)$/i
/** The rest of a command, also where it is wrapped or given as a list of strings. */
const LATER = String.raw`(?:\\\n|[^\n;|&]){0,200}?[\s="']`

/** `-rf` is two flags, and `-exec` is one. */
function commandPattern(_: string, command: string, rest: string): string {
  const words = rest
    .split(/[\s=]+/)
    .flatMap(word =>
      /^-[a-z]{1,3}$/i.test(word)
        ? Array.from(word.slice(1), letter => `-[a-z]{0,8}${letter}`)
        : `${patternOf(word)}(?!\\w)`,
    )
  return patternOf(command) + words.map(word => `(?=${LATER}${word})`).join('')
}

/** Tells that code spells in more ways than one, each with the maker of its pattern. */
export const SHORTHANDS: readonly (readonly [
  RegExp,
  patternOf: (whole: string, ...groups: string[]) => string,
  meaning: string,
])[] = [
  [COMMAND, commandPattern, 'that command, with those flags in any order and place'],
  [
    /^([\w-]+)(?:\.js|J[Ss])$/,
    (_, name) =>
      String.raw`${name}\.?js|(?:from|import|require)[ (]{1,9}['"](?:[\w./@-]{0,80}[/@])?${name}['"/-]`,
    'that name, or an import of it without "js"',
  ],
  [
    /^(\w{2,}(?:x|[cs]h|ss)(?=es)|[A-Z]{2,})e?s$/,
    (_, stem) => `${stem}e?s?`,
    'the whole word, singular or plural',
  ],
]
