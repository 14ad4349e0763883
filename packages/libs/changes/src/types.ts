import type { Store, Version } from '@modyard/snapshots'
import type { ToolCallInput } from 'claude-code'

import type { Content } from './content.js'
import type { Forecast } from './forecast.js'

/**
 * - `claude`: the call named the file.
 * - `unsure`: it changed while a command ran, so it may be the command's work or a person's.
 * - `other`: another session made it.
 */
export type Author = 'claude' | 'unsure' | 'other'

export type FileChange = {
  /** Absolute, with `/` between names and the links that lead to it resolved. For a move, the new name. */
  path: string
  kind: 'created' | 'modified' | 'deleted' | 'moved'
  /** Where a moved file was. */
  from?: string
  author: Author
  /** What the file held and holds, a moved one under either name. With `contents`, both are in the store. */
  before: Version | undefined
  after: Version | undefined
  /** What a move overwrote. */
  replaced?: Version | undefined
  /** It is new here but older than the call, so it may have been moved in, and be the only copy. */
  isBrought: boolean
  /** When it was seen. Overlapping calls report in any order, and this gives the true one. */
  at: number
  /** What the file held. Both are `unknown` where no mod wanted contents. */
  read: () => Promise<{ before: Content; after: Content }>
}

export type Report = {
  /** `call.agentId` names the subagent, if one made the call. */
  call: ToolCallInput
  /** Claude's and the unsure ones. */
  changes: readonly FileChange[]
  /** What another session changed while the call ran. */
  others: readonly FileChange[]
  /** Clean files that git swapped for another commit's: a switch, pull, merge, rebase or clone. */
  checkedOut: readonly string[]
  /** A background command's changes, found after its call had returned. */
  isLate: boolean
  /** False where the project is too slow to scan, so that only the named files were looked at. */
  isComplete: boolean
  startedAt: number
  /** With `contents`, the project's commit before a command. */
  head: string | undefined
  /** Resolves once the versions are in the store. Only an edit's may still be on their way. */
  stored: Promise<void>
}

export type Wants = 'nothing' | 'paths' | 'contents'

/** A string goes to the model, behind the call's result. */
export type Follower = (report: Report) => string | void | Promise<string | undefined | void>

/** Awaited beside the scan before a call. `tops` are the scanned folders, and the repositories in them. */
export type Beginner = (call: ToolCallInput, tops: readonly string[]) => Promise<void>

/** Called early in each turn, while the model thinks, with the project's folder. No call waits for it. */
export type Preparer = (root: string) => Promise<void>

export type Changes = {
  /** Hears each call that may have written, while the mod is on. */
  onChanges: (
    wants: Wants | ((call: ToolCallInput) => Wants),
    follow: Follower,
    begin?: Beginner,
    prepare?: Preparer,
  ) => void
  changes: {
    /** What a call is about to change, for a guard. */
    forecast: (call: ToolCallInput) => Promise<Forecast>
    /** Those of the files, which need not exist, that git ignores. */
    ignoredAmong: (files: readonly string[]) => Promise<Set<string>>
    /** For a mod that has just written these files: no running command is blamed for that. */
    disown: (files: readonly string[]) => Promise<void>
    /** Resolves once every call that has returned has been reported. */
    settled: () => Promise<void>
    store: () => Promise<Store>
  }
}

declare module '@modyard/kit' {
  interface Services {
    '@modyard/changes': Changes
  }
}
