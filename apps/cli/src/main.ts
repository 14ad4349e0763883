import { PACKED } from './install/source.js'
import { runModyard } from './program.js'

await runModyard(PACKED)
