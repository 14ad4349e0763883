import { rm } from 'node:fs/promises'

import { bundleScript, writeFiles } from '@modyard/build'

const SCRIPTS = 'skills/mod-builder/scripts'

const files = await bundleScript('src/modyard.ts', { cache: 'node_modules/.cache/modyard-build' })
await rm(SCRIPTS, { recursive: true, force: true })
await writeFiles(SCRIPTS, files)
