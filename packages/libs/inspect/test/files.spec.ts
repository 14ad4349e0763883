import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

import { expect, onTestFinished, test } from 'vitest'

import { readJson } from '../src/files.js'

function saved(bytes) {
  const folder = mkdtempSync(join(tmpdir(), 'modyard-files-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'a.json'), bytes)
  return join(folder, 'a.json')
}

test("a file from PowerShell's > is read", async () => {
  expect(await readJson(saved(Buffer.from('\uFEFF["Café"]', 'utf16le')))).toEqual(['Café'])
})

test('a file in Windows-1252 is named with its line', async () => {
  await expect(readJson(saved(Buffer.from('[\n"Café"]', 'latin1')))).rejects.toThrow('a.json:2')
})
