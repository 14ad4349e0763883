import { availableParallelism } from 'node:os'

import {
  describeHook,
  difference,
  type Difference,
  type Footprint,
  footprintFrom,
  type Level,
  type Matcher,
  reachOf,
} from '@modyard/footprint'
import { messageOf } from '@modyard/kit'
import pMap from 'p-map'

import type { Claude } from '../host/claude.js'
import { takenAmong } from '../host/probe.js'
import type { Target } from '../targets/target.js'
import { progress } from '../terminal.js'
import { abilitiesOf } from './abilities.js'
import type { ChangedFile } from './lines.js'
import { type About, aboutOf, commandsOf, type Mod, readMod } from './mod.js'
import { pinOf } from './pin.js'
import { type Grade, gradeOf, wordsFor } from './powers.js'
import type { Standards } from './rule.js'
import { RULES } from './rules/index.js'
import { adviceOn, hasInstructions, limitsOf, summaryOf } from './summary.js'

export type Finding = { rule: string; message: string }

export type Audit = About & {
  folder: string
  /** Where it was fetched from. */
  origin?: string
  /** What it can do, in plain sentences, and what to do about that. */
  summary: string[]
  advice: string
  /** The levels are null when the validator could not read everything. */
  reach: {
    level: Level | null
    name: string
    because: string[]
    isOpen: boolean
    scoreboard: Level | null
  }
  hookGrade: Grade | null
  hooks: { event: string; matcher: Matcher; text: string; grade: Grade | null }[]
  footprint: Footprint
  sees: string[]
  can: string[]
  findings: Finding[]
  notes: string[]
  /** Against the earlier version, when one is given. */
  update?: Difference & { files?: ChangedFile[] }
}

const UNKNOWN_REACH = { level: null, name: 'unknown', because: [], isOpen: true, scoreboard: null }

/** A hook that is placed to approve, and in which no yes was found, is not said to approve. */
function powersOf({ hooks, footprint }: Mod): string[] {
  const words = wordsFor(hooks, 'can')
  if (footprint.approves.length > 0) return words
  return words.map(each =>
    each.replace(
      /^approve (.+) without asking you$/,
      'answer the permission check of $1; no "allow" was found',
    ),
  )
}

export function judge(mod: Mod, given: Standards): Audit {
  const { name, version, description, license, folder, origin, footprint, hooks } = mod
  const pin = pinOf(mod)
  const standards = { pinned: pin.pinned, ...given }
  const { ungraded: _, ...known } = reachOf(footprint, name)
  const reach = mod.isComplete ? known : UNKNOWN_REACH
  const hookGrade = gradeOf(hooks)
  const findings = [
    ...RULES.flatMap(rule =>
      [...new Set(rule.check(mod, standards))].map(message => ({ rule: rule.id, message })),
    ),
    ...(pin.fault ? [{ rule: 'invalid', message: pin.fault }] : []),
  ].filter(({ rule }) => !standards.accepted?.includes(rule))
  return {
    name,
    version,
    description,
    license,
    folder,
    origin,
    summary: summaryOf(mod, reach.level, reach.isOpen),
    advice: adviceOn(
      footprint,
      reach.level,
      hookGrade === 'rewrites' || hookGrade === 'approves' || hasInstructions(mod),
      findings,
    ),
    reach,
    hookGrade,
    hooks: mod.modules
      .flatMap(module => module.hooks)
      .map(hook => ({
        event: hook.pattern,
        matcher: hook.matcher,
        text: describeHook(hook),
        grade: gradeOf([hook]),
      })),
    footprint,
    sees: wordsFor(hooks, 'sees'),
    can: [...powersOf(mod), ...abilitiesOf(footprint.call)],
    findings,
    notes: [...limitsOf(mod), ...(pin.note ? [pin.note] : [])],
    update: standards.earlier && difference(standards.earlier, footprint),
  }
}

async function unreadable(folder: string, error: unknown): Promise<Audit> {
  const footprint = footprintFrom(() => [])
  return {
    ...(await aboutOf(folder)),
    folder,
    summary: ['It could not be read, so what it can do is not known.'],
    advice: adviceOn(footprint, null, false, []),
    reach: UNKNOWN_REACH,
    hookGrade: null,
    hooks: [],
    footprint,
    sees: [],
    can: [],
    findings: [{ rule: 'invalid', message: messageOf(error) }],
    notes: [],
  }
}

/** One audit for each target, in order. One that cannot be read becomes a finding. */
export async function auditAll(
  targets: Target[],
  claude: Claude,
  standardsFor: (mod: Mod, target: Target) => Partial<Standards> = () => ({}),
): Promise<Audit[]> {
  const read = await pMap(
    targets,
    async (target, index) => {
      progress(`Auditing ${index + 1} of ${targets.length}: ${target.id ?? target.folder}`)
      return {
        target,
        mod: await readMod(target, claude).catch((error: unknown) =>
          unreadable(target.folder, error),
        ),
      }
    },
    { concurrency: Math.min(8, availableParallelism()) },
  )
  const taken = await takenAmong(
    claude,
    read.flatMap(({ mod }) => ('report' in mod ? commandsOf(mod) : [])),
  )
  return read.map(({ target, mod }) =>
    'report' in mod ? judge(mod, { taken, ...standardsFor(mod, target) }) : mod,
  )
}
