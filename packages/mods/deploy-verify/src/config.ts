import { messageOf, parseSettings, type SettingRules } from '@modyard/kit'

export const CONFIG_FILE = '.claude/deploy-verify.json'
const EXAMPLE = '{ "url": "https://example.com", "matchFile": "VERSION" }'

export type Config = {
  url: string
  match: string | undefined
  matchFile: string | undefined
  /** More commands that deploy, each as the words that it starts with. */
  commands: readonly string[]
  branch: string | undefined
  waitSeconds: number
  /** Why no verdict can be VERIFIED until the file is mended. */
  fault: string | undefined
  /** Keys that are no setting. They are reported, and spoil no verdict. */
  strays: readonly string[]
}

const DEFAULT_WAIT_SECONDS = 180
const MOST_WAIT_SECONDS = 3600

export function isWebAddress(text: string): boolean {
  return /^https?:\/\/\S+$/i.test(text) && URL.canParse(text)
}

function textRule(value: unknown): string | undefined {
  return typeof value === 'string' ? undefined : 'must be text in double quotes'
}

const RULES: SettingRules = {
  url: value =>
    textRule(value) ??
    (isWebAddress(String(value).trim()) ? undefined : 'must start with https:// or http://'),
  matchFile: textRule,
  match: textRule,
  commands: value =>
    [value].flat().some(textRule) ? 'must be a list, such as ["./up.sh"]' : undefined,
  branch: textRule,
  waitSeconds: value =>
    Number(value) >= 0 && Number(value) <= MOST_WAIT_SECONDS
      ? undefined
      : `must be a number from 0 to ${MOST_WAIT_SECONDS}`,
}

type Read = { settings: Record<string, unknown>; faults: string[]; strays: string[] }

function settingsIn(text: string): Read {
  try {
    const { settings, faults } = parseSettings(text, CONFIG_FILE, RULES)
    const isStray = (fault: string): boolean => fault.includes('" is no setting')
    return {
      settings,
      faults: faults.filter(fault => !isStray(fault)),
      strays: faults.filter(isStray),
    }
  } catch (error) {
    return { settings: {}, faults: [messageOf(error)], strays: [] }
  }
}

/** A faulty file still gives what can be read of it, so that a deploy gets a verdict that names the fault. */
export function parseConfig(text: string): Config {
  const { settings, faults, strays } = settingsIn(text)
  const [url, match, matchFile, branch] = ['url', 'match', 'matchFile', 'branch'].map(
    key => (settings[key] as string | undefined)?.trim() || undefined,
  )
  // A misspelt key is the likely cause of one that is missing.
  if (!url || !(match ?? matchFile)) faults.push(...strays)
  if (!url) faults.push(`${CONFIG_FILE} needs a "url", as in ${EXAMPLE}.`)
  if (!match && !matchFile) {
    faults.push(`there is nothing to match. Add "matchFile" or "match" to ${CONFIG_FILE}.`)
  }
  return {
    url: url ?? '(no url)',
    match,
    matchFile: matchFile?.replaceAll('\\', '/'),
    commands: [(settings.commands ?? []) as string[]].flat(),
    branch,
    waitSeconds: Number(settings.waitSeconds ?? DEFAULT_WAIT_SECONDS),
    fault: faults[0],
    strays,
  }
}
