// Brings a plugin's files into a scratch folder. Nothing of the plugin's runs: no git hook, no
// filter of its choosing, and no npm script.
import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'

import { messageOf } from '@modyard/kit'

import { download } from '../download.js'
import { ask } from '../host/claude.js'
import { scratchFolder } from '../scratch.js'
import { progress } from '../terminal.js'
import { MAX_ARCHIVE_MB, unpack } from './archive.js'

/** `origin` says what was fetched, exactly enough to fetch it again. */
export type Fetched = { folder: string; origin: string }

export const NPM_NAME = /^(?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*$/

function reasonOf(error: unknown): string {
  const { stderr = '' } = error as { stderr?: string }
  const lines = stderr.split('\n').map(line => line.replace(/^(?:npm (?:error|ERR!)|fatal:) ?/, ''))
  return (
    lines.find(line => /\w \w/.test(line) && !/^(?:code|npm|warning)\b/.test(line)) ??
    messageOf(error)
  )
}

/** A password in an address must not reach a report. */
function withoutLogin(url: string): string {
  return url.replace(/(?<=^https?:\/\/)[^/]*@/, '')
}

export async function fetchGit(url: string, ref = 'HEAD'): Promise<Fetched> {
  const folder = scratchFolder()
  const outer = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR)$/.test(name),
  )
  const env = { ...Object.fromEntries(outer), GIT_TERMINAL_PROMPT: '0', GIT_LFS_SKIP_SMUDGE: '1' }
  const settings = [
    `core.hooksPath=${scratchFolder()}`,
    'core.fsmonitor=false',
    'core.autocrlf=false',
    'protocol.ext.allow=never',
  ]
  const git = (...args: string[]): Promise<string> =>
    ask('git', [...settings.flatMap(setting => ['-c', setting]), ...args], {
      cwd: folder,
      env,
      timeout: 600_000,
    })
  progress(`Fetching ${withoutLogin(url)}`)
  try {
    await git('init', '--quiet', '--template=')
    await git('remote', 'add', '--', 'origin', url)
    await git('fetch', '--quiet', '--depth=1', '--', 'origin', ref)
    await git('checkout', '--quiet', 'FETCH_HEAD')
    // A submodule may hold hooks.
    if (existsSync(join(folder, '.gitmodules')))
      await git('submodule', 'update', '--init', '--recursive', '--depth=1')
    return { folder, origin: `${withoutLogin(url)}#${(await git('rev-parse', 'HEAD')).trim()}` }
  } catch (cause) {
    throw new Error(`git could not fetch ${withoutLogin(url)}: ${reasonOf(cause)}`, { cause })
  }
}

/** npm does the asking, so that the user's registry and sign-in apply. */
export async function fetchNpm(
  name: string,
  version = 'latest',
  registry?: string,
): Promise<Fetched> {
  // Anything more could be a git or file spec, which npm builds before it packs.
  const isPlain =
    NPM_NAME.test(name) &&
    /^[\^~]?\w[\w.+-]*$/.test(version) &&
    !/\.t(?:gz|ar|ar\.gz)$/.test(version)
  if (!isPlain || !/^(?:https?:\/\/[\w.:/@~-]+)?$/.test(registry ?? ''))
    throw new Error(
      `${name}@${version} is not an npm package's name and version, such as my-mod@1.2.0.`,
    )
  const out = scratchFolder()
  const args = [
    'pack',
    `${name}@${version}`,
    '--ignore-scripts',
    '--no-update-notifier',
    '--pack-destination',
    out,
    ...(registry ? ['--registry', registry] : []),
  ]
  // On Windows npm is a batch file, which only a shell starts.
  const shell = process.platform === 'win32'
  progress(`Fetching ${name} from npm`)
  await ask('npm', shell ? args.map(arg => `"${arg}"`) : args, { shell }).catch(
    (cause: unknown) => {
      throw new Error(`npm could not fetch ${name}@${version}: ${reasonOf(cause)}`, { cause })
    },
  )
  const [tarball = ''] = await readdir(out)
  const packed = tarball.slice(name.replace('@', '').length + 1).replace(/\.tgz$/, '')
  return { folder: await unpack(join(out, tarball), name), origin: `npm:${name}@${packed}` }
}

export async function fetchArchive(url: string, sha256?: string): Promise<Fetched> {
  const origin = withoutLogin(url)
  const bytes = await download(url, origin, MAX_ARCHIVE_MB).catch((cause: unknown) => {
    throw new Error(`Cannot fetch ${origin}: ${messageOf(cause) || 'no connection'}`, { cause })
  })
  if (sha256 && createHash('sha256').update(bytes).digest('hex') !== sha256.toLowerCase())
    throw new Error(`${origin} does not have the checksum that its marketplace states.`)
  const file = join(scratchFolder(), 'archive')
  await writeFile(file, bytes)
  return { folder: await unpack(file, origin), origin }
}
