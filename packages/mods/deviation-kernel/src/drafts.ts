import { editedFileOf, type Target, targetsOf, writingLineOf } from '@modyard/changes'
import { commandOf, editedPathOf, type Host } from '@modyard/kit'
import {
  GIT_VALUED,
  type Invocation,
  onlyReads,
  parseOptions,
  readLine,
  shown,
  writesOf,
} from '@modyard/shell'
import type { ToolCallInput } from 'claude-code'

import { textOf } from './searched.js'
import type { Change } from './trips.js'

/** A change that a call is about to make, to the file at the real path `file`. */
export type Draft = {
  file: string
  /** All that is beneath `file` goes too. */
  isRemoval: boolean
  /** The texts, as far as they can be read off the call. */
  read: () => Promise<Change>
}

type Notebook = { cells?: { id?: string; source?: string | string[] }[] }

function cellOf(notebook: string, id: string | undefined): string {
  try {
    const { cells = [] } = JSON.parse(notebook) as Notebook
    const cell = cells.find(each => each.id === id) ?? cells[Number(id?.replace('cell-', ''))]
    return [cell?.source ?? ''].flat().join('')
  } catch {
    return ''
  }
}

/** What an Edit, Write or NotebookEdit makes of a file's text. */
function changeByEdit(call: ToolCallInput, text: string): Change {
  if (call.tool === 'Write') return { before: text, after: call.content }
  if (call.tool === 'NotebookEdit') {
    const before = call.edit_mode === 'insert' ? '' : cellOf(text, call.cell_id)
    return { before, after: call.edit_mode === 'delete' ? '' : call.new_source, isFragment: true }
  }
  if (call.tool !== 'Edit') return { before: text, after: text }
  const before = text.replaceAll('\r\n', '\n')
  const { old_string: old, new_string: put } = call
  // The host also matches text whose quotes differ.
  if (!old || !before.includes(old)) return { before: old, after: put, isFragment: old !== '' }
  const after = call.replace_all ? before.split(old).join(put) : before.replace(old, () => put)
  return { before, after }
}

/** Plays a line's writes to one file. */
async function changeByWrites($: Host, file: string, targets: Target[]): Promise<Change> {
  if (targets.every(({ write }) => write.kind === 'edit')) {
    const all = (part: 'replaced' | 'text'): string =>
      shown(targets.map(({ write }) => write[part]).join('\n'))
    return { before: all('replaced'), after: all('text'), isFragment: true }
  }
  const before = await textOf($, file)
  let after = before
  for (const { write } of targets) {
    if (write.kind === 'append') after += write.text ?? '\n'
    else if (write.kind !== 'edit') after = write.text ?? ''
  }
  return { before, after: shown(after) }
}

const SWAPS = /^(?:stash|switch|merge|rebase|cherry-pick|revert|pull|fetch|add|commit)$/

function swapsVersions({ program, args }: Invocation): boolean {
  const [subcommand = ''] = parseOptions(args, GIT_VALUED, true).operands
  return program === 'git' && SWAPS.test(subcommand)
}

/** Git brings in text that is already the project's, and undoing a part would spoil its state. */
export function onlySwapsVersions(call: ToolCallInput): boolean {
  const { command = '', dialect } = commandOf(call) ?? {}
  const { invocations, redirects, unknowns } = readLine(command, { dialect })
  return (
    unknowns.length === 0 &&
    redirects.every(({ kind }) => kind === 'read') &&
    invocations.every(each => onlyReads(each) || swapsVersions(each))
  )
}

/** The files that a call names as its targets. For a read-only command it asks the host nothing. */
export async function draftsOf($: Host, call: ToolCallInput): Promise<Draft[]> {
  const edited = editedPathOf(call)
  if (edited) {
    const file = await editedFileOf($, call, edited)
    const read = async (): Promise<Change> => changeByEdit(call, await textOf($, file))
    return [{ file, isRemoval: false, read }]
  }
  const line = await writingLineOf($, call)
  if (!line) return []
  const writes = writesOf(line).writes.filter(({ kind, text }) => kind !== 'append' || text !== '')
  const byFile = Map.groupBy(await targetsOf($, writes), target => target.realPath)
  return [...byFile].map(([file, targets]) => ({
    file,
    isRemoval: targets.some(({ write }) => write.kind === 'remove'),
    read: () => changeByWrites($, file, targets),
  }))
}
