import { existsSync, readFileSync } from 'node:fs'
import { dirname, join, parse } from 'node:path'

import { type InputOptions, type Plugin, rolldown } from 'rolldown'
import { minify } from 'terser'

import { keepComments } from './comments.js'
import { licencesOf, vendorFolderOf } from './licences.js'
import { toJson } from './manifest.js'

/** A plugin's files, by their path inside it. */
export type Files = Record<string, string>

/** The host's time at start goes by syntax nodes, and Rolldown's own minifier adds nodes to save bytes. */
async function minified(source: string): Promise<string> {
  const options = { module: true, ecma: 2020, compress: { booleans: false } } as const
  const { code = '' } = await minify(source, { ...options, format: { comments: false } })
  return code
}

/** The name of the package that holds a module, without its scope. */
function packageOf(folder: string): string | undefined {
  const file = join(folder, 'package.json')
  if (!existsSync(file)) return dirname(folder) === folder ? undefined : packageOf(dirname(folder))
  return /"name":\s*"(?:@[^/"]+\/)?([^"]+)"/.exec(readFileSync(file, 'utf8'))?.[1]
}

/** The file that a module goes into, or `null` for the entry's. */
type Grouping = (module: string) => string | null

const vendorApart: Grouping = id => (vendorFolderOf(id) ? 'vendor' : null)

/** A plugin folder is read before it is trusted, so each mod and library is a file of its own. */
function byPackage(entry: string): Grouping {
  const own = entry.startsWith('\0') ? undefined : packageOf(dirname(entry))
  return id => {
    if (id.startsWith('\0') || vendorFolderOf(id)) return vendorApart(id)
    const name = packageOf(dirname(id))
    return name === own ? null : (name ?? null)
  }
}

/** Our own code stays readable. Third-party code goes minified into `vendor`, with its licences. */
async function bundle(
  options: InputOptions,
  grouping: Grouping,
  folder: string,
  suffix: string,
): Promise<Files> {
  const build = await rolldown({
    ...options,
    preserveEntrySignatures: 'allow-extension',
    tsconfig: false,
    experimental: { attachDebugInfo: 'none' },
    onLog(level, log, report) {
      report(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log)
    },
  })
  const { output } = await build.generate({
    format: 'esm',
    entryFileNames: `[name].${suffix}`,
    chunkFileNames: `[name].${suffix}`,
    minifyInternalExports: false,
    codeSplitting: {
      includeDependenciesRecursively: false,
      groups: [{ name: grouping, debugName: 'packages' }],
    },
  })
  await build.close()
  const files: Files = {}
  for (const chunk of output.filter(each => each.type === 'chunk')) {
    const isVendor = chunk.name === 'vendor'
    files[folder + chunk.fileName] = isVendor ? await minified(chunk.code) : chunk.code
    if (isVendor) files[`${folder}vendor.LICENSE.txt`] = await licencesOf(chunk.moduleIds)
  }
  return files
}

/** Bundles a hooks module into a plugin's `hooks/`. Rolldown, unlike esbuild, keeps top-level `const`. */
export async function bundleHooks(entry: string, plugins: Plugin[] = []): Promise<Files> {
  const options: InputOptions = {
    input: { register: entry },
    external: ['claude-code'],
    platform: 'neutral',
    resolve: {
      mainFields: ['module', 'main'],
      conditionNames: ['modyard-source', 'browser', 'import', 'default'],
    },
    transform: { jsx: { runtime: 'classic', pragma: 'h', pragmaFrag: 'Fragment' } },
    plugins: [...plugins, keepComments()],
  }
  const list = toJson({ modules: ['./register.js'] })
  return { 'hooks/hooks.json': list, ...(await bundle(options, byPackage(entry), 'hooks/', 'js')) }
}

/** Bundles a Node program that a skill carries, so that it runs with nothing installed. */
export function bundleScript(entry: string): Promise<Files> {
  return bundle({ input: { [parse(entry).name]: entry }, platform: 'node' }, vendorApart, '', 'mjs')
}
