import { globSync, readFileSync } from 'node:fs'
import { join, posix, sep } from 'node:path'

import { marked, type Tokens } from 'marked'

/** A Markdown file of the repository that has a page. */
export type Doc = {
  file: string
  page: string
  group: string
  title: string
  /** Its first sentence, as plain text. */
  summary: string
  markdown: string
}

/** A file is in the first group that names it. */
const GROUPS: Record<string, string[]> = {
  'Using mods': ['docs/install.md', 'docs/performance.md'],
  'Writing a mod': [
    'docs/adding-a-mod.md',
    'packages/libs/kit/README.md',
    'packages/libs/testing/README.md',
    'apps/cli/README.md',
    'packages/libs/build/README.md',
    'docs/audit-rules.md',
  ],
  Libraries: ['packages/libs/*/README.md'],
  'The repository': ['docs/*.md', 'apps/*/README.md', 'tooling/*/README.md'],
}

function plain(markdown = ''): string {
  return markdown.replace(/\]\(.*?\)|[[`*]/g, '').replace(/\s+/g, ' ')
}

function readDoc(repository: string, file: string, group: string): Doc {
  const markdown = new TextDecoder().decode(readFileSync(join(repository, file)))
  const tokens = marked.lexer(markdown)
  const first = (type: string): string =>
    plain((tokens.find(token => token.type === type) as Tokens.Text | undefined)?.text)
  const name = file.replace(/^docs\/|^packages\/|(?:\/README)?\.md$/g, '')
  return {
    file,
    page: `docs/${name}.html`,
    group,
    title: first('heading') || posix.basename(name),
    summary: first('paragraph').replace(/(?<=\.) .*|:$/, ''),
    markdown,
  }
}

export function readDocs(repository: string): Doc[] {
  const docs = new Map<string, Doc>()
  for (const [group, patterns] of Object.entries(GROUPS)) {
    const files = patterns.flatMap(pattern => globSync(pattern, { cwd: repository }).toSorted())
    for (const file of files.map(each => each.replaceAll(sep, '/')))
      if (!docs.has(file)) docs.set(file, readDoc(repository, file, group))
  }
  return [...docs.values()]
}
