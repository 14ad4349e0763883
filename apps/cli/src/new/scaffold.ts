import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

import { parsePin, withFootprintBlock } from '@modyard/footprint'

export type Flavour = 'standalone' | 'workspace'

const TEMPLATES = fileURLToPath(new URL('../../templates', import.meta.url))

/** A new mod's files by path. A template is `PATH.tpl`, in which `{{key}}` stands for a value. */
export async function scaffold(
  flavour: Flavour,
  values: Record<string, string>,
): Promise<Record<string, string>> {
  const files: Record<string, string> = {}
  for (const folder of ['common', flavour].map(part => join(TEMPLATES, part))) {
    const paths = await readdir(folder, { recursive: true })
    for (const path of paths.filter(each => each.endsWith('.tpl'))) {
      const template = await readFile(join(folder, path), 'utf8')
      files[path.replace(/\.tpl$/, '')] = template.replace(
        /\{\{(\w+)\}\}/g,
        (_, key: string) => values[key] ?? '',
      )
    }
  }
  const readme = withFootprintBlock(files['README.md'] ?? '', parsePin(files.FOOTPRINT ?? ''))
  return { ...files, 'README.md': readme }
}
