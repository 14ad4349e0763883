import type { Subcommands } from '../commands.js'
import { isFromPerson } from '../origin.js'
import { logText, readLog } from '../runtime/log.js'
import type { BaseMod } from '../runtime/mod.js'
import type { Answer } from './types.js'

/** A "this session" or an "always" that the user gave to a mod's question. */
export type Allowance = { mod: string; covers: string; scope: 'session' | 'project' }

export type Allowances = {
  /** Those that hold here and now. */
  list: () => Promise<Allowance[]>
  remember: (covers: string, answer: Answer) => Promise<void>
  /** Takes back one, or all that hold here, and gives them. */
  forget: (covers?: string) => Promise<Allowance[]>
}

const MAX_IN_SESSION = 50
const MAX_STORED = 200

export function allowancesOf(mod: BaseMod): Allowances {
  // Never in the transcript, which the model can write to.
  const session = mod.keep<string[]>('allowed', { version: 1, initial: [] })
  const always = mod.stored<[project: string, covers: string][]>('allowed', {
    version: 1,
    initial: [],
    maxBytes: 200_000,
  })

  async function list(): Promise<Allowance[]> {
    const [{ id }, saved] = await Promise.all([mod.project(), always.read().catch(mod.fault)])
    const here = (saved ?? []).filter(([project]) => project === id)
    return [
      ...here.map(([, covers]) => ({ mod: mod.name, covers, scope: 'project' as const })),
      ...session.get().map(covers => ({ mod: mod.name, covers, scope: 'session' as const })),
    ]
  }

  return {
    list,
    async remember(covers, answer) {
      if (answer.kind !== 'yes' || answer.scope === 'once') return
      if (answer.scope === 'session')
        return session.set([...new Set([...session.get(), covers])].slice(-MAX_IN_SESSION))
      const { id } = await mod.project()
      await always.update(all => {
        const others = all.filter(([project, held]) => project !== id || held !== covers)
        return [...others.slice(1 - MAX_STORED), [id, covers]]
      })
    },
    async forget(only) {
      const goes = (covers: string): boolean => only === undefined || covers === only
      const [{ id }, held] = await Promise.all([mod.project(), list()])
      session.set(session.get().filter(covers => !goes(covers)))
      await always.update(all => all.filter(([project, covers]) => project !== id || !goes(covers)))
      return held.filter(({ covers }) => goes(covers))
    },
  }
}

/** What each guard's first command has, so that one installed alone needs no `/modyard`. */
export function guardSubcommands(mod: BaseMod, allowances: Allowances): Subcommands {
  return {
    log: {
      does: 'tell what it stopped and asked in this project',
      async run() {
        const [entries, { id }] = await Promise.all([readLog(mod), mod.project()])
        return logText(
          entries.filter(entry => entry.mod === mod.name && entry.project === id),
          40,
        )
      },
    },
    forget: {
      does: 'take back each "this session" and "always" in this project',
      async run(_, e) {
        if (!isFromPerson(e.origin)) return 'Only the user can do that.'
        const gone = (await allowances.forget()).map(({ covers }) => covers)
        return gone.length > 0
          ? `It will ask again about: ${gone.join('; ')}.`
          : 'No answer is remembered here.'
      },
    },
  }
}
