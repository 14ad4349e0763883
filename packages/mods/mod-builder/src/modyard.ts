import { fileURLToPath } from 'node:url'

import {
  addApprove,
  addAudit,
  addFind,
  addNew,
  addReference,
  createProgram,
  readTemplates,
  run,
} from '@modyard/inspect'

import own from '../package.json' with { type: 'json' }

const program = createProgram(own.version)
for (const add of [addAudit, addApprove, addFind, addReference]) add(program)
addNew(program, flavour => readTemplates(fileURLToPath(new URL(`new/${flavour}`, import.meta.url))))
await run(program)
