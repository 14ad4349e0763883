import { isKnown } from '@modyard/shell'

import { ANYTHING, concatenated, itemsOf, joined, text, textsOf, type Value } from './value.js'

type Invoke = (callee: Value[], args: Value[][]) => Value[]

const first = ([given = ANYTHING]: Value[][]): Value[] => given

/** What functions of the language and of Node give, by their name. */
export const FUNCTIONS = new Map<string, (args: Value[][]) => Value[]>([
  ['String', first],
  ['Object.freeze', first],
  ['Promise.resolve', first],
  ['util.promisify', first],
  ['path.join', args => joined(args, '/')],
  ['path.resolve', args => joined(args, '/')],
  [
    'require',
    args =>
      textsOf(first(args)).map(name => ({ kind: 'external', name: name.replace(/^node:/, '') })),
  ],
  [
    'URL',
    ([path = ANYTHING, base]) =>
      textsOf(path).flatMap(each =>
        base && !each.includes('://')
          ? joined([base, [text(each.replace(/^\//, ''))]], '/')
          : text(each),
      ),
  ],
])

/** What a method of a string or a list gives. */
export function builtinMethod(
  target: Value,
  name: string,
  args: Value[][],
  invoke: Invoke,
): Value[] {
  const given = textsOf(args[0] ?? [])
  if (target.kind === 'text') {
    if (name === 'toString') return [target]
    if (name === 'trim') return [text(target.text.trim())]
    if (name === 'concat') return joined([[target], ...args])
    if (name === 'split' && given.every(isKnown))
      return given.map(at => ({
        kind: 'list',
        items: target.text.split(at).map(word => [text(word)]),
      }))
    if (name.startsWith('replace')) return [target, ...ANYTHING]
  }
  if (target.kind === 'list') {
    if (name === 'join') return (args[0] ? given : [',']).flatMap(at => joined(target.items, at))
    if (name === 'find' || name === 'at') return itemsOf([target])
    if (name === 'filter') return [target]
    if (name === 'map')
      return [{ kind: 'list', items: target.items.map(item => invoke(first(args), [item])) }]
    if (name === 'concat') {
      const runs = args.map(arg =>
        arg.map((each): Value => (each.kind === 'list' ? each : { kind: 'list', items: [[each]] })),
      )
      return concatenated([[target], ...runs])
    }
  }
  return ANYTHING
}
