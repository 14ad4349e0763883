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
    return "co: pr checkout\nm: pr merge --squash\nboth: '!gh pr checks $1 && gh pr merge $1'\npr land: m\ntwo: |-\n    !echo a\n    gh pr merge $1\n"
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
  [
    `printf 'start\\nupdate refs/heads/main topic\\ncommit\\n' | git update-ref --stdin`,
    ['local main'],
  ],
  ['jot "git push to main fails"; both "git push origin main"', ['push origin main']],
  ['gh api repos/a/b/pulls/1/merge-async/7f', []],
  ['git fetch . topic:main', ['local main']],
  ['git -C "$W" merge topic', ['local …']],
  ['gh pr merge 1; gh m 2; gh both 3', ['forge', 'forge', 'forge']],
  ['gh api repos/a/b/merges -f base=dev -f head=topic', ['forge dev']],
  ['gh api repos/a/b/pulls/1/merge', []],
  ['gh pr land 1; gh two 2; gh stack merge; gh pr view 3', ['forge', 'forge', 'forge']],
  ['gh api -X PUT repos/a/b/pulls/1/merge-async', ['forge']],
  ['glab mr create --auto-merge -b dev; glab mr create --fill', ['forge dev']],
  ['gh repo sync a/b --force -b dev; gh repo sync a/b; gh repo sync --force', ['forge dev']],
  ['gh repo create a --source . --push; gh repo create b', ['push topic']],
  ['git replay --advance main main..topic; git replay --onto main main..topic', ['local main']],
  ['git refs update refs/heads/main topic; git refs list', ['local main']],
  ['rtk git push origin main; secrets -- git push origin a', ['push origin main', 'push origin a']],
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

const lastMove = async (command, folder = cwd) =>
  (await movesOf(command, { cwd: folder }, run)).moves.at(-1)

it.each([
  ['git push origin main', undefined],
  ['git push -uf origin main', 'force'],
  ['git push --force-with-lease=main:abc origin main', 'force'],
  ['git push --force-w origin main', 'force'],
  ['git push origin +topic:main', 'force'],
  ['git push origin +topic main', undefined],
  ['git -c remote.origin.push=+topic:main push', 'force'],
  ['git push --mirror', 'force'],
  ['git push origin :main', 'deletion'],
  ['git push -d origin main', 'deletion'],
  ['gh pr merge 7 --admin', 'admin'],
  ['gh api -X PUT repos/a/b/pulls/7/merge-async -F bypass_rules=true', 'admin'],
  ['gh api -X DELETE repos/a/b/git/refs/heads/main', 'deletion'],
  ['gh api -X PATCH repos/a/b/git/refs/heads/main -f sha=a -F force=true', 'force'],
])('%s has the hazard %s', async (command, hazard) => {
  expect(await lastMove(command)).toSatisfy(move => move.hazard === hazard)
})

it.each([
  ['git push origin HEAD:main', ['two']],
  ['git add . && git commit -m "three\n\nWhy" && git push origin topic:main', ['three', 'two']],
  ['git switch main && git merge topic', ['two']],
  ['git commit --amend -m b && git push origin topic:main', undefined],
  ['npm version patch && git push origin topic:main', undefined],
])('%s brings %j', async (command, subjects) => {
  expect(await (await lastMove(command)).commits()).toEqual(subjects)
})

it('knows a first push, without the network', async () => {
  const setup = `git init -q --bare empty.git; git init -q -b main fresh
    git -C fresh commit -qm one --allow-empty; git -C fresh remote add origin https://example.com/a
    git clone -q origin.git cut; git -C cut remote remove origin; git -C cut remote add origin https://example.com/a`
  execFileSync('sh', ['-ec', setup], { cwd: home, env })
  const cases = [
    ['fresh', 'git push -u origin main', true],
    ['fresh', 'gh repo create a --source . --push', true],
    ['work', 'git remote add new ../empty.git && git push new main', true],
    [
      '.',
      'git init -b main new && cd new && git remote add o git@example.com:a && git push o main',
      true,
    ],
    ['fresh', 'git push --force origin main', false],
    ['fresh', 'git pull origin main; git push origin main', false],
    ['fresh', 'git push https://example.com/a main', false],
    ['fresh', 'git remote add full ../origin.git && git push full main', false],
    ['cut', 'git push origin main', false],
    ['work', 'git remote add again https://example.com/a && git push again main', false],
    ['work', 'gh repo create a --source . --push', false],
  ]
  for (const [folder, command, isFirst] of cases)
    expect.soft((await lastMove(command, join(home, folder))).isFirst, command).toBe(isFirst)
})
