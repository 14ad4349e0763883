import type { ReadFile } from '@modyard/shell'

import { isTestFile } from './files.js'
import { testsIn } from './tests.js'

export type Tree = {
  read: ReadFile
  /** The names in a folder, if they can be known. */
  list: (folder: string) => Promise<string[] | undefined>
}

const MOST_LOOKS = 8
const NO_FOLDER = /\.|^(?:node_modules|target|(?:Make|Docker)file|LICENSE)$/

/** Whether the folder is small enough to search in a few looks, and holds no test. */
export async function lacksTests(cwd: string, { read, list }: Tree): Promise<boolean> {
  const paths = ['']
  for (const path of paths) {
    if (path.endsWith('.rs')) {
      if (testsIn(path, (await read(cwd + path)) ?? '').some(test => !test.isSkipped)) return false
      continue
    }
    const names = await list(cwd + path)
    if (names ? names.some(name => isTestFile(`${path}/${name}`)) : !path) return false
    for (const name of names ?? [])
      if (name.endsWith('.rs') || !NO_FOLDER.test(name)) paths.push(`${path}/${name}`)
    if (paths.length > MOST_LOOKS) return false
  }
  return true
}
