import { isKnown } from '@modyard/shell'

import { commandText } from './checks.js'
import { isTestFile } from './files.js'
import { languageOfStep } from './languages.js'
import type { Entry } from './ledger.js'
import { type Part, partOf, testFilesIn } from './parts.js'
import { gitWordsOf, lastEditIn, type Plan, type Step } from './steps.js'
import { mayLackTests, type Tree } from './suite.js'

export type Folders = Tree & {
  /** A folder as it is shown: beneath the project's root, and empty for the root. */
  folderOf: (cwd: string) => Promise<string>
}

/** A run that names every test file of a top folder narrows nothing. */
async function partRun({ invocation }: Step, list: Folders['list']): Promise<Part | undefined> {
  const part = partOf(invocation)
  if (part !== 'files') return part
  const files = testFilesIn(invocation).map(file => file.replace(/^\.\//, ''))
  const folder = files[0]!.replace(/[^/]*$/, '')
  const isTop = folder.split('/').length <= 2
  const paths = isTop
    ? (await list(`${invocation.cwd}/${folder}`))?.map(name => folder + name)
    : undefined
  return paths?.every(path => !isTestFile(path) || files.includes(path)) ? undefined : part
}

/** An entry for each of these steps, any of which may turn out to be a check. */
export async function entriesOf(
  callId: string,
  plan: Plan,
  mayCheck: (step: Step) => boolean,
  { folderOf, list, read }: Folders,
): Promise<Map<Step, Entry>> {
  const lastEdit = lastEditIn(plan)
  const entries = new Map<Step, Entry>()
  const folders = new Map<string, string>()
  for (const [at, step] of plan.steps.entries()) {
    if (!mayCheck(step)) continue
    const { invocation, kinds, role, isStatusHidden } = step
    const { cwd } = invocation
    if (!folders.has(cwd)) folders.set(cwd, isKnown(cwd) ? await folderOf(cwd) : '')
    const verb = gitWordsOf(invocation).split(' ')[0]
    entries.set(step, {
      callId,
      command: role === 'commits' ? `git ${verb} hook` : commandText(invocation),
      folder: folders.get(cwd),
      kinds,
      part:
        kinds.includes('test') || kinds.includes('check') ? await partRun(step, list) : undefined,
      language: languageOfStep(step),
      mayLackTests: await mayLackTests(step, { list, read }),
      outcome: 'running',
      isStatusHidden,
      followsWrites: lastEdit <= at,
      isFresh: true,
      isOfThisTurn: true,
    })
  }
  return entries
}
