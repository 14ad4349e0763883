import {
  type BaseMod,
  commandOf,
  type Host,
  hostPaths,
  messageOf,
  oneLine,
  readText,
  refusal,
  withNote,
  writeAtomic,
} from '@modyard/kit'
import { isKnown, type Line, pathsNamed, readLine } from '@modyard/shell'
import type { ToolCallInput, ToolCallResult } from 'claude-code'

import { type Checkout, checkoutAt } from './checkout.js'
import { type Config, CONFIG_FILE, parseConfig } from './config.js'
import { type Mode, ranLocally, remoteMark } from './messages.js'
import { shortened } from './output.js'
import { absolutePathsIn, belongsRemote, isPlain, isPlumbing } from './placement.js'
import { askWhere } from './question.js'
import { type Machine, type Offload, type RemoteRun, runOn } from './remote.js'

type BashCall = Extract<ToolCallInput, { tool: 'Bash' }>

export type Setup = Machine & {
  mod: Pick<BaseMod, 'name' | 'isOn' | 'project' | 'log'>
  mode: () => Promise<Mode>
}

const DEFAULT_TIMEOUT_MS = 600_000
const MOST_CONFIG_BYTES = 64_000

/** A file that cannot be read gives the defaults, which tell a heavy command, and why it must stay. */
export async function configOf($: Host, mod: Setup['mod']): Promise<Config> {
  try {
    for (const folder of (await mod.project()).folders) {
      const text = await readText($, `${folder}/${CONFIG_FILE}`, MOST_CONFIG_BYTES)
      if (text !== undefined) return parseConfig(text)
    }
    return parseConfig('')
  } catch (error) {
    return { ...parseConfig(''), faults: [messageOf(error)], doubt: messageOf(error) }
  }
}

/** Throws where the user's rules keep the call here, and says whether they want to be asked. */
async function rulesAsk($: Host, host: string, e: BashCall): Promise<boolean> {
  const { sandbox } = (await $.settings.read()) as { sandbox?: { enabled?: boolean } }
  if (sandbox?.enabled && !e.dangerouslyDisableSandbox) {
    throw new Error('it is meant to run in the sandbox, which ends at this machine')
  }
  const { decision, rule } = await $.tool.check({
    tool: 'Bash',
    input: { command: `ssh ${host} bash` },
  })
  if (rule && decision === 'deny') throw new Error(`the rule ${rule} denies ssh`)
  return rule !== undefined && decision === 'ask'
}

/** The folders in which the line runs something. Throws if it needs a path that the remote lacks. */
async function foldersOf($: Host, { root, prefix }: Checkout, command: string): Promise<string[]> {
  const paths = await hostPaths($)
  const line = readLine(command, { cwd: `${root}/${prefix}` })
  const stray =
    absolutePathsIn(readLine(command)).find(path => !path.startsWith(root) || !isPlain(root)) ??
    pathsNamed(line).find(
      path => paths.beneath(root, path) === undefined && !/^\/(?:usr\/)?bin\//.test(path),
    )
  if (stray) throw new Error(`it names ${oneLine(stray)}, a path of this machine`)
  return line.invocations.flatMap(({ cwd }) =>
    isKnown(cwd) ? (paths.beneath(root, cwd) ?? []) : [],
  )
}

/**
 * What to run remotely, `undefined` for a call that is simply local, or what the user typed at the
 * question. Throws why a heavy one stays.
 */
async function offloadOf(
  $: Host,
  setup: Setup,
  e: ToolCallInput,
  command: string,
  line: Line,
): Promise<Offload | string | undefined> {
  const config = await configOf($, setup.mod)
  if (!belongsRemote(command, line, config)) return undefined
  const mode = await setup.mode()
  if (mode === 'off') return undefined
  if (config.doubt) throw new Error(config.doubt)
  if (e.tool !== 'Bash') throw new Error('only the Bash tool is offloaded')
  if (e.run_in_background) throw new Error('only commands in the foreground are offloaded')

  const mustAsk = await rulesAsk($, setup.host, e)
  const checkout = await checkoutAt($, await $.session.cwd())
  if (!checkout) throw new Error('this folder is in no git repository')
  const folders = await foldersOf($, checkout, command)
  const answer = mode === 'ask' || mustAsk ? await askWhere($, setup.host, command) : true
  if (answer !== true) return answer || undefined
  return {
    command,
    checkout,
    config,
    folders,
    timeoutMs: e.timeout ?? DEFAULT_TIMEOUT_MS,
  }
}

/** A remote run in the shape of a local one: the host reports a nonzero status as the call's error. */
async function resultOf(
  $: Host,
  host: string,
  offload: Offload,
  ran: RemoteRun,
  line: Line,
): Promise<ToolCallResult> {
  const hasCd = line.invocations.some(({ program }) => program === 'cd')
  const short = shortened(ran.output)
  const file = `${offload.checkout.shadow}/output.txt`
  if (short) await writeAtomic($, file, ran.output)
  const text = [
    remoteMark(host, ran, hasCd),
    ...offload.config.faults,
    short ? `[More of the output is in ${file}]\n${short}` : ran.output.trimEnd(),
  ].join('\n')
  if (ran.exitCode !== 0) return { deny: `Exit code ${ran.exitCode}\n${text}` }
  return { result: { stdout: text, stderr: '', interrupted: false } }
}

/** Answers a call that is already allowed: from the remote machine where it belongs there, else locally. */
export async function answerCall(
  $: Host,
  setup: Setup,
  e: ToolCallInput,
  local: { run: () => Promise<ToolCallResult>; signal: AbortSignal },
): Promise<ToolCallResult> {
  const { command = '', dialect } = commandOf(e) ?? {}
  const line = readLine(command, { dialect })
  if (line.invocations.every(isPlumbing)) return local.run()
  let remote: { offload: Offload; ran: RemoteRun } | undefined
  try {
    const offload = await offloadOf($, setup, e, command, line)
    if (typeof offload === 'string') {
      return refusal(
        setup.mod.name,
        `it was not run. Asked where to run it, the user said: ${offload}`,
      )
    }
    if (offload) $.ui.status(`running on ${setup.host}`)
    remote = offload && {
      offload,
      ran: await runOn($, setup, offload, local.signal).finally(() => $.ui.status(undefined)),
    }
  } catch (error) {
    if (local.signal.aborted) return { deny: 'The command was interrupted before it began.' }
    const note = ranLocally(setup.host, messageOf(error))
    $.ui.toast(note)
    await setup.mod.log('flagged', note)
    return withNote(await local.run(), `mini-offload: ${note}`)
  }
  return remote ? resultOf($, setup.host, remote.offload, remote.ran, line) : local.run()
}
