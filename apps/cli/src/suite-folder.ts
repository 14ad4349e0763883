import { createHash } from 'node:crypto'
import { existsSync, lstatSync } from 'node:fs'
import { cp, readdir, readFile, rm, rmdir, writeFile } from 'node:fs/promises'
import { dirname, join, sep } from 'node:path'

/** Marks a folder as a suite's, and lists the files that were written there, each with its digest. */
const RECORD = '.modyard-suite.json'
/** Format 1 listed no files. It wrote these, and its members' skills, agents and assets. */
const WRITTEN_BY_01 =
  /^(?:FOOTPRINT|\.claude-plugin\/plugin\.json|hooks\/(?:hooks\.json|register\.js|vendor\.js|vendor\.LICENSE\.txt|state\.d\.ts))$/

type Digests = Map<string, string>

async function digestsIn(folder: string, path = ''): Promise<[string, string][]> {
  const entries = existsSync(folder)
    ? await readdir(join(folder, path), { withFileTypes: true })
    : []
  const digests: [string, string][] = []
  for (const entry of entries.filter(({ name }) => name !== '.git' && name !== RECORD)) {
    const file = join(path, entry.name).replaceAll(sep, '/')
    if (entry.isDirectory()) digests.push(...(await digestsIn(folder, file)))
    else {
      const text = entry.isFile() ? await readFile(join(folder, file), 'latin1') : 'a link'
      digests.push([file, createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('hex')])
    }
  }
  return digests
}

export async function assertReplaceable(out: string): Promise<void> {
  if (!existsSync(out) || existsSync(join(out, RECORD))) return
  if (lstatSync(out).isDirectory() && (await readdir(out)).length === 0) return
  throw new Error(`${out} holds other files. Name a new folder with --out.`)
}

/** The files that the last bundle wrote, and that no one has changed since. */
async function lastWritten(out: string, present: Digests): Promise<string[]> {
  const text = await readFile(join(out, RECORD), 'utf8').catch(() => '{}')
  const { format, files = {} } = JSON.parse(text) as {
    format?: number
    files?: Record<string, string>
  }
  const isOurs = ([file, digest]: [string, string]): boolean =>
    format === 1 ? WRITTEN_BY_01.test(file) : files[file] === digest
  return [...present].filter(isOurs).map(([file]) => file)
}

/** Puts `draft` in the place of the last bundle. Gives the user's own files there, which stay. */
export async function replaceSuite(
  out: string,
  draft: string,
  members: Record<string, string>,
): Promise<string[]> {
  const [present, wanted] = [new Map(await digestsIn(out)), new Map(await digestsIn(draft))]
  const ours = await lastWritten(out, present)
  const theirs = [...present.keys()].filter(
    file => !ours.includes(file) && present.get(file) !== wanted.get(file),
  )
  const clash = theirs.find(file =>
    [...wanted.keys()].some(each => `${each}/`.startsWith(`${file}/`)),
  )
  if (clash)
    throw new Error(
      `${join(out, clash)} is not as the last bundle left it, and would be lost. Move it, or name another folder with --out.`,
    )
  for (const file of ours.filter(each => !wanted.has(each))) {
    await rm(join(out, file))
    const folder = dirname(join(out, file))
    if ((await readdir(folder)).length === 0) await rmdir(folder)
  }
  await cp(draft, out, { recursive: true })
  await writeFile(
    join(out, RECORD),
    `${JSON.stringify({ format: 2, members, files: Object.fromEntries(wanted) }, null, 2)}\n`,
  )
  return theirs.filter(file => !file.startsWith('.claude-plugin/types/'))
}
