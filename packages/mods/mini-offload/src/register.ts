import { failure, type Host, messageOf, type Mod } from '@modyard/kit'
import { sshArgv } from '@modyard/ssh'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { type Mode, NO_HOST, statusText } from './messages.js'
import { answerCall, configOf, type Setup } from './offload.js'

function hostProblems(host: string): string[] {
  try {
    if (host) sshArgv(host)
    return []
  } catch (error) {
    return [`The option host: ${messageOf(error)}`]
  }
}

function pathProblems(remotePath: string): string[] {
  const isWrong = remotePath
    .split(':')
    .some(folder => /^\s*[^\s/~$]|[,;]|\s[/~$]/.test(folder.trim()))
  const example = '/opt/homebrew/bin:~/.cargo/bin'
  return isWrong
    ? [`The option remotePath takes full paths with colons between, such as ${example}.`]
    : []
}

export async function start($: Host, on: On, mod: Mod<typeof manifest>): Promise<void> {
  const mode = mod.stored<Mode>('mode', { version: 1, initial: 'always' })
  const host = mod.options.host.trim()
  if (host) offloadCalls(on, { mod, host, remotePath: mod.options.remotePath, mode: mode.read })

  const optionProblems = [...hostProblems(host), ...pathProblems(mod.options.remotePath)]
  const problems = async (): Promise<string[]> => [
    ...optionProblems,
    ...(await configOf($, mod)).faults,
  ]
  mod.status = async isOn =>
    [statusText(host, isOn ? await mode.read() : 'off'), ...(await problems())].join('\n')
  async function choose(chosen: Mode): Promise<string> {
    await mode.update(() => chosen)
    if (!mod.isOn()) await mod.setOn(true)
    return mod.status(true)
  }
  mod.commands.mini = {
    always: { does: 'run tests and builds on the host', run: () => choose('always') },
    ask: { does: 'ask each time', run: () => choose('ask') },
  }
  mod.peers.answer('modyard.doctor', async () => ({
    mod: mod.name,
    problems: host ? await problems() : [NO_HOST],
  }))

  // Earlier releases stored "off" as a mode. It is the switch, until that is turned on.
  mod.onSwitch(isOn => isOn && mode.update(held => (held === 'off' ? 'always' : held)))
  if (mod.isOn() && (await mode.read()) === 'off') await mod.setOn(false)
  if (mod.isOn()) optionProblems.forEach(mod.warn)
}

/** `tool.run` comes after the permission check, so the rules and auto mode judge the command as typed. */
function offloadCalls(on: On, setup: Setup): void {
  on(
    'tool.run',
    { tool: ['Bash', 'Monitor', 'PowerShell' as 'Bash'] },
    ($, e, next) =>
      setup.mod.isOn()
        ? answerCall($, setup, e, { run: () => next(e), signal: next.signal })
        : next(e),
    // After a fault the command may have run there, so it must not run here as well.
  ).catch((_, e, next) => (next.called ? next(e) : failure('mini-offload', next.error)))
}
