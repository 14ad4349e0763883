import { lstatSync, readFileSync } from 'node:fs'
import { rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'

import { formatPin, parsePin, pinFormatOf } from '@modyard/footprint'
import { decodeText, messageOf } from '@modyard/kit'

import type { Mod } from './mod.js'

/** `pinned` is the text of a pin that can be read. */
export type Pin = { pinned?: string; note?: string; fault?: string; isForeign?: true }

const MAX_BYTES = 16 * 2 ** 20

/** A pin that cannot be read is a finding, so that no file of the mod's can stop its audit. */
export function pinOf({ folder }: Mod): Pin {
  const found = lstatSync(join(folder, 'FOOTPRINT'), { throwIfNoEntry: false })
  if (!found) return {}
  // An error quotes the line, so a stranger's link must not choose the file.
  if (!found.isFile()) return { fault: 'FOOTPRINT is not a plain file.' }
  if (found.size > MAX_BYTES) return { fault: 'FOOTPRINT is larger than the limit of 16 MB.' }
  let text: string
  try {
    text = decodeText(readFileSync(join(folder, 'FOOTPRINT')), 'FOOTPRINT')
  } catch (error) {
    return { fault: messageOf(error) }
  }
  const format = pinFormatOf(text)
  try {
    const entries = Object.values(parsePin(text)).flat()
    if (format === undefined && entries.length === 0) return {}
    const note =
      'Its FOOTPRINT is of format 1, which holds no programs, scripts or grants. Pin it again to cover them.'
    return { pinned: text, note: format === 1 ? note : undefined }
  } catch (error) {
    if (format !== undefined) return { fault: messageOf(error) }
    return {
      isForeign: true,
      note: "Its FOOTPRINT is not in Modyard's format, and was not compared.",
    }
  }
}

export async function writePin(mod: Mod): Promise<void> {
  const file = join(mod.folder, 'FOOTPRINT')
  if (pinOf(mod).isForeign)
    throw new Error(`${file} is not in Modyard's format. Move it, and then pin.`)
  // The folder may be a stranger's, so a link of that name is replaced and not followed.
  await rm(file, { force: true })
  await writeFile(file, formatPin(mod.footprint))
}
