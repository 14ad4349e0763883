import { Marked, marked, Renderer, type Token, type Tokens } from 'marked'

import type { Catalogue, Plugin } from './catalogue.ts'
import { type Html, markup } from './html.ts'

export type Section = { title: string; id: string; body: Html }

/** A README without its title: what comes before the first section, and the sections. */
export type Manual = { lead: Html; sections: Section[] }

const LINK_TO_MOD = /^(?:\.\.|mods)\/([\w-]+)(?:\/(?:README\.md)?)?(#[\w-]+)?$/

/** Where a README's link leads on the site. A file of the repository has no page here. */
function targetOf(href: string, { plugins }: Catalogue): string | undefined {
  if (/^(https?:\/\/|#)/.test(href)) return href
  const [, name, anchor = ''] = LINK_TO_MOD.exec(href) ?? []
  return plugins.some(each => each.name === name) ? `../${name}/index.html${anchor}` : undefined
}

function markdownFor(plugin: Plugin, catalogue: Catalogue): Marked {
  return new Marked({
    renderer: {
      html: ({ text }) => markup`${text.replace(/<!--[^]*?-->/g, '')}`.markup,
      text(token) {
        // Marked would pass on unescaped what follows a tag such as <code>.
        const plain = token.type === 'text' ? { ...token, escaped: false } : token
        return Renderer.prototype.text.call(this, plain)
      },
      code: ({ text }) => codeBlock(text).markup,
      table({ header, rows }) {
        const inline = ({ tokens }: Tokens.TableCell): Html => ({
          markup: this.parser.parseInline(tokens),
        })
        // A phone stacks a row's cells, and shows each one's heading beside it.
        const cell = (each: Tokens.TableCell, at: number): Html =>
          markup`<td data-heading="${header[at]?.text}">${inline(each)}</td>`
        return markup`<table>
<thead><tr>${header.map(each => markup`<th>${inline(each)}</th>`)}</tr></thead>
<tbody>${rows.map(row => markup`<tr>${row.map(cell)}</tr>`)}</tbody>
</table>`.markup
      },
      link({ href, tokens }) {
        const label = { markup: this.parser.parseInline(tokens) }
        const target = targetOf(href, catalogue)
        return (target ? markup`<a href="${target}">${label}</a>` : label).markup
      },
      image({ href, text }) {
        if (!plugin.pictures.includes(href)) return markup`${text}`.markup
        const file = `../${plugin.name}/${href}`
        return markup`<a href="${file}"><img src="${file}" alt="${text || plugin.name}"></a>`.markup
      },
    },
  })
}

export function codeBlock(text: string): Html {
  const words = text.split(/(\s+)/).map(word => (word.trim() ? markup`<span>${word}</span>` : word))
  return markup`<div class="code"><pre><code>${words}</code></pre></div>`
}

export function sectionOf(title: string, body: Html): Section {
  const id = title
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')
  return { title, id, body }
}

export function manualOf(plugin: Plugin, catalogue: Catalogue): Manual {
  const lead: Token[] = []
  const parts: { title: string; tokens: Token[] }[] = []
  for (const token of marked.lexer(plugin.readme)) {
    if (token.type !== 'heading' || token.depth > 2) (parts.at(-1)?.tokens ?? lead).push(token)
    else if (token.depth === 2) parts.push({ title: token.text.replaceAll('`', ''), tokens: [] })
  }
  const markdown = markdownFor(plugin, catalogue)
  const render = (tokens: Token[]): Html => ({ markup: markdown.parser(tokens) })
  return {
    lead: render(lead),
    sections: parts.map(({ title, tokens }) => sectionOf(title, render(tokens))),
  }
}
