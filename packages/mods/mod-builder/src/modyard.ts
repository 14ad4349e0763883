import { fileURLToPath } from 'node:url'

import { addInspection, createProgram, readTemplates, run } from '@modyard/inspect'

import own from '../package.json' with { type: 'json' }

const program = createProgram(own.version)
addInspection(program, flavour =>
  readTemplates(fileURLToPath(new URL(`new/${flavour}`, import.meta.url))),
)
await run(program)
