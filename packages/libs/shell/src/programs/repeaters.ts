import { afterOptions, parseOptions } from '../options.js'
import { UNKNOWN, isKnown } from '../words.js'
import type { Launch } from './launch.js'
import { quoted, unescaped } from './printf.js'

const XARGS_VALUED =
  '-a --arg-file -d --delimiter -E -I -J -R -S --process-slot-var -L -n --max-args -P --max-procs -s --max-chars -i? -l? -e?'

function filled(words: readonly string[], marker: string, item: string): string[] {
  return words.map(word => word.split(marker).join(item))
}

function unquoted(item: string): string {
  return item.replace(/"([^"]*)"|'([^']*)'|\\(.)/g, '$1$2$3')
}

function wordsOf(text: string): string[] {
  return (text.match(/(?:"[^"]*"|'[^']*'|\\.|\S)+/g) ?? []).map(unquoted)
}

export function xargsLaunches(args: readonly string[], stdin = UNKNOWN): Launch[] | undefined {
  const { operands, has, value } = parseOptions(args, XARGS_VALUED, true)
  if (has('--help --version')) return undefined
  const words = operands.length > 0 ? operands : ['echo']
  const marker = value('-I -J -i --replace') ?? (has('-i --replace') && '{}')
  const isOpen = !isKnown(stdin) || has('-a --arg-file')
  const delimiter = has('-0 --null') ? '\0' : value('-d --delimiter')
  const lines = stdin.split(unescaped(delimiter ?? '\n')).filter(Boolean)
  const size = Number(value('-n --max-args')) || Infinity

  let batches: string[][] = []
  if (isOpen) batches = [[UNKNOWN]]
  else if (marker) batches = lines.map(line => [delimiter ? line : unquoted(line.trimStart())])
  else if (has('-L -l')) batches = lines.map(wordsOf)
  else
    for (const [at, item] of (delimiter ? lines : lines.flatMap(wordsOf)).entries()) {
      if (at % size === 0) batches.push([])
      batches.at(-1)!.push(item)
    }
  if (batches.length === 0 && !marker && !has('-r --no-run-if-empty')) batches = [[]]
  return batches.map(batch => ({
    words: marker ? filled(words, marker, batch[0]!) : words.concat(batch),
    isRepeated: isOpen,
    takesInput: true,
  }))
}

export function parallelLaunches(args: readonly string[], stdin = UNKNOWN): Launch[] | undefined {
  const { operands, has } = parseOptions(args, '-j --jobs -n -N -P --halt --timeout --delay', true)
  if (has('--help --version --dry-run')) return undefined
  const split = operands.indexOf(':::')
  const template = (split < 0 ? operands : operands.slice(0, split)).join(' ')
  const items = split < 0 ? stdin.split('\n').filter(Boolean) : operands.slice(split + 1)
  return items.map(item => {
    const placed = template.replace(/\{([./#\d]*)\}/g, (_, how) => (how ? UNKNOWN : quoted(item)))
    const text = placed === template ? `${template} ${quoted(item)}` : placed
    return {
      script: { text: template ? text : item },
      isRepeated: !isKnown(item),
      takesInput: true,
    }
  })
}

export function findLaunches(args: readonly string[]): Launch[] {
  const launches: Launch[] = []
  for (let at = 0; at < args.length; at++) {
    const action = args[at]!
    if (!['-exec', '-execdir', '-ok', '-okdir'].includes(action)) continue
    const start = at + 1
    while (at < args.length && args[at] !== ';' && !(args[at] === '+' && args[at - 1] === '{}'))
      at++
    const words = filled(args.slice(start, at), '{}', UNKNOWN)
    launches.push({ words, cwd: action.endsWith('dir') ? UNKNOWN : undefined, isRepeated: true })
  }
  return launches
}

/** git's own options that take a value, before its subcommand. */
export const GIT_VALUED = '-C -c --git-dir --work-tree --namespace --config-env --attr-source'

export function gitLaunches(args: readonly string[]): Launch[] | undefined {
  if (!args.some(arg => ['foreach', 'rebase', 'bisect'].includes(arg))) return undefined
  const {
    operands: [subcommand, ...rest],
    value,
  } = parseOptions(args, GIT_VALUED, true)
  const where = { cwd: value('-C'), isRepeated: true }
  const [verb, ...words] = afterOptions(rest)
  if (subcommand === 'rebase')
    return parseOptions(rest, '-x --exec')
      .values('-x --exec')
      .map(text => ({ ...where, script: { text } }))
  if (subcommand === 'bisect' && verb === 'run') return [{ ...where, words }]
  if (subcommand === 'submodule' && verb === 'foreach')
    return [{ ...where, script: { text: afterOptions(words).join(' ') }, cwd: UNKNOWN }]
  return undefined
}
