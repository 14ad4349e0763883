import { type Crop, playBeat } from '@modyard/testing/core'

import { type Act, failureOf, openAct } from './acts.ts'

const COLUMNS = 100
const ROWS = 30

/** From the first prompt to just above the host's hint and the prompt's frame. */
function transcriptIn(lines: string[]): Crop {
  const isPrompt = (line: string): boolean => line.startsWith('❯')
  return { from: lines.findIndex(isPrompt), to: lines.findLastIndex(isPrompt) - 3 }
}

/** Plays a scene unseen, and returns its last screen. `picture` is where that is kept as a PNG. */
export async function lastScreenOf(act: Act, debug = false, picture?: string): Promise<string> {
  const columns = act.scene.columns ?? COLUMNS
  const { terminal, close } = await openAct(act, { columns, rows: ROWS, debug })
  try {
    for (const beat of act.scene.beats) await playBeat(terminal, beat)
    if (picture) await terminal.picture(picture, transcriptIn(terminal.lines))
    return terminal.text.replace(/^\n+/, '').replace(/\n{3,}/g, '\n\n')
  } finally {
    await close()
  }
}

async function pageOf(act: Act): Promise<{ text: string; hasFailed?: true }> {
  const heading = `\n${`━━ ${act.name} `.padEnd(COLUMNS, '━')}\n${act.scene.caption}`.trimEnd()
  try {
    return { text: `${heading}\n\n${act.absence ?? (await lastScreenOf(act))}` }
  } catch (error) {
    return { text: `${heading}\n\n${failureOf(act, error)}`, hasFailed: true }
  }
}

/** The tour with no terminal. Scenes mostly wait, so a few play at once. */
export async function printTour(acts: Act[]): Promise<number> {
  const AT_ONCE = 3
  const pages: ReturnType<typeof pageOf>[] = []
  for (const [index, act] of acts.entries()) {
    pages.push(Promise.resolve(pages[index - AT_ONCE]).then(() => pageOf(act)))
  }
  let status = 0
  for (const page of pages) {
    const { text, hasFailed } = await page
    console.log(text)
    if (hasFailed) status = 1
  }
  return status
}
