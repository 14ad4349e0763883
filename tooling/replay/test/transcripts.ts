import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

import { onTestFinished } from 'vitest'

import { replay } from '../src/replay.ts'

const PLACE = { cwd: '/app', gitBranch: 'main' }
let calls = 0

export const prompt = (content: string, more = {}) => ({
  type: 'user',
  ...PLACE,
  message: { content },
  ...more,
})

export const say = (text: string) => ({
  type: 'assistant',
  ...PLACE,
  message: { content: [{ type: 'text', text }] },
})

/** The two rows of a call and its result. */
export function call(name: string, input: object, text = '', record: object = {}, isError = false) {
  const id = `call-${++calls}`
  const result = { type: 'tool_result', tool_use_id: id, content: text, is_error: isError }
  return [
    { type: 'assistant', ...PLACE, message: { content: [{ type: 'tool_use', id, name, input }] } },
    { type: 'user', ...PLACE, message: { content: [result] }, toolUseResult: record },
  ]
}

export const bash = (command: string, stdout = '', status = 0) =>
  status === 0
    ? call('Bash', { command }, stdout, { stdout })
    : call('Bash', { command }, `Exit code ${status}\n${stdout}`, {}, true)

export const edit = (file: string, before = 'a', after = 'b') =>
  call('Edit', { file_path: `/app/${file}`, old_string: before, new_string: after })

export const transcriptOf = (rows: (object | object[])[]) =>
  rows
    .flat()
    .map(row => `${JSON.stringify(row)}\n`)
    .join('')

/** A scratch folder that holds these rows as `session.jsonl`. */
export function folderWith(rows: (object | object[])[]) {
  const folder = mkdtempSync(join(tmpdir(), 'replay-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'session.jsonl'), transcriptOf(rows))
  return folder
}

/** What a mod's player counts in these rows. */
export async function countsOf(mod: string, rows: (object | object[])[]) {
  const { tallies } = await replay([folderWith(rows)], [mod])
  return Object.fromEntries([...tallies.get(mod)!].map(([name, { total }]) => [name, total]))
}
