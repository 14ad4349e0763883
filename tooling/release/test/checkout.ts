import { cpSync } from 'node:fs'
import { basename, join, relative, resolve } from 'node:path'

import { WORKSPACE } from '@modyard/mod-list'
import { createProject } from '@modyard/testing'
import { execa } from 'execa'

const OUTPUT = ['.git', '.turbo', 'node_modules', 'dist']

const isSource = path =>
  !OUTPUT.includes(basename(path)) && !/^\.changeset.+\.md$/.test(relative(WORKSPACE, path))

/** Where turbo keeps this checkout's builds: by default, worktrees share the main one's. */
async function turboCache() {
  if (process.env.TURBO_CACHE_DIR) return resolve(WORKSPACE, process.env.TURBO_CACHE_DIR)
  const git = execa({ cwd: WORKSPACE, reject: false })
  const { stdout } = await git`git rev-parse --path-format=absolute --git-common-dir`
  return join(stdout || join(WORKSPACE, '.git'), '../.turbo/cache')
}

/** A copy of the checkout's source, committed in a repository of its own. */
export function copySource() {
  const project = createProject()
  cpSync(WORKSPACE, project.dir, { recursive: true, filter: isSource })
  project.git('init', '--quiet')
  project.commit('Start')
  return project
}

/**
 * A copy of the checkout, less its changesets, in a repository of its own. `pnpm` runs there with
 * a scratch home that holds no credentials, and builds come from the checkout's cache.
 */
export async function copyCheckout(env = {}) {
  const project = copySource()
  await execa({ cwd: project.dir })`pnpm install --prefer-offline --frozen-lockfile`

  const { stdout: store } = await execa({ cwd: project.dir })`pnpm store path`
  // A new version would have pnpm install again before each script, which needs the network.
  project.write(
    '~/.config/pnpm/config.yaml',
    JSON.stringify({ storeDir: store, verifyDepsBeforeRun: false }),
  )
  const turbo = { TURBO_CACHE_DIR: await turboCache(), TURBO_CACHE: 'local:r' }
  Object.assign(
    project.env,
    turbo,
    { TURBO_TELEMETRY_DISABLED: '1', pnpm_config_verify_deps_before_run: 'false' },
    env,
  )

  const options = { cwd: project.dir, env: project.env, extendEnv: false, stdin: 'ignore' }
  const pnpm = async (...args) => (await execa('pnpm', args, options)).stdout
  const json = file => JSON.parse(project.read(file))
  const addChangeset = (name, bump, text) =>
    project.write('.changeset/change.md', `---\n'@modyard/${name}': ${bump}\n---\n\n${text}\n`)
  return { project, pnpm, json, addChangeset }
}
