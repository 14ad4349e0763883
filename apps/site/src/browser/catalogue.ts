// Runs on the front page: its search and filter.
import { type Entry, makeSearch } from '../search.ts'

/** Put in when this is bundled. */
declare const SEARCH_ENTRIES: Entry[]

const search = makeSearch(SEARCH_ENTRIES)
const form = document.querySelector('form')!
const words = form.elements.namedItem('q') as HTMLInputElement
const reach = form.elements.namedItem('reach') as RadioNodeList
const list = document.querySelector('.cards')!
const cards = new Map([...list.querySelectorAll('li')].map(card => [card.id, card]))

function countOf(shown: number, found: number): string {
  const beyond = found - shown
  if (found === 0) return 'No plugin matches. Try other words.'
  if (beyond === 0) return `${shown} of ${cards.size} plugins`
  return `${shown} of ${cards.size} plugins. ${beyond} more ${beyond === 1 ? 'reaches' : 'reach'} further.`
}

function showMatches(): void {
  const found = search(words.value).flatMap(name => cards.get(name) ?? [])
  const shown = found.filter(
    card => !reach.value || Number(card.dataset.reach) <= Number(reach.value),
  )
  list.replaceChildren(...shown)
  for (const card of shown) card.querySelector('a')!.search = location.search
  document.querySelector('#count')!.textContent = countOf(shown.length, found.length)
}

/** The address holds the search, so that it can be shared and survives Back. */
function keepSearch(): void {
  const chosen = Object.entries({ q: words.value, reach: reach.value }).filter(([, is]) => is)
  history.replaceState(null, '', `?${new URLSearchParams(chosen).toString()}`)
}

function showAddress(): void {
  const asked = new URLSearchParams(location.search)
  words.value = asked.get('q') ?? ''
  reach.value = asked.get('reach') ?? ''
  showMatches()
}

form.hidden = false
showAddress()

form.addEventListener('submit', event => event.preventDefault())
form.addEventListener('input', () => {
  keepSearch()
  showMatches()
})
for (const [name, card] of cards)
  card
    .querySelector('a')!
    .addEventListener('click', () => history.replaceState(null, '', `#${name}`))
addEventListener('pageshow', () => cards.get(location.hash.slice(1))?.querySelector('a')?.focus())
document.addEventListener('keydown', event => {
  if (event.key !== '/' || event.target === words) return
  event.preventDefault()
  words.focus()
})
