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
import { FILES, provoke, TRAPS, USAGE, work } from './workday.ts'

/** What a mod did with its scene and a day's work, in terms that hold on any account and in any folder. */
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
  { plugins = [], addDirs = [], ...more }: SessionOptions,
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
      allowFaults: true,
    })
    return await play(session, scene).finally(() => session.close())
  } finally {
    await strike()
  }
}

export async function playScene(
  session: Session,
  { beats }: Scene,
  isGuard: boolean,
): Promise<void> {
  for (const beat of beats) {
    if ('command' in beat) await session.prompt(beat.command)
    // A guard's turn waits only for a question. Another's may wait for the terminal's next beat.
    if ('prompt' in beat && (isGuard || !beat.isLeftRunning))
      await session.prompt(beat.prompt, beat.model)
  }
}

export async function playDay(session: Session, scene: Scene, subject: Subject): Promise<void> {
  await playScene(session, scene, subject.isGuard)
  session.project.write(FILES)
  await work(session)
  await provoke(session, 'first')
}

export function outlineOf(session: Session, { files = {} }: Scene, { name }: Subject): Outline {
  const read = session.requests.filter(({ kind }) => kind === 'main')
  const isHeard = (content: unknown): boolean =>
    String(content)
      .split('\n')
      .some(line => line.length > 20 && read.some(request => request.text.includes(line)))
  return {
    commands: registeredCommands(session).map(command => command.name),
    tools: [...new Set(read.flatMap(request => request.tools))].filter(tool => tool.includes(name)),
    filesHeard: Object.keys(files).filter(path => isHeard(files[path])),
    refused: session.model.results.flatMap(({ isError, text }, at) =>
      isError && text.includes(`${name}:`) ? [at] : [],
    ),
  }
}
