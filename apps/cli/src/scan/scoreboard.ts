import { describeMatcher, type Level, type Matcher } from '@modyard/footprint'
import { abilitiesOf, type Audit, type Finding } from '@modyard/inspect'

/** A mod as the public catalogue has it, and then what the audit adds. */
export type Entry = {
  id: string
  name: string
  description: string
  hooks: { event: string; matcher: Record<string, string> }[]
  calls: string[]
  reach: {
    level: Level | null
    isOpen: boolean
    name: string
    labels: string[]
    scoreboard: Level | null
  }
  summary: string[]
  sees: string[]
  stars: number
  license: string | null
  hookGrade: Audit['hookGrade']
  can: string[]
  findings: Finding[]
  /** Its badges are `badges/SLUG-reach.svg` and `badges/SLUG-audit.svg`. */
  slug: string
}

export type Scoreboard = {
  generated: string
  generator: 'modyard'
  claudeVersion: string
  repos: number
  mods: Entry[]
}

function fieldsOf(matcher: Matcher): Record<string, string> {
  const fields = matcher && 'has' in matcher ? Object.entries(matcher.has) : []
  return Object.fromEntries(fields.map(([key, value]) => [key, describeMatcher(value)]))
}

/** A name is a stranger's text, so only its letters and digits may reach a file name. */
function slugFor(name: string, used: Set<string>): string {
  const stem =
    name
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-')
      .slice(0, 64) ?? 'mod'
  let slug = stem
  for (let copy = 2; used.has(slug); copy++) slug = `${stem}-${copy}`
  used.add(slug)
  return slug
}

export function entriesOf(audits: (Audit & { id: string })[]): Entry[] {
  const slugs = new Set<string>()
  return audits.map(
    ({
      id,
      name,
      description,
      hooks,
      footprint,
      reach,
      summary,
      sees,
      license,
      hookGrade,
      can,
      findings,
    }) => ({
      id,
      name,
      description,
      hooks: hooks.map(({ event, matcher }) => ({ event, matcher: fieldsOf(matcher) })),
      calls: footprint.call.map(call => `$.${call}`),
      reach: {
        level: reach.level,
        isOpen: reach.isOpen,
        name: reach.name,
        labels: abilitiesOf(footprint.call),
        scoreboard: reach.scoreboard,
      },
      summary,
      sees,
      stars: 0,
      license,
      hookGrade,
      can,
      findings,
      slug: slugFor(name, slugs),
    }),
  )
}
