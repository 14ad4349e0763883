import { readFile, stat } from 'node:fs/promises'

import { decodeText, parseJson } from '@modyard/kit'

const MB = 2 ** 20

/** A file's text without its byte order mark. A file past `maxMb` is refused unread. */
export async function readText(file: string, maxMb = 4): Promise<string> {
  const found = await stat(file).catch(() => undefined)
  if (!found?.isFile()) throw new Error(`There is no file ${file}.`)
  if (found.size > maxMb * MB) throw new Error(`${file} is larger than the limit of ${maxMb} MB.`)
  return decodeText(await readFile(file), file)
}

/** Throws an error that names the file and the line. */
export async function readJson(file: string, maxMb?: number): Promise<unknown> {
  return parseJson(await readText(file, maxMb), file)
}
