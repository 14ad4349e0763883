import { chunks, mapInBatches } from '@modyard/kit'
import { isKnown, type Write } from '@modyard/shell'

import { MAX_FILE_BYTES } from './disk.js'
import type { Step } from './git-steps.js'
import {
  type Addition,
  LOG_FORMAT,
  MESSAGE,
  type Patch,
  PATCH_OPTIONS,
  readPatch,
} from './patch.js'
import type { Secret, Span } from './vault.js'

/** With no secret, it is a file that is too large to check. */
export type Finding = Omit<Addition, 'text'> & { secret?: Secret }

/** One repository, and what counts as a secret in it. */
export type Repository = {
  root: string
  /** Throws if git fails. */
  git: (cwd: string, args: string[]) => Promise<string>
  /** The text of `revision:path`, or nothing. */
  committed: (blob: string) => Promise<string>
  /** A working file's text, or nothing for a link or a missing file. */
  read: (path: string) => Promise<string>
  /** A working file's size, or 0 for a missing one. */
  sizeOf: (path: string) => Promise<number>
  /** Learns the values of those files that hold credentials. */
  touch: (paths: string[]) => Promise<void>
  spansIn: (text: string) => Span[]
}

export const MAX_FILES = 5000
const NAMES_PER_RUN = 100
const LOG = ['log', '-p', '--cc', '--root', '--no-show-signature', LOG_FORMAT, '--ignore-missing']
/** Pictures, fonts, recordings and archives, in which no key stands as text. */
const MEDIA = /\.(?:png|jpe?g|gif|webp|avif|ico|pdf|woff2?|[ot]tf|mp[34]|mov|wav|zip|t?gz|xz|jar)$/i

function findingsIn(repository: Repository, { text, line, ...place }: Addition): Finding[] {
  let counted = 0
  return repository.spansIn(text).map(({ start, secret }) => {
    for (; counted < start; counted++) if (text[counted] === '\n') line++
    return { ...place, line, secret }
  })
}

/** What a file will hold once the line's own writes are done, as far as the line spells them. */
async function textAfter(
  repository: Repository,
  file: string,
  writes: readonly Write[],
): Promise<string> {
  let text = await repository.read(file)
  for (const { kind, from, text: written = '' } of writes.filter(({ path }) => path === file)) {
    const added = from ? await repository.read(from) : written
    if (kind === 'remove') text = ''
    else text = kind === 'write' && isKnown(added) ? added : `${text}\n${added}`
  }
  return text
}

async function inWorkingFile(
  repository: Repository,
  path: string,
  writes: readonly Write[],
): Promise<Finding[]> {
  const file = `${repository.root}/${path}`
  const place = { commit: undefined, path, line: 1 }
  if (MEDIA.test(path)) return []
  if ((await repository.sizeOf(file)) > MAX_FILE_BYTES) return [place]
  const text = await textAfter(repository, file, writes)
  return withoutCommitted(repository, findingsIn(repository, { ...place, text }))
}

/** A value that the commit before already has in that file is not this commit's doing. */
async function withoutCommitted(repository: Repository, findings: Finding[]): Promise<Finding[]> {
  const fresh: Finding[] = []
  const byFile = Map.groupBy(
    findings,
    ({ commit, path }) => `${commit ? `${commit}^` : 'HEAD'}:${path}`,
  )
  for (const [blob, own] of byFile) {
    const text = await repository.committed(blob)
    const old = new Set(repository.spansIn(text).map(({ secret }) => secret))
    fresh.push(...own.filter(({ secret }) => !(secret && old.has(secret))))
  }
  return fresh
}

/** Git calls a file binary for its bytes, as in UTF-16, or for an attribute, as is common for bundles. */
async function inPatch(
  repository: Repository,
  [command = '', ...rest]: string[],
): Promise<Finding[]> {
  const { root, git } = repository
  const patchOf = async (options: string[], paths: string[]): Promise<Patch> =>
    readPatch(
      await git(root, [
        '--literal-pathspecs',
        command,
        ...PATCH_OPTIONS,
        ...options,
        ...rest,
        '--',
        ...paths,
      ]),
    )
  const patch = await patchOf([], [])
  const tooLarge: Finding[] = []
  const binaries = await mapInBatches([...new Set(patch.binaries)], async path => {
    if (MEDIA.test(path)) return []
    if ((await repository.sizeOf(`${root}/${path}`)) <= MAX_FILE_BYTES) return path
    tooLarge.push({ commit: undefined, path, line: 1 })
    return []
  })
  let { additions } = patch
  for (const paths of chunks(binaries.flat(), NAMES_PER_RUN)) {
    const opened = (await patchOf(['--text', '--full-history'], paths)).additions
    additions = additions.concat(
      opened.map(each => ({ ...each, text: each.text.replaceAll('\0', '') })),
    )
  }
  await repository.touch(additions.map(({ path }) => `${root}/${path}`))
  const findings = additions.flatMap(addition => findingsIn(repository, addition))
  return [...(await withoutCommitted(repository, findings)), ...tooLarge]
}

