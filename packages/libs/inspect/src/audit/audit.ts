import { messageOf } from '@modyard/kit'
import { lstatSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'

import {
  describeHook,
  difference,
  type Difference,
  type Footprint,
  footprintFrom,
  type Level,
  type Matcher,
  parsePin,
  reachOf,
} from '@modyard/footprint'
import pMap from 'p-map'

import { readText } from '../files.js'
import type { Claude } from '../host/claude.js'
import { takenAmong } from '../host/probe.js'
import { progress } from '../terminal.js'
import { abilitiesOf } from './abilities.js'
import { type About, aboutOf, commandsOf, type Mod, readMod } from './mod.js'
import { type Grade, gradeOf, wordsFor } from './powers.js'
import type { Standards } from './rule.js'
import { RULES } from './rules/index.js'

export type Finding = { rule: string; message: string }

export type Audit = About & {
  folder: string
  /** The level is null when the validator could not read everything. */
  reach: { level: Level | null; name: string; because: string[] }
  hookGrade: Grade | null
  hooks: { event: string; matcher: Matcher; text: string; grade: Grade | null }[]
  footprint: Footprint
  sees: string[]
  can: string[]
  findings: Finding[]
  /** Against the earlier version, when one is given. */
  update?: Difference
}

const UNKNOWN_REACH = { level: null, name: 'unknown', because: [] }

export function judge(mod: Mod, standards: Standards): Audit {
  const { name, version, description, license, folder, footprint } = mod
  const hooks = mod.modules.flatMap(module => module.hooks)
  const { ungraded: _, ...reach } = reachOf(footprint)
  return {
    name,
    version,
    description,
    license,
    folder,
    reach: mod.isComplete ? reach : UNKNOWN_REACH,
    hookGrade: gradeOf(hooks),
    hooks: hooks.map(hook => ({
      event: hook.pattern,
      matcher: hook.matcher,
      text: describeHook(hook),
      grade: gradeOf([hook]),
    })),
    footprint,
    sees: wordsFor(hooks, 'sees'),
    can: [...wordsFor(hooks, 'can'), ...abilitiesOf(footprint.call)],
    findings: RULES.flatMap(rule =>
      rule.check(mod, standards).map(message => ({ rule: rule.id, message })),
    ),
    update: standards.earlier && difference(standards.earlier, footprint),
  }
}

async function pinnedIn(folder: string): Promise<Footprint | undefined> {
  const file = join(folder, 'FOOTPRINT')
  const found = lstatSync(file, { throwIfNoEntry: false })
  // An error quotes the line, so a stranger's link must not choose the file.
  if (found && !found.isFile()) throw new Error('FOOTPRINT is not a plain file.')
  return found && parsePin(await readText(file))
}

async function unreadable(folder: string, error: unknown): Promise<Audit> {
  return {
    ...(await aboutOf(folder)),
    folder,
    reach: UNKNOWN_REACH,
    hookGrade: null,
    hooks: [],
    footprint: footprintFrom(() => []),
    sees: [],
    can: [],
    findings: [{ rule: 'invalid', message: messageOf(error) }],
  }
}

/** A pin that cannot be read is a finding, so that no file of the mod's can stop its audit. */
export async function judgeWithPin(mod: Mod, standards: Standards): Promise<Audit> {
  try {
    return judge(mod, { ...standards, pinned: await pinnedIn(mod.folder) })
  } catch (error) {
    const audit = judge(mod, standards)
    return {
      ...audit,
      findings: [...audit.findings, { rule: 'invalid', message: messageOf(error) }],
    }
  }
}

/** One audit for each folder, in order. A folder that cannot be read becomes a finding. */
export async function auditAll(folders: string[], claude: Claude): Promise<Audit[]> {
  const read = await pMap(
    folders,
    (folder, index): Promise<Mod | Audit> => {
      progress(`Auditing ${index + 1} of ${folders.length}: ${folder}`)
      return readMod(folder, claude).catch((error: unknown) => unreadable(folder, error))
    },
    { concurrency: Math.min(8, availableParallelism()) },
  )
  const taken = await takenAmong(
    claude,
    read.flatMap(each => ('report' in each ? commandsOf(each) : [])),
  )
  return pMap(read, each => ('report' in each ? judgeWithPin(each, { taken }) : each), {
    concurrency: 8,
  })
}
