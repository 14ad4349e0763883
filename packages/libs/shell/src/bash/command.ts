import type { Assignment, Command, Function as FunctionNode } from 'unbash'

import { quoted } from '../programs/printf.js'
import { UNKNOWN } from '../words.js'
import { toNumber } from './arithmetic.js'
import { expandText, expandWords } from './expand.js'
import { launch } from './launch.js'
import { withRedirects } from './redirects.js'
import {
  DONE,
  type Result,
  type Shell,
  assign,
  define,
  returned,
  valuesOf,
  withSetting,
} from './shell.js'

type Hidden = NonNullable<Shell['hidden']>

const DECLARERS = ['export', 'declare', 'typeset', 'local', 'readonly']

/** The values that an assignment gives its variable. */
function assigned({ name, value, index, append }: Assignment, shell: Shell): readonly string[] {
  const old = valuesOf(shell, name)
  if (value.type === 'ArrayValue') {
    const isKeyed = value.elements.some(({ text }) => text.startsWith('['))
    const values = expandWords(value.elements, shell)
    return isKeyed ? [UNKNOWN] : append ? old.concat(values) : values
  }
  const text = expandText(value, shell)
  const at = index ? toNumber(expandText(index, shell)) - Number(shell.dialect === 'zsh') : 0
  if (shell.dialect === 'zsh' && !index && !append) return [text]
  if (at >= 0 && at <= old.length)
    return old.toSpliced(at, 1, append ? (old[at] ?? '') + text : text)
  return [UNKNOWN]
}

function isArray({ value, index }: Assignment): boolean {
  return value.type === 'ArrayValue' || index !== undefined
}

/** Notes what a variable holds before its first change, for `restore`. */
function hide(shell: Shell, hidden: Hidden | undefined, name: string): void {
  if (!hidden?.has(name)) hidden?.set(name, shell.variables.get(name))
}

function restore({ variables }: Shell, hidden: Hidden): void {
  for (const [name, variable] of hidden) {
    if (variable) variables.set(name, variable)
    else variables.delete(name)
  }
}

function runFunction({ body }: FunctionNode, args: readonly string[], shell: Shell): Result {
  const hidden: Hidden = new Map()
  hide(shell, hidden, '@')
  define(shell, '@', args)
  const result = withSetting(shell, 'hidden', hidden, () => shell.run(body, shell))
  restore(shell, hidden)
  return returned(result, shell)
}

function runAlias(name: string, args: readonly string[], shell: Shell): Result | undefined {
  const text = shell.aliases.get(name)
  if (text === undefined) return undefined
  const others = new Map(shell.aliases).set(name, undefined)
  return withSetting(shell, 'aliases', others, () =>
    shell.runText([text, ...args.map(quoted)].join(' ')),
  )
}

/** `export`, `local` and their kin, whose assignments are not split into words. */
function runDeclaration(declarer: string, node: Command, shell: Shell): Result {
  let flags = ''
  const declare = (name: string, values: readonly string[] | false, isList?: boolean): void => {
    if (!['export', 'readonly'].includes(declarer) && !flags.includes('g'))
      hide(shell, shell.hidden, name)
    if (values) assign(shell, name, values, { isArray: isList })
    if (declarer === 'export' || flags.includes('x'))
      define(shell, name, valuesOf(shell, name), !flags.includes('n'))
    else if (/[Anilu]/.test(flags)) assign(shell, name, [UNKNOWN])
  }
  for (const arg of node.args) {
    if (arg.type === 'Assignment') {
      const values = assigned(arg, shell)
      // Unlike a plain assignment, this one has its braces expanded.
      const hasBraces = arg.value.type === 'Word' && /^[^'"${]*\{/.test(arg.value.text)
      declare(arg.name, hasBraces ? [UNKNOWN] : values, isArray(arg))
    } else
      for (const word of expandWords([arg], shell)) {
        const [, name, value] = /^(\w+)(?:=([^]*))?$/.exec(word) ?? []
        if (word.startsWith('-')) flags += word
        else if (name && !flags.includes('f'))
          declare(name, value === undefined ? declarer === 'local' && [] : [value])
      }
  }
  return DONE
}

export function runCommand(node: Command, shell: Shell): Result {
  const { name, redirects } = node
  const typed = name?.text ?? ''
  if (DECLARERS.includes(typed))
    return withRedirects(redirects, shell, () => runDeclaration(typed, node, shell))

  shell.substituted = DONE
  const words = name ? expandWords([name], shell) : []
  for (const arg of node.args) {
    if (arg.type === 'Word') expandWords([arg], shell, words)
    else
      words.push(
        arg.value.type === 'Word' ? `${arg.name}=${expandText(arg.value, shell)}` : arg.text,
      )
  }
  const [path, ...args] = words
  return withRedirects(redirects, shell, () => {
    const hidden: Hidden = new Map()
    for (const prefix of node.prefix) {
      if (prefix.type !== 'Assignment') continue
      hide(shell, hidden, prefix.name)
      assign(shell, prefix.name, assigned(prefix, shell), { isArray: isArray(prefix) })
    }
    if (path === undefined) return { ...shell.substituted!, output: '' }
    for (const [key] of hidden) define(shell, key, valuesOf(shell, key), true)
    const defined = shell.functions.get(path)
    const result =
      runAlias(typed, args, shell) ??
      (defined ? runFunction(defined, args, shell) : launch(words, shell))
    restore(shell, hidden)
    return result
  })
}
