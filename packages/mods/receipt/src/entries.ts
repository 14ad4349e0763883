import { type Invocation, isKnown, parseOptions, resolvePath } from '@modyard/shell'

import { commandText } from './checks.js'
import { isTestFile } from './files.js'
import { languageOfStep } from './languages.js'
import type { Entry } from './turn.js'
import { lacksCount, type Result } from './outcomes.js'
import { partOf, testFilesIn } from './parts.js'
import { gitWordsOf, lastEditIn, type Plan, type Step } from './steps.js'
import { lacksTests, type Tree } from './suite.js'
import { trialName } from './trials.js'

export type Folders = Tree & {
  /** A folder as it is shown: beneath the project's root, and empty for the root. */
  folderOf: (cwd: string) => Promise<string>
  /** Whether these files, named as they are shown, are all in other git checkouts than the folder. */
  isElsewhere?: (folder: string, files: readonly string[]) => Promise<boolean>
}

const FOLDER_OPTIONS = '-C --cwd --dir --directory --manifest-path --prefix'

export function folderCheckedBy({ cwd, args }: Invocation): string {
  return resolvePath(cwd, parseOptions(args, FOLDER_OPTIONS).value(FOLDER_OPTIONS) ?? '.')
}

/** What is known of a check as it begins. */
export function entryOf(callId: string, plan: Plan, step: Step): Entry {
  const { invocation, role, kinds, isStatusHidden } = step
  return {
    callId,
    command:
      role === 'commits'
        ? `git ${gitWordsOf(invocation).split(' ')[0]} hook`
        : commandText(invocation),
    kinds,
    part: partOf(invocation),
    language: languageOfStep(step),
    outcome: 'running',
    isStatusHidden,
    followsWrites: lastEditIn(plan) <= plan.steps.indexOf(step),
    isFresh: true,
    isOfThisTurn: true,
  }
}

/** A run that names every test file of a top folder narrows nothing. */
async function namesAllFiles({ invocation }: Step, { list }: Tree): Promise<boolean> {
  const files = testFilesIn(invocation).map(file => file.replace(/^\.\//, ''))
  const folder = files[0]!.replace(/[^/]*$/, '')
  const names =
    folder.split('/').length <= 2 ? await list(`${invocation.cwd}/${folder}`) : undefined
  return !!names?.every(name => !isTestFile(folder + name) || files.includes(folder + name))
}

/** The entry of a step that has ended, with what the project's files add to its output. */
export async function endedEntryOf(
  callId: string,
  plan: Plan,
  { step, ...result }: Result,
  rows: readonly string[],
  folders: Folders,
): Promise<Entry> {
  const { invocation } = step
  const entry = { ...entryOf(callId, plan, step), ...result }
  if (entry.kinds.includes('trial')) {
    // If nothing before it writes, any edit of its line is its own.
    const isSecond = plan.steps.find(({ role }) => role === 'writes') !== step
    const followsWrites = entry.followsWrites && isSecond
    return { ...entry, command: trialName(invocation), language: undefined, followsWrites }
  }
  if (isKnown(invocation.cwd)) entry.folder = await folders.folderOf(invocation.cwd)
  if (!entry.kinds.includes('test')) return { ...entry, part: undefined }
  if (entry.part === 'files' && (await namesAllFiles(step, folders))) entry.part = undefined
  if (rows.some(row => /\b[1-9]\d* (?:deselected|filtered out|excluded)\b/.test(row)))
    entry.part ??= 'setting'
  if (entry.outcome !== 'passed' || !lacksCount(rows)) return entry
  // The last lines of `cargo test` and `node --test` are the same with no tests as with many.
  return (await lacksTests(invocation.cwd, folders))
    ? { ...entry, outcome: 'hidden' }
    : { ...entry, isUncounted: true }
}
