import { join } from 'node:path'
import { parseArgs } from 'node:util'

import { checkBudget, pinBudget } from './budget.js'
import { departures, examine, isUnpinned, pin, projectHost } from './check.js'
import { readMember } from './entry/member.js'
import { readPackage } from './manifest.js'
import { withSourcePlaces } from './places.js'
import { buildPlugin } from './plugin.js'
import { checkTypes } from './typecheck.js'

type Flags = { pin?: boolean; typecheck?: boolean; watch?: boolean; help?: boolean }

const USAGE = `Usage: modyard-build [--typecheck] [--pin] [--watch]

Builds the mod package in this folder into a plugin, and validates it.

  --typecheck  first check its types against the project's Claude Code
  --pin        accept its footprint: write FOOTPRINT and the README's block
  --watch      build again at each save`

function textOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

async function build(folder: string, flags: Flags): Promise<void> {
  const host = projectHost(folder)
  // A slip in package.json would otherwise show as errors of type.
  await readMember(folder)
  if (flags.typecheck) await checkTypes(folder)
  await buildPlugin(folder)
  if (flags.pin) await pinBudget(folder)
  const { modyard } = await readPackage(folder)
  await checkBudget(folder, join(folder, 'package.json'), modyard?.budgetKb)
  const plugin = await examine(folder, host).catch(async (cause: unknown) => {
    throw new Error(await withSourcePlaces(textOf(cause), folder), { cause })
  })
  if (flags.pin || (await isUnpinned(folder))) return pin(folder, plugin.footprint)
  const lines = await departures(folder, plugin)
  if (lines.length === 0) return
  throw new Error(
    [
      'The footprint is not the pinned one:',
      ...lines.map(line => `  ${line}`),
      `If that is meant, run the "pin" script in ${folder}.`,
    ].join('\n'),
  )
}

async function watch(folder: string, flags: Flags): Promise<void> {
  const { onEachSave } = await import('./watch.js')
  console.log('Watching src/. In another terminal, "claude --plugin-dir ." reloads each build.')
  onEachSave(folder, () =>
    build(folder, flags).then(
      () => console.log(`Built at ${new Date().toLocaleTimeString()}.`),
      (error: unknown) => console.error(textOf(error)),
    ),
  )
}

try {
  const flag = { type: 'boolean' } as const
  const { values } = parseArgs({ options: { pin: flag, typecheck: flag, watch: flag, help: flag } })
  if (values.help) console.log(USAGE)
  else await (values.watch ? watch : build)(process.cwd(), values)
} catch (error) {
  console.error(textOf(error))
  process.exitCode = 1
}
