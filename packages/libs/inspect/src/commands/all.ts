import type { Command } from 'commander'

import { addApprove } from './approve.js'
import { addAudit } from './audit.js'
import { addFind } from './find.js'
import { addNew } from './new.js'
import { addReference } from './reference.js'

/** Adds this package's commands. `templatesOf` is for a bundle, which keeps a new mod's files itself. */
export function addInspection(program: Command, templatesOf?: Parameters<typeof addNew>[1]): void {
  for (const add of [addAudit, addApprove, addFind, addReference]) add(program)
  addNew(program, templatesOf)
}
