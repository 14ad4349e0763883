import { messageOf } from '@modyard/kit'
import { execFile, type ExecFileOptions } from 'node:child_process'
import { basename, resolve } from 'node:path'
import { promisify } from 'node:util'

/** The user's Claude Code. */
export type Claude = { program: string; version: string }

export async function ask(
  program: string,
  args: string[],
  options: ExecFileOptions = {},
): Promise<string> {
  const limits = { timeout: 120_000, maxBuffer: 2 ** 26 }
  const running = promisify(execFile)(program, args, { ...limits, ...options, encoding: 'utf8' })
  running.child.stdin?.end()
  return (await running).stdout
}

export async function findClaude(given: string): Promise<Claude> {
  const program = basename(given) === given ? given : resolve(given)
  const advice = 'Install Claude Code, or name it with --claude <program>.'
  const answer = await ask(program, ['--version']).catch((cause: unknown) => {
    throw new Error(`Cannot run ${given} (${messageOf(cause).trim()}). ${advice}`, { cause })
  })
  const version = /^(\S+) \(Claude Code\)/m.exec(answer)?.[1]
  if (!version) throw new Error(`${given} is not Claude Code. ${advice}`)
  return { program, version }
}

export type Installed = { id: string; folder: string; isEnabled: boolean }

type Listed = { id: string; enabled: boolean; installPath?: string; readFromFolder?: string }

/** The plugins that the user installed. Those built into the host have no folder. */
export async function installedPlugins({ program }: Claude): Promise<Installed[]> {
  const listed = JSON.parse(await ask(program, ['plugin', 'list', '--json'])) as Listed[]
  return listed.flatMap(({ id, enabled, installPath, readFromFolder }) => {
    const folder = readFromFolder ?? installPath
    return folder ? [{ id, folder, isEnabled: enabled }] : []
  })
}

/** The folder or file of each marketplace that the user has added, by its name. */
export async function marketplacesOf({ program }: Claude): Promise<Map<string, string>> {
  const json = await ask(program, ['plugin', 'marketplace', 'list', '--json'])
  const listed = JSON.parse(json) as { name: string; installLocation?: string }[]
  return new Map(
    listed.flatMap(({ name, installLocation }) =>
      installLocation ? [[name, installLocation]] : [],
    ),
  )
}
