import { bash, findProgram } from '@modyard/testing/core'

import { onStage, type Outline, outlineOf, playDay } from './stage.ts'
import type { Subject } from './subject.ts'

export type Elsewhere = { day: Outline; faults: string[] }

/** The day that a mod has alone, but in its suite, on a Team account, with zsh and from a subfolder. */
export function runElsewhere(subject: Subject): Promise<Elsewhere> {
  const place = {
    suite: subject.suite?.dir,
    subscription: 'team' as const,
    env: { SHELL: findProgram('zsh') },
    cwd: 'sub/folder',
    addDirs: ['.'],
  }
  return onStage(subject, place, async (session, scene) => {
    await session.call(bash('cd ../..'), 'Go to the top')
    session.model.cwd = session.project.dir
    await playDay(session, scene, subject)
    const { refused, ...rest } = outlineOf(session, scene, subject)
    // The first call went to the top.
    const day = { ...rest, refused: refused.map(at => at - 1) }
    await session.close()
    return { day, faults: session.faults }
  })
}
