import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'

/**
 * Loads a small mod of ours in a scratch home, with no account, and returns the files that the run
 * leaves in its folder. The API address is a local server that refuses everything.
 */
export async function probe(
  claude: string,
  source: string,
  results: string[],
): Promise<Record<string, string>> {
  const home = await mkdtemp(join(tmpdir(), 'modyard-probe-'))
  const mod = join(home, 'probe')
  const api = createServer((_, response) => response.writeHead(400).end())
  try {
    await once(api.listen(0, '127.0.0.1'), 'listening')
    const files = {
      '.claude-plugin/plugin.json': '{ "name": "probe" }',
      'hooks/hooks.json': '{ "modules": ["./register.js"] }',
      'hooks/register.js': source,
    }
    for (const [name, text] of Object.entries(files)) {
      await mkdir(dirname(join(mod, name)), { recursive: true })
      await writeFile(join(mod, name), text)
    }
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      USERPROFILE: home,
      ANTHROPIC_BASE_URL: `http://127.0.0.1:${(api.address() as AddressInfo).port}`,
      ANTHROPIC_API_KEY: 'made-up',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_PLUGIN_DIR_WATCH: '1',
      DISABLE_AUTOUPDATER: '1',
    }
    const running = promisify(execFile)(claude, ['-p', '/usage', '--plugin-dir', mod], {
      cwd: home,
      env,
      timeout: 120_000,
    })
    running.child.stdin?.end()
    await running
    const left: Record<string, string> = {}
    for (const name of results) left[name] = await readFile(join(mod, name), 'utf8')
    return left
  } catch (cause) {
    throw new Error('Claude Code did not load a test mod. Try "claude update".', {
      cause,
    })
  } finally {
    api.close()
    await rm(home, { recursive: true, force: true })
  }
}
