import { readLine } from '@modyard/shell'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'

import { parseConfig } from '../src/config.js'
import { parseListing } from '../src/files.js'
import { gatherer } from '../src/output.js'
import { belongsRemote, relocated } from '../src/placement.js'

describe('belongsRemote', () => {
  const config = parseConfig(
    '{ "commands": ["./bench.sh"], "local": ["npm run test:ui-kit", "make e2e"] }',
  )
  const isRemote = (command: string) => belongsRemote(command, readLine(command), config)

  test.each([
    'npm test',
    'cd api && CI=1 timeout 300 cargo test 2>&1 | tail -20',
    'make test; echo "exit $?"',
    'npm ci && npm run lint && npm test',
    'source .venv/bin/activate && pytest -q 2>/dev/null',
    'docker build -t app . && docker run --rm app',
    'bash bench.sh --fast',
    'MINI_OFFLOAD=remote pnpm install',
  ])('%s goes', command => {
    expect(isRemote(command)).toBe(true)
  })

  test.each([
    'echo npm test',
    'git commit -m "make test"',
    'npm run lint',
    'make -n test',
    'make e2e',
    'MINI_OFFLOAD=local npm test',
    'npm test && git push',
    'sed -i s/a/b/ a.js && npm test',
    'npm test > out.log',
    'npm test | tee out.log',
    'npm test -- -u',
    'jest --watch',
    'make test deploy',
    'cargo build && ./target/debug/app',
    'API_KEY=$KEY npm test',
    'sudo make test',
    'npm test &',
    'npm test "unclosed',
  ])('%s stays', command => {
    expect(isRemote(command)).toBe(false)
  })
})

test('a settings file cannot name the host, and the rest of it still holds', () => {
  const config = parseConfig('{\r\n"host": "elsewhere",\r\n"Folder": "/srv", "local": "make",\r\n}')
  expect(config).toMatchObject({ folder: '/srv', doubt: undefined })
  expect(config.faults).toEqual([expect.stringMatching(/json:2: "host" is ignored/)])
})

test('relocates a folder, but not one whose name only starts the same', () => {
  expect(relocated('cd /a/app && ls /a/app/x /a/app2', '/a/app', '/b')).toBe(
    'cd /b && ls /b/x /a/app2',
  )
})

test('a listing drops the tracked paths that a file or folder has replaced', () => {
  const staged = (path: string, mode = '100644') => `${mode} ${'a'.repeat(40)} 0\t${path}`
  const entries = [
    'was-file/a',
    'was-folder',
    'inner/',
    staged('was-file'),
    staged('was-folder/b'),
    staged('c'),
    staged('lib', '160000'),
  ]
  expect(parseListing(entries.join('\0'))).toEqual({
    files: ['c', 'was-file/a', 'was-folder'],
    nested: ['inner', 'lib'],
    programs: [],
  })
})

test('output within the bound is kept whole, and beyond it at both ends', async () => {
  await fc.assert(
    fc.property(fc.array(fc.string()), pieces => {
      const gathered = gatherer()
      pieces.forEach(gathered.add)
      expect(gathered.text()).toBe(pieces.join(''))
    }),
    { seed: 1 },
  )
  const gathered = gatherer()
  for (const piece of ['first', ...Array<string>(100).fill('x'.repeat(100_000)), 'last'])
    gathered.add(piece)
  expect(gathered.text()).toMatch(/^firstx+\s+\[… output left out …\]\s+x+last$/)
  expect(gathered.text().length).toBeLessThan(1_600_000)
})

test.each([
  [{ local: ['npm *'] }, 'npm test', 'make test'],
  [{ local: ['Bash(npm:*)'] }, 'cd api && npm test', 'pnpm test'],
  [{ local: ['npm run test:*'] }, 'npm run test:ui', 'npm run build'],
  [{ local: '*e2e*' }, 'pytest tests/e2e', 'pytest'],
  [{ local: ['npx *'] }, 'npx jest', 'jest'],
  [{ never: ['^bun\\s+(run )?test'] }, 'CI=1 bun test', 'npm test'],
  [{ never: ['e2e|smoke'], description: 'Mine' }, 'npm test -- smoke', 'npm test'],
  [{ never: ['test:e2e*'] }, 'npm run test:e2e', 'npm test'],
  [{ extra: ['^bun run gate$'] }, 'bun run gates', 'bun run gate'],
  [{ commands: ['./scripts/*.sh'] }, './gate.sh', './scripts/gate.sh --all'],
])('with %j, %s stays and %s goes', (settings, stays, goes) => {
  const config = parseConfig(JSON.stringify(settings))
  expect(config.faults).toEqual([])
  expect([stays, goes].map(command => belongsRemote(command, readLine(command), config))).toEqual([
    false,
    true,
  ])
})

test.each([
  ['{ "locals": ["make"] }', '"locals" is no setting'],
  ['{ "local": "npm test, make" }', 'an entry is one command'],
  ['{ "local": ["make"], "local": ["npm"] }', 'is there twice'],
  ['{ "never": ["^(a+)+$"] }', 'too intricate'],
  ['{ "never": ["^npm ("] }', '"never" has "^npm ("'],
])('%s keeps everything here', (text, doubt) => {
  expect(parseConfig(text).doubt).toContain(doubt)
})

test('remoteRoot is the folder', () => {
  expect(parseConfig('{ "remoteRoot": "/srv" }').folder).toBe('/srv')
})
