import { counted, keepStart, oneLine, type Part, shortDuration, widthOf } from '@modyard/kit'
import type { UiPressArgument } from 'claude-code'

import type { Item } from './shelf.js'

export type Numbered = Item & { number: number }

const DIGIT_KEYS = 9
const MAX_PREVIEWS = 6
const WIDEST_LABEL = 60
const MAX_LISTED = 20
/** The host's indent, and the columns that it keeps free. */
const MARGIN = 7

/** The first line with text, or the first that holds `word`. A secret is not drawn again. */
function previewOf({ text, withheld }: Item, word = ''): string {
  if (withheld === 'holds a secret') return ''
  const lines = text.split('\n').filter(line => /[\p{L}\d]/u.test(line) && !line.startsWith('#!'))
  const line = lines.find(each => each.toLowerCase().includes(word)) ?? lines[0] ?? text
  return oneLine(line.trim().slice(0, 400))
}

/** A button for each of the first nine blocks. They shrink, so that all keep their numbers in 80 columns. */
export function bandOf(
  items: Item[],
  copy: (number: number, press: UiPressArgument) => unknown,
): (Part | false)[] {
  const keyed = items.slice(0, DIGIT_KEYS)
  const isOver = items.length > keyed.length
  const least = Math.max(2, Math.floor(60 / keyed.length) - 6)
  const buttons = keyed.map((item, at): Part => {
    const label = (keyed.length <= MAX_PREVIEWS && previewOf(item)) || item.kind
    return {
      text: keepStart(`${at + 1}: ${label}`, WIDEST_LABEL),
      isDim: true,
      priority: 80 - at,
      shrinksTo: least,
      onPress: press => copy(at + 1, press),
    }
  })
  return [
    items.length > 0 && {
      text: keyed.length > 1 ? `Copy alt+1…${keyed.length}` : 'Copy alt+1',
      isDim: true,
      priority: 40,
    },
    ...buttons,
    isOver && { text: `+${items.length - keyed.length} in /stash`, isDim: true, priority: 50 },
  ]
}

/** The items that hold every word of the query, in any letter case, under their own numbers. */
export function search(items: Item[], query: string): Numbered[] {
  const words = query.normalize().toLowerCase().split(/\s+/)
  return items
    .map((item, at) => ({ ...item, number: at + 1 }))
    .filter(({ kind, text }) => {
      const haystack = `${kind}\n${text}`.normalize().toLowerCase()
      return words.every(word => haystack.includes(word))
    })
}

export function listOf(
  items: Item[],
  query: string,
  now: number,
  columns: number,
  limit = MAX_LISTED,
): string {
  const found = search(items, query)
  if (found.length === 0) return query ? `No block holds "${query}".` : 'The stash is empty.'
  const shown = found.slice(0, limit)
  const kindWidth = Math.max(...shown.map(item => widthOf(item.kind)))
  const rows = shown.map(item => {
    const kind = item.kind + ' '.repeat(kindWidth - widthOf(item.kind))
    const age = shortDuration(now - item.at).split(' ')[0] ?? ''
    const note = item.withheld ? `(not stored: ${item.withheld}) ` : ''
    const preview = previewOf(item, query.toLowerCase().split(/\s/)[0])
    const row = `${String(item.number).padStart(3)}  ${kind}  ${age.padStart(3)}  ${note}${preview}`
    return keepStart(row.trimEnd(), columns - MARGIN)
  })
  const more = found.length - shown.length
  return [
    `${counted(found.length, 'block')}. /stash <n> copies one.`,
    ...rows,
    ...(more > 0 ? [`${more} more: /stash all, or /stash search <words>`] : []),
  ].join('\n')
}
