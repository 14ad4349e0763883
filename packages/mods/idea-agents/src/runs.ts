import { createFile, dayOf, type Host } from '@modyard/kit'
import { slugOf } from '@modyard/markdown'

import { readAsset } from './assets.js'

/** `folder` is beneath the project's root. */
export type Run = { folder: string; name: string; date: string; number: number }

export type Round = {
  /** The folder of the run that this conversation made last. */
  ownRun?: string
  /** The runs that the latest tasks name, by agent. The main loop's id is empty. */
  named: [agentId: string, runs: string[]][]
}

export const NO_ROUND: Round = { named: [] }

/** New runs go in the first of these that the project has, or else in the last. */
const HOMES = ['research/ideas', '.claude/agents/ideas', 'ideas']

const MAX_SLUG = 40

/** The project's runs, oldest first. A link is no run, since it could lead to the code. */
export async function runsIn($: Host, root: string): Promise<Run[]> {
  const found = HOMES.map(async home =>
    (await $.fs.list(`${root}/${home}`).catch(() => [])).flatMap(({ name, kind, isLink }) => {
      const [, date, number] = /^(\d{4}-\d\d-\d\d)-(\d+)-./.exec(name) ?? []
      return date && kind === 'dir' && !isLink
        ? { folder: `${home}/${name}`, name, date, number: Number(number) }
        : []
    }),
  )
  return (await Promise.all(found))
    .flat()
    .sort((a, b) => a.date.localeCompare(b.date) || a.number - b.number)
}

/** The run that an agent works in: the newest that its task names, or else the session's, or the latest. */
export function runFor(runs: Run[], named: string[], own: string | undefined): Run | undefined {
  return (
    runs.findLast(run => named.includes(run.name)) ??
    runs.find(run => run.folder === own) ??
    runs.at(-1)
  )
}

/** The words of a task that have the shape of a run's name. */
export function runsNamedIn(task: string): string[] {
  return task.normalize().match(/\d{4}-\d\d-\d\d-\d{1,4}(?:-[\p{L}\p{M}\p{N}_]+)+/gu) ?? []
}

/** Makes the day's next run, and gives its folder. Of sessions that race for a number, one gets it. */
export async function createRun($: Host, root: string, topic: string): Promise<string> {
  const date = dayOf(await $.clock.now())
  const kinds = await Promise.all(
    HOMES.map(home => $.fs.stat(`${root}/${home}`).catch(() => undefined)),
  )
  const home = HOMES[kinds.findIndex(stat => stat?.kind === 'dir')] ?? 'ideas'
  const latest = (await runsIn($, root)).findLast(run => run.date === date)
  for (let next = (latest?.number ?? 0) + 1; ; next++) {
    const values = { topic, date, number: String(next).padStart(2, '0') }
    const folder = `${home}/${date}-${values.number}-${slugOf(topic, 'topic', MAX_SLUG)}`
    if (
      await createFile($, `${root}/${folder}/README.md`, await readAsset($, 'run-card.md', values))
    ) {
      await createFile($, `${root}/${folder}/0-data.md`, await readAsset($, 'data.md', values))
      return folder
    }
  }
}
