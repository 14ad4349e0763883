import { addInspection, createProgram, run } from '@modyard/inspect'

import { addBundle } from './bundle.js'
import { addInstall } from './install/commands.js'
import { addDoctor } from './install/doctor.js'
import type { Source } from './install/source.js'
import { OWN_PACKAGE } from './own-package.js'
import { addScan } from './scan/command.js'

export async function runModyard(plugins: Source): Promise<void> {
  const program = createProgram(OWN_PACKAGE.version)
  addInstall(program, plugins)
  for (const add of [addDoctor, addInspection, addScan, addBundle]) add(program)
  await run(program)
}
