import { type Host, type Kept, oneLine, readText, type Reply } from '@modyard/kit'

import { AGENTS, AGENTS_FOLDER, installAgents, installedAgents } from './agents.js'
import { readAsset } from './assets.js'
import { createRun, type Round, runsIn } from './runs.js'

const STAGES = ['0-data', '1-premises', '2-fields', '3-sizing', '4-result']
const MAX_TOPIC = 500
const NOT_INSTALLED = 'The idea agents are not installed here. /ideas install adds them.'

/** A stage is done once its file holds more than `/ideas new` put there. */
async function isDone($: Host, file: string): Promise<boolean> {
  const text = await readText($, file).catch(() => 'unreadable, but there')
  const body = (whole = ''): string => whole.replace(/^# .*|\s/g, '')
  return body(text) !== '' && body(text) !== body(await readAsset($, 'data.md'))
}

export async function status($: Host, root: string): Promise<string> {
  const installed = await installedAgents($, root)
  const missing = AGENTS.filter(name => !installed.has(name))
  const lines =
    installed.size === 0 ? [NOT_INSTALLED] : [`Installed: ${[...installed.keys()].join(', ')}`]
  if (installed.size > 0 && missing.length > 0)
    lines.push(`Missing: ${missing.join(', ')}. /ideas install adds them.`)

  const run = (await runsIn($, root)).at(-1)
  if (!run) return [...lines, 'No run yet. /ideas new <topic> starts one.'].join('\n')
  const stages = await Promise.all(
    STAGES.map(
      async stage =>
        `${(await isDone($, `${root}/${run.folder}/${stage}.md`)) ? '✓' : '·'} ${stage}`,
    ),
  )
  return [...lines, `Latest run: ${oneLine(run.folder)}/`, stages.join('  ')].join('\n')
}

export async function install($: Host, root: string): Promise<string> {
  const { added, blocked } = await installAgents($, root)
  const lines = blocked.map(
    name =>
      `${AGENTS_FOLDER}/${name}.md is something else, and was left as it is. Rename it, and install again.`,
  )
  if (added.length > 0)
    lines.unshift(
      `Added to ${AGENTS_FOLDER}/: ${added.join(', ')}. /ideas tailor fits them to this project, and /ideas new <topic> starts a run.`,
    )
  return lines.join('\n') || 'All six agents are installed already.'
}

/** The prompt that starts the tailoring, where there are agents to tailor. */
export async function tailoring($: Host, root: string): Promise<string | undefined> {
  const files = [...(await installedAgents($, root)).values()].map(oneLine).join(', ')
  return files ? readAsset($, 'tailor.md', { folder: root, files }) : undefined
}

export async function tailor(
  $: Host,
  root: string,
  fault: (error: unknown) => void,
): Promise<string> {
  const text = await tailoring($, root)
  if (!text) return NOT_INSTALLED
  $.prompt.submit({ text, consent: 'Typed /ideas tailor' }).catch(fault)
  return 'Claude will read the project, show each change, and write only when you say so.'
}

export async function newRun(
  $: Host,
  root: string,
  round: Kept<Round>,
  topic: string,
): Promise<Reply> {
  if (topic.length > MAX_TOPIC)
    return `A topic has at most ${MAX_TOPIC} characters. The rest goes on the run card.`
  const ownRun = await createRun($, root, oneLine(topic))
  round.set({ ...round.get(), ownRun })
  const hasAgents = (await installedAgents($, root)).size > 0
  return {
    text: `Made ${ownRun}/ with its run card and 0-data.md. ${hasAgents ? 'Ask Claude to run the round.' : NOT_INSTALLED}`,
    context: [`The run folder is ${root}/${ownRun}`],
  }
}
