import { type CommandExpansionPart, type Word, parse } from 'unbash'

import { escapeGlob } from '../globs.js'
import { withinSize } from '../limits.js'
import { UNKNOWN, isKnown } from '../words.js'
import { zshPieces } from '../zsh/parameters.js'
import { parseZsh } from '../zsh/syntax.js'
import { type Part, followArithmetic } from './arithmetic.js'
import { alternativesOf } from './braces.js'
import { expandParameter, lookUp } from './parameters.js'
import { type Shell, doubt, runApart, spend, valuesOf } from './shell.js'

/** A stretch of an expanded word. `bare` text is still to be split and matched against files. */
export type Piece = readonly [kind: 'quoted' | 'bare' | 'glob' | 'break', text: string]

/** Runs a substitution, and gives its output, or the path that `<(…)` and `>(…)` stand for. */
export function substitute(
  { text, script }: Pick<CommandExpansionPart, 'text' | 'script'>,
  shell: Shell,
): string {
  // The parser reads a substitution's text again at each level.
  spend(shell, text.length >> 6)
  if (!script) return UNKNOWN
  const stdin = text.startsWith('>') ? { text: UNKNOWN } : shell.stdin
  const inner = shell.dialect === 'zsh' ? parseZsh(text.replace(/^.?[(`]|.$/g, ''), script) : script
  const result = runApart(inner, shell, { isCaptured: true, errexit: false, stdin })
  if (!/^[<>]/.test(text)) {
    shell.substituted = result
    return /^\$\(\s*</.test(text) ? UNKNOWN : result.output.replace(/(?<!\n)\n+$/, '')
  }
  const path = `/dev/fd/${63 + shell.reading.forks++}`
  shell.reading.files.set(path, result.output)
  return path
}

/** `kind` is that of what the part expands to. */
function piecesOfPart(part: Part, shell: Shell, kind: Piece[0]): Piece[] {
  const listed = (values: readonly string[], selector: string): Piece[] => {
    spend(shell, values.length >> 1)
    if (selector !== '@') return [[kind, values.join(separatorsOf(shell)[0] ?? '')]]
    return values
      .flatMap((text): Piece[] => [
        ['break', ' '],
        [kind, text],
      ])
      .slice(1)
  }
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return [['quoted', part.value]]
    case 'DoubleQuoted':
    case 'LocaleString':
      return piecesIn(part.parts, shell)
    case 'Glob':
      // `[$(date)]` looks like a pattern too.
      return [
        ['glob', /[$`]/.test(part.text) ? `[${expandParts(part.parts!, shell)}]` : part.value],
      ]
    case 'SimpleExpansion': {
      const name = part.text.slice(1)
      return listed(lookUp(shell, name), name)
    }
    case 'ParameterExpansion':
      return listed(
        expandParameter(part, shell, expandText, expandPattern),
        part.index?.text ?? part.parameter,
      )
    case 'CommandExpansion':
    case 'ArithmeticCommandExpansion':
    case 'ProcessSubstitution':
      return [[kind, substitute(part, shell)]]
    case 'ArithmeticExpansion':
      followArithmetic(part.expression, shell, expandParts)
      return [[kind, UNKNOWN]]
    case 'BraceExpansion':
      return part.parts ? piecesIn(part.parts, shell) : [['quoted', part.text]]
    case 'ExtendedGlob':
      piecesIn(part.parts ?? [], shell)
      // A glob qualifier such as `*(e:code:)` or `*(+name)` runs code for each file.
      if (shell.dialect === 'zsh' && /\(.*[e+]/s.test(part.text))
        doubt(shell, 'code', 'a pattern in it may run code')
      return [[kind, UNKNOWN]]
  }
}

function piecesIn(parts: readonly Part[], shell: Shell, kind: Piece[0] = 'quoted'): Piece[] {
  const piecesOfOne = (part: Part, as = kind): Piece[] => piecesOfPart(part, shell, as)
  return shell.dialect === 'zsh'
    ? zshPieces(parts, shell, kind, piecesOfOne)
    : parts.flatMap(part => piecesOfOne(part))
}

const TILDES: Readonly<Record<string, string>> = { '~': 'HOME', '~+': 'PWD', '~-': 'OLDPWD' }

function piecesOf(word: Word, shell: Shell): Piece[] {
  const pieces: Piece[] = word.parts
    ? piecesIn(word.parts, shell, 'bare')
    : [['quoted', word.value]]
  const tilde = /^~[\w+-]*(?=\/|$)/.exec(word.text)?.[0]
  if (tilde && pieces[0]) {
    const name = TILDES[tilde]
    const [folder = ''] = name ? valuesOf(shell, name) : [UNKNOWN]
    pieces[0] = ['quoted', folder + pieces[0][1].slice(tilde.length)]
  }
  return pieces
}

export function separatorsOf(shell: Shell): string {
  const [separators = UNKNOWN] = valuesOf(shell, 'IFS')
  return isKnown(separators) ? separators : ' \t\n'
}

/** Matches one break between fields. */
export function breakPattern(separators: string): RegExp {
  const blanks = `[${separators.replace(/[^ \t\n]/g, '')}]`
  const others = `[${separators.replace(/[ \t\n]/g, '').replace(/[\\\]^-]/g, '\\$&')}]`
  return new RegExp(`(${blanks}+(?:${others}${blanks}*)?|${others}${blanks}*)`)
}

function joined(pieces: readonly Piece[]): string {
  return pieces.reduce((all, [, text]) => withinSize(all + text), '')
}

function patternOf(pieces: readonly Piece[]): string {
  return pieces.map(([kind, text]) => (kind === 'quoted' ? escapeGlob(text) : text)).join('')
}

function addFields(fields: string[], pieces: readonly Piece[], shell: Shell): void {
  let field: Piece[] = []
  const close = (isForced?: boolean): void => {
    if (field.length === 0 && !isForced) return
    spend(shell)
    const word = joined(field)
    if (field.some(([kind, text]) => kind !== 'quoted' && /[*?]|\[.\S{0,200}\]/.test(text)))
      shell.reading.globs.set(word, patternOf(field))
    fields.push(word)
    field = []
  }
  for (const [kind, whole] of pieces) {
    if (kind === 'break') close()
    else if (kind !== 'bare') field.push([kind, whole])
    else
      for (const [at, text] of whole.split(breakPattern(separatorsOf(shell))).entries()) {
        if (at % 2) close(/\S/.test(text))
        else if (text) field.push([kind, text])
      }
  }
  close()
}

/** The words that the first braces in a word stand for. */
function unbraced({ parts = [], text, pos }: Word, shell: Shell): Word[] | undefined {
  for (const part of parts) {
    const alternatives = part.type === 'BraceExpansion' && alternativesOf(part.text)
    if (!alternatives) continue
    spend(shell, alternatives.length * (1 + (text.length >> 6)))
    const words = alternatives.map(
      it => text.slice(0, part.pos - pos) + it + text.slice(part.end - pos),
    )
    const { command } = parse(`: ${words.join(' ')}`).commands[0]!
    if (command.type === 'Command') return command.args.filter(arg => arg.type === 'Word')
  }
  return undefined
}

/** Expands words into arguments, which it adds to `fields`. */
export function expandWords(words: readonly Word[], shell: Shell, fields: string[] = []): string[] {
  for (const word of words) {
    const { text } = word
    if (/^[\w./:=@+,-]+$/.test(text)) {
      spend(shell)
      fields.push(text)
      continue
    }
    const glob = shell.variables.get(/^"?\$\{?(\w+)\}?"?$/.exec(text)?.[1] ?? '')?.glob
    const alternatives = unbraced(word, shell)
    if (glob) fields.push(glob)
    else if (alternatives) expandWords(alternatives, shell, fields)
    else addFields(fields, piecesOf(word, shell), shell)
  }
  return fields
}

/** Expands a word that is not split, such as the value of an assignment. */
export function expandText(word: Word, shell: Shell): string {
  return joined(piecesOf(word, shell))
}

export function expandParts(parts: readonly Part[], shell: Shell): string {
  return joined(piecesIn(parts, shell))
}

export function expandPattern(word: Word, shell: Shell): string {
  return patternOf(piecesOf(word, shell))
}
