// What is known of a large ignored folder, on disk for every session: a record of its files, and
// indexes from which git tells what has changed or come since.
import { gitOutput } from '@modyard/git'
import { type Host, mapInBatches, unlessMissing, writeAtomic } from '@modyard/kit'
import {
  envOf,
  folderOf,
  indexLine,
  keyOf,
  quoteName,
  readRecord,
  replaceRecord,
  SPARE_KEY,
  type Store,
  type Version,
} from '@modyard/snapshots'

import { namesOf } from './repository.js'
import { STAT_ONLY, statIndexesOf } from './stat-index.js'
import type { Seen } from './walk.js'

/** With `isCloned`, the id is of a blob in the clone that holds the file. With any other id there is a copy. */
export type Known = Seen & Pick<Version, 'id' | 'mode'> & { isCloned?: true }

/** Names are from the folder. */
export type Contents = {
  files: Map<string, Known>
  /** What is not watched, so that git neither lists nor enters it. */
  others: string[]
  /** The oldest file that has no copy only because it was Claude's, which it is not in another conversation. */
  made?: string | undefined
}

/** It never changes, so a command is compared with the one that it found. */
export type CrowdIndex = Contents & { id: string; parts: string[] }

export type CrowdIndexes = {
  last: () => Promise<CrowdIndex | undefined>
  write: (contents: Contents, earlier?: CrowdIndex) => Promise<CrowdIndex>
  /** The files that may have changed or gone. Nothing, if the folder or the index is gone. */
  touched: (index: CrowdIndex) => Promise<string[] | undefined>
  /** The new files, and with a closing slash the new folders. */
  come: (index: CrowdIndex) => Promise<string[]>
}

type Stored = Omit<CrowdIndex, 'files'> & { files: [string, Known][] }

const FORMAT = 2
/** A newer index may be one that another session is still writing. */
const WRITING_MS = 60_000
const ANY = '1'.repeat(40)

export async function openIndexes($: Host, store: Store, folder: string): Promise<CrowdIndexes> {
  const key = SPARE_KEY + (await keyOf(`ignored ${FORMAT} ${folder}`))
  const home = `${folderOf(store, key)}/indexes`

  async function git(index: string, args: string[], stdin?: string): Promise<string[]> {
    const env = { ...envOf(store.folder, folder), GIT_INDEX_FILE: `${home}/${index}` }
    // The names in the indexes are as the disk spells them.
    const all = [...STAT_ONLY, '-c', 'core.precomposeUnicode=false', ...args]
    return namesOf(await gitOutput($, folder, all, { env, stdin }))
  }

  const write: CrowdIndexes['write'] = async (contents, earlier) => {
    const id = crypto.randomUUID()
    const files = [...contents.files].sort(([a], [b]) => (a < b ? -1 : 1))
    const { links = [], plain = [] } = Object.groupBy(files, ([, { link }]) =>
      link ? 'links' : 'plain',
    )
    const parts = await mapInBatches(
      [...(await statIndexesOf(plain)).entries()],
      async ([n, bytes]) => {
        await writeAtomic($, `${home}/${id}.${n}`, { base64: bytes.toBase64() })
        return `${id}.${n}`
      },
    )
    // Git does not enter a folder that its index has as a submodule.
    const lines = [...contents.files.keys(), ...contents.others]
      .sort()
      .map(name =>
        name.endsWith('/')
          ? indexLine(name.slice(0, -1), { id: ANY }).replace('100644', '160000')
          : indexLine(name, { id: ANY }),
      )
    await $.fs.write(`${home}/.keep`, '')
    await git(id, ['update-index', '--force-write-index', '--index-info'], lines.join(''))
    // Only git can see a link's own size and time.
    if (links.length > 0) {
      const add = ['--add', '--remove', '--info-only', '--force-write-index', '--stdin']
      const names = links.map(([name]) => `${quoteName(name)}\n`).join('')
      await git(`${id}.links`, ['update-index', ...add], names)
      parts.push(`${id}.links`)
    }
    await replaceRecord($, store, key, { ...contents, id, parts, files } satisfies Stored)
    await mapInBatches(await $.fs.list(home), async ({ name, mtimeMs }) => {
      if (Date.now() - mtimeMs > WRITING_MS && ![id, earlier?.id].includes(name.split('.')[0]))
        await unlessMissing($.fs.remove(`${home}/${name}`))
    })
    return { ...contents, id, parts }
  }

  return {
    write,
    async last() {
      const stored = (await readRecord<Stored>($, store, key).catch(() => [])).at(-1)
      return stored && { ...stored, files: new Map(stored.files) }
    },
    async touched(index) {
      const names = await mapInBatches(index.parts, part =>
        git(part, ['diff-files', '--name-only']),
      ).catch(() => undefined)
      // Git takes a missing index for an empty one.
      const found = await mapInBatches([index.id, ...index.parts], name =>
        $.fs.exists(`${home}/${name}`),
      )
      return found.every(Boolean) ? names?.flat() : undefined
    },
    // Only `-k` lists a folder that has taken a file's name.
    come: ({ id }) =>
      git(id, ['ls-files', '-ok', '--directory', '--no-empty-directory']).catch(() => []),
  }
}
