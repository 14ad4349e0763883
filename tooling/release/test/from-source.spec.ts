import { readdirSync, realpathSync, rmSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'

import { bash, createProject, findHost, startSession } from '@modyard/testing'
import { execa } from 'execa'
import { expect, test } from 'vitest'

import { copySource } from './checkout.ts'

const SLOW = 600_000
/** How this machine reaches its registry. */
const REGISTRY_ACCESS = /^(?:NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|(?:https?|no)_proxy)$/i

/** An empty home, with the machine's own Node and npm, and the pinned Claude Code. */
async function newUser() {
  const user = createProject({ git: true, programs: { claude: `exec "${findHost()}" "$@"` } })
  const { stdout: registry } = await execa`npm config get registry`
  Object.assign(
    user.env,
    Object.fromEntries(Object.entries(process.env).filter(([name]) => REGISTRY_ACCESS.test(name))),
    {
      PATH: user.env.PATH.split(delimiter)
        .filter(folder => !folder.includes('node_modules'))
        .join(delimiter),
      npm_config_registry: registry,
      npm_config_update_notifier: 'false',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
    },
  )
  const npx = (...args) =>
    execa('npx', ['--yes', ...args], { cwd: user.dir, env: user.env, extendEnv: false })
  return { user, npx }
}

test(
  "from a git URL and from a clone, it installs, and needs neither them nor npm's cache afterwards",
  { timeout: SLOW },
  async () => {
    const source = copySource()
    const { user, npx } = await newUser()
    const { stdout, stderr } = await npx(
      `git+${pathToFileURL(source.dir).href}`,
      'install',
      'essentials',
      '--yes',
    )
    expect(stderr.match(/^Building .*/gm)).toEqual(['Building essentials…'])
    expect(stdout).toMatch(/merge-gate \(L\d.*\): .*run any program[^]*Installed essentials/)

    const untracked = () => source.git('status', '--porcelain', '--ignored')
    const before = untracked()
    await npx(realpathSync(source.dir), 'install', 'fable-pin', 'mod-builder', '--yes')
    expect(untracked()).toBe(before)
    expect(readdirSync(join(user.root, 'tmp')).filter(name => name.startsWith('modyard'))).toEqual(
      [],
    )

    for (const gone of [source.dir, user.path('~/.npm')]) rmSync(gone, { recursive: true })
    const session = await startSession({ project: user })
    expect(await session.command('/modyard')).toMatch(/on +merge-gate[^]*on +fable-pin/)
    expect(
      (
        await session.call(
          bash('git switch -c a && git commit --allow-empty -m a && git branch -f main a'),
        )
      ).text,
    ).toContain('merge-gate:')
    expect(
      user.exists('~/.claude/modyard/marketplace/plugins/mod-builder/skills/mod-builder/scripts'),
    ).toBe(true)
  },
)
