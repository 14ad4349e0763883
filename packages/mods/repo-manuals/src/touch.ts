import { commandOf, editedPathOf, type Paths } from '@modyard/kit'
import { pathsNamed, readLine } from '@modyard/shell'
import type { ToolCallInput } from 'claude-code'

export type Touch = {
  /** Absolute. */
  paths: string[]
  /** A command's words are guesses: most of those that do not exist are not paths at all. */
  isCommand: boolean
  /** Whether the model now knows the whole of the one file, having read or written it. */
  isWholeFile: boolean
  mayWrite: boolean
}

export type Whereabouts = { cwd: string; home: string; paths: Paths }

/** A full path in quotes, as a script that is given inline names a file. */
const QUOTED_PATH = /(?<=["'`])(?:~?\/|[a-z]:[/\\])[^"'`\n]*/gi

export function resolveTyped(typed: string, { cwd, home, paths }: Whereabouts): string {
  return paths.resolve(
    cwd,
    typed.replace(/^~(?=$|[/\\])/, () => home),
  )
}

function fileOf(e: ToolCallInput, where: Whereabouts): string {
  const { file_path, path = '.', pattern } = e as Partial<Record<string, string>>
  const file = resolveTyped(editedPathOf(e) ?? file_path ?? path, where)
  return String(e.tool) === 'Glob' ? resolveTyped(pattern ?? '.', { ...where, cwd: file }) : file
}

/** Which paths a tool call names. */
export function touchOf(e: ToolCallInput, where: Whereabouts): Touch {
  const { command, dialect } = commandOf(e) ?? {}
  if (command !== undefined) {
    const line = readLine(command, { dialect, cwd: where.cwd, home: where.home })
    return {
      paths: [
        ...pathsNamed(line).map(where.paths.normalize),
        ...(command.match(QUOTED_PATH) ?? []).map(path => resolveTyped(path, where)),
      ],
      isCommand: true,
      isWholeFile: false,
      mayWrite: true,
    }
  }
  return {
    paths: [fileOf(e, where)],
    isCommand: false,
    isWholeFile: e.tool === 'Write' || (e.tool === 'Read' && !e.offset && !e.limit),
    mayWrite: editedPathOf(e) !== undefined,
  }
}
