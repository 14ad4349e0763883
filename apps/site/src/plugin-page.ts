import type { Catalogue, Plugin } from './catalogue.ts'
import { markup } from './html.ts'
import { badge, page } from './layout.ts'
import { manualOf, type Section, sectionOf } from './manual.ts'

/** A suite's threat model is those of its members. */
function membersThreats({ members }: Plugin, catalogue: Catalogue): Section[] {
  const models = catalogue.plugins
    .filter(plugin => members.includes(plugin.name))
    .map(plugin => {
      const model = manualOf(plugin, catalogue).sections.find(({ id }) => id === 'threat-model')
      return markup`<h3>${plugin.name}</h3>${model?.body}`
    })
  return models.length > 0 ? [sectionOf('Threat model', markup`${models}`)] : []
}

export function pluginPage(plugin: Plugin, catalogue: Catalogue): string {
  const { name, description, version, reach, scene } = plugin
  const manual = manualOf(plugin, catalogue)
  const sections = [...manual.sections, ...membersThreats(plugin, catalogue)]
  const main = markup`
<div class="plugin">
<header>
<h1>${name}</h1>
<p class="facts">${badge(reach)} <span>version ${version}</span></p>
</header>
<nav aria-label="On this page">
${sections.map(({ id, title }) => markup`<a href="#${id}">${title}</a>`)}
<a href="../../index.html">All mods</a>
</nav>
<article>
${manual.lead}
${scene && markup`<p><a href="../../${scene}"><img src="../../${scene}" alt="${name} at work"></a></p>`}
${sections.map(({ id, title, body }) => markup`<section id="${id}"><h2>${title}</h2>${body}</section>`)}
</article>
</div>`
  return page({ title: `${name} · Modyard`, description, root: '../../', main })
}
