import { join } from 'node:path'
import { parseArgs } from 'node:util'

import { WORKSPACE } from '@modyard/mod-list'

import { generate } from './generate.ts'

const marketplace = join(WORKSPACE, 'apps/marketplace/dist')
const { source } = parseArgs({
  options: { source: { type: 'string', default: marketplace } },
}).values
const out = join(import.meta.dirname, '../dist')
const dead = await generate({ repository: WORKSPACE, marketplace, source }, out)

for (const link of dead) console.warn(`A link leads to no file, and is shown as text. In ${link}`)
console.log(`Site: ${join(out, 'index.html')}`)
