import { editedPathOf, type Host, type Mod } from '@modyard/kit'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { createAuthors, type Span } from './authors.js'
import { createContext } from './context.js'
import { createJudge } from './guard.js'
import { rowsIn, IRREVERSIBLE } from './irreversible.js'
import { restoreCommands } from './restore.js'
import { createReviewer } from './review.js'

export function start($: Host, _: On, mod: Mod<typeof manifest>): void {
  const store = mod.changes.store
  const authors = createAuthors(
    mod.keepMap('authors', { version: 1 }),
    mod.keep<Span[]>('spans', { version: 1, initial: [] }),
  )
  const rows = [...rowsIn(mod.options.irreversible), ...IRREVERSIBLE]
  const context = createContext($, { mod, ...mod.changes, authors })
  const reviewer = createReviewer($, context)
  mod.guardCommands(createJudge($, context, rows, reviewer))
  // Of an edit, only the ids are needed, which tell Claude's work from the user's.
  mod.onChanges(
    call => (editedPathOf(call) ? 'paths' : 'contents'),
    reviewer.review,
    reviewer.begin,
    async root => (await context.here()).ignored.prepare(root),
  )

  mod.commands.restore = restoreCommands($, {
    store,
    projectId: async () => (await mod.project()).id,
    places: async () => (await context.here()).ports.places,
    async onRestored(files, text) {
      await mod.changes.disown(files)
      mod.notes.set(text, `wipe-guard: the user ran /restore. ${text}`)
    },
  })
  mod.status = isOn =>
    isOn
      ? 'On: a command that would discard your work asks first, and a copy is kept. /restore lists the copies.'
      : 'Off: commands run unasked, and no copies are made. /restore still has the earlier ones.'
}
