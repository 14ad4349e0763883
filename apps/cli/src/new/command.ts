import { existsSync, readdirSync } from 'node:fs'
import { userInfo } from 'node:os'
import { join, relative, resolve } from 'node:path'

import { type Command, type CommonOptions, findClaude, show, takenAmong } from '@modyard/inspect'
import { oneLine } from '@modyard/kit'

import { OWN_PACKAGE } from '../own-package.js'
import { checkedName } from '../plugin-name.js'
import { workspaceAround } from '../workspace.js'
import { scaffold } from './scaffold.js'

type Options = CommonOptions & { author?: string }

/** Packing turns `workspace:*` and `catalog:` into versions; run from a checkout, they are not yet. */
function versionOf(dependency: string): string {
  const version = { ...OWN_PACKAGE.dependencies, ...OWN_PACKAGE.devDependencies }[dependency] ?? ''
  if (!/^\d/.test(version)) return 'latest'
  return dependency.startsWith('@modyard/') ? `^${version}` : version
}

/** The mod's command has its name. With no Claude Code at hand, the new mod's own test finds a clash. */
async function assertCommandIsFree(name: string, given: string): Promise<void> {
  const claude = await findClaude(given).catch(() => undefined)
  if (claude && (await takenAmong(claude, [name])).length > 0) {
    throw new Error(`/${name} is built into Claude Code. Choose another name.`)
  }
}

async function create(name: string, options: Options): Promise<void> {
  const workspace = workspaceAround(process.cwd())
  const folder = workspace ? join(workspace, 'packages/mods', name) : resolve(name)
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new Error(`${folder} already exists. Choose another name.`)
  await assertCommandIsFree(name, options.claude)
  const files = await scaffold(workspace ? 'workspace' : 'standalone', {
    name,
    author: JSON.stringify(options.author ?? (workspace ? 'Modyard' : userInfo().username)),
    install: workspace
      ? `claude plugin install ${name}@modyard`
      : 'npm install\nnpm test\nclaude --plugin-dir .',
    kit: versionOf('@modyard/kit'),
    build: versionOf('@modyard/build'),
    testing: versionOf('@modyard/testing'),
    host: versionOf('@anthropic-ai/claude-code'),
    vitest: versionOf('vitest'),
  })
  const { writeFiles } = await import('@modyard/build')
  await writeFiles(folder, files)
  const next = workspace
    ? ['pnpm install', 'pnpm pin', 'pnpm build', `pnpm --filter @modyard/${name} test`]
    : [`cd ${name}`, 'npm install', 'npm test', 'claude --plugin-dir .']
  show(options, { name, folder, files: Object.keys(files), next }, () => [
    oneLine(`Made ${relative('.', folder)}. Next:`),
    ...next.map(step => `  ${step}`),
  ])
}

export function addNew(program: Command): void {
  program
    .command('new')
    .description('Make a mod that builds, validates and passes a real-host test')
    .argument('<name>', 'its name, folder and slash command')
    .option('--author <name>', 'its author (default: your user name)')
    .action((name: string, _, command: Command) =>
      create(checkedName(name), command.optsWithGlobals<Options>()),
    )
}
