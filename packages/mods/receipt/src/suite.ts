import type { ReadFile } from '@modyard/shell'

import { isTestFile } from './files.js'
import { languageOfFile, languageOfStep } from './languages.js'
import { partOf } from './parts.js'
import type { Step } from './steps.js'

export type Tree = {
  read: ReadFile
  /** The names in a folder, if they can be known. */
  list: (folder: string) => Promise<string[] | undefined>
}

/** A longer end shows how many tests ran. */
const SHORT_TAIL = 12
const MOST_LOOKS = 150
const NO_SOURCE = /\.|^(?:node_modules|target|vendor|(?:Make|Docker)file|LICENSE)$/

const countOf = (mark: RegExp, text: string): number => text.match(mark)?.length ?? 0

/**
 * The last lines of `cargo test` and `node --test` are the same with no tests as with many, so the
 * files have to tell. True where a short search of the step's folder finds no test, or a name picks them.
 */
export async function mayLackTests(step: Step, { read, list }: Tree): Promise<boolean> {
  const language = languageOfStep(step)
  const isShort = (step.view.last ?? Infinity) <= SHORT_TAIL
  if (!isShort || !step.kinds.includes('test') || language === 'go' || language === 'python')
    return false
  if (partOf(step.invocation) === 'names') return true
  const folders = ['']
  let looks = 0
  for (const folder of folders) {
    const names = await list(`${step.invocation.cwd}/${folder}`)
    if (!names && folder === '') return false
    for (const name of names ?? []) {
      const path = folder + name
      const own = languageOfFile(name)
      if (!NO_SOURCE.test(name)) folders.push(`${path}/`)
      else if (own === 'js' && language !== 'rust' && isTestFile(path)) return false
      else if (own === 'rust' && language !== 'js' && ++looks <= MOST_LOOKS) {
        const text = (await read(`${step.invocation.cwd}/${path}`)) ?? ''
        if (countOf(/#\[[\w:]*test\b/g, text) > countOf(/#\[ignore\b/g, text)) return false
      }
    }
    if (++looks >= MOST_LOOKS) break
  }
  return true
}
