import type { Plugin } from './catalogue.ts'
import type { Figure } from './figures.ts'
import { type Html, markup } from './html.ts'
import { table } from './layout.ts'

function codeOf({ codeKb }: Plugin): string {
  return codeKb === 0 ? 'no code at start' : `${Math.ceil(codeKb).toLocaleString('en')} kB`
}

/** Whether the plugin can itself spend tokens, by the calls in its footprint. */
function modelUseOf({ footprint: { call } }: Plugin): string | undefined {
  if (call.some(name => /^(?:model\.|agent\.(?:spawn|call)$)/.test(name))) return 'can call a model'
  return call.includes('prompt.submit') ? 'can start a turn' : undefined
}

export function briefCostOf(plugin: Plugin): string {
  return `${codeOf(plugin)}, ${modelUseOf(plugin) ?? 'no model calls'}`
}

function measured(figures: Figure[]): Html {
  const hasBare = figures.some(({ bare }) => bare)
  return table(
    ['Measured', 'With it', ...(hasBare ? ['Bare host'] : [])],
    figures.map(({ name, value, bare = '' }) => [name, value, ...(hasBare ? [bare] : [])]),
  )
}

export function costOf(plugin: Plugin, members: Plugin[], figures: Figure[]): Html {
  const use = modelUseOf(plugin)
  const spenders = members.filter(modelUseOf).map(({ name }) => name)
  const code =
    plugin.codeKb === 0
      ? 'none that Claude Code reads at start'
      : `${codeOf(plugin)}, which Claude Code reads at each start`
  const tokens = use
    ? `it ${use}, on your account${spenders.length > 0 ? `, through ${spenders.join(', ')}` : ''}`
    : 'it makes none of its own'
  return markup`<ul>
<li><b>Code:</b> ${code}.</li>
<li><b>Model calls:</b> ${tokens}.</li>
</ul>
${
  figures.length > 0 &&
  markup`${measured(figures)}
<p class="note">Bytes are added to the first request. <a href="../../docs/performance.html">Performance</a> has the method and the machine.</p>`
}`
}
