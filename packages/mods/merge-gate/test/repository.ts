import { createProject, startSession } from '@modyard/testing'

import { fixture } from './cases.js'

/** Answers each command that gets past the gate, so that one repository serves every case. */
export const STAND_IN = {
  name: 'stand-in',
  source: `export function register(on) {
    on('tool.call', { tool: 'Bash' }, () => ({ result: { stdout: 'ran', stderr: '', interrupted: false } }))
  }`,
}

/** The repository of merge-repo.sh, with a gh and a glab that only record their calls. */
export function projectIn(state) {
  const project = createProject({ programs: { gh: 'test "$3" != 404', glab: '', pwsh: '' } })
  project.exec('bash', fixture('merge-repo.sh'), state)
  return project
}

export function sessionIn(state, options = {}) {
  return startSession({
    project: options.project ?? projectIn(state),
    cwd: 'work',
    plugins: ['.'],
    ...options,
  })
}

export const isDenied = result => result.isError && result.text.includes('merge-gate:')
