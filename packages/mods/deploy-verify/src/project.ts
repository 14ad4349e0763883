import { askGit } from '@modyard/git'
import {
  type Host,
  hostPaths,
  maskSecrets,
  mayQuote,
  messageOf,
  readText,
  realPathOf,
} from '@modyard/kit'

import type { OwnMod } from './mod.js'
import { type Config, CONFIG_FILE, parseConfig } from './config.js'

const MOST_CONFIG_BYTES = 64_000

export type Project = {
  root: string
  config: Config
  /** False where a Read rule denies the file, or the text from it holds a secret. */
  mayQuote: (path: string, text: string) => Promise<boolean>
}

/** The nearest settings and the folder that they are for, or `undefined` where the mod is not set up. */
export async function openProject($: Host, mod: OwnMod): Promise<Project | undefined> {
  const isOpen: Project['mayQuote'] = async (path, text) =>
    (await mayQuote($, path)) && (await maskSecrets(mod, text)) === text
  for (const root of (await mod.project()).folders) {
    const config = await readText($, `${root}/${CONFIG_FILE}`, MOST_CONFIG_BYTES).then(
      text => (text === undefined ? undefined : parseConfig(text)),
      (error: unknown) => ({ ...parseConfig(''), fault: messageOf(error) }),
    )
    config?.strays.forEach(mod.warn)
    if (config) return { root, config, mayQuote: isOpen }
  }
  return undefined
}

/** gh's output, or `undefined` if it fails or is missing. */
export async function askGh($: Host, cwd: string, args: string[]): Promise<string | undefined> {
  const ran = await $.process
    .run(['gh', ...args], { cwd, timeoutMs: 20_000 })
    .catch(() => undefined)
  return ran?.exitCode === 0 ? ran.stdout : undefined
}

export async function jsonOf<T>(output: Promise<string | undefined>): Promise<T | undefined> {
  try {
    return JSON.parse((await output) ?? '') as T
  } catch {
    return undefined
  }
}

export async function commitOf(
  $: Host,
  revision: string,
  cwd: string,
): Promise<string | undefined> {
  const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]
  return (await askGit($, cwd, args))?.trim()
}

/** Whether the path, once its links are followed, lies in the project. */
export async function isInside($: Host, root: string, path: string): Promise<boolean> {
  const paths = await hostPaths($)
  const [realRoot, real] = await Promise.all([root, path].map(one => realPathOf($, paths, one)))
  return paths.beneath(realRoot!, real!) !== undefined
}

/** The project's root in the checkout that holds `cwd`: its own, or a linked worktree's. */
export async function rootAround($: Host, root: string, cwd: string): Promise<string | undefined> {
  if (cwd === root) return root
  const args = [
    'rev-parse',
    '--path-format=absolute',
    '--git-common-dir',
    '--show-toplevel',
    '--show-prefix',
  ]
  const [own, other] = await Promise.all(
    [root, cwd].map(async folder => (await askGit($, folder, args))?.split('\n')),
  )
  if (!own || !other || own[0] !== other[0]) return undefined
  return own[1] === other[1] ? root : `${other[1]}/${own[2]}`.replace(/\/$/, '')
}
