import type { Host, Mod } from '@modyard/kit'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { summaryOf } from './summary.js'

/** `mod` has what package.json declares under "modyard": the option, the command, the band and the map. */
export function start(_: Host, on: On, mod: Mod<typeof manifest>): void {
  const edited = mod.keepMap<boolean>('edited', { version: 1 })
  const count = (): number => edited.entries().length

  function draw(): void {
    const color = count() >= mod.options.warnAt ? 'warning' : undefined
    mod.band.show(count() > 0 ? [{ text: summaryOf(count()), color, priority: 50 }] : [])
  }
  draw()
  mod.onConversationChange(draw)

  on('tool.call', { tool: ['Edit', 'Write'] }, async (_, e, next) => {
    const result = await next(e)
    if (!mod.isOn() || result.deny || result.isError) return result
    edited.set(e.file_path, true)
    draw()
    return result
  })

  mod.commands['{{name}}'] = {
    '': { does: 'count the edited files', run: () => summaryOf(count()) },
    reset: {
      does: 'start the count again',
      run() {
        for (const [file] of edited.entries()) edited.delete(file)
        draw()
        return summaryOf(count())
      },
    },
  }
}
