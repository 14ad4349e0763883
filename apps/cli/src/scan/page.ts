import { counted, oneLine } from '@modyard/kit'
import { htmlEscape } from 'escape-goat'

import { reachText } from './badges.js'
import type { Entry, Scoreboard } from './scoreboard.js'

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 56rem; margin: 0 auto; padding: 1rem; overflow-wrap: anywhere }
article { border-top: 1px solid #8886; padding: .75rem 0 }
h2 { display: inline; font-size: 1.15rem; margin-right: .5rem }
img { vertical-align: text-bottom }
p, dl, ul { margin: .4rem 0 }
dl { display: grid; grid-template-columns: 4rem 1fr; gap: .2rem .75rem }
dt, small { opacity: .75 }
dd { margin: 0 }
ul { padding-left: 1.2rem }
summary { cursor: pointer }
`

function text(value: string): string {
  return htmlEscape(oneLine(value))
}

function terms(rows: Record<string, string[]>): string {
  const filled = Object.entries(rows).filter(([, items]) => items.length > 0)
  return `<dl>${filled.map(([term, items]) => `<dt>${term}</dt><dd>${text(items.join('; '))}</dd>`).join('')}</dl>`
}

function card(mod: Entry): string {
  const findings = mod.findings.map(
    ({ rule, message }) => `<li><b>${rule}</b> ${text(message)}</li>`,
  )
  const hooks = mod.hooks.map(({ event, matcher }) => [event, ...Object.values(matcher)].join(' '))
  return `<article id="${mod.slug}">
<h2>${text(mod.name)}</h2>
<img src="badges/${mod.slug}-reach.svg" alt="Reach: ${reachText(mod)}">
<img src="badges/${mod.slug}-audit.svg" alt="${counted(findings.length, 'finding')}">
<p>${text(mod.description)} <small>${text(mod.id)}</small></p>
<p>${text(mod.summary.join(' '))}</p>
${terms({ Sees: mod.sees, Can: mod.can })}
${findings.length > 0 ? `<ul>${findings.join('')}</ul>` : ''}
<details><summary>Hooks and calls</summary>${terms({ Hooks: hooks, Calls: mod.calls })}</details>
</article>`
}

/** One static page, widest reach first. It has no script, and its policy allows none. */
export function pageOf({ mods, generated, claudeVersion }: Scoreboard): string {
  const sorted = mods.toSorted(
    (a, b) => (b.reach.level ?? 4) - (a.reach.level ?? 4) || a.name.localeCompare(b.name),
  )
  const tally = [0, 1, 2, 3, null].flatMap(level => {
    const count = mods.filter(mod => mod.reach.level === level).length
    return count > 0 ? [`${count} ${level === null ? 'unknown' : `at L${level}`}`] : []
  })
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src 'self' file:; style-src 'unsafe-inline'">
<title>Mod scoreboard</title>
<style>${STYLE}</style>
<main>
<h1>Mod scoreboard</h1>
<p>${counted(mods.length, 'plugin')}: ${tally.join(', ')}. Read with Claude Code ${text(claudeVersion)} on ${generated.slice(0, 10)}; none was run. Reach is what a mod can touch, not what it intends. <a href="mods.json">JSON</a></p>
${sorted.map(card).join('\n')}
</main>
</html>
`
}
