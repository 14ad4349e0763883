import { spawnSync } from 'node:child_process'
import { createReadStream } from 'node:fs'
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { setTimeout } from 'node:timers/promises'

import { type Disk, textOfBytes } from '@modyard/desk-home'
import { GIT_ENV } from '@modyard/git'
import { decodeText, encodeLike, unlessMissing } from '@modyard/kit'
import writeFileAtomic from 'write-file-atomic'

import { GIT_TIMEOUT_MS, type Hands } from '../workplace.js'

export const nodeDisk: Disk = {
  async stat(path) {
    const found = await unlessMissing(stat(path))
    const kind = found?.isFile() ? 'file' : found?.isDirectory() ? 'dir' : 'other'
    return found && { kind, size: found.size, mtimeMs: found.mtimeMs, isLink: false }
  },
  async list(folder) {
    const entries = (await unlessMissing(readdir(folder, { withFileTypes: true }))) ?? []
    const listed = entries.map(async entry => {
      const found = await nodeDisk.stat(`${folder}/${entry.name}`).catch(() => undefined)
      return {
        kind: 'other' as const,
        size: 0,
        mtimeMs: 0,
        ...found,
        name: entry.name,
        isLink: entry.isSymbolicLink(),
      }
    })
    return Promise.all(listed)
  },
  async read(path, range) {
    const { offset: start = 0, length = Infinity } = range ?? {}
    if (length === 0) return ''
    const bytes = range
      ? buffer(createReadStream(path, { start, end: start + length - 1 }))
      : readFile(path)
    const found = await unlessMissing(bytes)
    return found && textOfBytes(found, path, range?.isLoose)
  },
}

async function makeFolderFor(path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true })
}

export const nodeHands: Hands = {
  async create(path, text) {
    await makeFolderFor(path)
    try {
      await writeFile(path, text, { flag: 'wx' })
      return true
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false
      throw error
    }
  },
  async update(path, change) {
    const before = await unlessMissing(readFile(path))
    const after = change(before && decodeText(before, path))
    if (after === undefined) return
    await makeFolderFor(path)
    await writeFileAtomic(path, Buffer.from(encodeLike(before ?? new Uint8Array(), after)), {
      fsync: false,
    })
  },
  async move(from, to) {
    await makeFolderFor(to)
    await rename(from, to)
  },
  remove: path => rm(path, { force: true }),
  async git(cwd, args, input = '') {
    const env = { ...process.env, ...GIT_ENV }
    // As in the host, a repository's hooks do not run.
    const argv = ['-c', 'core.hooksPath=/dev/null', '-c', 'core.fsmonitor=false', ...args]
    const { status, stdout, stderr, error } = spawnSync('git', argv, {
      cwd,
      env,
      input,
      encoding: 'utf8',
      timeout: GIT_TIMEOUT_MS,
      maxBuffer: Infinity,
    })
    if (status === null) throw error ?? new Error('git was stopped.')
    return { exitCode: status, stdout, stderr }
  },
  now: async () => Date.now(),
  sleep: ms => setTimeout(ms),
}
