import type { Level, Reach } from '@modyard/footprint'

import type { Plugin } from './catalogue.ts'
import { briefCostOf } from './cost.ts'
import { type Html, markup } from './html.ts'
import { badge, codeBlock, installBlock, page } from './layout.ts'
import { pageOfPlugin } from './plugin-page.ts'
import type { Site } from './site.ts'

const LIMITS: { level: Level; means: string }[] = [
  { level: 2, means: 'no network' },
  { level: 1, means: 'only reads' },
  { level: 0, means: 'only draws' },
]

/** A plugin that runs something which could not be worked out is under no limit. */
const mostOf = ({ level, isOpen }: Reach): Level => (isOpen ? 3 : level)

function thumbnail({ name, pictures: [picture], scene }: Plugin): Html | undefined {
  const file = picture ? `mods/${name}/${picture}` : scene
  return file === undefined ? undefined : markup`<img src="${file}" alt="" loading="lazy">`
}

function card(plugin: Plugin, { catalogue, source }: Site): Html {
  const { name, description, members, reach } = plugin
  const suites = catalogue.plugins.filter(each => each.members.includes(name))
  return markup`
<li class="card" id="${name}" data-reach="${mostOf(reach)}">
<div class="thumbnail">${thumbnail(plugin)}</div>
<h3><a href="${pageOfPlugin(plugin)}" data-keeps-search>${name}</a></h3>
<p>${description}.</p>
<p class="facts">${badge(reach)}
${members.length > 0 && markup`<span>suite of ${members.length}</span>`}
${suites.map(suite => markup`<span>in ${suite.name}</span>`)}</p>
<p class="note">${briefCostOf(plugin)}</p>
${codeBlock(source.ways[0].lineFor(name))}
</li>`
}

function filters(plugins: Plugin[]): Html {
  const choices = LIMITS.filter(({ level }) =>
    plugins.some(each => mostOf(each.reach) <= level),
  ).map(
    ({ level, means }) =>
      markup`<label><input type="radio" name="reach" value="${level}"> L${level} ${means}</label>`,
  )
  return markup`
<form role="search" hidden>
<input type="search" name="q" aria-label="Search the mods" aria-keyshortcuts="/" placeholder="Describe a problem, or type a /command">
<fieldset><legend>Reach at most</legend>
<label><input type="radio" name="reach" value="" checked> Any</label>${choices}
</fieldset>
</form>`
}

export function indexPage(site: Site): string {
  const { description, plugins } = site.catalogue
  const main = markup`
<section class="hero">
<h1>Mods for Claude Code</h1>
<p>${description}.</p>
${plugins.slice(0, 1).map(({ name }) => installBlock(name, site.source))}
</section>
<h2>Catalogue</h2>
<p class="note">Reach is the furthest that any part of a plugin goes: L0 draws, L1 reads, L2 writes or runs programs, L3 uses the network. One marked "at least" runs a program that its code does not name, so a limit hides it.</p>
${filters(plugins)}
<p class="note" id="count" role="status">${plugins.length} plugins</p>
<ul class="cards">${plugins.map(plugin => card(plugin, site))}</ul>`
  const title = 'Modyard: mods for Claude Code'
  return page({ title, description, path: 'index.html', main, script: 'catalogue.js' })
}
