import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'

import { spawn } from '@lydell/node-pty'
import { allMods, modNamed, WORKSPACE } from '@modyard/mod-list'
import { createProject, needsPrograms } from '@modyard/testing'
import { expect, onTestFinished, test } from 'vitest'

import { actsOf, highlightsOf } from '../src/acts.ts'
import { MARKETPLACE } from '../src/install.ts'
import { liveLaunch } from '../src/live.ts'
import { lastScreenOf } from '../src/printed.ts'

const MAIN = join(import.meta.dirname, '../src/main.ts')

test.concurrent.for(allMods())('plays the scene of $name', async (mod, context) => {
  const [act] = await actsOf([mod])
  needsPrograms(context, ...(act.scene.needs ?? []))
  expect(act.absence).toBeUndefined()
  expect(
    act.scene.beats.some(beat => 'see' in beat),
    'a scene has a "see"',
  ).toBe(true)
  // The site shows this screen for a mod that draws nothing of its own.
  const picture = join(WORKSPACE, 'apps/site/assets/scenes', `${mod.name}.png`)
  await lastScreenOf(act, true, existsSync(join(mod.dir, 'picture.png')) ? undefined : picture)
})

test('with no terminal, prints the screens and how to install, and leaves the home alone', async () => {
  const user = createProject()
  const output = await user.run(process.execPath, MAIN, 'fable-pin')
  expect(output).toMatch(/━━ fable-pin[^]*Claude Code v[^]*subagents run on/)
  expect(output.split('\n').slice(-2)).toEqual([
    expect.stringMatching(/^ {2}claude plugin marketplace add .*dist"?$/),
    '  claude plugin install fable-pin@modyard',
  ])
  expect([user.exists('~/.claude'), user.exists('~/.claude.json')]).toEqual([false, false])
})

test('in a terminal, plays the scene and then lets the user type', async () => {
  const user = createProject()
  const pty = spawn(process.execPath, [MAIN, 'fable-pin'], { env: user.env, cols: 100, rows: 30 })
  let output = ''
  let exitCode
  pty.onData(chunk => (output += chunk))
  pty.onExit(exit => (exitCode = exit.exitCode))
  onTestFinished(() => {
    if (exitCode === undefined) pty.kill()
  })
  const shows = text => expect.poll(() => output, { timeout: 60_000 }).toContain(text)

  await shows('fable-pin  1/1')
  await shows('subagents run on fable')
  pty.write('\r')
  await shows('throwaway')
  output = ''
  pty.write('\x1b[200~run echo $((6 * 7))\x1b[201~')
  await shows('7))')
  pty.write('\r')
  await shows('came')
  output = ''
  pty.write('/exit')
  await shows('exit')
  pty.write('\r')
  await shows('claude plugin install fable-pin@modyard')
  await expect.poll(() => exitCode, { timeout: 60_000 }).toBe(0)
})

test('the highlights are three scenes that can be played', async () => {
  const highlights = highlightsOf(await actsOf(allMods()))
  expect(highlights.filter(act => !act.absence)).toHaveLength(3)
})

test('names the mods when one is misspelt', async () => {
  await expect(promisify(execFile)(process.execPath, [MAIN, 'fable'])).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/No mod is named "fable".*fable-pin/),
  })
})

test("--live keeps the user's folder and environment, less what npm added", () => {
  const PATH = [join('repo', 'node_modules', '.bin'), 'bin'].join(delimiter)
  const env = { PATH, HOME: 'home', INIT_CWD: 'work', npm_config_prefix: 'x' }
  expect(liveLaunch([modNamed('fable-pin')], env)).toEqual({
    args: ['--plugin-dir', join(MARKETPLACE, 'plugins', 'fable-pin')],
    cwd: 'work',
    env: { PATH: 'bin', HOME: 'home', INIT_CWD: 'work', DISABLE_AUTOUPDATER: '1' },
  })
})
