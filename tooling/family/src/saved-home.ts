import { isUtf8 } from 'node:buffer'
import { globSync, readFileSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'

import type { Project } from '@modyard/testing/core'

/** What a release left in a scratch home, by path from it, with the scratch folder's name taken out. */
export type SavedHome = { session: string; files: Record<string, string | { base64: string }> }

type Row = { type: string; uuid?: string; parentUuid?: string | null }

const SAVED = [
  '.claude/plugins/{store,data}/**',
  '.claude/modyard/**',
  '.claude/modyard/**/.*',
  '.claude/projects/*/*.jsonl',
  'project/*',
]

function spellings({ root }: Project): [real: string, placeholder: string][] {
  return [
    [root.replaceAll('\\', '/'), '{{root}}'],
    [root.replace(/[^a-z\d]/gi, '-'), '{{slug}}'],
  ]
}

/** The host's own reminders are most of a transcript, and none of our data. */
function withoutAttachments(transcript: string): string {
  const rows = transcript
    .trim()
    .split('\n')
    .map(line => JSON.parse(line) as Row)
  const kept = rows.filter(({ type }) => ['user', 'assistant', 'system'].includes(type))
  return kept
    .map((row, at) => `${JSON.stringify({ ...row, parentUuid: kept[at - 1]?.uuid ?? null })}\n`)
    .join('')
}

export function saveHome(project: Project, session: string): SavedHome {
  const hide = (text: string): string =>
    spellings(project).reduce(
      (sofar, [real, placeholder]) => sofar.replaceAll(real, placeholder),
      text,
    )
  const paths = globSync(SAVED, { cwd: project.home })
    .filter(
      path => statSync(join(project.home, path)).isFile() && !basename(path).includes('builtin'),
    )
    .toSorted()
  const entries = paths.map(path => {
    const bytes = readFileSync(join(project.home, path))
    if (!isUtf8(bytes)) return [hide(path), { base64: bytes.toString('base64') }] as const
    const text = bytes.toString()
    return [hide(path), hide(path.endsWith('.jsonl') ? withoutAttachments(text) : text)] as const
  })
  return { session, files: Object.fromEntries<SavedHome['files'][string]>(entries) }
}

export function restoreHome(project: Project, { files }: SavedHome): void {
  const fill = (text: string): string =>
    spellings(project).reduce(
      (sofar, [real, placeholder]) => sofar.replaceAll(placeholder, real),
      text,
    )
  for (const [path, saved] of Object.entries(files)) {
    const content = typeof saved === 'string' ? fill(saved) : Buffer.from(saved.base64, 'base64')
    project.write(`~/${fill(path)}`, content)
  }
}
