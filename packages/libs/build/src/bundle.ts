import { parse } from 'node:path'

import { type InputOptions, type Plugin, rolldown } from 'rolldown'
import { minify } from 'terser'

import { licencesOf, vendorFolderOf } from './licences.js'
import { toJson } from './manifest.js'

/** A plugin's files, by their path inside it. */
export type Files = Record<string, string>

/**
 * The host's time at start goes by syntax nodes, not bytes. Rolldown's own minifier adds nodes to
 * save bytes, as with `!0` for `true` and a template for a string.
 */
async function minified(source: string): Promise<string> {
  const options = { module: true, ecma: 2020, compress: { booleans: false } } as const
  const { code = '' } = await minify(source, { ...options, format: { comments: false } })
  return code
}

/** Our own code stays readable. Third-party code goes minified into `vendor`, with its licences. */
async function bundle(options: InputOptions, folder: string, suffix: string): Promise<Files> {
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
    codeSplitting: { groups: [{ name: 'vendor', test: id => vendorFolderOf(id) !== undefined }] },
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
    resolve: { mainFields: ['module', 'main'], conditionNames: ['browser', 'import', 'default'] },
    transform: { jsx: { runtime: 'classic', pragma: 'h', pragmaFrag: 'Fragment' } },
    plugins,
  }
  const list = toJson({ modules: ['./register.js'] })
  return { 'hooks/hooks.json': list, ...(await bundle(options, 'hooks/', 'js')) }
}

/** Bundles a Node program that a skill carries, so that it runs with nothing installed. */
export function bundleScript(entry: string): Promise<Files> {
  return bundle({ input: { [parse(entry).name]: entry }, platform: 'node' }, '', 'mjs')
}
