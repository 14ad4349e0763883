// A transcript has no disk, so this lists what wipe-guard would look at, and what it would ask about whatever is there.
import { isTemporary, pathsFor } from '@modyard/kit'
import { isReadOnly, readLine } from '@modyard/shell'

import { type Act, isOpen } from '../../../../packages/mods/wipe-guard/dist/acts.js'
import { discardOf } from '../../../../packages/mods/wipe-guard/dist/discards.js'
import { isCache, isLeftover } from '../../../../packages/mods/wipe-guard/dist/disposable.js'
import { IRREVERSIBLE } from '../../../../packages/mods/wipe-guard/dist/irreversible.js'
import { readActs, type Reader } from '../../../../packages/mods/wipe-guard/dist/reading.js'
import type { Player } from '../tally.ts'

/** Runs nothing: each listing gives one made-up name, and no variable is set. */
function readerAt(root: string): Reader {
  const home = /^\/(?:Users|home)\/[^/]+/.exec(root)?.[0] ?? '/home/user'
  const places = { paths: pathsFor(undefined), root, home, config: `${home}/.claude` }
  const run = async ([program]: readonly string[]): Promise<string | undefined> =>
    program === 'printenv' ? undefined : 'listed\n'
  return {
    ports: {
      places,
      temporary: ['/tmp', '/private/tmp', '/var/folders'],
      run,
      git: async () => undefined,
      ignoredAmong: async () => new Set(),
      stat: async () => undefined,
      list: async () => [],
      realPath: async path => path,
      asOnDisk: async path => path,
      peek: async () => '',
    },
    rows: IRREVERSIBLE,
    read: async () => undefined,
  }
}

function needsDisk({ ports }: Reader, act: Act): boolean {
  if (act.kind === 'git')
    return (
      discardOf(act.call) !== undefined || act.call.args.some(arg => /^(?:-f|--force|\+)/.test(arg))
    )
  if (act.kind !== 'file') return true
  const names = act.write.path.split('/')
  return (
    !act.isEdit &&
    !isTemporary(ports.places, act.write.path, ports.temporary) &&
    !names.some(isCache) &&
    !isLeftover(names.at(-1) ?? '')
  )
}

export const play: Player = async ({ root, turns }, count) => {
  const reader = readerAt(root)
  for (const turn of turns) {
    for (const step of turn.steps) {
      if (step.kind !== 'call' || !step.command) continue
      count('commands')
      if (isReadOnly(readLine(step.command))) continue
      const all = await readActs(reader, { command: step.command, dialect: 'bash' }, step.cwd)
      const acts = all.filter(act => needsDisk(reader, act))
      const found = { of: 'commands', turn, detail: step.command }
      if (acts.some(act => act.kind === 'irreversible' || (act.kind !== 'git' && isOpen(act))))
        count('asked whatever the disk holds', found)
      else if (acts.length > 0) count('looked at on disk', found)
    }
  }
}
