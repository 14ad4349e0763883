import type { Level } from '@modyard/footprint'

import type { Listing } from './catalogue.js'

export type Filters = { reach?: Level; maxReach?: Level; all?: boolean }

/** `isPartial` says that no mod has every word, so these have only some. */
export type Results = { mods: Listing[]; isPartial: boolean }

type Scored = { mod: Listing; words: number; score: number }

const SMALL_WORDS = new Set('a an and for in is me my of on that the to when with'.split(' '))

function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036F]/g, '')
    .toLowerCase()
}

/** Words are matched inside others, so a plural's stem finds both forms. */
function wordsOf(query: string): string[] {
  const all = fold(query)
    .split(/[\s,"]+|(?<=\w)-(?=\w)/)
    .filter(Boolean)
  const telling = all.filter(word => !SMALL_WORDS.has(word))
  return [
    ...new Set(
      (telling.length > 0 ? telling : all).map(word => word.replace(/(?<=[a-z]{3}[^su])s$/, '')),
    ),
  ]
}

/** A word counts double where it starts one of the text's own. */
function weightIn(text: string, word: string): number {
  const at = text.indexOf(word)
  if (at < 0) return 0
  return at === 0 || text.includes(` ${word}`) || !/[a-z]/.test(text.charAt(at - 1)) ? 2 : 1
}

function scoreOf(mod: Listing, words: string[], asName: string): Scored {
  const name = fold(mod.name)
  const description = fold(mod.description)
  const rest = [mod.id, ...mod.events, ...mod.calls].join(' ').toLowerCase()
  const scores = words.map(
    word =>
      5 * weightIn(name, word) || 3 * weightIn(description, word) || Number(rest.includes(word)),
  )
  const score = scores.reduce((sum, each) => sum + each, name === asName ? 100 : 0)
  return { mod, words: scores.filter(Boolean).length, score }
}

function isMod({ kind = 'mod' }: Listing): boolean {
  return kind === 'mod' || kind === 'builtin'
}

/** A mod whose reach is not known passes no filter. */
function isWithin(listing: Listing, { reach, maxReach, all }: Filters): boolean {
  const { level } = listing
  if (!all && !isMod(listing)) return false
  if (reach !== undefined && level !== reach) return false
  return maxReach === undefined || (level !== null && level <= maxReach)
}

/** Best first: mods before copies and fixtures, then by words matched, then where they stand, then stars. */
export function search(mods: Listing[], query: string, filters: Filters = {}): Results {
  const words = wordsOf(query)
  const asName = fold(query).trim().replace(/\s+/g, '-')
  const some = mods
    .filter(mod => isWithin(mod, filters))
    .map(mod => scoreOf(mod, words, asName))
    .filter(each => each.words > 0)
  const all = some.filter(each => each.words === words.length)
  const ranked = (all.length > 0 ? all : some).toSorted(
    (a, b) =>
      Number(isMod(b.mod)) - Number(isMod(a.mod)) ||
      b.words - a.words ||
      b.score - a.score ||
      b.mod.stars - a.mod.stars,
  )
  return { mods: ranked.map(each => each.mod), isPartial: all.length === 0 && some.length > 0 }
}
