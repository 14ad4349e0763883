import { existsSync, statSync } from 'node:fs'
import { cp, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

import { formatPin, reachOf } from '@modyard/footprint'
import { type Command, type CommonOptions, findClaude, progress, show } from '@modyard/inspect'
import { oneLine } from '@modyard/kit'

import { checkedName } from './plugin-name.js'
import { workspaceAround } from './workspace.js'

type Options = CommonOptions & { name: string; out?: string; description?: string }

/** Marks a folder as one that this command wrote, and may therefore replace. */
const RECORD = '.modyard-suite.json'

/** A mod is given by its folder or its name: of an installed package, or of a mod in this clone. */
function folderOf(mod: string): string {
  const roots = createRequire(resolve('package.json')).resolve.paths(mod) ?? []
  const installed = roots.flatMap(root => [join(root, '@modyard', mod), join(root, mod)])
  const clone = workspaceAround(import.meta.dirname)
  const cloned = clone ? [join(clone, 'packages/mods', mod.replace(/^@modyard\//, ''))] : []
  const folder = [resolve(mod), ...installed, ...cloned].find(each =>
    existsSync(join(each, 'package.json')),
  )
  if (folder) return folder
  throw new Error(
    existsSync(join(mod, '.claude-plugin'))
      ? `${mod} is a finished plugin, and a suite is made from packages. Give the mod's name.`
      : `${mod} is neither a mod package's folder nor an installed package.`,
  )
}

async function assertReplaceable(out: string): Promise<void> {
  if (!existsSync(out) || existsSync(join(out, RECORD))) return
  if (statSync(out).isDirectory() && (await readdir(out)).length === 0) return
  throw new Error(`${out} holds other files. Name a new folder with --out.`)
}

async function bundle(mods: string[], options: Options): Promise<void> {
  const name = checkedName(options.name)
  const out = resolve(options.out ?? name)
  await assertReplaceable(out)
  const folders = mods.map(folderOf)
  const claude = await findClaude(options.claude)
  progress(`Fusing ${mods.join(', ')}`)
  // The bundler is slow to load, and no other command needs it.
  const { fuse, measure, pluginNameOf, readPackage, toJson } = await import('@modyard/build')
  const packages = await Promise.all(folders.map(folder => readPackage(folder)))
  const members = packages.map(pluginNameOf)
  if (members.includes(name)) throw new Error(`${name} is a member. Give the suite another --name.`)
  const draft = await mkdtemp(join(tmpdir(), 'modyard-suite-'))
  try {
    await fuse(
      {
        name,
        version: '0.1.0',
        description: options.description ?? `One plugin with ${members.join(', ')}`,
        author:
          [
            ...new Set(
              packages.flatMap(
                ({ author }) => (typeof author === 'object' ? author.name : author) ?? [],
              ),
            ),
          ].join(', ') || name,
        engines: packages.find(mod => mod.engines)?.engines,
        members: folders,
      },
      draft,
    )
    const footprint = await measure(draft, claude.program)
    const versions = Object.fromEntries(packages.map(mod => [mod.name, mod.version]))
    await writeFile(join(draft, 'FOOTPRINT'), formatPin(footprint))
    await writeFile(join(draft, RECORD), toJson({ format: 1, members: versions }))
    for (const part of ['hooks', 'assets', 'skills', 'agents'])
      await rm(join(out, part), { recursive: true, force: true })
    await cp(draft, out, { recursive: true })
    const reach = reachOf(footprint)
    show(options, { name, folder: out, members, reach }, () =>
      [
        `Fused ${members.join(', ')} into ${out}`,
        `Reach L${reach.level}: ${reach.name}`,
        `Try it with: claude --plugin-dir ${JSON.stringify(out)}`,
      ].map(oneLine),
    )
  } finally {
    await rm(draft, { recursive: true, force: true })
  }
}

export function addBundle(program: Command): void {
  program
    .command('bundle')
    .description('Fuse built mod packages into one plugin that starts faster')
    .argument('<mods...>', 'names or folders of mod packages, in the order that their hooks run')
    .option('--name <name>', "the suite's name", 'suite')
    .option('--description <text>', "the suite's description")
    .option('-o, --out <dir>', "where to write it (default: the suite's name)")
    .action((mods: string[], _, command: Command) =>
      bundle(mods, command.optsWithGlobals<Options>()),
    )
}
