import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'

import { parseSync } from 'rolldown/utils'

import { readPackage, toJson } from './manifest.js'
import { lastBuilt } from './output.js'

/** The kB of code that the host reads at every start. Comments cost it nothing. */
export async function codeSizeOf(folder: string): Promise<number> {
  let bytes = 0
  for (const [file, code] of Object.entries(await lastBuilt(folder))) {
    if (!file.endsWith('.js')) continue
    bytes += parseSync(file, code).comments.reduce(
      (left, { start, end }) => left - (end - start),
      code.length,
    )
  }
  return bytes / 1000
}

/** A tenth to spare, and in a small mod room for its libraries to grow. */
function budgetFor(size: number): number {
  return Math.ceil(size + Math.max(size / 10, 2))
}

/** Throws when a built plugin has more code than `budgetKb`, which is set in `file`. */
export async function checkBudget(folder: string, file: string, budgetKb?: number): Promise<void> {
  const size = await codeSizeOf(folder)
  if (budgetKb === undefined || size <= budgetKb) return
  throw new Error(
    `The plugin has ${size.toFixed(1)} kB of code, and its budget is ${budgetKb} kB. All of it is read at every start. Trim it, or set "budgetKb" to ${budgetFor(size)} in ${file}.`,
  )
}

/** Gives a built mod that has code and no budget its first one. */
export async function pinBudget(folder: string): Promise<void> {
  const [mod, size] = await Promise.all([readPackage(folder), codeSizeOf(folder)])
  if (size === 0 || mod.modyard?.budgetKb !== undefined) return
  const modyard = { budgetKb: budgetFor(size), ...mod.modyard }
  await writeFile(join(folder, 'package.json'), toJson({ ...mod, modyard }))
}
