import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** The root of the Modyard workspace that holds `folder`, if one does. */
export function workspaceAround(folder: string): string | undefined {
  const file = join(folder, 'package.json')
  if (existsSync(file) && readFileSync(file, 'utf8').includes('"name": "modyard-workspace"'))
    return folder
  return dirname(folder) === folder ? undefined : workspaceAround(dirname(folder))
}
