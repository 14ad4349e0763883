#!/usr/bin/env node
// The `modyard` command, run from source: `npx GIT_URL install essentials`, or `npx . …` in a clone.
// It builds in a scratch folder, and only the plugins that are asked for.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

import { compile, copySource, installLibraries } from './stage.js'

const stage = realpathSync(mkdtempSync(join(tmpdir(), 'modyard-build-')))
process.on('exit', () => rmSync(stage, { recursive: true, force: true }))
process.on('SIGINT', () => process.exit(130))
const load = path => import(pathToFileURL(join(stage, path)).href)

try {
  console.error('Fetching the libraries that Modyard is built with…')
  copySource(join(import.meta.dirname, '..'), stage)
  installLibraries(stage)
  console.error('Compiling the modyard command…')
  await compile(stage)
} catch (error) {
  console.error(`modyard: ${error.message}`)
  process.exit(2)
}

const { builtOnDemand } = await load('apps/marketplace/lib/on-demand.js')
const { runModyard } = await load('apps/cli/dist/program.js')
await runModyard(builtOnDemand(stage, name => console.error(`Building ${name}…`)))
