import { existsSync } from 'node:fs'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

import { formatPin, reachOf } from '@modyard/footprint'
import {
  ARCHIVE,
  checkedName,
  type Command,
  type CommonOptions,
  findClaude,
  progress,
  show,
  unpack,
  workspaceAround,
} from '@modyard/inspect'
import { oneLine } from '@modyard/kit'

import { assertReplaceable, replaceSuite } from './suite-folder.js'

type Options = CommonOptions & { name: string; out?: string; description?: string }

/** A mod is given by its folder, its tarball or its name: of an installed package, or of a mod in this clone. */
async function folderOf(mod: string): Promise<string> {
  if (ARCHIVE.test(mod) && existsSync(mod)) return unpack(mod)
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
      : `${mod} is neither a mod package's folder nor an installed package. For one of Modyard's, give its folder in a built clone.`,
  )
}

async function bundle(mods: string[], options: Options): Promise<void> {
  const name = checkedName(options.name)
  const out = resolve(options.out ?? name)
  await assertReplaceable(out)
  const folders = await Promise.all(mods.map(folderOf))
  const claude = await findClaude(options.claude)
  progress(`Fusing ${mods.join(', ')}`)
  // The bundler is slow to load, and no other command needs it.
  const { fuse, measure, pluginNameOf, readPackage, toJson } = await import('@modyard/build')
  const packages = await Promise.all(folders.map(folder => readPackage(folder)))
  const members = packages.map(pluginNameOf)
  if (members.includes(name)) throw new Error(`${name} is a member. Give the suite another --name.`)
  const author =
    [
      ...new Set(
        packages.flatMap(({ author }) => (typeof author === 'object' ? author.name : author) ?? []),
      ),
    ].join(', ') || name
  const draft = await mkdtemp(join(tmpdir(), 'modyard-suite-'))
  try {
    await fuse(
      {
        name,
        version: '0.1.0',
        description: options.description ?? `One plugin with ${members.join(', ')}`,
        author,
        engines: packages.find(mod => mod.engines)?.engines,
        members: folders,
      },
      draft,
    )
    const footprint = await measure(draft, claude.program)
    const versions = Object.fromEntries(packages.map(mod => [mod.name, mod.version]))
    await writeFile(join(draft, 'FOOTPRINT'), formatPin(footprint))
    const listing = {
      name,
      description: `Offers the suite ${name}`,
      owner: { name: author },
      plugins: [{ name, source: './' }],
    }
    await writeFile(join(draft, '.claude-plugin/marketplace.json'), toJson(listing))
    const kept = await replaceSuite(out, draft, versions)
    const reach = reachOf(footprint)
    show(options, { name, folder: out, members, reach, kept }, () =>
      [
        `Fused ${members.join(', ')} into ${out}`,
        `Reach L${reach.level}${reach.isOpen ? ' at least' : ''}: ${reach.name}`,
        ...(kept.length > 0
          ? [`Also in that folder, and left as they are: ${kept.join(', ')}`]
          : []),
        `Try it with: claude --plugin-dir ${JSON.stringify(out)}`,
        `Install it with: claude plugin install ${name} --marketplace ${JSON.stringify(out)}`,
      ].map(oneLine),
    )
  } finally {
    await rm(draft, { recursive: true, force: true })
  }
}

export function addBundle(program: Command): void {
  program
    .command('bundle')
    .description('Fuse mod packages into one plugin that starts faster')
    .argument(
      '<mods...>',
      'names, folders or tarballs of mod packages, in the order that their hooks run',
    )
    .option('--name <name>', "the suite's name", 'suite')
    .option('--description <text>', "the suite's description")
    .option('-o, --out <dir>', "where to write it (default: the suite's name)")
    .action((mods: string[], _, command: Command) =>
      bundle(mods, command.optsWithGlobals<Options>()),
    )
}
