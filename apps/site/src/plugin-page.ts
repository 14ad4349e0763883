import { marked, type Token } from 'marked'

import { membersOf, type Plugin } from './catalogue.ts'
import { briefCostOf, costOf } from './cost.ts'
import { type Html, markup } from './html.ts'
import { badge, installBlock, page, table } from './layout.ts'
import { article, type Manual, manualOf, type Section, sectionOf } from './manual.ts'
import type { Site } from './site.ts'

export const pageOfPlugin = ({ name }: Plugin): string => `mods/${name}/index.html`

/** Where its README's links start from. A suite's lead to `mods/NAME`, as they would from `packages`. */
export function folderOfPlugin({ name, members }: Plugin): string {
  return members.length > 0 ? 'packages' : `packages/mods/${name}`
}

/** The README less what the page draws itself: the install, and a suite's table of members. */
function tokensOf({ name, readme, members }: Plugin): Token[] {
  const isInstall = (line: string): boolean =>
    /^(?:claude plugin|npx \S+) install ([\w-]+)/.exec(line)?.[1] === name
  return marked.lexer(readme).flatMap((token): Token[] => {
    if (token.type === 'table' && members.length > 0) return []
    if (token.type !== 'code') return [token]
    const lines = (token.text as string).split('\n').filter(line => !isInstall(line))
    return lines.length > 0 ? [{ ...token, text: lines.join('\n') }] : []
  })
}

function readmeOf(plugin: Plugin, { links }: Site): Manual {
  const place = { folder: folderOfPlugin(plugin), page: pageOfPlugin(plugin), links }
  return manualOf(tokensOf(plugin), place)
}

function membersTable(members: Plugin[]): Html {
  return table(
    ['Mod', 'Does', 'Reach', 'Cost alone'],
    members.map(member => [
      markup`<a class="name" href="../${member.name}/index.html">${member.name}</a>`,
      member.description,
      badge(member.reach),
      briefCostOf(member),
    ]),
  )
}

/** A suite's threat model is those of its members. */
function membersThreats(members: Plugin[], site: Site): Section {
  const models = members.map(member => {
    const model = readmeOf(member, site).sections.find(({ id }) => id === 'threat-model')
    // A link within the member's page has to lead there from this one.
    const body = model?.body.markup.replaceAll(
      '<a href="#',
      `<a href="../${member.name}/index.html#`,
    )
    return markup`<h3>${member.name} ${badge(member.reach)}</h3>${{ markup: body ?? '' }}`
  })
  return sectionOf('Threat model', markup`${models}`)
}

export function pluginPage(plugin: Plugin, site: Site): string {
  const { name, description, version, reach, scene } = plugin
  const members = membersOf(plugin, site.catalogue)
  const readme = readmeOf(plugin, site)
  const cost = sectionOf('What it costs', costOf(plugin, members, site.figures.get(name) ?? []))
  const footprintAt = readme.sections.findIndex(({ id }) => id === 'footprint')
  const own = readme.sections.toSpliced(Math.max(footprintAt, 0), 0, cost)
  const sections =
    members.length > 0
      ? [sectionOf('Members', membersTable(members)), ...own, membersThreats(members, site)]
      : own
  const header = markup`<h1>${name}</h1>
<p class="facts">${badge(reach)} <span>version ${version}, ${briefCostOf(plugin)}</span></p>`
  const lead = markup`${installBlock(name, site.source)}
${readme.lead}
${scene && markup`<p><a href="../../${scene}"><img src="../../${scene}" alt="${name} at work"></a></p>`}`
  const back = markup`<a href="../../index.html#${name}" data-keeps-search>All mods</a>`
  const main = article(header, { intro: readme.intro, lead, sections }, back)
  return page({ title: `${name} · Modyard`, description, path: pageOfPlugin(plugin), main })
}
