import type { CommandRunInput } from 'claude-code'

import type { Reply, Subcommands } from '../commands.js'
import type { Allowance } from '../guards/allowances.js'
import type { Host } from '../host.js'
import { isFromPerson } from '../origin.js'
import { type LogEntry, logText, readLog } from '../runtime/log.js'
import type { Peers } from '../runtime/peers.js'
import { type Listed, ROSTER_TOPIC, SWITCH_TOPIC } from '../runtime/roster.js'
import { diagnose } from './doctor.js'
import { overviewText, type Row, rowsOf } from './overview.js'

export const PANE = 'modyard'
/** A mod's name or command, and where the switch holds. */
const SWITCHING = /^\/?(\S+)(?:\s+(here|everywhere))?$/
const ONLY_A_PERSON = 'Only the user can do that.'

async function listMods(peers: Peers): Promise<Listed[]> {
  return (await peers.ask<Listed[]>(ROSTER_TOPIC)).flat()
}

export async function readRows($: Host, peers: Peers): Promise<Row[]> {
  const { startedAt } = await $.session.usage()
  const session = { id: await $.session.id(), startedAt }
  return rowsOf(await listMods(peers), await readLog({ peers }), session)
}

function rememberedText(allowances: Allowance[]): string[] {
  if (allowances.length === 0) return []
  const lines = allowances.map(
    ({ mod, covers, scope }, at) =>
      `${at + 1}. ${mod}: ${covers} (${scope === 'project' ? 'always' : 'this session'})`,
  )
  return ['', 'Allowed without a question; /modyard forget <n> takes one back:', ...lines]
}

export function frontDoorCommands(
  $: Host,
  peers: Peers,
  projectId: () => Promise<string>,
  showPane: (rows: Row[]) => Promise<boolean>,
): Subcommands {
  const remembered = async (): Promise<Allowance[]> =>
    (await peers.ask<Allowance[]>('modyard.allowances')).flat()

  async function entriesHere(): Promise<LogEntry[]> {
    const id = await projectId()
    return (await readLog({ peers })).filter(entry => entry.project === id)
  }

  async function log(most: number): Promise<string> {
    return [logText(await entriesHere(), most), ...rememberedText(await remembered())].join('\n')
  }

  async function turn(isOn: boolean, words: string, e: CommandRunInput): Promise<Reply> {
    const [, name, scope = 'here'] = SWITCHING.exec(words.toLowerCase()) ?? []
    if (!name) return undefined
    if (!isOn && !isFromPerson(e.origin)) return ONLY_A_PERSON
    const mods = await listMods(peers)
    const mod = mods.find(each => each.name === name || each.command === name)
    if (!mod)
      return `No mod is named "${name}". The mods are ${mods.map(each => each.name).join(', ')}.`
    if (mod.absence) return `${mod.name} is ${mod.absence}, so it is switched there.`
    await peers.ask(SWITCH_TOPIC, { mod: mod.name, isOn, scope })
    return `${mod.name} is ${isOn ? 'on' : 'off'} ${scope === 'everywhere' ? 'in every project' : 'in this project'}.`
  }

  return {
    '': {
      does: 'show each mod, whether it is on, and what it did',
      async run() {
        const rows = await readRows($, peers)
        return (await showPane(rows)) ? {} : overviewText(rows)
      },
    },
    status: { does: 'the same, as text', run: async () => overviewText(await readRows($, peers)) },
    'on <mod> [everywhere]': {
      does: 'turn a mod on in this project, or in all',
      run: (words, e) => turn(true, words, e),
    },
    'off <mod> [everywhere]': { does: 'turn it off', run: (words, e) => turn(false, words, e) },
    log: {
      does: 'tell what was stopped, asked, masked, saved and flagged here',
      run: () => log(40),
    },
    'log all|json|--json': {
      does: 'all that is kept of that, as text or as JSON',
      // The host starts a reply with the plugin's name, so the JSON has a line of its own.
      run: async form =>
        form === 'all'
          ? log(Infinity)
          : `\n${JSON.stringify({ format: 1, entries: await entriesHere(), remembered: await remembered() })}`,
    },
    'forget <n>': {
      does: 'take back a remembered answer, or "all"',
      async run(which, e) {
        if (!isFromPerson(e.origin)) return ONLY_A_PERSON
        const chosen = (await remembered()).filter(
          (_, at) => which.toLowerCase() === 'all' || which === String(at + 1),
        )
        for (const allowance of chosen) await peers.ask('modyard.forget', allowance)
        if (chosen.length === 0) return 'No such answer is remembered. /modyard log lists them.'
        return chosen.map(({ mod, covers }) => `${mod} will ask again about: ${covers}`).join('\n')
      },
    },
    doctor: {
      does: 'name what keeps a mod from working, with the mend',
      run: async () => diagnose($, peers, await listMods(peers)),
    },
  }
}
