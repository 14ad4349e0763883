import { existsSync, globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

import { type Footprint, parsePin } from '@modyard/footprint'
import type { Mod } from '@modyard/mod-list'

type Manifest = {
  files?: string[]
  modyard?: { options?: Record<string, unknown> }
}

/** What can be known of a mod without running it. */
export type Subject = Mod & {
  manifest: Manifest
  readme: string
  footprint: Footprint
  /** Its built hooks module, less third-party code. */
  code: string
  hasHooks: boolean
  hasBand: boolean
  draws: boolean
  /** Whether it can refuse a tool call. */
  isGuard: boolean
}

/**
 * A hook on every tool, or on one that acts. A mod's own tool (`mcp__.+__name`) and a `tool.run`
 * hook that answers in a tool's place use `deny` for plain errors.
 */
const GATE_ON_OTHERS_TOOLS =
  /^tool\.(call|check)(?!.*tool=)|^tool\.(call|check).*\b(Bash|Edit|Write|mcp__[a-z])/

export function subjectOf(mod: Mod): Subject {
  const read = (file: string): string =>
    existsSync(join(mod.dir, file)) ? readFileSync(join(mod.dir, file), 'utf8') : ''
  const footprint = parsePin(read('FOOTPRINT'))
  const code = globSync('hooks/*.js', { cwd: mod.dir }).map(read).join('\n')
  const hooks = (pattern: RegExp): boolean => footprint.hook.some(hook => pattern.test(hook))
  return {
    ...mod,
    manifest: JSON.parse(read('package.json')) as Manifest,
    readme: read('README.md'),
    footprint,
    code,
    hasHooks: footprint.hook.length > 0,
    hasBand: hooks(/^ui\.render .*AbovePrompt/),
    draws: hooks(/^ui\.render/),
    isGuard: hooks(GATE_ON_OTHERS_TOOLS) && /\{\s*deny:|decision: "deny"/.test(code),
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
