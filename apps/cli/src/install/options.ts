// Claude Code deletes a plugin's options with the plugin, also under `--keep-data`.
import { existsSync } from 'node:fs'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'

import { decodeLossily, isRecord, messageOf } from '@modyard/kit'

import { configFolder } from './place.js'

type Configs = Record<string, unknown>

export const userSettingsFile = (): string => join(configFolder(), 'settings.json')

export async function settingsIn(file: string): Promise<Record<string, unknown>> {
  const bytes = await readFile(file)
  // Claude Code takes a file in UTF-16 only as Windows writes it.
  if (bytes[0] === 0xfe)
    throw new Error(
      `Claude Code does not read ${file}, which is big-endian UTF-16. Save it as UTF-8.`,
    )
  try {
    const value: unknown = JSON.parse(decodeLossily(bytes).trim() || '{}')
    return isRecord(value) ? value : {}
  } catch (cause) {
    throw new Error(`${file} cannot be read (${messageOf(cause)}). Make it valid JSON.`, { cause })
  }
}

/** The user's entries under `pluginConfigs` for these plugins, if there are any. */
export async function optionsOf(isGoing: (id: string) => boolean): Promise<Configs | undefined> {
  const file = userSettingsFile()
  const { pluginConfigs } = existsSync(file) ? await settingsIn(file) : {}
  const all = isRecord(pluginConfigs) ? Object.entries(pluginConfigs) : []
  const going = all.filter(([id]) => isGoing(id))
  return going.length > 0 ? Object.fromEntries(going) : undefined
}

/** Writes them to a new file, in the form that the settings take, and gives its path. */
export async function saveOptions(pluginConfigs: Configs): Promise<string> {
  const time = new Date().toISOString().replaceAll(':', '-')
  const file = join(configFolder(), 'modyard', `options-${time}.json`)
  await mkdir(dirname(file), { recursive: true })
  await writeFile(file, `${JSON.stringify({ pluginConfigs }, null, 2)}\n`, {
    flag: 'wx',
    mode: 0o600,
  })
  return file
}
