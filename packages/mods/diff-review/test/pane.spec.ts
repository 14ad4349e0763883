import { bash, edit, openTerminal, read, write } from '@modyard/testing'
import { expect, test } from 'vitest'

const source = `const TRIES = 3

export async function fetchJson(url) {
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(url)
    if (response.ok) return response.json()
    if (attempt === TRIES) throw new Error(response.statusText)
    await pause(attempt)
  }
}

function pause(attempt) {
  const ms = 100
  return new Promise(done => setTimeout(done, ms))
}
`
const options = { plugins: ['.'], files: { 'src/fetch.js': source }, git: true }
const steps = [
  read('src/fetch.js'),
  edit('src/fetch.js', 'TRIES = 3', 'TRIES = 5'),
  edit('src/fetch.js', 'ms = 100', 'ms = 100 * 2 ** attempt'),
  write('NOTES.md', '# Retries\n\nThe pause doubles each time.\n'),
  bash("printf '\\0PNG' > chart.png"),
  'It now tries five times, and backs off.',
]

function buttonIn(terminal, rowPattern, label) {
  const { row } = terminal.find(rowPattern)
  return { row, column: terminal.lines[row].lastIndexOf(label) }
}

test("docks by itself, acts on a click, and stays usable beside the host's diff pane", async () => {
  const terminal = await openTerminal({ ...options, columns: 150, rows: 36 })
  const { project } = terminal
  await terminal.prompt('Retry with a back-off', steps)
  // In a suite no pane of ours opens by itself.
  await terminal.waitFor(process.env.MODYARD_SUITE ? '/diff to close' : /Review +Diff|Diff +Review/)
  await terminal.command('/diff-review')
  await terminal.waitFor(/3 files to review[^]*Keep all/)
  await terminal.waitFor('Opened the review pane')
  await terminal.picture('picture.png')
  const requests = terminal.requests.length

  await terminal.click(buttonIn(terminal, 'hunk 2 of 2', 'Revert'))
  await terminal.waitFor('Reverted a hunk of src/fetch.js.')
  expect(project.read('src/fetch.js')).toBe(source.replace('TRIES = 3', 'TRIES = 5'))
  await terminal.click('Undo')
  await terminal.waitFor('hunk 2 of 2')

  project.write('src/fetch.js', project.read('src/fetch.js').replace('TRIES = 5', 'TRIES = 9'))
  await terminal.click(buttonIn(terminal, 'hunk 1 of 2', 'Revert'))
  await terminal.waitFor('hunk 1 of 2, overlaps another edit')
  expect(project.read('src/fetch.js')).toContain('TRIES = 9')

  await terminal.click('Keep all')
  await terminal.waitFor('No changes to review.')
  expect(terminal.requests).toHaveLength(requests)
})

test('takes a small terminal when asked, works by keyboard, and draws odd files safely', async () => {
  const terminal = await openTerminal(options)
  const odd = `printf '\\033[2J\\n' > $'z\\e[31m日本語'; seq 5000 > zz.txt`
  await terminal.prompt('Retry with a back-off', [...steps.slice(0, -1), bash(odd), 'Done.'])
  expect(terminal.text).not.toContain('to review')
  await terminal.command('/diff-review')
  await terminal.waitFor('5 files to review')

  await terminal.press('tab', 'tab', 'tab', 'enter')
  await terminal.waitFor('Reverted NOTES.md: it was new')
  await terminal.waitFor('z日本語')
  expect(terminal.project.exists('NOTES.md')).toBe(false)
  await terminal.press('u')
  await terminal.waitFor('Undid the revert of NOTES.md.')
  await terminal.press('escape')
  await terminal.waitForAbsence('to review')
})
