import { bundleHooks, type Files } from './bundle.js'
import { CONTRACT, contractOf } from './contract.js'
import { hooksOf } from './entry/hooks.js'
import { type Member, readMember } from './entry/member.js'
import { manifestOf, toJson } from './manifest.js'
import { replaceHooks, writeFiles } from './output.js'

/** A mod that exports `register` is in the host's own form, and is bundled as it is. */
async function ownHooksOf(member: Member, source: string): Promise<Files> {
  const { name, exports, stateKeys } = member
  if (exports.includes('register')) {
    const keys = stateKeys.map(key => ({ key, isFamily: false }))
    return { ...(await bundleHooks(source)), ...contractOf(name, keys) }
  }
  if (exports.includes('start')) return hooksOf(name, [member], false)
  throw new Error(`${source} must export a function "start($, on, mod)".`)
}

/** Makes a mod's package folder a loadable plugin. A mod with no `src/register` has no hooks. */
export async function buildPlugin(folder: string): Promise<void> {
  const member = await readMember(folder)
  const hooks = member.source ? await ownHooksOf(member, member.source) : undefined
  if (hooks) await replaceHooks(folder, hooks)
  const manifest = manifestOf(member.mod, hooks?.[CONTRACT] !== undefined)
  await writeFiles(folder, { '.claude-plugin/plugin.json': toJson(manifest) })
}
