// The branches and stashes. This runs around every `npm test`, so git is asked only when a look at
// the disk says that they may have changed.
import { mapInBatches } from '@modyard/kit'

import type { Ports } from './ports.js'
import { type Ref, stashesIn } from './ref-stakes.js'
import { linesOf } from './repository.js'

async function refsIn(ports: Ports, top: string): Promise<Ref[]> {
  const args = ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/heads', 'refs/stash']
  const rows = linesOf(await ports.git(top, args)).map(row => row.split(' '))
  const branches = rows.flatMap(([id = '', name = '']): Ref[] =>
    name === 'refs/stash' ? [] : [{ kind: 'branch', name: name.slice('refs/heads/'.length), id }],
  )
  return branches.length < rows.length
    ? [...branches, ...(await stashesIn(ports, top)).toReversed()]
    : branches
}

/** The names and times of the files in which git keeps branches and stashes. */
async function refsStamp(ports: Ports, gitDir: string): Promise<string> {
  async function timesBeneath(folder: string): Promise<string> {
    const entries = await ports.list(folder).catch(() => [])
    const each = await mapInBatches(entries, async ({ name, kind, mtimeMs }) =>
      kind === 'dir' ? timesBeneath(`${folder}/${name}`) : `${name} ${mtimeMs}`,
    )
    return each.join()
  }
  const files = ['packed-refs', 'logs/refs/stash', 'reftable/tables.list'].map(async name => {
    const stat = await ports.stat(`${gitDir}/${name}`)
    return `${stat?.size} ${stat?.mtimeMs}`
  })
  return (await Promise.all([timesBeneath(`${gitDir}/refs/heads`), ...files])).join()
}

async function gitDirOf(ports: Ports, root: string): Promise<string | undefined> {
  const kind = (await ports.stat(`${root}/.git`))?.kind
  if (kind !== 'file') return kind && `${root}/.git`
  const args = ['rev-parse', '--path-format=absolute', '--git-common-dir']
  return (await ports.git(root, args))?.trim()
}

export function createRefWatch(ports: Ports): () => Promise<Ref[]> {
  const { root } = ports.places
  let gitDir: string | undefined
  let last: { stamp: string; refs: Ref[] } | undefined
  return async () => {
    gitDir ??= await gitDirOf(ports, root)
    const stamp = gitDir ? await refsStamp(ports, gitDir) : ''
    if (last?.stamp !== stamp) last = { stamp, refs: gitDir ? await refsIn(ports, root) : [] }
    return last.refs
  }
}
