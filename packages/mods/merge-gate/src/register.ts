import { askGit } from '@modyard/git'
import { type Allowance, homeFolder, type Host, type Mod } from '@modyard/kit'
import { isReadOnly, readLine, writesOf } from '@modyard/shell'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { followConsent } from './follow-consent.js'
import { type Gate, judge } from './gate.js'
import { NO_GRANT, afterLandings } from './grant.js'
import { landingsOf, placeOf } from './inspect.js'
import { trunksFrom } from './landing.js'
import { coverOf, statusText } from './messages.js'
import { noticeMoves } from './notice.js'
import { toolLanding } from './tools.js'
import { watchTrunks } from './watch.js'

export function start($: Host, on: On, mod: Mod<typeof manifest>): void {
  const { trunks, fault } = trunksFrom(mod.options.trunk)
  if (fault) mod.warn(fault)
  const grant = mod.keep('grant', { version: 1, initial: NO_GRANT })
  const root = async (): Promise<string> => (await mod.project()).root
  const gate: Gate = { grant, placeOf: async landing => placeOf($, await root(), landing) }

  async function allowances(): Promise<Allowance[]> {
    const all = await mod.peers.ask<Allowance[]>('modyard.allowances')
    return all.flat().filter(allowance => allowance.mod === mod.name)
  }

  async function isAllowed(): Promise<boolean> {
    const { isOpen, left } = grant.get()
    return isOpen || left > 0 || (await allowances()).some(({ covers }) => covers === coverOf([]))
  }
  const { runAllowed, runUnseen } = noticeMoves($, mod, watchTrunks($, root, trunks), isAllowed)

  followConsent($, on, grant, mod.checkIsOn)

  let homeFound: Promise<string | undefined> | undefined
  mod.guardCommands(async call => {
    const { command, dialect, input } = call
    if (isReadOnly(readLine(command, { dialect }))) return undefined
    const [cwd, home] = await Promise.all([
      call.cwd(),
      (homeFound ??= homeFolder($).catch(() => undefined)),
    ])
    const { landings, isFirstPush, line } = await landingsOf($, call, { cwd, home }, trunks)
    // A skill's `!` command has no run to pay for, so it pays ahead.
    const paid = input.tool_use_id.includes(':preamble-') && afterLandings(grant.get(), landings)
    if (paid) {
      grant.set(paid)
      return undefined
    }
    if (landings.length > 0) return judge(gate, landings, command, runAllowed)
    if (isFirstPush) return { around: runAllowed }
    if (writesOf(line).isComplete) return undefined
    return { around: run => runUnseen(command, input.tool === 'Monitor', run) }
  })

  mod.guardMcp(({ input }) => {
    const landing = toolLanding(input.tool, input, trunks)
    return landing && judge(gate, [landing], undefined, runAllowed)
  })

  mod.status = async isOn =>
    isOn
      ? statusText(grant.get(), trunks, await allowances())
      : 'Off: merges and pushes are not checked. /merge-gate on brings it back.'

  mod.peers.answer('modyard.doctor', async () => {
    const version = await askGit($, await root(), ['version']).catch(() => '')
    const isRecent = /version (?:[3-9]|2\.(?:3[1-9]|[4-9]\d))/.test(version ?? '')
    const problems = [fault, !isRecent && 'It needs git 2.31 or newer on PATH. Install that.']
    return { mod: mod.name, problems: problems.filter(Boolean) }
  })
}
