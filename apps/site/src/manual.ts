import { Marked, Renderer, type Token, type Tokens } from 'marked'

import { type Html, markup } from './html.ts'
import { codeBlock, table } from './layout.ts'
import { type Links, rootFrom } from './links.ts'

export type Section = { title: string; id: string; body: Html }

/** A Markdown file without its title: its first paragraph, what else comes before the sections, and those. */
export type Manual = { intro: Html; lead: Html; sections: Section[] }

/** `folder` is where the file is in the repository, and `page` where it is shown on the site. */
type Place = { folder: string; page: string; links: Links }

/** As GitHub makes it, so that a link to a heading works in both places. */
function idOf(title: string): string {
  return title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-')
}

function markdownFor({ folder, page, links }: Place): Marked {
  const onSite = (href: string): string | undefined => {
    const target = links.targetOf(href, folder)
    return target && rootFrom(page) + target
  }
  return new Marked({
    renderer: {
      html: ({ text }) => markup`${text.replace(/<!--[^]*?-->/g, '')}`.markup,
      text(token) {
        // Marked would pass on unescaped what follows a tag such as <code>.
        const plain = token.type === 'text' ? { ...token, escaped: false } : token
        return Renderer.prototype.text.call(this, plain)
      },
      code: ({ text }) => codeBlock(text).markup,
      heading({ depth, text, tokens }) {
        const title = { markup: this.parser.parseInline(tokens) }
        return markup`<h${depth} id="${idOf(text)}">${title}</h${depth}>`.markup
      },
      table({ header, rows }) {
        const inline = ({ tokens }: Tokens.TableCell): Html => ({
          markup: this.parser.parseInline(tokens),
        })
        const headings = header.map(({ text }) => text.replaceAll('`', ''))
        return table(
          headings,
          rows.map(row => row.map(inline)),
        ).markup
      },
      link({ href, tokens }) {
        const label = { markup: this.parser.parseInline(tokens) }
        const target = /^(?:https?:\/\/|#)/.test(href) ? href : onSite(href)
        return (target ? markup`<a href="${target}">${label}</a>` : label).markup
      },
      image({ href, text }) {
        const file = onSite(href)
        if (!file?.endsWith('.png')) return markup`${text}`.markup
        return markup`<a href="${file}"><img src="${file}" alt="${text || href}"></a>`.markup
      },
    },
  })
}

export function sectionOf(title: string, body: Html): Section {
  return { title, id: idOf(title), body }
}

export function manualOf(all: Token[], place: Place): Manual {
  const lead: Token[] = []
  const parts: { title: string; tokens: Token[] }[] = []
  for (const token of all) {
    if (token.type !== 'heading' || token.depth > 2) (parts.at(-1)?.tokens ?? lead).push(token)
    else if (token.depth === 2) parts.push({ title: token.text.replaceAll('`', ''), tokens: [] })
  }
  const markdown = markdownFor(place)
  const render = (tokens: Token[]): Html => ({ markup: markdown.parser(tokens) })
  const introEnd = lead.findIndex(({ type }) => type === 'paragraph') + 1
  return {
    intro: render(lead.slice(0, introEnd)),
    lead: render(lead.slice(introEnd)),
    sections: parts.map(({ title, tokens }) => sectionOf(title, render(tokens))),
  }
}

/** A page's body, with its sections listed beside it. `back` ends that list. */
export function article(header: Html, { intro, lead, sections }: Manual, back: Html): Html {
  return markup`
<div class="manual">
<header>${header}</header>
<nav aria-label="On this page">
${sections.map(({ id, title }) => markup`<a href="#${id}">${title}</a>`)}
${back}
</nav>
<article>
${intro}
${lead}
${sections.map(({ id, title, body }) => markup`<section id="${id}"><h2>${title}</h2>${body}</section>`)}
</article>
</div>`
}
