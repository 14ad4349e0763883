import MiniSearch from 'minisearch'
import { stemmer } from 'stemmer'
import { eng } from 'stopword'

import { SYNONYMS } from './synonyms.ts'

/** What a plugin is found by. */
export type Entry = {
  name: string
  commands: string[]
  /** What it is for, as one field: a word's rarity is counted for each field apart. */
  purpose: string
  manual: string
}

/** Gives the names of the plugins that fit, the best first. */
export type Search = (query: string) => string[]

const BOOSTS = { purpose: 1, manual: 0.1 }

/** With numbers, and words that every plugin here could be described by. */
const STOP_STEMS = new Set(
  [
    ...eng,
    ...`one two three four five six seven eight nine ten claude agent thing why when will want need
    does doesn don didn isn can won not no so just please code keep always sometimes really
    something anything every let even ever again issue problem`.split(/\s+/),
  ].map(word => stemmer(word)),
)

/** A result that scores under this share of the best only happens to have one of the words. */
const WEAKEST = 0.25

const plain = (text: string): string => text.normalize('NFKC').toLowerCase()

const MEANINGS = new Map(
  SYNONYMS.flatMap(words => words.map(word => [stemmer(word), `=${words[0]}`] as const)),
)

const isPair = (term: string): boolean => term.includes(' ')

/** The words, and each with the next: "run out" and "how much" say what their words alone do not. */
function tokensOf(text: string): string[] {
  const words = plain(text).match(/[\p{L}\p{N}]+/gu) ?? []
  const meanings = words.map(word => stemmer(word)).map(stem => MEANINGS.get(stem) ?? stem)
  return [...words, ...meanings.slice(1).map((next, at) => `${meanings[at]} ${next}`)]
}

/** A word that has synonyms is two terms, and counts little more than one that has none. */
function weightOf(term: string): number {
  if (isPair(term)) return 0.5
  return term.startsWith('=') || MEANINGS.has(term) ? 0.65 : 1
}

/** A word's stem, and beside it the meaning that it shares with its synonyms. */
function termsOf(word: string): string[] {
  if (isPair(word)) return [word]
  const stem = stemmer(word)
  if (word.length < 2 || STOP_STEMS.has(stem)) return []
  return [stem, MEANINGS.get(stem) ?? []].flat()
}

/** The plugins that have the query's /command, or else a command that begins so. */
function byCommand(entries: Entry[], query: string): string[] {
  const typed = /(?:^|[\s`"'])(\/[\w:-]+)/.exec(query)?.[1]
  if (!typed) return []
  // A skill answers to `/sync` as well as to `/desk:sync`.
  const having = (fits: (command: string) => boolean): Entry[] =>
    entries.filter(({ commands }) =>
      commands.some(each => fits(each) || fits(each.replace(/^.*:/, '/'))),
    )
  const exact = having(command => command === typed)
  const begun = having(command => command.startsWith(typed))
  return [...exact, ...begun].map(({ name }) => name)
}

export function makeSearch(entries: Entry[]): Search {
  const index = new MiniSearch<Entry>({
    idField: 'name',
    fields: Object.keys(BOOSTS),
    tokenize: tokensOf,
    processTerm: termsOf,
  })
  index.addAll(entries)
  const isKnown = (term: string): boolean =>
    isPair(term) ||
    MEANINGS.has(term) ||
    index.search(term, { tokenize: same => [same], processTerm: same => same }).length > 0

  function byWords(query: string): string[] {
    // Only a word that no plugin has is taken as half typed, or mistyped.
    const results = index.search(query, {
      boost: BOOSTS,
      boostTerm: weightOf,
      // A pair may be two stop words, so pairs rank a plugin but do not find it.
      filter: ({ terms }) => !terms.every(isPair),
      weights: { prefix: 0.2, fuzzy: 0.2 },
      prefix: term => !isKnown(term),
      fuzzy: term => term.length > 4 && !isKnown(term) && 0.25,
    })
    // MiniSearch multiplies a score by the number of words found, which favours a long manual too much.
    const ranked = results
      .map(({ id, score, queryTerms }) => ({
        name: id as string,
        score: score / queryTerms.length,
      }))
      .toSorted((a, b) => b.score - a.score)
    const least = (ranked[0]?.score ?? 0) * WEAKEST
    return ranked.filter(({ score }) => score >= least).map(({ name }) => name)
  }

  return typed => {
    const query = plain(typed).trim()
    if (query === '' || query === '/') return entries.map(({ name }) => name)
    const commanded = byCommand(entries, query)
    if (commanded.length > 0) return [...new Set(commanded)]
    const named = entries.map(({ name }) => name).filter(name => name.startsWith(query))
    const found = byWords(query)
    // A word such as "cache" begins two names, which the ranking then puts in order.
    return [...new Set([...found.filter(name => named.includes(name)), ...named, ...found])]
  }
}
