import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

import { shown } from '@modyard/shell'
import { afterAll, beforeAll, expect, it } from 'vitest'

import { movesOf } from '../src/index.js'

const home = mkdtempSync(join(tmpdir(), 'modyard-git-'))
const env = { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: '1' }
const cwd = join(home, 'work')

async function run([program, ...args], folder) {
  if (program === 'gh')
    return "co: pr checkout\nm: pr merge --squash\nboth: '!gh pr checks $1 && gh pr merge $1'\n"
  const { status, stdout } = spawnSync(program, args, { cwd: folder, env, encoding: 'utf8' })
  return status === 0 ? stdout : undefined
}

beforeAll(() => {
  const setup = `git config --global user.name t; git config --global user.email t@example.com
    git init -q --bare -b main origin.git; git init -q -b main work; cd work
    git commit -qm one --allow-empty; git remote add origin ../origin.git; git branch topic
    git push -qu origin main topic; git remote set-head origin main; git switch -q topic
    git commit -qm two --allow-empty; git config alias.p push; git tag tagged
    git tag lost $(git commit-tree -p main -m lost main^{tree})`
  execFileSync('sh', ['-ec', setup], { cwd: home, env })
})
afterAll(() => rmSync(home, { recursive: true }))

it.each([
  ['git push', ['push origin topic']],
  ['git p up HEAD:refs/heads/a +b :c tag v1', ['push up a', 'push up b', 'push up c']],
  ['git push --all', ['push origin main', 'push origin topic']],
  ['git push -n origin main; git push --tags', []],
  ['git checkout main && git push origin "$(git branch --show-current)"', ['push origin main']],
  ['[ -f x ] && git switch main; git push', ['push origin main', 'push origin topic']],
  [
    'git branch -u origin/main && git -c push.default=upstream push origin topic',
    ['push origin main'],
  ],
  [`git -c 'alias.x=!git push origin' x main`, ['push origin main']],
  ['git worktree add ../w main && git -C ../w merge topic', ['local main']],
  ['git switch main; git pull; git merge origin/main; git reset --hard HEAD~1', []],
  ['git switch main; git reset --hard "$SHA"; git rebase "$BASE"; git pull ../origin.git main', []],
  ['git switch main; git cherry-pick topic~0', ['local main']],
  ['git switch main; git cherry-pick tagged', ['local main']],
  ['git switch main; git reset --hard lost', []],
  ['git switch main; git merge lost', ['local main']],
  ['git switch main; git merge --edit topic', ['local main']],
  ['git switch main; git cherry-pick --edit topic', ['local main']],
  ['git checkout --force main', []],
  ['git switch --force main; git push', ['push origin main']],
  ['git switch --force-c main', ['local main']],
  ['git fetch . topic:main', ['local main']],
  ['git -C "$W" merge topic', ['local …']],
  ['gh pr merge 1; gh m 2; gh both 3', ['forge', 'forge', 'forge']],
  ['gh api repos/a/b/merges -f base=dev -f head=topic', ['forge dev']],
  ['gh api repos/a/b/pulls/1/merge', []],
])('finds the moves of %s', async (command, expected) => {
  const { moves } = await movesOf(command, { cwd }, run)
  const described = moves.map(({ kind, remote, branch }) =>
    [kind, remote, branch].filter(Boolean).join(' '),
  )
  expect(described.map(shown)).toEqual(expected)
})

it("gives the remote's default branch", async () => {
  expect((await movesOf('git push', { cwd }, run)).moves[0].defaults).toEqual(['main'])
})

it('runs nothing for a line that moves no branch', async () => {
  const calls = []
  await movesOf(
    'git status && git checkout main && git commit -m "git push"',
    { cwd },
    async argv => void calls.push(argv),
  )
  expect(calls).toEqual([])
})
