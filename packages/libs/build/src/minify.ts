import { createHash } from 'node:crypto'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'

/** The host's time at start goes by syntax nodes, and Rolldown's own minifier adds nodes to save bytes. */
const OPTIONS = {
  module: true,
  ecma: 2020,
  compress: { booleans: false },
  format: { comments: false },
} as const

/** Minifying is most of a build's time and its input seldom changes, so `cache` keeps the last result. */
export async function minified(source: string, cache?: string): Promise<string> {
  const { version } = createRequire(import.meta.url)('terser/package.json') as { version: string }
  const digest = createHash('sha256').update(JSON.stringify([version, OPTIONS, source]))
  const key = `${digest.digest('hex')}\n`
  const file = cache && join(cache, 'vendor.txt')
  const kept = file ? await readFile(file, 'utf8').catch(() => '') : ''
  if (kept.startsWith(key)) return kept.slice(key.length)
  const { minify } = await import('terser')
  const { code = '' } = await minify(source, structuredClone(OPTIONS))
  if (cache && file) {
    await mkdir(cache, { recursive: true })
    await writeFile(`${file}.${process.pid}`, key + code)
    await rename(`${file}.${process.pid}`, file)
  }
  return code
}
