import { readLine } from '@modyard/shell'
import { describe, expect, test } from 'vitest'

import { isDestructive } from '../src/destructive.js'
import { testCommandOf } from '../src/test-command.js'
import { urlsIn } from '../src/urls.js'

describe('isDestructive', () => {
  test.each([
    'rm -rf build',
    'ls && sudo rm a',
    'find . -name "*.o" -delete',
    'ls | xargs rm',
    'git -C app reset --hard HEAD~1',
    'git checkout -- .',
    'git push origin +main',
    'git push --force-with-lease',
    'git branch -D topic',
    'bash -c "git clean -fd"',
    'psql <<EOF\nDROP TABLE users;\nEOF',
    'kubectl -n prod delete pod a',
    'docker system prune -af',
  ])('%j destroys', command => {
    expect(isDestructive(readLine(command))).toBe(true)
  })

  test.each([
    'grep "rm -rf" .',
    'git checkout -b topic',
    'git push -u origin main',
    'docker run --rm a',
  ])('%j does not', command => {
    expect(isDestructive(readLine(command))).toBe(false)
  })
})

test('lists fetched addresses without their secrets', () => {
  const line = readLine(
    'curl -e https://a.test "https://me:pw@b.test/x?key=$KEY"; echo https://c.test',
  )
  expect(urlsIn(line.invocations)).toEqual(['https://b.test/x'])
})

test.each([
  [{ 'package.json': '{"scripts":{"test":"jest"}}' }, 'npm test'],
  [{ 'package.json': '{"scripts":{"test":"jest"}}', 'pnpm-lock.yaml': '' }, 'pnpm test'],
  [
    { 'package.json': '{"scripts":{"test":"echo no test specified"}}', 'go.mod': '' },
    'go test ./...',
  ],
  [{ 'package.json': '{', Makefile: 'all:\r\ntest: all\r\n' }, 'make test'],
  [{ Makefile: 'all:', 'Cargo.toml': '' }, 'cargo test'],
  [{ 'pyproject.toml': '[tool.pytest]', 'uv.lock': '' }, 'uv run pytest'],
  [{ 'README.md': '' }, undefined],
] as [Record<string, string>, string | undefined][])(
  'the test command of %j is %s',
  async (files, command) => {
    expect(await testCommandOf(Object.keys(files), async name => files[name])).toBe(command)
  },
)
