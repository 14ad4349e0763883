import { posix } from 'node:path'

import { BLANK } from '../src/turn.js'
import { flagOf, receiptText } from '../src/messages.js'
import { createRecorder } from '../src/recorder.js'

export type Event =
  | string
  | { edit: string; to?: string; from?: string }
  | {
      run: string
      out?: string
      status?: number
      writes?: string[]
      to?: string
      dialect?: 'powershell'
    }
  | { refused: string; why?: string }
  | { turn: true }
  | { prompt: string }
  | { tool: string; out: string }

/** Plays events through the recorder, in a project of these files. A string is Claude's reply. */
export async function play(events: readonly Event[], given: Record<string, string> = {}) {
  const files = { ...given }
  let turn = BLANK
  const recorder = createRecorder({
    turn: () => turn,
    save: next => (turn = next),
    read: async path => files[posix.relative('/app', path)],
    list: async folder =>
      Object.keys(files)
        .map(file => posix.relative(folder, `/app/${file}`).split('/')[0]!)
        .filter(name => name !== '..'),
    folderOf: async cwd => posix.relative('/app', cwd),
    isElsewhere: async (folder, edited) =>
      edited.every(file => file.startsWith('../') === folder.startsWith('/app')),
  })
  function change(file: string, after = `${files[file] ?? ''}more()\n`, from?: string) {
    const before = files[from ?? file] ?? ''
    const replaced = files[file] ?? ''
    if (from) files[from] = ''
    files[file] = after
    return {
      file,
      from,
      kind: after === '' ? 'deleted' : before ? 'modified' : 'created',
      ids: { before, after, replaced },
      read: async () => ({ before, after }),
    }
  }
  for (const [at, event] of events.entries()) {
    const id = String(at)
    if (typeof event === 'string') recorder.recordReply(event)
    else if ('turn' in event) recorder.beginTurn()
    else if ('prompt' in event) recorder.recordPrompt(event.prompt)
    else if ('tool' in event) recorder.recordTrial(event.tool, event.out)
    else if ('refused' in event) {
      await recorder.beginCommand(id, { command: event.refused, dialect: 'bash', cwd: '/app' })
      await recorder.endCommand(id, undefined, event.why ?? "The user doesn't want to proceed.")
    } else if ('edit' in event)
      await recorder.recordEdits(id, [change(event.edit, event.to, event.from)], false)
    else {
      const { run, out = '', status = 0, writes = [], dialect = 'bash' } = event
      await recorder.beginCommand(id, { command: run, dialect, cwd: '/app' })
      await recorder.recordEdits(
        id,
        writes.map(file => change(file, event.to)),
        false,
      )
      await recorder.endCommand(id, { status: status ? 'nonzero' : 'zero', output: out })
    }
  }
  return { turn, flag: flagOf(turn)?.text, receipt: receiptText(turn) }
}
