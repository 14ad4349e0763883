import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

import { librariesAtHand } from './libraries.js'

/** A mod in a repository of its own, or a package of the Modyard workspace. */
export type Flavour = 'standalone' | 'workspace'

/** Files by path. A template is `PATH.tpl`, in which `{{key}}` stands for a value; any other is copied. */
export type Templates = Record<string, Buffer>

export async function readTemplates(folder: string): Promise<Templates> {
  const templates: Templates = {}
  for (const path of await readdir(folder, { recursive: true })) {
    if (/\.(?:tpl|tgz)$/.test(path)) templates[path] = await readFile(join(folder, path))
  }
  return templates
}

function filled(templates: Templates, values: Record<string, string>): Templates {
  const fill = (text: string): string =>
    text.replace(/\{\{(\w+)\}\}/g, (whole, key: string) => values[key] ?? whole)
  return Object.fromEntries(
    Object.entries(templates).map(([path, bytes]) => [
      path,
      path.endsWith('.tpl') ? Buffer.from(fill(bytes.toString())) : bytes,
    ]),
  )
}

/** This package's templates, with the libraries that a standalone mod needs. */
export async function ownTemplates(flavour: Flavour): Promise<Templates> {
  const root = fileURLToPath(new URL('../../templates', import.meta.url))
  const templates = {
    ...(await readTemplates(join(root, 'common'))),
    ...(await readTemplates(join(root, flavour))),
  }
  if (flavour === 'workspace') return templates
  const { lines, files } = await librariesAtHand()
  return { ...filled(templates, lines), ...files }
}

/** A new mod's files by path. */
export function scaffold(
  templates: Templates,
  values: Record<string, string>,
): Record<string, Buffer> {
  const files = Object.entries(filled(templates, values))
  return Object.fromEntries(files.map(([path, bytes]) => [path.replace(/\.tpl$/, ''), bytes]))
}
