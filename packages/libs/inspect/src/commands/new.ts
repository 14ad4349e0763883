import { existsSync, readdirSync, statSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { userInfo } from 'node:os'
import { dirname, join, relative, resolve } from 'node:path'

import { oneLine } from '@modyard/kit'
import type { Command } from 'commander'

import { findClaude } from '../host/claude.js'
import { takenAmong } from '../host/probe.js'
import { checkedName } from '../new/plugin-name.js'
import { type Flavour, ownTemplates, scaffold, type Templates } from '../new/templates.js'
import { workspaceAround } from '../new/workspace.js'
import { type CommonOptions, show } from '../program.js'

type Options = CommonOptions & { author?: string }
type Load = (flavour: Flavour) => Promise<Templates>

/** The mod's command has its name. With no Claude Code at hand, the new mod's own test finds a clash. */
async function assertCommandIsFree(name: string, given: string): Promise<void> {
  const claude = await findClaude(given).catch(() => undefined)
  if (claude && (await takenAmong(claude, [name])).length > 0) {
    throw new Error(`/${name} is built into Claude Code. Choose another name.`)
  }
}

async function create(name: string, options: Options, load: Load): Promise<void> {
  const workspace = workspaceAround(process.cwd())
  const folder = workspace ? join(workspace, 'packages/mods', name) : resolve(name)
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0))
    throw new Error(`${folder} already exists. Choose another name.`)
  await assertCommandIsFree(name, options.claude)
  const files = scaffold(await load(workspace ? 'workspace' : 'standalone'), {
    name,
    author: JSON.stringify(options.author ?? (workspace ? 'Modyard' : userInfo().username)),
    install: workspace ? `${name}@modyard` : `${name} --marketplace OWNER/REPOSITORY`,
  })
  for (const [path, bytes] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true })
    await writeFile(join(folder, path), bytes)
  }
  const next = workspace
    ? ['pnpm install', 'pnpm pin', 'pnpm build', `pnpm --filter @modyard/${name} test`]
    : [`cd ${name}`, 'npm install', 'npm test', 'claude --plugin-dir .']
  show(options, { name, folder, files: Object.keys(files), next }, () => [
    oneLine(`Made ${relative('.', folder)}. Next:`),
    ...next.map(step => `  ${step}`),
    ...(workspace ? [] : ['CONTRIBUTING.md there says how to change, check and share it.']),
  ])
}

/** `load` is for a bundled program, which carries the templates itself. */
export function addNew(program: Command, load: Load = ownTemplates): void {
  program
    .command('new')
    .description('Make a mod that builds, checks its types and passes a real-host test')
    .argument('<name>', 'its name, folder and slash command')
    .option('--author <name>', 'its author (default: your user name)')
    .action((name: string, _, command: Command) =>
      create(checkedName(name), command.optsWithGlobals<Options>(), load),
    )
}
