import { statSync } from 'node:fs'
import { join, posix } from 'node:path'

/** Where the files of the repository are on the site. Paths are from the root of each. */
export type Links = {
  /** Where a link in a Markdown file of `folder` leads: a path on the site, or nowhere. */
  targetOf: (href: string, folder: string) => string | undefined
  /** The files that are linked to and have no page of their own. It grows as pages are drawn. */
  files: Set<string>
  /** The links that lead nowhere. */
  dead: string[]
}

/** What is not the project's to show, such as `.env`, and whatever is outside the repository. */
const PRIVATE = /(?:^|\/)(?:\.(?!github\/|ci\/)|node_modules\/)/

export const isPicture = (file: string): boolean => file.endsWith('.png')

/** The way from a page back to the site's root. */
export function rootFrom(page: string): string {
  return '../'.repeat(page.split('/').length - 1)
}

export function placeOf(file: string): string {
  return isPicture(file) ? `source/${file}` : `source/${file}.html`
}

/** `pages` has the place of each file that has a page or a copy of its own. */
export function makeLinks(repository: string, pages: Map<string, string>): Links {
  const files = new Set<string>()
  const dead: string[] = []

  function pageOf(path: string): string | undefined {
    const names = [path, posix.join(path, 'README.md')]
    const page = names.map(name => pages.get(name)).find(Boolean)
    if (page) return page
    const file = names.find(
      name =>
        !PRIVATE.test(name) &&
        statSync(join(repository, name), { throwIfNoEntry: false })?.isFile(),
    )
    if (file) files.add(file)
    return file && placeOf(file)
  }

  function targetOf(href: string, folder: string): string | undefined {
    const [path = '', anchor] = href.split('#')
    const page = pageOf(posix.join(folder, path.replaceAll('%20', ' ')))
    if (!page) dead.push(`${folder}: ${href}`)
    return page && anchor ? `${page}#${anchor}` : page
  }

  return { targetOf, files, dead }
}
