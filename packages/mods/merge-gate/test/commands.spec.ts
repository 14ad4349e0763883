import { spawnSync } from 'node:child_process'

import { movesOf } from '@modyard/git'
import { expect, test } from 'vitest'

import { landingsAmong, unreadLanding } from '../src/landing.js'
import { casesIn } from './cases.js'
import { projectIn } from './repository.js'

const cases = casesIn('merge-commands', 'more-commands')

/** No line runs, so git gives each query the same answer. */
function runnerIn(project) {
  const answers = new Map()
  function ask([program, ...args], folder) {
    const env = { PATH: process.env.PATH, HOME: project.path('~/'), GIT_CONFIG_NOSYSTEM: '1' }
    const ran =
      program === 'git' && spawnSync(program, args, { cwd: folder, env, encoding: 'utf8' })
    return ran.status === 0 ? ran.stdout : undefined
  }
  return async (...query) => {
    const key = JSON.stringify(query)
    if (!answers.has(key)) answers.set(key, ask(...query))
    return answers.get(key)
  }
}

test.each(['feature', 'main', 'worktree', 'upstream', 'develop'])(
  'finds just the commands that land on the trunk, in the state %s',
  async state => {
    const project = projectIn(state)
    const run = runnerIn(project)
    const options = { cwd: project.path('work'), home: project.path('~/') }
    for (const { command, merges } of cases.filter(it => it.state === state)) {
      const { moves, line } = await movesOf(command, options, run)
      const [landing] = landingsAmong(moves, line, ['main', 'master'])
      expect.soft(Boolean(landing ?? unreadLanding(command, line)), command).toBe(merges)
    }
  },
)
