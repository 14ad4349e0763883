import { aliasOutcome, askGit, gitCallOf } from '@modyard/git'
import { type Host, readText } from '@modyard/kit'
import {
  followLine,
  type Invocation,
  isKnown,
  type Line,
  type ReadFile,
  type ReadOptions,
  scriptFollower,
  writesOf,
} from '@modyard/shell'

import { stepsOf } from './git-steps.js'
import { guessedGitOf } from './programs.js'

/** A command line with what its scripts, programs and git aliases run. */
export async function wholeLineOf(
  $: Host,
  command: string,
  options: ReadOptions,
): Promise<{ line: Line; isGuessed: boolean }> {
  // What is no readable text is no script.
  const read: ReadFile = path => readText($, path).catch(() => undefined)
  const followScript = scriptFollower(read)
  let isGuessed = false
  const line = await followLine(command, options, async invocation => {
    const git = gitCallOf(invocation)
    if (git && git.subcommand !== 'town')
      return aliasOutcome(git, (folder, args) => askGit($, folder, args))
    const tool = git ? { ...invocation, program: 'git-town', args: git.args } : invocation
    const followed = await followScript(tool)
    const runs = followed ? undefined : await guessedGitOf(tool, read)
    isGuessed ||= runs !== undefined
    return runs ? { runs } : followed
  })
  return { line, isGuessed }
}

/**
 * The push of a line that also writes, adds and commits text which only running would tell. Output
 * that is sent to a file always counts, and with `countsPrograms` so does what a program may write.
 */
export function unseenPushIn(line: Line, countsPrograms: boolean): Invocation | undefined {
  const lastOf = (kind: string, before?: number): number =>
    line.invocations
      .slice(0, before)
      .findLastIndex(invocation => stepsOf(invocation).some(step => step.kind === kind))
  const push = lastOf('push')
  const add = lastOf('add', lastOf('commit', Math.max(push, 0)) + 1)
  if (add < 0) return undefined
  const isFilled = line.redirects.some(
    ({ kind, word, text, position }) =>
      kind !== 'read' &&
      position <= add &&
      !/^\/(?:dev|tmp)\//.test(word) &&
      (text === undefined || !isKnown(text)),
  )
  const invocations = line.invocations.slice(0, add).filter(invocation => {
    const git = gitCallOf(invocation)
    return !git || ['stash', 'apply'].includes(git.subcommand)
  })
  const isBuilt =
    countsPrograms && !writesOf({ ...line, invocations, redirects: [], unknowns: [] }).isComplete
  return isFilled || isBuilt ? line.invocations[push] : undefined
}
