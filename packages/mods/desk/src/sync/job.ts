import type { Day, Run } from '@modyard/desk-home'

import type { Workplace } from '../workplace.js'

/** Something that the model was given to compile. A file's version tells whether it changed since. */
export type Handed = { kind: keyof Run['compiled']; name: string; version: string }

/** `.desk/local/run.json`, whole. */
export type SyncRun = Run & {
  id: string
  /** Counted from 0. */
  step: number
  /** How many times the model has been asked for something. */
  asks: number
  handed: Handed[]
  /** Names of what stays uncompiled in this run. */
  skipped: string[]
  /** What the model wrote for the dashboard, by heading. */
  writings: Record<string, string>
}

/** What the model sends when it has done a step. */
export type Reply = { done?: string; skipped?: string[]; close?: string[]; text?: string }

export type Surroundings = {
  /** Repositories, or folders of them. */
  checkouts: string[]
  /** Claude Code's own folder, which has the history of prompts. */
  configFolder: string
  /** Whether a file's text may reach the model. */
  mayQuote: (path: string) => Promise<boolean>
}

/** What a step works with. Steps note their results in `run`, which is saved after them. */
export type Job = Surroundings & { place: Workplace; run: SyncRun; now: number; today: Day }

/** A step that code does, returning what it did. */
export type Chore = { name: string; run: (job: Job) => Promise<string> }

/** A step that needs judgement. `ask` gives `undefined` when there is nothing to judge. */
export type Question = {
  name: string
  ask: (job: Job) => Promise<string | undefined>
  take?: (job: Job, reply: Reply) => Promise<string[]>
  /** It is asked until nothing is left. */
  repeats?: true
}
