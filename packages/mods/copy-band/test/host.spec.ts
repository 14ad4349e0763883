import { globSync, readdirSync, readFileSync } from 'node:fs'

import { agent, bash, createProject, openTerminal, startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

const plugins = ['.']
const fenced = (text, language = 'sh') => `\`\`\`${language}\n${text}\n\`\`\`\n`
const TOKEN = `ghp_${'a1B2c3'.repeat(6)}`

/** Each text that the terminal was told to put on the clipboard, by OSC 52. */
function copies(terminal) {
  return terminal.raw
    .split('\x1b]52;c;')
    .slice(1)
    .map(rest => Buffer.from(/^[\w+/=]*/.exec(rest)[0], 'base64').toString())
}

function storedText(project) {
  const files = readdirSync(project.path('~/.claude/plugins'), {
    recursive: true,
    withFileTypes: true,
  })
  return files
    .filter(file => file.isFile())
    .map(file => readFileSync(`${file.parentPath}/${file.name}`, 'utf8'))
    .join('')
}

test('alt and a digit, a click and /stash each copy exact bytes, with no model turn', async () => {
  const project = createProject()
  const terminal = await openTerminal({ project, plugins })
  const copied = async act => {
    const before = copies(terminal).length
    await act()
    return terminal.until(() => copies(terminal)[before])
  }
  await terminal.prompt('How do I release this?', [
    `1. Tag it:\n\n   \`\`\`sh\n   git tag v2.4.0 && git push --tags\n   \`\`\`\n2. Tell the team:\n\n   > v2.4.0 is out, with faster search.`,
  ])
  await terminal.waitFor(/Copy alt\+1…2 {2}\[ 1: git tag.* {2}\[ 2: v2.4.0 is/)
  await terminal.picture('picture.png', { from: 'How do I' })
  expect(await copied(() => terminal.click('2: v2.4.0'))).toBe('v2.4.0 is out, with faster search.')
  await terminal.waitFor('Copied 2 (quote, 1 line)')
  await terminal.press('escape')

  const awkward = 'café 🎉 こんにちは\n\t$(x) "\\n"  \r\n'
  const many = [awkward, `export GH=${TOKEN}`, ...'cdefghijk'.split('')]
  await terminal.prompt('More', [many.map(text => fenced(text)).join('')])
  await terminal.waitFor(/\[ 1.*\[ 9/)
  expect(await copied(() => terminal.write('\x1b1'))).toBe(awkward)
  expect(await copied(() => terminal.write('\x1b2'))).toBe(`export GH=${TOKEN}`)
  expect(await copied(() => terminal.write('\x1b9'))).toBe('i')
  expect(await copied(() => terminal.command('/stash 12'))).toBe(
    'git tag v2.4.0 && git push --tags',
  )
  expect(terminal.requestsOf('main')).toHaveLength(2)

  await terminal.prompt('2', ['No code here.'])
  expect(copies(terminal)).toHaveLength(5)
  await terminal.waitForAbsence(/\[ 1.*\[ 9/)
  await terminal.prompt('Last', [
    { text: fenced('make last'), calls: [bash('true')] },
    'That is all.',
  ])
  await terminal.waitFor('1: make last')
  await terminal.close()

  const resumed = await openTerminal({ project, plugins, resume: terminal.id })
  await resumed.waitFor('1: make last')
  await resumed.command('/clear')
  await resumed.waitForAbsence('1: make last')
})

test('code that only names a secret is stored, and a key that only the host finds is not', async () => {
  const session = await startSession({ plugins })
  const code = [
    'create({ max_tokens: 1024 })',
    'const tokens = lex(source)',
    'const token = await getToken()',
    'api_key: ${API_KEY}',
    'curl -H "Authorization: Bearer $TOKEN" localhost',
  ]
  const blocks = [...code, 'Cookie: session=9f8e7d6c5b4a39281706f5e4']
  await session.prompt('Show me', [blocks.map(text => fenced(text)).join('')])
  const listed = await session.until(async () => {
    const reply = await session.command('/stash')
    return reply.startsWith('6 blocks') && reply
  })
  expect(listed.match(/\d(?=.*not stored)/)?.[0]).toBe('6')
})

test('the stash lasts across sessions, and keeps no secret', async () => {
  const project = createProject()
  const [first, second] = await Promise.all([
    startSession({ project, plugins }),
    startSession({ project, plugins }),
  ])
  const secrets = [
    `curl -H "Authorization: Bearer ${TOKEN}"`,
    'psql postgres://app:hunter2x@db/app',
    'DB_PASSWORD=swordfish9',
  ]
  await Promise.all([
    first.prompt('One', [
      ['docker compose up', ...secrets, 'x'.repeat(70_000)].map(text => fenced(text)).join(''),
    ]),
    second.prompt('Two', [agent('Look', [fenced('from a subagent')]), '> Dear Sam']),
  ])
  const isStored = text =>
    globSync(project.path('~/.claude/plugins/store/*.json')).some(file =>
      readFileSync(file, 'utf8').includes(text),
    )
  await first.until(() => isStored('docker compose up') && isStored('Dear Sam'))
  const listed = await first.command('/stash')
  expect(listed.match(/not stored: holds a secret/g)).toHaveLength(3)
  expect(listed).toContain('not stored: too long')
  expect(listed + storedText(project)).not.toMatch(/ghp_|hunter2|swordfish|subagent/)

  await second.prompt('Three', [fenced('newer')])
  await second.until(() => isStored('newer'))
  expect(await first.command('/stash show 6')).toBe('Block 6:\nDear Sam')

  const later = await startSession({ project, plugins })
  expect(await later.command('/stash')).toMatch(/^3 blocks/)
  expect(await later.command('/stash search COMPOSE')).toMatch(/^1 block.*\n.*docker compose up$/)
  expect(await later.command('/stash copy 1')).toBe(
    'Copy failed: this session has no clipboard. /stash show 1 prints it.',
  )
  expect(await later.command('/stash 0')).toContain('There is no block 0')
  expect(await later.command('/stash sideways')).toContain('Usage:')
  expect(await later.command('/stash clear')).toBe('Deleted 3 stored blocks.')
  expect(await later.command('/stash')).toBe('The stash is empty.')
  expect(storedText(project)).not.toContain('docker')
  expect(later.requests).toEqual([])
})
