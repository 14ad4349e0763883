import { createFile, type Host, noteNow, type Subcommands } from '@modyard/kit'

import type { OwnMod } from './mod.js'
import { checkAgain } from './checks.js'
import { CONFIG_FILE, isWebAddress } from './config.js'
import { openProject } from './project.js'
import { noteForModel } from './verdict.js'
import type { Verdicts } from './verdicts.js'

export const OFF = 'Off: deploys are not checked. /deploy-verify on turns it on.'
const NOT_SET_UP = `There is no ${CONFIG_FILE}. Write one with /deploy-verify init <url> [file].`

export async function showVerdict($: Host, mod: OwnMod, verdicts: Verdicts): Promise<string> {
  if (verdicts.latest) return verdicts.latest.line
  const config = (await openProject($, mod))?.config
  if (!config) return NOT_SET_UP
  return `No verdict yet${config.fault ? `, and ${config.fault}` : `. /deploy-verify check fetches ${config.url} now.`}`
}

async function checkNow($: Host, mod: OwnMod, verdicts: Verdicts): Promise<string> {
  if (!mod.isOn()) return OFF
  const project = await openProject($, mod)
  const line = project && (await checkAgain($, verdicts, project))
  if (line) await noteNow($, noteForModel(line))
  return line ?? NOT_SET_UP
}

async function writeConfig($: Host, mod: OwnMod, args: string): Promise<string | undefined> {
  const [url = '', ...words] = args.split(/\s+/)
  if (!isWebAddress(url)) return undefined
  const matchFile = words.join(' ').replace(/^(["'])(.*)\1$/, '$2') || 'VERSION'
  const project = await mod.project()
  const found = await Promise.all(project.folders.map(each => $.fs.exists(`${each}/${matchFile}`)))
  const root = project.folders[found.indexOf(true)] ?? project.root
  const text = `${JSON.stringify({ url, matchFile }, null, 2)}\n`
  if (!(await createFile($, `${root}/${CONFIG_FILE}`, text))) {
    return `${CONFIG_FILE} exists, and was left as it is. Edit it there.`
  }
  const next = found.includes(true)
    ? `After a deploy, ${url} must serve the text of ${matchFile}.`
    : `Now create ${matchFile}, with the version that ${url} must serve.`
  return `Wrote ${root}/${CONFIG_FILE}. ${next}`
}

export function commandsOf($: Host, mod: OwnMod, verdicts: Verdicts): Subcommands {
  return {
    check: { does: 'check the site again', run: () => checkNow($, mod, verdicts) },
    'init <url> [file]': { does: `write ${CONFIG_FILE}`, run: args => writeConfig($, mod, args) },
  }
}
