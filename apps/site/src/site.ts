import type { Catalogue } from './catalogue.ts'
import type { Doc } from './docs.ts'
import type { Figure } from './figures.ts'
import type { Source } from './install.ts'
import type { Links } from './links.ts'

/** All that the pages are drawn from. */
export type Site = {
  catalogue: Catalogue
  docs: Doc[]
  figures: Map<string, Figure[]>
  links: Links
  source: Source
}
