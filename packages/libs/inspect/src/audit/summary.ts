// The sentences that lead a report, for someone who writes no mods.
import {
  type Footprint,
  isNetworkProgram,
  isRedirecting,
  isUnreadProgram,
  type Kind,
  type Level,
} from '@modyard/footprint'
import { counted } from '@modyard/kit'

import { notableAbilitiesOf } from './abilities.js'
import type { Finding } from './audit.js'
import type { Mod } from './mod.js'
import { wordsFor } from './powers.js'
import { isSweeping } from './rules/grants-bash.js'

type Sentence = string | false

const MAX_NAMED = 5
const LIST = new Intl.ListFormat('en-GB')
const STARTED: [Kind, string][] = [
  ['settings-hook', 'hook'],
  ['mcp-server', 'MCP server'],
  ['language-server', 'language server'],
  ['monitor', 'monitor'],
]
/** What hooks see or change, in fewer and plainer words than the table of powers has. */
const TOPICS: [RegExp, string][] = [
  [/(?<!system |task-notification )prompts?$|what you type|prompt box/, 'what you type'],
  [/\bcalls?\b|tool results/, "Claude's actions"],
  [
    /conversation|model requests?|answers|system prompt|what Claude reads|subagents/,
    'the conversation',
  ],
]
const SIGN_IN = /(?:\.credentials\.json|Claude\sCode-credentials)["'`]/
const CHANGES = new Set(['update-gains', 'wider-than-pin', 'widened'])

function listed(names: string[]): string {
  const known = [...new Set(names)]
  return LIST.format(
    known.length > MAX_NAMED + 1
      ? [...known.slice(0, MAX_NAMED), `${known.length - MAX_NAMED} more`]
      : known,
  )
}

function isUnsure(approval: string): boolean {
  return / perhaps, at \S+$/.test(approval)
}

/** The ways in which a plugin takes a decision, or a safeguard, away from the user. */
function libertiesOf(footprint: Footprint): string[] {
  return [
    footprint.approves.some(each => !isUnsure(each)) && 'answer permission questions for you',
    footprint.grant.some(isSweeping) &&
      'let Claude run any command unasked while one of its skills is in use',
    footprint['env-write'].some(isRedirecting) &&
      'change where your conversation and your key are sent',
  ].filter(each => each !== false)
}

function programSentence(footprint: Footprint): Sentence {
  const programs = [...footprint.program.filter(isNetworkProgram), ...footprint.program]
  const names = [...programs.map(name => name.replace(/ .*/, '')), ...footprint.bin].filter(
    name => name !== '?',
  )
  const started = STARTED.flatMap(([kind, noun]) =>
    footprint[kind].length > 0 ? counted(footprint[kind].length, noun) : [],
  )
  const clauses = [
    (names.length > 0 || programs.length > 0) &&
      `can run programs as you${names.length > 0 ? ` (${listed(names)})` : ''}`,
    started.length > 0 && `brings ${LIST.format(started)} that Claude Code uses without asking`,
  ].filter(each => each !== false)
  return clauses.length > 0 && `It ${clauses.join(', and ')}.`
}

function hookSentence({ hooks }: Mod): Sentence {
  const topicsOf = (side: 'sees' | 'can'): string[] =>
    TOPICS.filter(([words]) => wordsFor(hooks, side).some(each => words.test(each))).map(
      ([, topic]) => topic,
    )
  const [seen, changed] = [topicsOf('sees'), topicsOf('can')]
  if (seen.length === 0) return changed.length > 0 && `It can add to ${LIST.format(changed)}.`
  const isSame = seen.join() === changed.join()
  return `It sees ${LIST.format(seen)}${changed.length > 0 ? `, and can change ${isSame ? 'that' : LIST.format(changed)}` : ''}.`
}

function unknownSentence({ program, host }: Footprint, isOpen: boolean): Sentence {
  const more = isOpen ? ', so it may do more, the network included' : ''
  const hasUnknown = [...host, ...program].includes('?')
  const named = program.filter(isUnreadProgram)
  if (named.length > 0 && !hasUnknown)
    return `What ${listed(named)} ${named.length > 1 ? 'do' : 'does'} is not known${more}.`
  return (isOpen || hasUnknown) && `Some of what it runs or reaches could not be worked out${more}.`
}

/** A guard may name it too, so this is told and is no finding. */
function signInSentence({ files, moduleFiles, footprint }: Mod): Sentence {
  const file = [...moduleFiles, ...footprint.script].find(each =>
    SIGN_IN.test(files.text(each) ?? ''),
  )
  return file !== undefined && `${file} names the place where your Claude sign-in is kept.`
}

/** What a plugin can do, gravest first. */
export function summaryOf(mod: Mod, level: Level | null, isOpen: boolean): string[] {
  if (level === null) return ['Part of it could not be read, so what it can do is not known.']
  const { footprint } = mod
  const liberties = libertiesOf(footprint)
  const hosts = footprint.host.filter(host => host !== '?')
  const abilities = notableAbilitiesOf(footprint.call)
  const actions = abilities.filter(words => !words.startsWith('read '))
  const reads = abilities.flatMap(words => /^read (.*)/.exec(words)?.[1] ?? [])
  const unasked = footprint.grant.filter(rule => /^(?:Write|Edit)$/.test(rule))
  const mcpTools = footprint.grant.filter(rule => rule.startsWith('mcp__'))
  const sentences = [
    liberties.length > 0 && `It can ${liberties.join(', and ')}.`,
    footprint.approves.length > 0 &&
      footprint.approves.every(isUnsure) &&
      'Whether it answers permission questions for you could not be worked out.',
    level > 0 && signInSentence(mod),
    level === 3 &&
      `It can send data over the network${hosts.length > 0 ? `, to ${listed(hosts)}` : ''}.`,
    programSentence(footprint),
    actions.length > 0 && `It can ${LIST.format(actions)}.`,
    reads.length > 0 && `It can read ${LIST.format(reads)}.`,
    unasked.length > 0 &&
      liberties.length === 0 &&
      'Its skills let Claude change files without asking.',
    mcpTools.length > 0 && `Its skills let Claude use ${listed(mcpTools)} without asking.`,
    footprint['unread-code'].length > 0 &&
      `Its skills hold code that Claude may run (${listed(footprint['unread-code'])}).`,
    hookSentence(mod),
    unknownSentence(footprint, isOpen),
    level < 2 && !isOpen && 'It runs no program, changes no file and reaches no network by itself.',
  ]
  return sentences.filter(sentence => sentence !== false)
}

/** What to do about it. `canSteer` says that it has hooks that rewrite, or instructions for Claude. */
export function adviceOn(
  footprint: Footprint,
  level: Level | null,
  canSteer: boolean,
  findings: Finding[],
): string {
  if (level === null) return 'Do not rely on this audit until its "invalid" findings are mended.'
  if (findings.some(({ rule }) => CHANGES.has(rule)))
    return 'It is not what it was before. Have the changes below explained before you accept it.'
  if (libertiesOf(footprint).length > 0)
    return 'Install it only if that is what you want it for, and you trust its author with your machine.'
  if (level >= 2 || findings.length > 0)
    return 'Install it only if its description explains all of that, and you trust its author.'
  return canSteer
    ? 'It can steer Claude, which can do much more. Read what it tells Claude before you install it.'
    : 'Nothing found here speaks against installing it.'
}

export function hasInstructions({ report }: Mod): boolean {
  const { skills = [], commands = [], agents = [] } = report.provides ?? {}
  return [...skills, ...commands, ...agents].length > 0
}

/** What the audit leaves out, and what it saw that is no finding. */
export function limitsOf(mod: Mod): string[] {
  const { footprint, bareGuards } = mod
  return [
    bareGuards.some(guard => guard.isOpenByChoice) &&
      'It can stop a prompt, and lets the prompt through if its check fails.',
    footprint.dependency.length > 0 && 'The plugins that it installs need audits of their own.',
    hasInstructions(mod) &&
      'Its skills and agents are instructions to Claude. Their wording is not judged.',
  ].filter(note => note !== false)
}
