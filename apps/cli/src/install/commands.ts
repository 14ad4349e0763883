import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'

import { confirm, isCancel, multiselect } from '@clack/prompts'
import { type Command, type CommonOptions, findClaude, show } from '@modyard/inspect'

import { decisionLines } from './decisions.js'
import {
  type Installed,
  installedOurs,
  MARKETPLACE,
  pluginCommand,
  versionProblem,
} from './host.js'
import { optionsOf, saveOptions, userSettingsFile } from './options.js'
import { configFolder, dropPlugins, lastingPlace, putPlugins } from './place.js'
import { modsIn, reachLines } from './reach.js'
import type { Offered, Source } from './source.js'
import { wrapped } from './wrap.js'

type Options = CommonOptions & { yes?: boolean }

const RELOAD = 'Start Claude Code, or run /reload-plugins in a session that is open.'

const canAsk = (): boolean => process.stdin.isTTY && process.stdout.isTTY

async function usableClaude({ claude }: Options): Promise<string> {
  const { program, version } = await findClaude(claude)
  const problem = versionProblem(version)
  if (problem) throw new Error(problem)
  return program
}

async function agrees({ yes }: Options, message: string): Promise<boolean> {
  if (yes) return true
  if (!canAsk())
    throw new Error(
      'There is no terminal to ask in, and nothing was changed. Add --yes to go ahead.',
    )
  const isAgreed = (await confirm({ message })) === true
  if (!isAgreed) console.log('Nothing was changed.')
  return isAgreed
}

async function choose(offered: Offered[]): Promise<string[]> {
  if (!canAsk()) {
    const lines = offered.map(({ name, description }) => `  ${name}: ${description}`)
    throw new Error(
      ['Name what to install, as in "modyard install essentials":', ...lines].join('\n'),
    )
  }
  const chosen = await multiselect({
    message: 'Which plugins? Space picks one, and Enter goes on.',
    options: offered.map(({ name, description }) => ({ value: name, hint: description })),
    initialValues: offered.slice(0, 1).map(({ name }) => name),
  })
  return isCancel(chosen) ? [] : chosen
}

/** `@modyard/receipt` and `receipt@modyard` are both `receipt`, and commas part names too. */
function namesAmong(typed: string[], known: { name: string }[], what: string, hint = ''): string[] {
  const words = typed.flatMap(each => each.toLowerCase().match(/[^,]+/g) ?? [])
  const names = [...new Set(words.map(name => name.replace(/^@modyard\/|@modyard$/g, '')))]
  const unknown = names.find(name => !known.some(each => each.name === name))
  if (unknown === undefined) return names
  throw new Error(
    `"${unknown}" is not ${what}. These are: ${known.map(({ name }) => name).join(', ') || 'none'}.${hint}`,
  )
}

/** Plugins installed from another copy of the marketplace come along, as they are read from here afterwards. */
function strays(installed: Installed[], offered: Offered[]): string[] {
  return installed
    .filter(({ name, readFromFolder }) => readFromFolder !== join(lastingPlace(), 'plugins', name))
    .flatMap(({ name }) => (offered.some(each => each.name === name) ? [name] : []))
}

/** Shows what the plugins can touch, asks, and puts them in the lasting place. Gives their mods' names. */
async function place(
  source: Source,
  claude: string,
  names: string[],
  verb: string,
  options: Options,
): Promise<string[] | undefined> {
  const folder = await source.folderWith(names, claude)
  const carried = (await Promise.all(names.map(name => modsIn(folder, name)))).flat()
  const mods = [...new Map(carried.map(mod => [mod.name, mod])).values()]
  if (!options.json) console.log(`${wrapped(await reachLines(mods)).join('\n')}\n`)
  if (!(await agrees(options, `${verb} ${names.join(', ')}?`))) return undefined
  await putPlugins(lastingPlace(), folder, names)
  await pluginCommand(claude, ['marketplace', 'add', lastingPlace()])
  await pluginCommand(claude, ['marketplace', 'update', MARKETPLACE])
  return mods.map(({ name }) => name)
}

