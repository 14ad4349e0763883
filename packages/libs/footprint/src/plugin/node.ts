import { isBuiltin } from 'node:module'

import { UNKNOWN } from '@modyard/shell'

import { codeOf } from '../code/bindings.js'
import { askerOf } from '../code/contexts.js'
import { createEvaluator, type Evaluator } from '../code/evaluate.js'
import type { Source } from '../code/sources.js'
import { type Call, innerOf, isCall, memberOf } from '../code/syntax.js'
import {
  concatenated,
  joined,
  NOTHING,
  text,
  textsOf,
  type Value,
  wordListsOf,
} from '../code/value.js'
import { argvEvidence, shellEvidence } from './commands.js'
import { addressEvidence, type Evidence, found } from './evidence.js'
import type { PluginFiles } from './files.js'

type Sink = {
  /** The function, as its package and name. */
  name: RegExp
  /** Texts, or for `argv` lists of words joined by `BREAK`. */
  read: (call: Call, evaluator: Evaluator) => string[]
  gives: 'line' | 'argv' | 'address'
}

const BREAK = '\uE002'
const NETWORK_PACKAGE =
  /^(?:https?|http2|net|tls|dgram|dns|ws|undici|axios|got|ky|node-fetch|openai|grammy|discord\.js|@anthropic-ai\/|@slack\/|@octokit\/|@aws-sdk\/)(?:$|(?<=\/))/
const METHOD = /^(?:exec|spawn|fork|fetch|get|post|put|request|connect|createConnection)/

const firstText: Sink['read'] = (call, { valuesOf }) => textsOf(valuesOf(call.arguments[0]))

function programAndArguments(
  { arguments: [program, args] }: Call,
  { valuesOf }: Evaluator,
): string[] {
  const rest = valuesOf(args).map((value): Value =>
    value.kind === 'object' || value.kind === 'nothing' ? { kind: 'list', items: [] } : value,
  )
  const head = valuesOf(program).map((value): Value =>
    value.kind === 'list' ? value : { kind: 'list', items: [[value]] },
  )
  return wordListsOf(concatenated([head, rest])).map(words => words.join(BREAK))
}

function addressGiven(call: Call, { valuesOf, fieldOf }: Evaluator): string[] {
  return textsOf(
    valuesOf(call.arguments[0]).flatMap(value => {
      if (value.kind !== 'object') return [value]
      const host = ['hostname', 'host'].flatMap(key => fieldOf([value], key))
      return joined([[text('https://')], host.length > 0 ? host : NOTHING, [text(`/${UNKNOWN}`)]])
    }),
  )
}

const SINKS: Sink[] = [
  { name: /^child_process\.exec(?:Sync)?$/, read: firstText, gives: 'line' },
  {
    name: /^(?:child_process\.(?:spawn|execFile|fork)|Bun\.spawn)(?:Sync)?$/,
    read: programAndArguments,
    gives: 'argv',
  },
  {
    name: /^(?:fetch|https?\.(?:get|request)|(?:net|tls)\.(?:connect|createConnection)|axios(?:\.\w+)?|undici\.\w+|node-fetch)$/,
    read: addressGiven,
    gives: 'address',
  },
]

/** What a script for Node, Bun or Deno runs and reaches. A package that it imports is unknown code. */
export function nodeEvidence(sources: Source[], files: PluginFiles): Evidence[] {
  const code = codeOf(sources)
  const ask = askerOf(code)
  const evidence = code.calls.flatMap(call => {
    const callee = innerOf(call.callee) ?? call.callee
    if (
      callee.type !== 'Identifier' &&
      !isCall(callee) &&
      !METHOD.test(memberOf(callee)?.key ?? '')
    )
      return []
    const names = createEvaluator(code, new Map())
      .valuesOf(callee)
      .flatMap(value => (value.kind === 'external' ? value.name : []))
    const sink = SINKS.find(({ name }) => names.some(each => name.test(each)))
    if (!sink) return []
    const place = code.placeOf(call)
    return [...new Set(ask(evaluator => sink.read(call, evaluator)))].flatMap(given => {
      if (sink.gives === 'address') return addressEvidence(given, place)
      return sink.gives === 'line'
        ? shellEvidence(given, files, place)
        : argvEvidence(given.split(BREAK), files, place)
    })
  })
  const has = (kind: string): boolean => evidence.some(each => each.kind === kind)
  const unfollowed = sources.flatMap(({ file, externals, text: spelt }) => {
    const runs =
      externals.some(
        name => !isBuiltin(`node:${name}`) || (name === 'child_process' && !has('program')),
      ) || /\beval\(|\bnew Function\(|\bDeno\.Command\b|\bBun\.\$/.test(spelt)
    const reaches =
      externals.some(name => NETWORK_PACKAGE.test(name) && (!isBuiltin(name) || !has('host'))) ||
      spelt.includes('new WebSocket(')
    return [
      ...(runs ? [found('program', '?', file)] : []),
      ...(reaches ? [found('host', '?', file)] : []),
    ]
  })
  return [...evidence, ...unfollowed]
}
