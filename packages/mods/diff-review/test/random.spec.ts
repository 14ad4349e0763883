// Claude, the user and a second session work on one project at random, and the review is reverted,
// undone and killed at random. SEED and RUNS give other plays.
import * as fs from 'node:fs'

import { agent, bash, createProject, startSession, write } from '@modyard/testing'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'

const VERBS = [
  'edit',
  'edit',
  'move',
  'delete',
  'script',
  'commit',
  'agents',
  'second',
  'save',
  'save',
  'during',
  'revert',
  'revert',
  'undo',
  'kill',
]
const NAMES = ['a.txt', 'b.txt', 'dir/c.txt', 'dir/d.txt', 'e.txt']
const act = fc.record({
  verb: fc.constantFrom(...VERBS),
  one: fc.nat(),
  other: fc.nat(),
  ms: fc.nat(60),
})
const WAIT = 'mkdir ~/began; until rm ~/go 2>/dev/null; do sleep 0.02; done'

/** The lines in the project's files that Claude did not write. */
function othersIn(project) {
  const names = fs
    .readdirSync(project.dir, { recursive: true })
    .filter(name => name.endsWith('.txt'))
  return names
    .flatMap(name => project.read(name).split('\n'))
    .filter(line => line.startsWith('other'))
}

async function play(acts) {
  const files = Object.fromEntries(NAMES.slice(0, 3).map(name => [name, `other ${name}\n`]))
  const project = createProject({
    files: { ...files, 'dir/keep': '', 'run.sh': 'eval "$1"\n' },
    git: true,
  })
  const second = await startSession({ plugins: ['.'], project })
  let session = await startSession({ plugins: ['.'], project })
  await session.prompt('Hello')
  await session.close()
  session = await startSession({ plugins: ['.'], project, resume: session.id })
  const review = args => session.command(`/diff-review ${args}`)
  const keeps = async job => {
    const before = othersIn(project)
    await job()
    expect(othersIn(project)).toEqual(expect.arrayContaining(before))
  }

  for (const [n, { verb, one, other, ms }] of acts.entries()) {
    const [a, b] = [one, other].map(at => NAMES[at % NAMES.length])
    const save = () => fs.appendFileSync(project.path(a), `other ${n}\n`)
    async function during(job) {
      const call = session.call(bash(`sh run.sh '${WAIT}; echo claude ${n} >> ${b}'`))
      await session.until(() => project.exists('~/began'))
      await job()
      fs.rmdirSync(project.path('~/began'))
      project.write('~/go', '')
      await call
    }
    /** What a command takes away, the revert of its turn brings back. */
    async function destroy(command) {
      const before = othersIn(project)
      await session.call(bash(command))
      if (before.every(line => othersIn(project).includes(line))) return
      await keeps(() => review('revert last'))
      expect(othersIn(project)).toEqual(expect.arrayContaining(before))
    }
    const verbs = {
      edit: () => session.call(bash(`echo claude ${n} >> ${a}`)),
      move: () => destroy(`mv ${a} ${b}`),
      delete: () => destroy(`rm -f ${a}`),
      script: () => session.call(bash(`sh run.sh 'echo claude ${n} >> ${a}'`)),
      commit: () => session.call(bash('git add -A; git commit -qm Work')),
      agents: () =>
        session.prompt('Go', [
          [1, 2, 3].map(k => agent(`Add ${k}`, [bash(`echo claude ${n} ${k} >> ${a}`), 'Done.'])),
        ]),
      second: () => during(() => second.call(write(`second-${n}.txt`, `other ${n}\n`))),
      save,
      during: () => during(save),
      revert: () => keeps(() => review(one % 2 ? 'revert all' : `revert last`)),
      // An undo may take away what its revert had brought back, and then the same revert does so again.
      async undo() {
        const before = othersIn(project)
        await review('undo')
        const lost = before.filter(line => !othersIn(project).includes(line))
        const shown = await review('show everything')
        expect(lost.filter(line => !shown.includes(line))).toEqual([])
      },
      kill: () =>
        keeps(async () => {
          review('revert all').catch(() => undefined)
          await new Promise(done => setTimeout(done, ms))
          await session.kill()
          session = await startSession({ plugins: ['.'], project, resume: session.id })
          await review('list')
        }),
    }
    await verbs[verb]()
  }
  await keeps(() => review('revert all'))
  expect(fs.readdirSync(project.dir, { recursive: true }).join()).not.toContain('.modyard')
  await Promise.all([session.close(), second.close()])
}

test('no line that anyone else wrote is lost', { timeout: 600_000 }, async () => {
  expect.hasAssertions()
  const [seed, numRuns] = [Number(process.env.SEED ?? 14), Number(process.env.RUNS ?? 2)]
  const plays = fc.array(act, { minLength: 30, maxLength: 30 })
  await fc.assert(fc.asyncProperty(plays, play), {
    seed,
    numRuns,
    unbiased: true,
    endOnFailure: true,
  })
})
