import { mkdir, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'

import { bundleScript, writeFiles } from '@modyard/build'
import { ownTemplates } from '@modyard/inspect'

const SCRIPTS = 'skills/mod-builder/scripts'

const files = await bundleScript('src/modyard.ts', { cache: 'node_modules/.cache/modyard-build' })
await rm(SCRIPTS, { recursive: true, force: true })
await writeFiles(SCRIPTS, files)
for (const flavour of ['standalone', 'workspace'] as const) {
  for (const [path, bytes] of Object.entries(await ownTemplates(flavour))) {
    const file = join(SCRIPTS, 'new', flavour, path)
    await mkdir(dirname(file), { recursive: true })
    await writeFile(file, bytes)
  }
}
