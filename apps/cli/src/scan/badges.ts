import { counted } from '@modyard/kit'
import { makeBadge } from 'badge-maker'

import type { Entry } from './scoreboard.js'

const LEVEL_COLOURS = ['#1a7f37', '#0969da', '#9a6700', '#cf222e']

export function reachText({ reach }: Entry): string {
  return reach.level === null
    ? 'unknown'
    : `L${reach.level}${reach.isOpen ? ' at least:' : ''} ${reach.name}`
}

/** A mod's two badges by path. Neither holds any of the mod's own text. */
export function badgesOf(mod: Entry): [path: string, svg: string][] {
  const { level } = mod.reach
  const count = mod.findings.length
  const reach = {
    label: 'reach',
    message: reachText(mod),
    color: level === null ? 'grey' : LEVEL_COLOURS[level],
  }
  const audit = {
    label: 'audit',
    message: count > 0 ? counted(count, 'finding') : 'no findings',
    color: LEVEL_COLOURS[count > 0 ? 3 : 0],
  }
  return [reach, audit].map(badge => [`badges/${mod.slug}-${badge.label}.svg`, makeBadge(badge)])
}
