import type { BundleOptions } from '../bundle.js'
import { hooksOf } from '../entry/hooks.js'
import { readMember } from '../entry/member.js'
import { suiteOptions } from '../entry/options.js'
import { MANIFEST, manifestOf, type ModPackage, pluginNameOf, toJson } from '../manifest.js'
import { replaceHooks, writeFiles } from '../output.js'
import { assertCarriable, carryFiles } from './carry.js'

export type Suite = Omit<ModPackage, 'modyard' | 'files'> & {
  /** Folders of mod packages, in the order that their hooks run. */
  members: string[]
}

/** Fuses mod packages into one plugin, in the folder `out`, that carries each library once. */
export async function fuse(suite: Suite, out: string, options: BundleOptions = {}): Promise<void> {
  const members = await Promise.all(suite.members.map(readMember))
  if (members.length === 0) throw new Error('A suite needs at least one mod.')
  for (const [at, { name, mod, exports }] of members.entries()) {
    if (members.findIndex(other => other.name === name) !== at)
      throw new Error(`${name} is listed twice.`)
    if (exports.includes('register')) {
      throw new Error(
        `${mod.name} writes its own "register", so it cannot be in a suite. Export only "start($, on, mod)", as the README of @modyard/kit shows.`,
      )
    }
    if (!exports.includes('start')) {
      throw new Error(
        `${mod.name} has no src/register.ts that exports "start", so it cannot be in a suite.`,
      )
    }
  }

  const name = pluginNameOf(suite)
  const manifest = manifestOf({ ...suite, modyard: { options: suiteOptions(members) } }, true)
  for (const member of members) await assertCarriable(member)
  await replaceHooks(out, await hooksOf(name, members, true, options))
  await writeFiles(out, { [MANIFEST]: toJson(manifest) })
  await carryFiles(members, name, out)
}
