import { posix } from 'node:path'

import { marked } from 'marked'

import type { Doc } from './docs.ts'
import { type Html, markup } from './html.ts'
import { codeBlock, installBlock, page } from './layout.ts'
import { placeOf, rootFrom } from './links.ts'
import { article, manualOf } from './manual.ts'
import type { Site } from './site.ts'

export const DOCS_INDEX = 'docs/index.html'

function getStarted({ catalogue: { plugins }, source }: Site): Html[] {
  return plugins
    .slice(0, 1)
    .map(({ name }) => markup`<aside><h2>Try the mods</h2>${installBlock(name, source)}</aside>`)
}

/** Puts the address into the commands. A GIT_URL that stands alone is the word being explained. */
function withAddress(markdown: string, gitUrl: string | undefined): string {
  if (!gitUrl) return markdown
  return markdown
    .replaceAll('`GIT_URL` is this', () => `\`${gitUrl}\` is this`)
    .replace(/(?<!`)GIT_URL|GIT_URL(?!`)/g, () => gitUrl)
}

export function docPage({ file, page: path, title, summary, markdown }: Doc, site: Site): string {
  const tokens = marked.lexer(withAddress(markdown, site.source.gitUrl))
  const manual = manualOf(tokens, { folder: posix.dirname(file), page: path, links: site.links })
  const header = markup`<h1>${title}</h1><p class="facts">${file}</p>`
  const back = markup`<a href="${rootFrom(path)}${DOCS_INDEX}">All docs</a>`
  const main = markup`${article(header, manual, back)}${getStarted(site)}`
  return page({ title: `${title} · Modyard`, description: summary, path, main })
}

export function docsIndex(site: Site): string {
  const entry = ({ page: path, title, summary }: Doc): Html =>
    markup`<li><a href="../${path}">${title}</a><p>${summary}</p></li>`
  const groups = [...Map.groupBy(site.docs, ({ group }) => group)].map(
    ([group, docs]) => markup`<h2>${group}</h2><ul class="docs">${docs.map(entry)}</ul>`,
  )
  const main = markup`<h1>Docs</h1>${groups}${getStarted(site)}`
  const description = 'How to install, write, test and audit Claude Code mods'
  return page({ title: 'Docs · Modyard', description, path: DOCS_INDEX, main })
}

/** A file of the repository that a page links to, as text. */
export function filePage(file: string, text: string, site: Site): string {
  const name = posix.basename(file)
  const main = markup`<h1>${name}</h1><p class="facts">${file}</p>${codeBlock(text)}${getStarted(site)}`
  return page({ title: `${name} · Modyard`, description: file, path: placeOf(file), main })
}