async function listFiles(
  { git }: Repository,
  cwd: string,
  options: string[],
  pathspecs: string[],
): Promise<string[]> {
  const listed = await git(cwd, ['ls-files', '-z', '--full-name', ...options, '--', ...pathspecs])
  return [...new Set(listed.split('\0'))].filter(Boolean)
}

async function filesAdded(
  repository: Repository,
  { cwd, pathspecs, takes }: Step & { kind: 'add' },
  writes: readonly Write[],
): Promise<string[]> {
  const { root } = repository
  const ignoring = writes
    .filter(({ path }) => path === `${root}/.gitignore`)
    .flatMap(({ text = '' }) =>
      text.split('\n').filter(line => isKnown(line) && /^[^#\s]/.test(line)),
    )
    .map(line => `--exclude=${line}`)
  const others = { tracked: [], unignored: ['-o', '--exclude-standard', ...ignoring], all: ['-o'] }[
    takes
  ]
  const files = await listFiles(repository, cwd, ['-m', ...others], pathspecs)
  if (files.length > MAX_FILES) throw new Error(`it adds more than ${MAX_FILES} files`)

  // What the line itself writes is not on the disk yet.
  const folders = pathspecs.map(spec =>
    spec === ':/' ? root : `${cwd}/${spec}`.replace(/\/\.?$/, ''),
  )
  const written = writes
    .filter(
      ({ path }) =>
        path.startsWith(`${root}/`) && folders.some(each => `${path}/`.startsWith(`${each}/`)),
    )
    .map(({ path }) => path.slice(root.length + 1))
  for (const path of new Set(written).difference(new Set(files))) {
    const isIgnored = await repository.git(root, ['check-ignore', '--', path]).then(
      () => true,
      () => false,
    )
    const isExcluded = ignoring.includes(`--exclude=${path}`)
    if (takes === 'all' || (!isIgnored && !isExcluded)) files.push(path)
  }
  return files
}

/** Where a bare `git push` goes. */
async function usualRemote({ root, git }: Repository): Promise<string> {
  const [branches, remotes] = await Promise.all([
    git(root, ['for-each-ref', '--format=%(HEAD)%(push:remotename)', 'refs/heads']),
    git(root, ['remote']),
  ])
  return /^\*(.+)/m.exec(branches)?.[1] ?? /^(.+)\n$/.exec(remotes)?.[1] ?? 'origin'
}

async function unpushed(
  repository: Repository,
  { remote, revisions }: Step & { kind: 'push' },
  brought: string[],
): Promise<Finding[]> {
  const pushed = `--remotes=${remote ?? (await usualRemote(repository))}`
  return inPatch(repository, [...LOG, ...revisions, ...brought, '--not', pushed])
}

/** What the commits carry that were made at or after a time, less those in `checked`, which it adds to. */
export async function committedSince(
  repository: Repository,
  time: number,
  checked: Set<string>,
): Promise<Finding[]> {
  const since = `--max-age=${Math.floor(time / 1000)}`
  const query = ['rev-list', '--ignore-missing', since, 'HEAD', '--branches', '--tags', '--remotes']
  const listed = await repository.git(repository.root, [...query, '--'])
  const commits = listed.split('\n').filter(id => id && !checked.has(id))
  const findings: Finding[] = []
  for (const ids of chunks(commits, NAMES_PER_RUN)) {
    findings.push(...(await inPatch(repository, [...LOG, '--no-walk', ...ids])))
    for (const id of ids) checked.add(id)
  }
  return findings
}

/** The secrets that a line's commits and pushes in one repository would carry. It changes nothing. */
export async function carriedBy(
  repository: Repository,
  steps: Step[],
  writes: readonly Write[],
): Promise<Finding[]> {
  const carried: Finding[] = []
  const commits = steps.some(({ kind }) => kind === 'commit')
  let staged = commits ? await inPatch(repository, ['diff', '--cached']) : []
  const brought: string[] = []

  async function partOfStaged(
    cwd: string,
    pathspecs: string[],
    isInside: boolean,
  ): Promise<Finding[]> {
    if (staged.length === 0) return []
    const named = new Set(await listFiles(repository, cwd, ['-c', '-o'], pathspecs))
    return staged.filter(({ path }) => named.has(path) === isInside)
  }

  for (const step of steps) {
    if (step.kind === 'add' && commits) {
      const files = new Set(await filesAdded(repository, step, writes))
      await repository.touch([...files].map(path => `${repository.root}/${path}`))
      staged = staged.filter(({ path }) => !files.has(path))
      const found = await mapInBatches([...files], path => inWorkingFile(repository, path, writes))
      staged.push(...found.flat())
    } else if (step.kind === 'unstage') {
      staged = await partOfStaged(step.cwd, step.pathspecs, false)
    } else if (step.kind === 'commit') {
      const taken = step.only ? await partOfStaged(step.cwd, step.only, true) : staged
      const message = { commit: undefined, path: MESSAGE, line: 1, text: step.message }
      carried.push(...taken, ...findingsIn(repository, message))
    } else if (step.kind === 'bring') {
      brought.push(...(step.revisions.length > 0 ? step.revisions : ['HEAD']))
    } else if (step.kind === 'push') {
      carried.push(...(await unpushed(repository, step, brought)))
    }
  }
  return carried
}
