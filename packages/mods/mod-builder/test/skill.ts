import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'

import { findHost } from '@modyard/testing/core'

const FOLDER = join(import.meta.dirname, '../skills/mod-builder')
export const SCRIPT = join(FOLDER, 'scripts/modyard.mjs')
export const HOST = findHost(import.meta.dirname)

export const ENV = {
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  DISABLE_AUTOUPDATER: '1',
  NODE_COMPILE_CACHE: join(import.meta.dirname, '../node_modules/.cache/node'),
}

/** The text of each Markdown page of the skill, by its path. */
export const PAGES = Object.fromEntries(
  readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .filter(path => path.endsWith('.md'))
    .map(path => [path.replaceAll('\\', '/'), readFileSync(join(FOLDER, path), 'utf8')]),
)

/** Each fenced block, with the `###` heading right above it, if there is one. */
export function blocksIn(text) {
  const blocks = text.matchAll(/(?:^### (.+)\n\n)?^```(\w*)\n([^]*?)^```$/gm)
  return [...blocks].map(([, heading = '', language, body]) => ({ heading, language, body }))
}

/** The mod that a page spells out, as files under `folder`. */
export function modIn(page, folder) {
  const files = blocksIn(PAGES[page]).filter(({ heading }) => heading.startsWith('`'))
  return Object.fromEntries(
    files.map(({ heading, body }) => [`${folder}/${heading.slice(1, -1)}`, body]),
  )
}

/** A template's mod, as the skill says to make it: `new`, and then the page's blocks. */
export async function madeFrom(page, project) {
  const name = /`new ([\w-]+)`/.exec(PAGES[page])[1]
  await project.run(process.execPath, SCRIPT, 'new', name, '--author', 'Ann', '--claude', './none')
  const { [`${name}/modyard`]: modyard, ...files } = modIn(page, name)
  const manifest = {
    ...JSON.parse(project.read(`${name}/package.json`)),
    modyard: JSON.parse(modyard),
  }
  project.write({ ...files, [`${name}/package.json`]: JSON.stringify(manifest) })
  project.write(`${name}/node_modules/.keep`, '')
  return name
}

/** Hands one mod's types and minified libraries to the next, whose build checks that they fit. */
export function reuseBuild(from, to) {
  for (const path of ['.claude-plugin/types', 'node_modules/.cache'])
    if (existsSync(join(from, path))) cpSync(join(from, path), join(to, path), { recursive: true })
}

/** Stands for `npm install`: the tools are linked from the workspace, above the project's folders. */
export function linkTools(project) {
  const [own, workspace] = ['..', '../../../..'].map(path =>
    join(import.meta.dirname, path, 'node_modules'),
  )
  const links = {
    '@modyard': join(own, '@modyard'),
    '@anthropic-ai': join(workspace, '@anthropic-ai'),
    vitest: join(workspace, 'vitest'),
    typescript: join(workspace, '@typescript/native'),
    '.bin/vitest': join(workspace, 'vitest/vitest.mjs'),
    '.bin/modyard-build': join(own, '@modyard/build/bin/modyard-build.js'),
  }
  mkdirSync(project.path('node_modules/.bin'), { recursive: true })
  for (const [name, target] of Object.entries(links))
    symlinkSync(target, project.path(`node_modules/${name}`), 'junction')
}
