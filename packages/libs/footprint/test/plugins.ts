import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

import { onTestFinished } from 'vitest'

import { codeOf } from '../src/code/bindings.js'
import { sourcesFrom } from '../src/code/sources.js'
import { footprintFrom, readPlugin } from '../src/index.js'
import { approvalEvidence } from '../src/plugin/approvals.js'
import { pluginFilesOf } from '../src/plugin/files.js'
import { moduleEvidence } from '../src/plugin/module.js'

const claude = fileURLToPath(import.meta.resolve('@anthropic-ai/claude-code/bin/claude.exe'))

export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'modyard-footprint-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), typeof text === 'string' ? text : JSON.stringify(text))
  }
  return folder
}

/** A whole plugin, through the real validator. */
export function pluginWith(files) {
  return readPlugin(folderWith({ '.claude-plugin/plugin.json': { name: 'sample' }, ...files }), {
    claude,
  })
}

export function footprintIn(evidence) {
  return footprintFrom(kind => evidence.filter(each => each.kind === kind).map(each => each.name))
}

/** What the source alone shows, with no validator. */
export async function readModule(source, others = {}) {
  const files = pluginFilesOf(folderWith({ 'main.ts': source, ...others }))
  const code = codeOf(await sourcesFrom(['main.ts'], files))
  const calls = [source, ...Object.values(others)].join().match(/(?<=\$\.)\w+\.\w+/g) ?? []
  const patterns = source.includes('tool.check') ? ['tool.check'] : []
  return footprintIn([
    ...moduleEvidence(code, [...new Set(calls)], files),
    ...approvalEvidence(code, patterns),
  ])
}
