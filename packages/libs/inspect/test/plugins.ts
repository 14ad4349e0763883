import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

import { onTestFinished } from 'vitest'

import { judge } from '../src/audit/audit.js'
import { readMod } from '../src/audit/mod.js'

export const claude = {
  program: fileURLToPath(import.meta.resolve('@anthropic-ai/claude-code/bin/claude.exe')),
  version: 'pinned',
}

/** A plugin whose `register` holds `body`, as the validator reads it. */
export function modWith(body, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'modyard-inspect-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const all = {
    '.claude-plugin/plugin.json': '{ "name": "sample" }',
    'hooks/hooks.json': '{ "modules": ["./register.js"] }',
    'hooks/register.js': `export function register(on) {\n${body}\n}`,
    ...files,
  }
  for (const [name, text] of Object.entries(all)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text)
  }
  return readMod({ folder, entries: [] }, claude)
}

export function atStart(calls) {
  return `on('session.start', async ($, e, next) => { ${calls}; return next(e) })`
}

export function messagesOf(rule, mod, standards = {}) {
  const { findings } = judge(mod, { taken: [], ...standards })
  return findings.filter(finding => finding.rule === rule).map(finding => finding.message)
}
