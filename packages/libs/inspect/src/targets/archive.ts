import { existsSync } from 'node:fs'
import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises'
import { dirname, join, resolve, sep } from 'node:path'

import { scratchFolder } from '../scratch.js'

export const ARCHIVE = /\.(?:tgz|tar|tar\.gz|zip)$/i
export const MAX_ARCHIVE_MB = 512
const MAX_ENTRIES = 100_000

/** Says whether one more entry fits, before it is unpacked. */
type Fits = (bytes: number) => boolean

async function unzip(bytes: Buffer, folder: string, fits: Fits): Promise<void> {
  const { unzipSync } = await import('fflate')
  const files = unzipSync(bytes, {
    filter: entry => !entry.name.endsWith('/') && fits(entry.originalSize),
  })
  for (const [name, data] of Object.entries(files)) {
    const file = resolve(folder, name)
    if (!file.startsWith(folder + sep)) throw new Error(`it has a path outside itself, ${name}`)
    await mkdir(dirname(file), { recursive: true })
    await writeFile(file, data)
  }
}

/** Unpacks a tarball or a zip file, and gives its folder: the one that wraps all the rest, if there is one. */
export async function unpack(file: string, shown = file): Promise<string> {
  const folder = scratchFolder()
  let [entries, megabytes] = [0, 0]
  const fits: Fits = bytes =>
    ++entries <= MAX_ENTRIES && (megabytes += bytes / 2 ** 20) <= MAX_ARCHIVE_MB
  try {
    if ((await stat(file)).size > MAX_ARCHIVE_MB * 2 ** 20) megabytes = Infinity
    else {
      const bytes = await readFile(file)
      if (bytes.toString('latin1', 0, 2) === 'PK') await unzip(bytes, folder, fits)
      else {
        const { extract } = await import('tar')
        await extract({
          file,
          cwd: folder,
          strict: true,
          preserveOwner: false,
          filter: (_, entry) => fits(entry.size),
        })
      }
    }
    if (!fits(0))
      throw new Error(`it is past the limit of ${MAX_ARCHIVE_MB} MB or ${MAX_ENTRIES} files`)
  } catch (cause) {
    throw new Error(
      `Cannot unpack ${shown}: ${cause instanceof Error ? cause.message : String(cause)}.`,
      { cause },
    )
  }
  const [only, ...others] = (await readdir(folder, { withFileTypes: true })).filter(
    ({ name }) => name !== '__MACOSX',
  )
  const isWrapper =
    only?.isDirectory() && others.length === 0 && !existsSync(join(folder, '.claude-plugin'))
  return only && isWrapper && !['skills', 'commands', 'agents', 'hooks', 'bin'].includes(only.name)
    ? join(folder, only.name)
    : folder
}
