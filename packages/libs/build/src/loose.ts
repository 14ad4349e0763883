import { dirname } from 'node:path'

import type { Files } from './bundle.js'
import { hooksOf } from './entry/hooks.js'
import { memberOf } from './entry/member.js'
import { suiteOptions } from './entry/options.js'
import { manifestOf, type ModPackage, toJson } from './manifest.js'

/** A mod with no package: the file that exports its `start`, and what its `modyard` field would hold. */
export type LooseMod = { name: string; source: string } & ModPackage['modyard']

/**
 * A plugin in memory, as `@modyard/testing` loads one, for a library's tests. It is a suite unless
 * it has its first mod's name.
 */
export async function bundleMods(
  name: string,
  mods: LooseMod[],
): Promise<{ name: string; files: Files }> {
  const about = { version: '0.0.0', description: 'A mod for a test' }
  const members = await Promise.all(
    mods.map(({ name: own, source, ...modyard }) =>
      memberOf({ ...about, name: own, modyard }, dirname(source), source),
    ),
  )
  const isSuite = name !== mods[0]?.name
  const options = isSuite ? suiteOptions(members) : mods[0]?.options
  const manifest = toJson(manifestOf({ ...about, name, modyard: { options } }, true))
  return {
    name,
    files: { ...(await hooksOf(name, members, isSuite)), '.claude-plugin/plugin.json': manifest },
  }
}
