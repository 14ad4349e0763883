import { mapInBatches } from '@modyard/kit'

import { type Act, type FileAct, isOpen } from './acts.js'
import { fileStakes, located } from './file-stakes.js'
import { gitStakes } from './git-stakes.js'
import { spelt } from './irreversible.js'
import { listedStakes } from './listed.js'
import { labelOf } from './messages.js'
import type { Ports } from './ports.js'
import { joined, spared, type Stakes, stakesOf, unknownTarget } from './stakes.js'
import { downloadStakes, moveStakes, rsyncStakes } from './sync-stakes.js'
import { uploadStakes } from './upload-stakes.js'
import { isMirroring } from './uploads.js'
import { findStakes, overwriteStakes, pathsOf } from './write-stakes.js'

const isRemoval = (act: Act): act is FileAct => act.kind === 'file' && act.write.kind === 'remove'

async function stakesOfAct(ports: Ports, act: Act): Promise<Stakes> {
  switch (act.kind) {
    case 'file':
      return overwriteStakes(ports, act)
    case 'listed':
      return listedStakes(ports, act.listing)
    case 'find':
      return isOpen(act) ? unknownTarget(spelt(act.invocation)) : findStakes(ports, act.invocation)
    case 'rsync':
      if (!isOpen(act)) return spared(await rsyncStakes(ports, act.invocation), () => act.isCopied)
      return isMirroring(act.invocation) ? unknownTarget(spelt(act.invocation)) : stakesOf()
    case 'download':
      return downloadStakes(ports, act)
    case 'move':
      return moveStakes(ports, act.invocation)
    case 'upload':
      return uploadStakes(ports, act)
    case 'git':
      return gitStakes(ports, act.call, act.earlier)
    case 'unknown':
      return unknownTarget(act.command)
    case 'irreversible':
      return stakesOf({
        final: [{ does: `${act.does} (${labelOf(act.command, 80)})`, covers: act.command }],
      })
  }
}

/** Removals of one sort are looked at together, so that a thousand names cost git no more than one. */
async function removalStakes(ports: Ports, acts: FileAct[]): Promise<Stakes> {
  const [{ write, isEdit }] = acts as [FileAct]
  const paths = await mapInBatches(acts, act =>
    act.entersLink
      ? pathsOf(ports, act.write).then(links => mapInBatches(links, ports.realPath))
      : pathsOf(ports, act.write),
  )
  const stakes = await fileStakes(ports, await located(ports, paths.flat()), write.isTree === true)
  return spared(stakes, () => isEdit)
}

/** What the acts would destroy that exists nowhere else. */
export async function assess(ports: Ports, acts: readonly Act[]): Promise<Stakes> {
  const removals = Map.groupBy(
    acts.filter(isRemoval),
    ({ write, isEdit }) => `${write.isTree} ${isEdit}`,
  )
  const all = await Promise.all([
    mapInBatches([...removals.values()], group => removalStakes(ports, group)),
    mapInBatches(
      acts.filter(act => !isRemoval(act)),
      act => stakesOfAct(ports, act),
    ),
  ])
  return joined(all.flat())
}
