import type { Word } from 'unbash'

import type { Part } from '../bash/arithmetic.js'
import type { Piece } from '../bash/expand.js'
import { lookUp } from '../bash/parameters.js'
import { type Shell, doubt, inSubshell, spend, valuesOf } from '../bash/shell.js'
import { UNKNOWN, isKnown, rowOf } from '../words.js'

type Kind = Piece[0]

/** A subscript, then modifiers, which need no braces: `$a[1]`, `$file:h`. */
const SUFFIX = /^(?:\[[^\]]*\])?(?::[aAcehlPqQrstu])*/
const PLAIN = /^\$\{?([=#]?)(\w+|[@*])(?:\[([^\]]*)\])?((?::[aAcehlPqQrstu])*)\}?$/

const ALL = { type: 'Word', text: '@', value: '@' } as Word

const MODIFIERS: Readonly<Record<string, (value: string) => string>> = {
  h: value => value.replace(/(?:^|\/)[^/]*\/?$/, '') || (value.startsWith('/') ? '/' : '.'),
  t: value => value.split('/').findLast(Boolean) ?? '',
  r: value => value.replace(/\.[^./]*$/, ''),
  e: value => /\.([^./]*)$/.exec(value)?.[1] ?? '',
  l: value => value.toLowerCase(),
  u: value => value.toUpperCase(),
}

/** zsh counts from 1, and `[2,3]` is a range. */
function picked(items: readonly string[], subscript: string): readonly string[] {
  const [, first, last = first] = /^(-?\d+)(?:,(-?\d+))?$/.exec(subscript) ?? []
  if (!first || !items.every(isKnown)) return [UNKNOWN]
  const at = (index: number): number => (index < 0 ? items.length + index + 1 : index)
  return items.slice(Math.max(at(Number(first)) - 1, 0), Math.max(at(Number(last)), 0))
}

/** A value is neither split nor matched against files, and an empty one is no word unless quoted. */
function asPieces(values: readonly string[], kind: Kind, isApart: boolean): Piece[] {
  if (kind === 'quoted' && !isApart) return [[kind, values.join(' ')]]
  return values
    .flatMap((text): Piece[] => [
      ['break', ' '],
      ...(text || kind === 'quoted' ? [['quoted', text] as const] : []),
    ])
    .slice(1)
}

function plainPieces(form: RegExpExecArray, shell: Shell, kind: Kind): Piece[] {
  const [, flag, name = '', subscript, modifiers = ''] = form
  const isArray = /[@*]/.test(name) || Boolean(shell.variables.get(name)?.isArray)
  let values = isArray && /\w/.test(name) ? valuesOf(shell, name) : lookUp(shell, name)
  const isRange = isArray && (subscript === undefined || /[@*,]/.test(subscript))
  if (subscript !== undefined && !/^[@*]$/.test(subscript)) {
    const index = subscript.replace(/\$?([a-z_]\w*)/gi, (_, key: string) =>
      lookUp(shell, key).join(),
    )
    values = isArray ? picked(values, index) : [picked(Array.from(values.join()), index).join('')]
  }
  spend(shell, values.length >> 1)
  if (flag === '#') {
    const { length } = isRange ? values : values.join()
    return [['quoted', values.every(isKnown) ? String(length) : UNKNOWN]]
  }
  const isApart = (subscript ?? name) === '@'
  if (kind === 'quoted' && !isApart) values = [values.join(' ')]
  for (const letter of modifiers.replaceAll(':', ''))
    values = values.map(
      value => (isKnown(value) ? rowOf(MODIFIERS, letter)?.(value) : undefined) ?? UNKNOWN,
    )
  return flag === '=' ? [['bare', values.join(' ')]] : asPieces(values, kind, isApart)
}

/** The pieces of a word's parts as zsh expands them. `asBash` expands what the two have in common. */
export function zshPieces(
  parts: readonly Part[],
  shell: Shell,
  kind: Kind,
  asBash: (part: Part, kind?: Kind) => Piece[],
): Piece[] {
  const pieces: Piece[] = []
  let taken = 0
  for (const [at, part] of parts.entries()) {
    if (taken > 0) {
      // The suffix is plain text, so it is as long in the value as in the source.
      if (part.type === 'Literal' && taken < part.text.length)
        pieces.push(['quoted', part.value.slice(taken)])
      taken = Math.max(taken - part.text.length, 0)
      continue
    }
    if (part.type !== 'SimpleExpansion' && part.type !== 'ParameterExpansion') {
      pieces.push(...asBash(part))
      continue
    }
    const following = parts.slice(at + 1, at + 6).map(({ text }) => text.slice(0, 200))
    const pattern = part.text === '$#' ? /^(?:[a-z_]\w*)?/i : SUFFIX
    const suffix = part.type === 'SimpleExpansion' ? pattern.exec(following.join(''))![0] : ''
    const form = PLAIN.exec(part.text + suffix)
    if (form) {
      taken = suffix.length
      pieces.push(...plainPieces(form, shell, kind))
    } else if (part.type === 'ParameterExpansion' && !part.parameter) {
      // Flags, as in `${(f)"$(ls)"}`, are not followed, but what they enclose still runs.
      const inner = part.text.replace(/^\$\{(?:\([^)]*\))?|\}$/g, '')
      if (/\$\(|`/.test(inner)) inSubshell(shell, {}, subshell => subshell.runText(`_=${inner}`))
      if (/^\$\{\([^)]*e/.test(part.text)) doubt(shell, 'code', 'it runs the text of a variable')
      pieces.push(['quoted', UNKNOWN])
    } else {
      const isApart =
        kind !== 'quoted' &&
        part.type === 'ParameterExpansion' &&
        !part.index &&
        shell.variables.get(part.parameter)?.isArray
      const whole = asBash(isApart ? { ...part, index: ALL } : part, 'quoted')
      pieces.push(...(kind === 'quoted' ? whole : whole.filter(([, text]) => text)))
    }
  }
  return pieces
}
