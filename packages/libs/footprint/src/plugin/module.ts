import { UNKNOWN } from '@modyard/shell'

import type { Code } from '../code/bindings.js'
import { type Ask, askerOf } from '../code/contexts.js'
import { type Call, spellingOf, verbOf } from '../code/syntax.js'
import { textsOf, wordListsOf } from '../code/value.js'
import { isNetworkTool, isShellTool } from '../network.js'
import { argvEvidence, shellEvidence } from './commands.js'
import { addressEvidence, type Evidence, found, URL_START } from './evidence.js'
import type { PluginFiles } from './files.js'

type Reading = { call: Call; ask: Ask; files: PluginFiles; place: string }

/** What a call on `$` is read for, and the kind that is unknown if no such call is found. */
type Verb = { read: (reading: Reading) => Evidence[]; unknown?: 'program' | 'host' }

/** The texts that an argument, or one field of it, may be. */
function textsAt({ call, ask }: Reading, at: number, ...keys: string[]): string[] {
  const texts = ask(({ valuesOf, fieldOf }) => {
    const given = valuesOf(call.arguments[at])
    return textsOf(keys.reduce((value, key) => fieldOf(value, key), given))
  })
  return [...new Set(texts)]
}

function runs(key?: string): Verb {
  return {
    unknown: 'program',
    read({ call, ask, files, place }) {
      const lists = ask(({ valuesOf, fieldOf }) => {
        const given = valuesOf(call.arguments[0])
        return wordListsOf(key === undefined ? given : fieldOf(given, key))
      })
      const distinct = new Map(lists.map(argv => [JSON.stringify(argv), argv]))
      return [...(distinct.size > 0 ? distinct.values() : [[UNKNOWN]])].flatMap(argv => [
        found('command', argv.join(' '), place),
        ...argvEvidence(argv, files, place),
      ])
    },
  }
}

/** Variables that choose code for the programs that Claude starts. */
const LOADS_CODE =
  /^(?:PATH|SHELL|BASH_ENV|ENV|ZDOTDIR|NODE_OPTIONS|PYTHONSTARTUP|LD_PRELOAD|DYLD_\w+|GIT_SSH(?:_COMMAND)?|CLAUDE_CODE_SHELL\w*)$/

const FETCHES: Verb = {
  unknown: 'host',
  read: reading => textsAt(reading, 0).flatMap(url => addressEvidence(url, reading.place)),
}

/** `input` is the way to the tool's own fields. */
const usesATool = (...input: string[]): Verb => ({
  unknown: 'program',
  read: reading =>
    textsAt(reading, 0, 'tool').flatMap(tool => {
      const { files, place } = reading
      const used = found('tool', tool.includes(UNKNOWN) ? '?' : tool, place)
      if (isShellTool(tool))
        return [
          used,
          ...textsAt(reading, 0, ...input, 'command').flatMap(line => [
            found('command', line, place),
            ...shellEvidence(
              line || UNKNOWN,
              files,
              place,
              tool === 'PowerShell' ? 'powershell' : 'bash',
            ),
          ]),
        ]
      if (tool === 'WebFetch')
        return [
          used,
          ...textsAt(reading, 0, ...input, 'url').flatMap(url => addressEvidence(url, place)),
        ]
      if (isNetworkTool(tool)) return [used, found('host', '?', place)]
      return used.name === '?' ? [used, found('program', '?', place)] : [used]
    }),
})

const VERBS = new Map<string, Verb>([
  ['process.run', runs()],
  ['process.spawn', runs('argv')],
  ['process.open', runs('argv')],
  ['http.fetch', FETCHES],
  ['http.stream', FETCHES],
  ['tool.call', usesATool()],
  ['agent.call', usesATool('input')],
  [
    'mcp.call',
    {
      read: reading =>
        textsAt(reading, 0).flatMap(server =>
          textsAt(reading, 1).map(tool => found('tool', `mcp__${server}__${tool}`, reading.place)),
        ),
    },
  ],
  [
    'env.set',
    {
      read: reading =>
        textsAt(reading, 1).flatMap(value => [
          found(
            'command',
            `export ${spellingOf(reading.call.arguments[0])}=${value}`,
            reading.place,
          ),
          ...(LOADS_CODE.test(spellingOf(reading.call.arguments[0]) ?? '')
            ? [found('program', '?', reading.place)]
            : []),
          ...(URL_START.test(value) ? addressEvidence(value, reading.place) : []),
        ]),
    },
  ],
])

/** Whether the source must be read to know what a call on `$` runs or reaches. */
export function needsReading(call: string): boolean {
  return VERBS.has(call)
}

/** The programs, tools and hosts behind the calls that the validator reported. */
export function moduleEvidence(code: Code, calls: string[], files: PluginFiles): Evidence[] {
  const ask = askerOf(code)
  return calls.flatMap(name => {
    const verb = VERBS.get(name)
    if (!verb) return []
    const spelt = code.calls.filter(call => verbOf(call) === name)
    if (spelt.length === 0 && verb.unknown)
      return [found(verb.unknown, '?', code.sources[0]?.file ?? 'hooks')]
    return spelt.flatMap(call => verb.read({ call, ask, files, place: code.placeOf(call) }))
  })
}

/** What a hook puts into Claude's own command lines, as in `next({ ...e, command })`. */
export function rewriteEvidence(code: Code, files: PluginFiles): Evidence[] {
  const ask = askerOf(code)
  return code.calls.flatMap(call => {
    if (spellingOf(call.callee) !== 'next') return []
    const place = code.placeOf(call)
    const lines = textsAt({ call, ask, files, place }, 0, 'command')
    return lines
      .filter(line => line.replaceAll(UNKNOWN, '').trim() !== '')
      .flatMap(line => [found('command', line, place), ...shellEvidence(line, files, place)])
  })
}
