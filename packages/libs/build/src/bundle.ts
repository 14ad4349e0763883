import { parse, resolve } from 'node:path'

import { levelOf } from '@modyard/footprint'
import { type InputOptions, type Plugin, rolldown } from 'rolldown'

import { keepComments } from './comments.js'
import { licencesOf } from './licences.js'
import { toJson } from './manifest.js'
import { minified } from './minify.js'
import { holderOf, oneCopyOfEach } from './packages.js'

/** A plugin's files, by their path inside it. */
export type Files = Record<string, string>

export type BundleOptions = {
  /** A folder in which to keep work for the next build. */
  cache?: string
  /** Gets the source map of each readable file, by its path in the plugin. */
  maps?: Map<string, string>
}

/** The file that a module goes into, or `null` for the entry's. */
type Grouping = (module: string) => string | null

const VENDOR = 'vendor'
const HOST_PARAMETER = /\bfunction\s+\w+\s*\((?:\$|on)\s*[,):]|\((?:\$|_), e, next\)/
const HOST_CALL = /[\w$]\.([a-z]+\.[a-zA-Z]+)\(/g

function usesHost(code: string): boolean {
  const calls = [...code.matchAll(HOST_CALL)].map(([, call = '']) => call)
  return HOST_PARAMETER.test(code) || calls.some(call => levelOf(call) !== undefined)
}

/**
 * A plugin folder is read before it is trusted, so each mod and library is a file of its own. So is
 * a third party's package that takes `$`, as the validator cannot follow `$` through minified code.
 */
function byPackage(entry: string): { grouping: Grouping; plugin: Plugin } {
  const takers = new Set<string | undefined>()
  return {
    plugin: {
      name: 'find-host-takers',
      transform(code, id) {
        if (holderOf(id)?.isThirdParty && usesHost(code)) takers.add(holderOf(id)?.folder)
      },
    },
    grouping(id) {
      const holder = holderOf(id)
      if (!holder || holder.folder === holderOf(entry)?.folder) return null
      if (holder.isThirdParty && !takers.has(holder.folder)) return VENDOR
      const name = holder.name.replace(/^@[^/]+\//, '')
      return name === VENDOR || name === 'register' ? `${name}-package` : name
    },
  }
}

/** Our own code stays readable. Third-party code goes minified into `vendor`, with its licences. */
async function bundle(
  input: InputOptions,
  grouping: Grouping,
  pathOf: (name: string) => string,
  { cache, maps }: BundleOptions,
): Promise<Files> {
  const build = await rolldown({
    ...input,
    preserveEntrySignatures: 'allow-extension',
    tsconfig: false,
    checks: { pluginTimings: false },
    experimental: { attachDebugInfo: 'none' },
    onLog(level, log, report) {
      if (log.code !== 'UNRESOLVED_IMPORT') return report(level, log)
      const mend =
        'Install it if it is a package. A mod has no Node modules: use $.fs or $.process.'
      report('error', { ...log, message: `${log.message}\n${mend}` })
    },
  })
  try {
    const { output } = await build.generate({
      format: 'esm',
      entryFileNames: pathOf('[name]'),
      chunkFileNames: pathOf('[name]'),
      minifyInternalExports: false,
      sourcemap: maps && 'hidden',
      sourcemapPathTransform: (path, map) => resolve(map, '..', path),
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [{ name: grouping, debugName: 'packages' }],
      },
    })
    const chunks = output.filter(each => each.type === 'chunk')
    const files: Files = {}
    for (const { name, fileName, code, map } of chunks) {
      files[fileName] = name === VENDOR ? await minified(code, cache) : code
      if (map && name !== VENDOR) maps?.set(fileName, map.toString())
    }
    const licences = await licencesOf(chunks.flatMap(chunk => chunk.moduleIds))
    if (licences) files[pathOf(VENDOR).replace(/\w+$/, 'LICENSE.txt')] = licences
    return files
  } finally {
    await build.close()
  }
}

/** Bundles a hooks module into a plugin's `hooks/`. Rolldown, unlike esbuild, keeps top-level `const`. */
export async function bundleHooks(
  entry: string,
  plugins: Plugin[] = [],
  options: BundleOptions = {},
): Promise<Files> {
  const { grouping, plugin } = byPackage(entry)
  const input: InputOptions = {
    input: { register: entry },
    external: ['claude-code'],
    platform: 'neutral',
    resolve: {
      mainFields: ['module', 'main'],
      // The host is a bare engine, as React Native's is. A browser build may count on more, such as UTF-16.
      conditionNames: ['modyard-source', 'react-native', 'browser', 'import', 'default'],
    },
    transform: { jsx: { runtime: 'classic', pragma: 'h', pragmaFrag: 'Fragment' } },
    plugins: [...plugins, oneCopyOfEach(), keepComments(), plugin],
  }
  const code = await bundle(input, grouping, name => `hooks/${name}.js`, options)
  return { 'hooks/hooks.json': toJson({ modules: ['./register.js'] }), ...code }
}

/** Bundles a Node program that a skill carries, so that it runs with nothing installed. */
export function bundleScript(entry: string, options: BundleOptions = {}): Promise<Files> {
  const input: InputOptions = {
    input: { [parse(entry).name]: entry },
    platform: 'node',
    resolve: { mainFields: ['module', 'main'] },
  }
  const grouping: Grouping = id => (holderOf(id)?.isThirdParty ? VENDOR : null)
  return bundle(input, grouping, name => `${name}.mjs`, options)
}
