import { existsSync } from 'node:fs'
import { join } from 'node:path'

import { bundleHooks, type BundleOptions, type Files } from './bundle.js'
import { CONTRACT, contractOf } from './contract.js'
import { hooksOf } from './entry/hooks.js'
import { type Member, readMember } from './entry/member.js'
import { MANIFEST, manifestOf, readJson, toJson } from './manifest.js'
import { lastBuilt, replaceHooks, writeFiles } from './output.js'

/** A mod that exports `register` is in the host's own form, and is bundled as it is. */
export async function ownHooksOf(member: Member, options: BundleOptions = {}): Promise<Files> {
  const { name, folder, source, exports, stateKeys } = member
  if (!source) return {}
  const modules = join(folder, 'node_modules')
  const cache = existsSync(modules) ? join(modules, '.cache/modyard-build') : undefined
  if (exports.includes('register')) {
    const keys = stateKeys.map(key => ({ key, isFamily: false }))
    return { ...(await bundleHooks(source, [], { cache, ...options })), ...contractOf(name, keys) }
  }
  if (exports.includes('start')) return hooksOf(name, [member], false, { cache, ...options })
  throw new Error(`${source} must export a function "start($, on, mod)".`)
}

/** Makes a mod's package folder a loadable plugin. A mod with no `src/register` has no hooks. */
export async function buildPlugin(folder: string): Promise<void> {
  const member = await readMember(folder)
  const hooks = await ownHooksOf(member)
  const file = join(folder, MANIFEST)
  const before = existsSync(file) ? await readJson<{ userConfig?: object }>(file) : {}
  if (member.source && before.userConfig && !member.mod.modyard?.options) {
    if (Object.keys(await lastBuilt(folder)).length === 0) {
      throw new Error(
        `The build would drop "userConfig" from ${file}. Move it to "modyard.options" in package.json.`,
      )
    }
  }
  if (member.source) await replaceHooks(folder, hooks)
  // What package.json has no place for, such as MCP servers, is the author's to write there.
  await writeFiles(folder, {
    [MANIFEST]: toJson({ ...before, ...manifestOf(member.mod, CONTRACT in hooks) }),
  })
}