async function install(source: Source, typed: string[], options: Options): Promise<void> {
  const claude = await usableClaude(options)
  const [offered, installed] = await Promise.all([source.list(), installedOurs(claude)])
  const names =
    typed.length > 0 ? namesAmong(typed, offered, 'a Modyard plugin') : await choose(offered)
  if (names.length === 0) return
  const mods = await place(
    source,
    claude,
    [...new Set([...names, ...strays(installed, offered)])],
    'Install',
    options,
  )
  if (!mods) return
  for (const name of names) await pluginCommand(claude, ['install', `${name}@${MARKETPLACE}`])
  const hasSuite = names.some(name => !mods.includes(name))
  show(options, { installed: names, folder: lastingPlace() }, () =>
    wrapped([
      `Installed ${names.join(', ')}. ${RELOAD}`,
      ...(hasSuite ? ['There, /modyard shows what is on and what it did.'] : []),
      ...decisionLines(mods),
    ]),
  )
}

async function update(source: Source, options: Options): Promise<void> {
  const claude = await usableClaude(options)
  const [offered, all] = await Promise.all([source.list(), installedOurs(claude)])
  const installed = all.filter(({ name }) => offered.some(each => each.name === name))
  const names = [...new Set(installed.map(({ name }) => name))]
  if (names.length === 0) throw new Error('No Modyard plugin is installed. Run "modyard install".')
  if (!(await place(source, claude, names, 'Update', options))) return
  for (const { id, scope } of installed)
    if (scope === 'user') await pluginCommand(claude, ['update', id])
  show(options, { updated: names }, () => [`Updated ${names.join(', ')}. ${RELOAD}`])
}

async function uninstall(typed: string[], options: Options): Promise<void> {
  const { program: claude } = await findClaude(options.claude)
  const installed = await installedOurs(claude)
  const names = namesAmong(
    typed.length > 0 ? typed : installed.map(({ name }) => name),
    installed,
    'an installed plugin',
    ' A mod that came in a suite is turned off there, with /modyard off NAME everywhere.',
  )
  if (names.length === 0) throw new Error('No Modyard plugin is installed.')
  const isAll = installed.every(({ name }) => names.includes(name))
  const going = await optionsOf(id =>
    isAll ? id.endsWith(`@${MARKETPLACE}`) : names.some(name => id === `${name}@${MARKETPLACE}`),
  )
  const warning = going ? ' Your options leave the settings, and a copy of them is kept.' : ''
  if (!(await agrees(options, `Uninstall ${names.join(', ')}?${warning}`))) return
  const savedOptions = going && (await saveOptions(going))
  // Said at once, in case a later step fails.
  if (savedOptions && !options.json)
    console.log(
      `Your options are saved in ${savedOptions}. To use them again, copy them into ${userSettingsFile()}.`,
    )
  for (const { id, name, scope, projectPath } of installed) {
    if (!names.includes(name) || (projectPath && !existsSync(projectPath))) continue
    await pluginCommand(claude, ['uninstall', id, '--scope', scope, '--keep-data'], projectPath)
  }
  if (isAll) {
    await pluginCommand(claude, ['marketplace', 'remove', MARKETPLACE])
    await rm(lastingPlace(), { recursive: true, force: true })
  } else await dropPlugins(lastingPlace(), names)
  show(options, { uninstalled: names, savedOptions }, () => [
    `Uninstalled ${names.join(', ')}. Saved copies of your work, if any, stay in ${join(configFolder(), 'modyard')}.`,
  ])
}

export function addInstall(program: Command, source: Source): void {
  const yes = ['-y, --yes', 'do not ask'] as const
  program
    .command('install')
    .description("install Modyard's plugins; with no name, choose from a list")
    .argument('[names...]')
    .option(...yes)
    .action((names: string[], _, command: Command) =>
      install(source, names, command.optsWithGlobals()),
    )
  program
    .command('update')
    .description('bring the installed ones up to this version')
    .option(...yes)
    .action((_, command: Command) => update(source, command.optsWithGlobals()))
  program
    .command('uninstall')
    .description('remove some of them, or all')
    .argument('[names...]')
    .option(...yes)
    .action((names: string[], _, command: Command) => uninstall(names, command.optsWithGlobals()))
}
