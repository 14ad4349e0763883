import { SourceMap, type SourceMapPayload } from 'node:module'
import { relative } from 'node:path'

import { readMember } from './entry/member.js'
import { ownHooksOf } from './plugin.js'

const BUILT_LINE = /(?:[^\s"'`(]*[/\\])?hooks[/\\]([\w.-]+\.js):(\d+)(?::\d+)?/g
/** The validator starts each of a module's errors with the list that names it, and the plugin's name. */
const PREAMBLE = /^.*hooks\.json: modules\.\S+ \S+ /gm
const LAST_COLUMN = 2 ** 30

/** The validator names lines of the built files. This names the source's instead, by building again with maps. */
export async function withSourcePlaces(message: string, folder: string): Promise<string> {
  const maps = new Map<string, string>()
  const member = await readMember(folder)
  await ownHooksOf(member, { maps })
  return message.replace(PREAMBLE, '').replace(BUILT_LINE, (built, file: string, line: string) => {
    const map = maps.get(`hooks/${file}`)
    if (!map) return built
    // Maps count from 0, and are made before the mark is put on the first line.
    const found = new SourceMap(JSON.parse(map) as SourceMapPayload).findEntry(
      Number(line) - 2,
      LAST_COLUMN,
    )
    if (!('originalSource' in found) || found.originalSource.includes('\0')) return built
    return `${relative(member.folder, found.originalSource)}:${found.originalLine + 1}`
  })
}
