import type { Host } from '@modyard/kit'
import { readLine } from '@modyard/shell'

import { reachOfLine } from './calls.js'
import { readAnyText, statFile } from './disk.js'
import type { SecretTracker } from './tracker.js'
import { ENVIRONMENT } from './vault.js'

/** Programs that look at a file without printing it. */
const SILENT = new Set(['[', '[[', 'test', 'ls', 'stat', 'wc'])

/**
 * Whether a skill's `!` command would print a secret, as far as it can be told before it runs. On
 * Team and Enterprise accounts no mod sees the text of a skill that Claude calls.
 */
export async function wouldPrintSecret(
  $: Host,
  tracker: SecretTracker,
  command: string,
): Promise<boolean> {
  const { vault, hides, places } = await tracker.known()
  const line = readLine(command, { cwd: await $.session.cwd(), home: places.home })
  const variables = vault.secrets().filter(each => each.source === ENVIRONMENT && hides(each))
  const words = new Set(command.split(/\W+/))
  const printsAll = /(?:^|[;&|(])\s*(?:env|printenv|set|export)\s*(?:$|[;&|)])/.test(command)
  if (variables.some(({ name }) => printsAll || words.has(name))) return true

  const invocations = line.invocations.filter(({ program }) => !SILENT.has(program))
  const { paths } = await reachOfLine($, { ...line, invocations })
  await tracker.current(paths)
  for (const path of paths) {
    const text = (await statFile($, path)) ? await readAnyText($, path) : ''
    if (vault.spansIn(text).some(({ secret }) => hides(secret))) return true
  }
  return false
}
