import { join } from 'node:path'

import { generate, sourcesIn } from './generate.ts'

const app = join(import.meta.dirname, '..')
const plugins = await generate(sourcesIn(join(app, '../..')), join(app, 'dist'))

console.log(`Marketplace: ${plugins.length} plugins in ${join(app, 'dist')}`)
