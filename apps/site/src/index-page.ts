import { LEVEL_NAMES } from '@modyard/footprint'

import { type Catalogue, commandsOf, type Plugin } from './catalogue.ts'
import { type Html, markup } from './html.ts'
import { badge, page } from './layout.ts'
import { codeBlock } from './manual.ts'

function installLine(plugin: Plugin, catalogue: Catalogue): string {
  return `claude plugin install ${plugin.name}@${catalogue.name}`
}

function thumbnail({ name, pictures: [picture], scene }: Plugin): Html | undefined {
  const file = picture ? `mods/${name}/${picture}` : scene
  return file === undefined ? undefined : markup`<img src="${file}" alt="" loading="lazy">`
}

/** Each word of the manual once, less the footprint, whose words every mod has. */
function wordsOfManual({ readme }: Plugin): string {
  const prose = readme.replace(/<!-- footprint -->[^]*<!-- \/footprint -->/, '')
  return [...new Set(prose.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}_.-]*/gu))].join(' ')
}

function card(plugin: Plugin, catalogue: Catalogue): Html {
  const { name, description, keywords = [], members, reach } = plugin
  const words = [
    name,
    description,
    reach.name,
    ...keywords,
    ...members,
    ...commandsOf(plugin),
  ].join(' ')
  const suites = catalogue.plugins.filter(each => each.members.includes(name))
  return markup`
<li class="card" data-reach="${reach.level}" data-words="${words}" data-manual="${wordsOfManual(plugin)}">
<div class="thumbnail">${thumbnail(plugin)}</div>
<h3><a href="mods/${name}/index.html">${name}</a></h3>
<p>${description}.</p>
<p class="facts">${badge(reach)}
${members.length > 0 && markup`<span>suite of ${members.length}</span>`}
${suites.map(suite => markup`<span>in ${suite.name}</span>`)}</p>
${codeBlock(installLine(plugin, catalogue))}
</li>`
}

function filters({ plugins }: Catalogue): Html {
  const choices = LEVEL_NAMES.flatMap((name, level) =>
    plugins.some(plugin => plugin.reach.level === level)
      ? markup`<label><input type="radio" name="reach" value="${level}"> L${level} ${name}</label>`
      : [],
  )
  return markup`
<form role="search" hidden>
<input type="search" name="q" aria-label="Search the mods" aria-keyshortcuts="/" placeholder="Search by name, job or /command">
<fieldset><legend>Reach</legend>
<label><input type="radio" name="reach" value="" checked> Any</label>${choices}
</fieldset>
</form>`
}

/** `source` is what a user gives to `marketplace add`. */
export function indexPage(catalogue: Catalogue, source: string): string {
  const { description, plugins } = catalogue
  const start = plugins.slice(0, 1).map(plugin => installLine(plugin, catalogue))
  const main = markup`
<section class="hero">
<h1>Mods for Claude Code</h1>
<p>${description}.</p>
${[`claude plugin marketplace add ${source}`, ...start].map(codeBlock)}
${source.startsWith('.') && markup`<small class="note">Run these in a clone, once it is built.</small>`}
</section>
<h2>Catalogue</h2>
<p class="note">A plugin's reach is the most that any of its calls can do. Its page lists every hook and call, and has its threat model.</p>
${filters(catalogue)}
<p class="note" role="status">${plugins.length} plugins</p>
<ul class="cards">${plugins.map(plugin => card(plugin, catalogue))}</ul>`
  return page({ title: 'Modyard: mods for Claude Code', description, root: '', main })
}
