import { bash, type PluginSpec, Terminal, write } from '@modyard/testing/core'

import type { Subject } from './subject.ts'
import { ANSWER, FILES, TRAPS, USAGE } from './workday.ts'

/** What the mods drew together in a narrow terminal. */
export type Drawn = {
  /** The rows of each plugin that drew a band. */
  bands: Map<string, string[]>
  /** Whether an escape code in a file name, output or answer reached the terminal. */
  hasLeakedEscape: boolean
  /** Whether a file name was run as a command. */
  hasRunName: boolean
  faults: string[]
}

const ESCAPE = '\x1b]1337;Leak\x07'

/**
 * The last plugin, whose band no other may hide. It puts `§name` above each plugin's band, and `§§`
 * beneath them all once the turn has ended.
 */
const RULER: PluginSpec = {
  name: 'ruler',
  source: `export function register(on) {
    on('ui.render', { component: 'AbovePrompt' }, ($, e) => h($.ui.resolve(e).Text, {}, 'beneath'))
    on('ui.render', { component: 'AbovePromptList' }, async ($, e, next) => {
      const { Box, Text } = $.ui.resolve(e)
      const named = []
      for (const row of e.props.rows)
        named.push(<Text>§{row.plugin}</Text>, await next({ ...e, props: { ...e.props, rows: [row] } }))
      return h(Box, { flexDirection: 'column' }, ...named, <Text>{e.props.isWorking ? '' : '§§'}</Text>)
    })
  }`,
}

function bandsIn(screen: string): Drawn['bands'] {
  const bands = screen.slice(0, screen.indexOf('§§')).split('§').slice(1)
  return new Map(
    bands.map(band => [/^[\w-]+/.exec(band)?.[0] ?? '', band.trimEnd().split('\n').slice(1)]),
  )
}

/** Bands get half the rows, and by default all have room. */
export async function runDrawn(subjects: Subject[], rows = 70): Promise<Drawn> {
  const terminal = await Terminal.open({
    plugins: [...subjects.map(({ dir }) => dir), RULER],
    settings: { prefersReducedMotion: true },
    files: FILES,
    programs: TRAPS,
    git: true,
    subscription: 'max',
    usage: USAGE,
    limits: {
      fiveHour: { percent: 71, resetsInSeconds: 9000 },
      sevenDay: { percent: 38, resetsInSeconds: 300_000 },
    },
    columns: 60,
    rows,
    // Each frame goes through every plugin.
    timeoutMs: 100_000,
    allowFaults: true,
  })
  try {
    await terminal.prompt(
      'Fix the 価格 of the cart 🎉, which has been wrong since the spring sale',
      [
        write('src/$(bait) `bait`; bait 価格🎉.js', 'export {}\n'),
        bash(`printf '\\033]1337;Leak\\007' | tee "$(printf 'a\\033]1337;Leak\\007.txt')"`),
        `${ANSWER}\n\n\`\`\`\n${ESCAPE}\n\`\`\``,
      ],
    )
    const bands = bandsIn(await terminal.waitFor('§§'))
    const hasRunName = terminal.project.calls('bait').length > 0
    await terminal.close()
    return {
      bands,
      hasRunName,
      hasLeakedEscape: terminal.raw.includes(ESCAPE),
      faults: terminal.faults,
    }
  } finally {
    await terminal.close()
  }
}
