import { type Host, hostPaths } from '@modyard/kit'
import type { ToolCallInput, ToolCallResult } from 'claude-code'

import { ABSENT, type Content, isSameContent, readContent, UNKNOWN } from './content.js'
import { realPathOf } from './places.js'
import type { Change } from './report.js'
import type { Watch } from './running.js'

/** The fields that the results of Edit, Write and NotebookEdit tell a change by. */
type EditRecord = {
  type?: string
  content?: string
  oldString?: string
  originalFile?: string | null
  staged?: boolean
  error?: string
}

function kindOf(record: EditRecord): Change['kind'] | undefined {
  if (record.staged || record.error) return undefined
  if (record.type === 'create' || (record.oldString === '' && !record.originalFile))
    return 'created'
  return record.type === 'update' && record.content === record.originalFile ? undefined : 'modified'
}

/** A guard's forecast and the watch ask about the same call, one after the other. */
const lastEdit = { id: '', file: Promise.resolve('') }

async function resolveEdited($: Host, spelt: string): Promise<string> {
  const paths = await hostPaths($)
  const path = paths.isAbsolute(spelt)
    ? paths.normalize(spelt)
    : paths.resolve(await $.session.cwd(), spelt)
  return realPathOf($, paths, path)
}

export function editedFileOf($: Host, call: ToolCallInput, spelt: string): Promise<string> {
  const id = `${call.tool_use_id} ${spelt}`
  if (id !== lastEdit.id) Object.assign(lastEdit, { id, file: resolveEdited($, spelt) })
  return lastEdit.file
}

/** Too soon for anyone to have been asked, or to have saved the file. */
const FRESH_MS = 20

const lastRead: { id?: string; at: number; content?: Promise<Content> } = { at: 0 }

/** What an edit's file holds now. A guard's read serves the watch too, unless the call was held up. */
export function editedContentOf($: Host, call: ToolCallInput, spelt: string): Promise<Content> {
  const id = `${call.tool_use_id} ${spelt}`
  const at = performance.now()
  if (lastRead.content && id === lastRead.id && at - lastRead.at < FRESH_MS) return lastRead.content
  return Object.assign(lastRead, { id, at, content: readContent($, spelt) }).content
}

/** For when something else may have written that very file. */
export function forgetEditedContent(): void {
  lastRead.content = undefined
}

/** The tool's own record has its line ends normalised, so contents are read from the file. */
export async function watchEdit(
  $: Host,
  call: ToolCallInput,
  spelt: string,
  wantsContents: boolean,
): Promise<Watch> {
  const resolving = editedFileOf($, call, spelt)
  const before = wantsContents ? await editedContentOf($, call, spelt) : UNKNOWN

  async function changeOf(result: ToolCallResult | undefined): Promise<Change | undefined> {
    const path = await resolving
    if (!result || result.isError) return undefined
    if (!wantsContents) {
      const kind = kindOf((result.result ?? {}) as EditRecord)
      return (
        kind && {
          path,
          kind,
          isNamed: true,
          before: kind === 'created' ? ABSENT : UNKNOWN,
          after: UNKNOWN,
        }
      )
    }
    const after = await readContent($, path)
    if (isSameContent(before, after)) return undefined
    return {
      path,
      kind: before.kind === 'absent' ? 'created' : 'modified',
      isNamed: true,
      before,
      after,
    }
  }

  return {
    named: resolving.then(path => [path]),
    async finish({ result }) {
      const change = await changeOf(result)
      return { changes: change ? [change] : [], checkedOut: [] }
    },
  }
}
