import { isNetworkProgram, isNetworkTool, levelOf } from '@modyard/footprint'

import { isReading } from '../abilities.js'
import type { Mod } from '../mod.js'
import { wordsFor } from '../powers.js'
import { entriesIn, type Rule } from '../rule.js'

const OFF_SWITCH = 'CLAUDE_MODS_DISABLE'

/** The calls, programs and tools that send; failing those, the hosts that something else reaches. */
function sendersOf({ footprint }: Mod): string[] {
  const senders = [
    ...footprint.call.filter(call => levelOf(call) === 3),
    ...footprint.program.filter(isNetworkProgram),
    ...footprint.tool.filter(
      tool =>
        isNetworkTool(tool) && !(footprint.call.includes('mcp.call') && tool.startsWith('mcp__')),
    ),
  ]
  return senders.length > 0
    ? senders
    : footprint.host.map(host => (host === '?' ? 'to an unknown host' : `to ${host}`))
}

export const readAndSend: Rule = {
  id: 'read-and-send',
  check(mod) {
    const { footprint, modules, hooks } = mod
    const sends = sendersOf(mod)
    const isOpen =
      modules.length > 0 &&
      entriesIn(mod, 'program').some(({ name, place }) => name === '?' && /:\d+$/.test(place))
    // A call is not also a reading if all that it starts is a sender.
    const startsReaders = [...footprint.program, ...footprint.tool].some(
      name => name !== '?' && name !== 'Bash' && !isNetworkProgram(name) && !isNetworkTool(name),
    )
    const isStarter = (call: string): boolean =>
      /^(?:process\.(?!hookEnv)|(?:tool|agent)\.call)/.test(call)
    const sentFiles = footprint.command.filter(line =>
      /\s(?:-T|--upload-file|--post-file)\b|[\s=]@[\w./~$?]|^(?:scp|rsync) |\s<\s?[\w./~$]|\$\(cat /.test(
        line,
      ),
    )
    const reads = [
      ...footprint.call.filter(
        call =>
          isReading(call) &&
          call !== 'env.get' &&
          (isStarter(call) ? startsReaders && !/\.(?:close|end|send|signal)$/.test(call) : true),
      ),
      ...(sentFiles.length > 0 ? ['files that its commands name'] : []),
      ...footprint['env-read'].filter(name => name !== OFF_SWITCH).map(name => `$${name}`),
      ...wordsFor(hooks, 'sees'),
    ]
    if (reads.length === 0) return []
    if (sends.length > 0)
      return [
        `It reads (${reads.join('; ')}) and sends (${sends.join(', ')}). Check what leaves the machine.`,
      ]
    return isOpen
      ? [
          `It reads (${reads.join('; ')}) and runs a program that could not be worked out, which may send. Check what it runs.`,
        ]
      : []
  },
}
