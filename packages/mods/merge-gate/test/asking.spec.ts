import { bash, openTerminal, startSession, tool } from '@modyard/testing'
import { expect, test } from 'vitest'

import { isDenied, projectIn } from './repository.js'

const plugins = ['.']
const commit = subject =>
  `echo "${subject}" >>notes.md && git add -A && git commit -qm "${subject}"`

test("a solo developer's day on main takes one question, and a force push one more", async () => {
  const project = projectIn('main')
  project.write({ 'work/sub/a': '', 'work/release.sh': 'git tag v2 && git push -q origin main v2' })
  const pushed = () => project.exec('git', '-C', 'github.git', 'log', '--format=%s', 'main')
  const terminal = await openTerminal({ plugins, project, cwd: 'work' })

  const first = terminal.prompt('commit and push', [
    bash(`${commit('Retry failed requests')} && git push`),
  ])
  await terminal.waitFor('Push 2 commits to main?')
  await terminal.waitFor('· Retry failed requests')
  await terminal.picture('picture.png', { from: 'commit and push' })
  await terminal.answer('Always in this project')
  await first
  await terminal.prompt('fix the typo, push', [
    bash(commit('Fix a typo')),
    bash('rtk() { "$@"; }; rtk git push'),
  ])
  await terminal.prompt('bring the feature in', [
    bash('git merge --no-edit feature && git push'),
    bash('gh pr merge 3'),
  ])
  expect(terminal.model.results.filter(it => it.isError)).toEqual([])

  const forced = terminal.prompt('reword it', [
    bash('git commit -q --amend -m Oops && git push -f'),
  ])
  expect(await terminal.waitFor('Force-push to main')).not.toContain('Always in')
  await terminal.answer('No')
  expect((await forced).results.map(isDenied)).toEqual([true])
  await terminal.close()

  project.exec('git', '-C', 'work', 'reset', '-q', '--hard', 'origin/main')
  project.exec('git', 'clone', '-q', 'github.git', 'other')
  const later = await startSession({ plugins, project, cwd: 'work/sub' })
  const { results, logs } = await later.prompt('cut a release', [
    bash(`${commit('Release')} && sh ../release.sh`),
    bash('git -C ../../other push origin main'),
    bash('gh pr merge 3 -R someone/else'),
  ])
  expect(results.map(isDenied)).toEqual([false, true, true])
  expect(logs).toEqual([])
  expect(pushed()).toMatch(/^Release\n(?!Oops)[^]*Fix a typo\nRetry failed requests/)
  expect(await later.command('/merge-gate')).toContain('always in this project')
  await later.command('/merge-gate forget')
  expect(isDenied(await later.call(bash('git push')))).toBe(true)
})

test("a yes counts when it is typed at the question, or picked in Claude's own", async () => {
  const project = projectIn('feature')
  const terminal = await openTerminal({ plugins, project, cwd: 'work' })
  const typed = terminal.prompt('Land it', [bash('gh pr merge 5')])
  await terminal.waitFor('Merge request #5?')
  await terminal.press('5')
  await terminal.type('yes please')
  await terminal.press('enter')
  await typed

  const options = ['Yes, merge it', 'Not yet'].map(label => ({ label, description: label }))
  const questions = [{ question: 'Merge PR 6?', header: 'Merge', multiSelect: false, options }]
  const picked = terminal.prompt('Go on', [
    tool('AskUserQuestion', { questions }),
    bash('gh pr merge 6'),
  ])
  await terminal.answer('Yes, merge it')
  await picked

  const ways = ['Merge', 'Rebase'].map(label => ({ label, description: label }))
  const updating = terminal.prompt('And the next', [
    tool('AskUserQuestion', {
      questions: [{ ...questions[0], question: 'Your PR is stale. Which way?', options: ways }],
    }),
    bash('gh pr merge 7'),
  ])
  await terminal.waitFor('Which way?')
  await terminal.press('enter')
  await terminal.waitFor('Merge request #7?')
  await terminal.answer('No')
  await updating
  expect(project.calls('gh').map(args => args.at(-1))).toEqual(['5', '6'])
})
