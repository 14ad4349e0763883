import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

import { type Footprint, parsePin } from '@modyard/footprint'
import { allSuites, type Mod } from '@modyard/mod-list'
import type { SessionOptions } from '@modyard/testing/core'

type Manifest = {
  files?: string[]
  modyard?: { options?: object; commands?: object; guards?: string[] }
}

/** What can be known of a mod without running it. */
export type Subject = Mod & {
  manifest: Manifest
  readme: string
  footprint: Footprint
  /** The fused plugin that has it as a member. */
  suite: Mod | undefined
  /** The command that has its switch. */
  command: string
  hasHooks: boolean
  hasBand: boolean
  draws: boolean
  /** Whether it can refuse a tool call. */
  isGuard: boolean
}

export function subjectOf(mod: Mod): Subject {
  const read = (file: string): string =>
    existsSync(join(mod.dir, file)) ? readFileSync(join(mod.dir, file), 'utf8') : ''
  const footprint = parsePin(read('FOOTPRINT'))
  const manifest = JSON.parse(read('package.json')) as Manifest
  const hooks = (pattern: RegExp): boolean => footprint.hook.some(hook => pattern.test(hook))
  return {
    ...mod,
    manifest,
    readme: read('README.md'),
    footprint,
    suite: allSuites().find(({ members }) => members.some(({ dir }) => dir === mod.dir)),
    command: Object.keys(manifest.modyard?.commands ?? {})[0] ?? mod.name,
    hasHooks: footprint.hook.length > 0,
    hasBand: hooks(/^ui\.render .*AbovePrompt/),
    draws: hooks(/^ui\.render/),
    isGuard: (manifest.modyard?.guards ?? []).length > 0,
  }
}

/** Loads the mods as a user has them: those of the suite through it, and the rest one by one. */
export function asInstalled(subjects: Subject[]): SessionOptions {
  return {
    plugins: subjects.map(({ dir }) => dir),
    suite: subjects.find(({ suite }) => suite)?.suite?.dir,
  }
}

export function calls({ footprint }: Subject, pattern: RegExp): boolean {
  return footprint.call.some(call => pattern.test(call))
}

/** The files of its own that a mod's README tells users to write. */
export function configFilesOf({ readme }: Subject): string[] {
  const named = readme.match(/(?<=`)(~\/)?\.claude\/[\w-]+\.json(?=`)/g) ?? []
  return [...new Set(named)].filter(path => !path.endsWith('/settings.json'))
}
