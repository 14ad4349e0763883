import { expect, test } from 'vitest'

import { trunksFrom } from '../src/landing.js'
import { toolLanding } from '../src/tools.js'

test.each([
  ['mcp__gitlab__merge_merge_request', {}, true],
  ['mcp__gitlab__accept_merge_request', {}, true],
  ['mcp__work__mergePullRequest', {}, true],
  ['mcp__github__enable_pr_auto_merge', {}, true],
  ['mcp__gitea__pull_request_write', { method: 'merge' }, true],
  ['mcp__github__create_or_update_file', { branch: 'main' }, true],
  ['mcp__gitea__pull_request_write', { method: 'create' }, false],
  ['mcp__gitlab__approve_merge_request', {}, false],
  ['mcp__gitlab__list_merge_requests', {}, false],
  ['mcp__github__disable_pr_auto_merge', {}, false],
  ['mcp__sheets__merge_cells', {}, false],
])('%s with %j lands: %s', (name, input, lands) => {
  expect(toolLanding(name, input, ['main']) !== undefined).toBe(lands)
})

test("a tool's request, repository and hazard are read from its input", () => {
  const input = { owner: 'a', repo: 'b', pullNumber: 7, branch: 'main', force: true }
  const landingOf = name => toolLanding(`mcp__github__${name}`, input, ['main'])
  expect(landingOf('merge_pull_request')).toMatchObject({ request: '7', slug: 'a/b' })
  expect(['git_push', 'delete_branch'].map(name => landingOf(name).hazard)).toEqual([
    'force',
    'deletion',
  ])
})

test.each(['a, b/*', '["a", "b/*"]', 'origin/a; `b/*`\n'])(
  'the option %j adds two trunks',
  option => {
    expect(trunksFrom(option)).toEqual({ trunks: ['main', 'master', 'a', 'b/*'], fault: undefined })
  },
)

test('a name that no branch can have is reported', () => {
  expect(trunksFrom('^release|hotfix').fault).toContain('develop, release/*')
})
