import { spawnSync } from 'node:child_process'

/** As `needsPrograms` of @modyard/testing, which is built on this package. */
export function needsProgram(context, program) {
  const isThere = spawnSync('sh', ['-c', 'command -v "$0"', program]).status === 0
  context.skip(!isThere, `needs ${program} on PATH`)
}
