import { counted, isFromPerson, type Subcommand, type Subcommands } from '@modyard/kit'

import type { SecretTracker, ProjectSecrets } from './tracker.js'
import type { Secret } from './vault.js'

const MAX_NAMES = 40

function stateOf(own: Secret[], { ignored, hides }: ProjectSecrets): string {
  const times = Math.max(...own.map(({ timesMasked }) => timesMasked))
  if (own.every(({ tag }) => ignored.has(tag))) return 'ignored in this project'
  if (!own.some(hides)) return 'Claude may see it'
  return times > 0 ? `masked ${counted(times, 'time')}` : ''
}

function listOf(known: ProjectSecrets): string {
  const bySource = Map.groupBy(known.vault.secrets(), ({ source }) => source)
  const groups = [...bySource].flatMap(([source, secrets]) => {
    const rows = [...Map.groupBy(secrets, ({ name }) => name)]
      .map(([name, own]) => ({ name, state: stateOf(own, known) }))
      .toSorted((a, b) => Number(a.state === '') - Number(b.state === ''))
    const shown = rows.slice(0, MAX_NAMES)
    const width = Math.max(...shown.map(({ name }) => name.length))
    return [
      `From ${source}`,
      ...shown.map(({ name, state }) => `  ${name.padEnd(width)}  ${state}`.trimEnd()),
      ...(rows.length > MAX_NAMES ? [`  and ${rows.length - MAX_NAMES} more`] : []),
    ]
  })
  return [summaryOf(known), ...groups, ...known.sources.problems.values()].join('\n')
}

export function summaryOf({ vault, hides }: ProjectSecrets): string {
  const names = new Set(
    vault
      .secrets()
      .filter(hides)
      .map(({ name, source }) => `${source}:${name}`),
  )
  return `${counted(names.size, 'secret')} protected, and any well-known token or private key.`
}

export function secretsCommands(tracker: SecretTracker): Subcommands {
  function byName(does: string, act: (own: Secret[], name: string) => Promise<string>): Subcommand {
    return {
      does,
      async run(typed, e) {
        if (!isFromPerson(e.origin)) return 'Only the user can change what is protected.'
        const [wanted = '', tag] = typed
          .toLowerCase()
          .replace(/^\[?secret:|^\$|\]$/g, '')
          .split('#')
        const own = (await tracker.current()).vault
          .secrets()
          .filter(
            secret => secret.name.toLowerCase() === wanted && (tag ?? secret.tag) === secret.tag,
          )
        // What was typed may be the value itself, so it is not repeated.
        if (!own[0]) return 'No secret has that name. /secrets lists the names.'
        const reply = await act(own, own[0].name)
        await tracker.mod.log('allowed', reply)
        return reply
      },
    }
  }

  return {
    '': {
      does: 'list what is protected, and what was masked',
      run: async () =>
        tracker.mod.isOn() ? listOf(await tracker.current()) : 'Off. /secret-guard on turns it on.',
    },
    'allow <name>': byName('let Claude see it, in this conversation', async (own, name) => {
      tracker.show(own, true)
      return `Claude may see ${name} in this conversation. A commit that carries it is still stopped.`
    }),
    'ignore <name>': byName('treat its value as no secret, in this project', async (own, name) => {
      await tracker.ignore(own, true)
      return `${name} is no longer masked or stopped in this project, until its value changes.`
    }),
    'protect <name>': byName('undo allow or ignore', async (own, name) => {
      tracker.show(own, false)
      await tracker.ignore(own, false)
      return `${name} is masked from now on. What Claude has already read stays read.`
    }),
  }
}
