import { execFile } from 'node:child_process'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

import { allSuites, type Mod, modNamed, type Suite, WORKSPACE } from '@modyard/mod-list'
import { hasProgram } from '@modyard/testing/core'

const PRESET = join(WORKSPACE, 'tooling/preset/bin/preset.js')
/** A spec file that never imports this, even through a fixture, starts no host. */
const HARNESS = fileURLToPath(import.meta.resolve('@modyard/testing'))
/** `npm test` has bash, so this run takes the shell that most Macs have. */
const SHELL = process.env.MODYARD_SHELL ?? (hasProgram('zsh') ? 'zsh' : 'bash')

function testInSuite(suite: Suite, member: Mod): Promise<void> {
  const args = [PRESET, 'test', `--importing=${HARNESS}`]
  const env = { ...process.env, MODYARD_SUITE: suite.dir, MODYARD_SHELL: SHELL }
  return new Promise(done => {
    execFile(process.execPath, args, { cwd: member.dir, env }, (error, stdout, stderr) => {
      console.log(
        `${stdout}${stderr}${member.name} ${error ? 'FAILS' : 'passes'} in ${suite.name}, with ${SHELL}.`,
      )
      if (error) process.exitCode = 1
      done()
    })
  })
}

const asked = process.argv.slice(2).map(name => modNamed(name).name)
const waiting = allSuites().flatMap(suite =>
  suite.members
    .filter(({ name }) => asked.length === 0 || asked.includes(name))
    .map(member => ({ suite, member })),
)

async function runLane(): Promise<void> {
  for (let job = waiting.shift(); job; job = waiting.shift())
    await testInSuite(job.suite, job.member)
}

await Promise.all(Array.from({ length: availableParallelism() }, runLane))
