import { readFile, stat } from 'node:fs/promises'

import { parseJson } from '@modyard/kit'

const MB = 2 ** 20

/** A file's text without its byte order mark. A file past `maxMb` is refused unread. */
export async function readText(file: string, maxMb = 4): Promise<string> {
  const found = await stat(file).catch(() => undefined)
  if (!found?.isFile()) throw new Error(`There is no file ${file}.`)
  if (found.size > maxMb * MB) throw new Error(`${file} is larger than the limit of ${maxMb} MB.`)
  const bytes = await readFile(file)
  if (bytes.subarray(0, 64).includes(0)) {
    throw new Error(`${file} is UTF-16 or not text. Save it as UTF-8.`)
  }
  return new TextDecoder().decode(bytes)
}

/** Throws an error that names the file and the line. */
export async function readJson(file: string, maxMb?: number): Promise<unknown> {
  return parseJson(await readText(file, maxMb), file)
}
