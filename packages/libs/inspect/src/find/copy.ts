import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'

import { messageOf, shortDuration } from '@modyard/kit'

import { download } from '../download.js'
import { warn } from '../terminal.js'
import { type Catalogue, MAX_CATALOGUE_MB, parseCatalogue } from './catalogue.js'

const FORMAT = 1
const FRESH_MS = 24 * 3600_000

type Copy = Catalogue & { format: number; url: string; fetchedAt: number }

export type Freshness = { refresh?: boolean; offline?: boolean }

function copyFile(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'modyard', 'catalogue.json')
}

/** A copy that is damaged, of another format or of another address is as good as none. */
async function readCopy(url: string): Promise<Copy | undefined> {
  const copy = await readFile(copyFile(), 'utf8')
    .then(text => JSON.parse(text) as Copy | null)
    .catch(() => null)
  return copy?.format === FORMAT && copy.url === url ? copy : undefined
}

async function keepCopy(copy: Copy): Promise<void> {
  const draft = `${copyFile()}.${process.pid}`
  await mkdir(dirname(draft), { recursive: true })
  await writeFile(draft, JSON.stringify(copy))
  await rename(draft, copyFile())
}

/** The catalogue at `url`: from the copy while that is fresh, or when nothing better can be had. */
export async function fetchCatalogue(
  url: string,
  { refresh, offline }: Freshness,
): Promise<Catalogue> {
  const copy = await readCopy(url)
  const age = Date.now() - (copy?.fetchedAt ?? 0)
  if (copy && !refresh && age < FRESH_MS) return copy
  let catalogue: Catalogue
  try {
    if (offline) throw new Error('--offline')
    catalogue = parseCatalogue(
      new TextDecoder().decode(await download(url, 'the catalogue', MAX_CATALOGUE_MB)),
      'the answer',
    )
  } catch (error) {
    const reason = messageOf(error)
    const problem = `Offline, or the catalogue is down: ${url} was not fetched (${reason || 'no connection'}).`
    if (!copy) {
      throw new Error(
        `${problem} There is no copy yet. Connect, or name a saved one with --from <file>.`,
        { cause: error },
      )
    }
    warn(`${problem} Using the copy from ${shortDuration(age)} ago.`)
    return copy
  }
  await keepCopy({ ...catalogue, format: FORMAT, url, fetchedAt: Date.now() }).catch(
    (error: unknown) => warn(`No copy was kept: ${messageOf(error)}`),
  )
  return catalogue
}
