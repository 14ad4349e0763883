import { messageOf, parseSettings, type SettingRules } from '@modyard/kit'

import { type Matcher, matcherOf } from './entries.js'

export const CONFIG_FILE = '.claude/mini-offload.json'

export type Config = {
  /** Commands to offload, and never to offload. */
  commands: readonly Matcher[]
  local: readonly Matcher[]
  /** The remote folder in which the mod makes one of its own. */
  folder: string
  /** Patterns, as in .gitignore, of remote files that a sync leaves alone. */
  keep: readonly string[]
  faults: readonly string[]
  /** A fault that may hide what the user meant to keep here, so nothing is offloaded. */
  doubt?: string
}

/** Where dependencies are installed. A project need not ignore these if it never installs them here. */
const DEPENDENCIES = ['node_modules/', '.venv/', 'venv/', 'vendor/', 'Pods/', '.bundle/', 'target/']

function listRule(value: unknown): string | undefined {
  const isList = [value].flat().every(each => typeof each === 'string')
  return isList ? undefined : 'must be a list of texts, such as ["make bench"]'
}

function entriesRule(isAnywhere: boolean): SettingRules[string] {
  return value => {
    for (const entry of listRule(value) ? [] : ([value].flat() as string[])) {
      try {
        matcherOf(entry, isAnywhere)
      } catch (error) {
        return `has ${JSON.stringify(entry.slice(0, 60))}: ${messageOf(error)}. Write a command's first words, such as "npm run e2e*"`
      }
    }
    return listRule(value)
  }
}

function folderRule(value: unknown): string | undefined {
  return typeof value === 'string' && /^[^\p{Cc}]+$/u.test(value)
    ? undefined
    : 'must be a path, such as "~/builds"'
}

const NO_HOST = "is ignored: a repository cannot name the host, which is the plugin's option"

const RULES: SettingRules = {
  commands: entriesRule(false),
  local: entriesRule(false),
  folder: folderRule,
  keep: listRule,
  extra: entriesRule(true),
  never: entriesRule(true),
  remoteRoot: folderRule,
  host: () => NO_HOST,
}

export function parseConfig(text: string): Config {
  const { settings, faults } = parseSettings(text, CONFIG_FILE, RULES)
  const listOf = (key: string): string[] =>
    [(settings[key] ?? []) as string[]]
      .flat()
      .map(each => each.trim())
      .filter(Boolean)
  const matchersOf = (words: string, expressions: string): Matcher[] => [
    ...listOf(words).map(entry => matcherOf(entry)),
    ...listOf(expressions).map(entry => matcherOf(entry, true)),
  ]
  return {
    commands: matchersOf('commands', 'extra'),
    local: matchersOf('local', 'never'),
    folder: listOf('folder')[0] ?? listOf('remoteRoot')[0] ?? '~/.cache',
    keep: [...DEPENDENCIES, ...listOf('keep')],
    faults,
    doubt: faults.find(fault => !fault.includes(NO_HOST)),
  }
}
