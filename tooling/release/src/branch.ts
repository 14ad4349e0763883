import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

import { WORKSPACE } from '@modyard/mod-list'

import { quietly, readManifest } from './workspace.ts'

const BRANCH = 'refs/heads/marketplace'

/** Fetches the remote's marketplace branch, and gives its head if there is one. */
export async function fetchBranch(remote: string): Promise<string | undefined> {
  if ((await quietly`git ls-remote -- ${remote} ${BRANCH}`).stdout === '') return undefined
  await quietly`git fetch --no-tags -- ${remote} ${BRANCH}`
  return (await quietly`git rev-parse FETCH_HEAD`).stdout
}

/** Stores a folder as a git tree, and leaves the checkout's index and files alone. */
async function treeOf(folder: string): Promise<string> {
  const scratch = await mkdtemp(join(tmpdir(), 'modyard-index-'))
  try {
    const apart = quietly({ env: { GIT_INDEX_FILE: join(scratch, 'index') } })
    await apart`git --work-tree ${folder} add --all --force`
    return (await apart`git write-tree`).stdout
  } finally {
    await rm(scratch, { recursive: true, force: true })
  }
}

type Commit = { folder: string; version: string; parent: string | undefined }

/** Commits each version once, so that a version never names two contents. Says whether it did. */
async function pushBranch(remote: string, commit: Commit): Promise<boolean> {
  const { folder, version, parent } = commit
  const subject = `Release ${version}`
  const log = parent ? (await quietly`git log --format=%s ${parent}`).stdout : ''
  if (log.split('\n').includes(subject)) return false

  const parents = parent ? ['-p', parent] : []
  const { stdout } = await quietly`git commit-tree ${await treeOf(folder)} ${parents} -m ${subject}`
  await quietly`git push -- ${remote} ${stdout}:${BRANCH}`
  return true
}

/** Puts the built marketplace on the remote's branch, whose head is `parent`. */
export async function publishBranch(remote: string, parent: string | undefined): Promise<void> {
  const app = join(WORKSPACE, 'apps/marketplace')
  const { version } = await readManifest(app)
  const isNew = await pushBranch(remote, { folder: join(app, 'dist'), version, parent })
  console.log(`The marketplace branch ${isNew ? 'now' : 'already'} has ${version}.`)
}
