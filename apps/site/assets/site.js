// A classic script, as a browser loads no module into a page that is opened from a file.

const plain = text => text.normalize('NFKC').toLowerCase()

/** The manuals are searched only when no card matches, as they mention nearly everything. */
function showMatches(form) {
  const { q, reach } = form.elements
  const terms = plain(q.value).split(/\s+/)
  const cards = [...document.querySelectorAll('.card')]
  const matching = textOf =>
    cards
      .filter(({ dataset }) => reach.value === '' || reach.value === dataset.reach)
      .filter(({ dataset }) => terms.every(term => plain(textOf(dataset)).includes(term)))
  const onCards = matching(({ words }) => words)
  const shown = onCards.length > 0 ? onCards : matching(({ words, manual }) => `${words} ${manual}`)
  for (const card of cards) card.hidden = !shown.includes(card)
  const where = shown === onCards ? '' : ', by their manuals'
  document.querySelector('[role=status]').textContent =
    shown.length === 0
      ? 'No plugin matches. Try fewer words, or any reach.'
      : `${shown.length} of ${cards.length} plugins${where}`
}

/** The address holds the search, so that it can be shared and survives Back. */
function startSearch(form) {
  const { q, reach } = form.elements
  const asked = new URLSearchParams(location.search)
  q.value = asked.get('q') ?? ''
  reach.value = asked.get('reach') ?? ''
  form.hidden = false
  showMatches(form)

  form.addEventListener('submit', event => event.preventDefault())
  form.addEventListener('input', () => {
    showMatches(form)
    const chosen = [...new FormData(form)].filter(([, value]) => value !== '')
    history.replaceState(null, '', `?${new URLSearchParams(chosen).toString()}`)
  })
  document.addEventListener('keydown', event => {
    if (event.key !== '/' || event.target === q) return
    event.preventDefault()
    q.focus()
  })
}

function addCopyButton(block) {
  const text = block.textContent
  const button = Object.assign(document.createElement('button'), { textContent: 'Copy' })
  button.ariaLabel = `Copy ${text}`
  button.addEventListener('blur', () => (button.textContent = 'Copy'))
  button.addEventListener('click', () =>
    navigator.clipboard.writeText(text).then(
      () => (button.textContent = 'Copied'),
      () => getSelection().selectAllChildren(block.firstChild),
    ),
  )
  block.append(button)
}

document.querySelectorAll('form').forEach(startSearch)
if (navigator.clipboard) document.querySelectorAll('.code').forEach(addCopyButton)
