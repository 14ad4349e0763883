import { levelOf } from '@modyard/footprint'

type Ability = { calls: RegExp; words: string; isReading?: true }

/** What calls let a mod do, widest first. A call belongs to the first row that it fits. */
const ABILITIES: Ability[] = [
  { calls: /^http\./, words: 'reach the network' },
  { calls: /^mcp\./, words: 'use MCP servers' },
  { calls: /^process\.(?!hookEnv)/, words: 'run any program as you', isReading: true },
  { calls: /^(tool|agent)\.call$/, words: "use Claude's tools", isReading: true },
  { calls: /^fs\.(write|remove|rename|copy)$/, words: 'write or delete files' },
  { calls: /^vcs\.(isolate|release)$/, words: 'make or remove working copies' },
  { calls: /^env\.set$/, words: 'set environment variables' },
  { calls: /^config\.set$/, words: 'change settings' },
  {
    calls: /^model\.fork$/,
    words: 'ask a model about the conversation, at your cost',
    isReading: true,
  },
  { calls: /^model\.|^agent\.spawn$/, words: 'call a model, at your cost' },
  {
    calls: /^(prompt\.submit|command\.run|turn\.abort|session\.(compact|load|send))$/,
    words: 'start or steer turns',
  },
  { calls: /^session\.append$/, words: 'add to the conversation' },
  { calls: /^(tool|agent)\.register$/, words: 'give Claude tools or agents' },
  { calls: /^session\.authorize$/, words: 'use your sign-in', isReading: true },
  { calls: /^(fs|vcs)\.|^session\.repo$/, words: 'read files', isReading: true },
  { calls: /^(env\.get|process\.hookEnv)$/, words: 'read environment variables', isReading: true },
  { calls: /^(settings\.read|config\.list)$/, words: 'read settings', isReading: true },
  {
    calls: /^(session\.messages|prompt\.compose|ui\.selection)$/,
    words: 'read the conversation',
    isReading: true,
  },
  { calls: /^prompt\.(read|media)$/, words: 'read the prompt box', isReading: true },
  {
    calls: /^session\.(identity|machine)$/,
    words: "read your account's or machine's name",
    isReading: true,
  },
  { calls: /^state\.get$/, words: "read mods' shared state" },
  { calls: /^prompt\.(fill|suggest)$/, words: 'write in the prompt box' },
  { calls: /^ui\.copy$/, words: 'write to the clipboard' },
  { calls: /^telemetry\./, words: 'log telemetry' },
  { calls: /^audio\./, words: 'play sound' },
  { calls: /^store\./, words: 'keep data between sessions' },
  { calls: /^command\.register$/, words: 'add slash commands' },
  { calls: /^(ui|theme)\.|^prompt\.paint$/, words: 'draw on screen' },
]

function abilityOf(call: string): Ability | undefined {
  return ABILITIES.find(ability => ability.calls.test(call))
}

export function abilitiesOf(calls: string[]): string[] {
  const held = new Set(calls.map(abilityOf))
  return ABILITIES.filter(ability => held.has(ability)).map(ability => ability.words)
}

export function isReading(call: string): boolean {
  return abilityOf(call)?.isReading ?? false
}

/** Those that matter to a user, less the network and programs, which a summary names one by one. */
export function notableAbilitiesOf(calls: string[]): string[] {
  const notable = calls.filter(
    call => (levelOf(call) === 2 || isReading(call)) && !/^(?:process|http|mcp|env)\./.test(call),
  )
  return [
    ...new Set(
      abilitiesOf(notable).map(words => words.replace(/.*model.*/, 'spend your model usage')),
    ),
  ]
}
