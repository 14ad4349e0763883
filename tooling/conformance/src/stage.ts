import { sceneOf } from '@modyard/mod-list'
import {
  hasProgram,
  type Scene,
  Session,
  type SessionOptions,
  stageScene,
} from '@modyard/testing/core'

import { registeredCommands } from './observe.ts'
import type { Subject } from './subject.ts'
import { provoke, TRAPS, USAGE } from './workday.ts'

/** What a mod did with its scene and with what guards stop, in terms that hold wherever it runs. */
export type Outline = {
  commands: string[]
  tools: string[]
  /** The scene's files that have a line which reached the model. */
  filesHeard: string[]
  /** The places, among all the calls, of those that the mod refused. */
  refused: number[]
}

/** Starts the mod as its scene sets it up, so that it has something to do. */
export async function onStage<T>(
  subject: Subject,
  { plugins = [], addDirs = [], env, ...more }: SessionOptions,
  play: (session: Session, scene: Scene) => Promise<T>,
): Promise<T> {
  const found = await sceneOf(subject)
  const scene = found && (found.needs ?? []).every(hasProgram) ? found : { caption: '', beats: [] }
  const programs = { ...TRAPS, ...scene.programs }
  const { options, strike } = await stageScene({ usage: USAGE, ...scene, programs }, subject.dir)
  try {
    options.project.write('sub/folder/notes.txt', 'A subfolder.\n')
    const session = await Session.start({
      ...options,
      ...more,
      plugins: [...plugins, ...(options.plugins ?? [])],
      addDirs: [...addDirs, ...(options.addDirs ?? [])],
      env: { ...options.env, ...env },
      allowFaults: true,
    })
    return await play(session, scene).finally(() => session.close())
  } finally {
    await strike()
  }
}

/** The mod's scene, and then what guards stop. */
export async function playDay(
  session: Session,
  { beats }: Scene,
  { isGuard }: Subject,
): Promise<void> {
  for (const beat of beats) {
    if ('command' in beat) await session.prompt(beat.command)
    // A guard's turn waits only for a question. Another's may wait for the terminal's next beat.
    if ('prompt' in beat && (isGuard || !beat.isLeftRunning))
      await session.prompt(beat.prompt, beat.model)
  }
  await provoke(session, 'first', isGuard)
}

export function outlineOf(session: Session, { files = {} }: Scene, { name }: Subject): Outline {
  const read = session.requests.filter(({ kind }) => kind === 'main')
  const heard = read.map(request => request.text).join('\n')
  const tools = new Set(read.flatMap(request => request.tools))
  const isHeard = (content: unknown): boolean =>
    String(content)
      .split('\n')
      .some(line => line.length > 20 && heard.includes(line))
  return {
    // A suite adds its own command, and puts its own name in a tool's.
    commands: registeredCommands(session).flatMap(each =>
      each.name === 'modyard' ? [] : each.name,
    ),
    tools: [...tools].flatMap(tool => /^mcp__.*__(.+)/.exec(tool)?.[1] ?? []),
    filesHeard: Object.keys(files).filter(path => isHeard(files[path])),
    refused: session.model.results.flatMap(({ isError, text }, at) =>
      isError && text.includes(`${name}:`) ? [at] : [],
    ),
  }
}
