import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

let root: string | undefined

/** A new, empty folder that lasts until the process ends. */
export function scratchFolder(): string {
  if (root === undefined) {
    const made = realpathSync(mkdtempSync(join(tmpdir(), 'modyard-audit-')))
    process.once('exit', () => rmSync(made, { recursive: true, force: true }))
    root = made
  }
  return mkdtempSync(join(root, 'copy-'))
}
