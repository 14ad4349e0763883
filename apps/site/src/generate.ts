import { cp, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'

import { writeFiles } from '@modyard/build'
import { build } from 'rolldown'

import { type Catalogue, readCatalogue } from './catalogue.ts'
import { docPage, DOCS_INDEX, docsIndex, filePage } from './doc-pages.ts'
import { type Doc, readDocs } from './docs.ts'
import { figuresIn, PERFORMANCE } from './figures.ts'
import { indexPage } from './index-page.ts'
import { sourceOf } from './install.ts'
import { isPicture, makeLinks, placeOf } from './links.ts'
import { folderOfPlugin, pageOfPlugin, pluginPage } from './plugin-page.ts'
import { entriesOf } from './search-entries.ts'
import type { Site } from './site.ts'

/** `marketplace` is a generated one, and `source` is where a visitor installs it from. */
type Inputs = { repository: string; marketplace: string; source: string }

function placesOf({ plugins }: Catalogue, docs: Doc[]): Map<string, string> {
  const places = new Map([['README.md', 'index.html']])
  for (const { file, page } of docs) places.set(file, page)
  for (const plugin of plugins) {
    const folder = folderOfPlugin(plugin)
    places.set(`${folder}/README.md`, pageOfPlugin(plugin))
    for (const file of plugin.pictures)
      places.set(`${folder}/${file}`, `mods/${plugin.name}/${file}`)
  }
  return places
}

/** Classic scripts with their data inside, as a page opened from a file can import and fetch nothing. */
async function writeScripts(catalogue: Catalogue, out: string): Promise<void> {
  const define = { SEARCH_ENTRIES: JSON.stringify(entriesOf(catalogue)) }
  for (const name of ['site', 'catalogue']) {
    await build({
      input: join(import.meta.dirname, `browser/${name}.ts`),
      platform: 'browser',
      transform: { define },
      output: { file: join(out, `assets/${name}.js`), format: 'iife', minify: true },
    })
  }
}

/** Writes the site to `out`, and gives the links that lead nowhere. */
export async function generate(inputs: Inputs, out: string): Promise<string[]> {
  const { repository, marketplace, source } = inputs
  const catalogue = await readCatalogue(marketplace)
  const docs = readDocs(repository)
  const site: Site = {
    catalogue,
    docs,
    figures: figuresIn(docs.find(({ file }) => file === PERFORMANCE)?.markdown ?? ''),
    links: makeLinks(repository, placesOf(catalogue, docs)),
    source: sourceOf(source),
  }
  await rm(out, { recursive: true, force: true })
  await cp(join(import.meta.dirname, '../assets'), join(out, 'assets'), { recursive: true })
  await writeScripts(catalogue, out)
  await writeFiles(out, {
    'index.html': indexPage(site),
    [DOCS_INDEX]: docsIndex(site),
    ...Object.fromEntries(docs.map(doc => [doc.page, docPage(doc, site)])),
    ...Object.fromEntries(
      catalogue.plugins.map(each => [pageOfPlugin(each), pluginPage(each, site)]),
    ),
  })
  for (const { name, folder, pictures } of catalogue.plugins)
    for (const file of pictures) await cp(join(folder, file), join(out, 'mods', name, file))
  for (const file of site.links.files) {
    const from = join(repository, file)
    if (isPicture(file)) await cp(from, join(out, placeOf(file)))
    else
      await writeFiles(out, { [placeOf(file)]: filePage(file, await readFile(from, 'utf8'), site) })
  }
  return [...new Set(site.links.dead)]
}
