import type { Reach } from '@modyard/footprint'

import { type Html, markup } from './html.ts'
import type { Source } from './install.ts'
import { rootFrom } from './links.ts'

/** `path` is from the site's root. `script` is one more file of `assets` to run. */
type Page = { title: string; description: string; path: string; main: Html; script?: string }

const POLICY = "default-src 'none'; img-src 'self'; style-src 'self'; script-src 'self'"

export function badge({ level, name, isOpen }: Reach): Html {
  return markup`<span class="reach reach-${level}"><b>L${level}${isOpen && ' at least'}</b> ${name}</span>`
}

export function codeBlock(text: string): Html {
  // A line of words wraps between them. Longer code keeps its lines, and scrolls.
  if (text.includes('\n'))
    return markup`<div class="code lines"><pre><code>${text}</code></pre></div>`
  const words = text.split(/(\s+)/).map(word => (word.trim() ? markup`<span>${word}</span>` : word))
  return markup`<div class="code"><pre><code>${words}</code></pre></div>`
}

export function table(headings: string[], rows: (Html | string)[][]): Html {
  // A phone stacks a row's cells, and shows each one's heading beside it.
  const cell = (content: Html | string, at: number): Html =>
    markup`<td data-heading="${headings[at]}">${content}</td>`
  return markup`<table>
<thead><tr>${headings.map(heading => markup`<th>${heading}</th>`)}</tr></thead>
<tbody>${rows.map(row => markup`<tr>${row.map(cell)}</tr>`)}</tbody>
</table>`
}

export function installBlock(plugin: string, { ways }: Source): Html {
  const lines = ways.map(
    ({ lineFor, note }, at) =>
      markup`<p class="note">${at === 0 ? `Install ${plugin} in a terminal,` : 'Or'} ${note}:</p>${codeBlock(lineFor(plugin))}`,
  )
  return markup`<div class="install">${lines}</div>`
}

export function page({ title, description, path, main, script }: Page): string {
  const root = rootFrom(path)
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="description" content="${description}">
<title>${title}</title>
<link rel="icon" href="${root}assets/icon.svg">
<link rel="stylesheet" href="${root}assets/site.css">
<script defer src="${root}assets/site.js"></script>
${script && markup`<script defer src="${root}assets/${script}"></script>`}
</head>
<body>
<header class="top">
<a class="skip" href="#main">Skip to content</a>
<a class="brand" href="${root}index.html"><img src="${root}assets/icon.svg" alt="">Modyard</a>
<nav aria-label="Site"><a href="${root}index.html" data-keeps-search>Mods</a> <a href="${root}docs/index.html">Docs</a></nav>
</header>
<main id="main">${main}</main>
<footer>MIT licence. Every picture is from the real Claude Code, with a scripted model.</footer>
</body>
</html>
`.markup
}
