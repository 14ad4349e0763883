import { allMods } from '@modyard/mod-list'
import { describe, test } from 'vitest'

import { Evidence } from '../src/evidence.ts'
import { CHECKS } from '../src/promises.ts'
import { subjectOf } from '../src/subject.ts'

const mods = allMods().map(subjectOf)
let evidence

/** With `-t NAME`, the joint sessions load only the mods that it leaves. */
function evidenceFor({ file }) {
  const chosen = file.tasks.filter(suite => suite.mode !== 'skip').map(suite => suite.name)
  return (evidence ??= new Evidence(mods.filter(mod => chosen.includes(mod.name))))
}

for (const mod of mods) {
  // The first check to need the joint sessions waits for them all.
  describe.concurrent(`${mod.name}`, { timeout: 300_000 }, () => {
    const checks = CHECKS.filter(check => check.appliesTo(mod))
    test.for(checks.map(check => [check.title, check]))('%s', async ([, { assert }], { task }) => {
      await assert(mod, evidenceFor(task))
    })
  })
}
