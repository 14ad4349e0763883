import { findProject, homeFolder, type Host, hostPaths, type Paths } from '@modyard/kit'

import { type Disk, hostDisk } from './disk.js'
import type { TaskFile } from './task.js'

/** Paths beneath the home. */
export const LAYOUT = {
  raw: 'knowledge/raw',
  inbox: 'knowledge/raw/inbox',
  archive: 'knowledge/raw/archive',
  feedback: 'knowledge/raw/user/feedback.md',
  sessions: 'knowledge/raw/sessions',
  memory: 'knowledge/memory',
  projects: 'projects',
  history: '.desk/sync.json',
  /** What belongs to this machine alone, and stays out of the home's repository. */
  local: '.desk/local',
  run: '.desk/local/run.json',
  kevinCompiled: '.kevin/knowledge.json',
  kevinCadence: '.kevin/cadence.json',
} as const

export type DeskHome = {
  /** Absolute. Every other path that this library gives is beneath it. */
  home: string
  disk: Disk
  /** Task files as last read, so that one is read again only when it has changed. */
  known?: Map<string, { version: string; file: TaskFile }>
}

/** A path as a user types it into an option: perhaps quoted, and from `~` or from `base`. */
export function expandHome(typed: string, base: string, userHome: string, paths: Paths): string {
  const bare = typed.trim().replace(/^(["'])(.*)\1$/, '$2')
  return paths.resolve(
    base,
    bare.replace(/^(?:~|\$HOME|\$\{HOME\})(?=$|[/\\])/, () => userHome),
  )
}

/** The folder that the option `home` names. A bare name is in the user's home, so it is one desk everywhere. */
export function homeNamed(option: string, project: string, userHome: string, paths: Paths): string {
  return expandHome(
    option,
    /^\s*["']?\.\.?(?:[/\\"']|\s*$)/.test(option) ? project : userHome,
    userHome,
    paths,
  )
}

type Places = { option: string; folders: readonly string[]; userHome: string; paths: Paths }

/** The option; else the nearest of the project's folders that has `knowledge/raw/`; else `~/desk`. */
export async function findHome(
  disk: Disk,
  { option, folders, userHome, paths }: Places,
): Promise<string> {
  if (option.trim()) return homeNamed(option, folders[0] ?? userHome, userHome, paths)
  for (const folder of folders) {
    if ((await disk.stat(paths.resolve(folder, LAYOUT.raw)))?.kind === 'dir')
      return paths.normalize(folder)
  }
  return paths.resolve(userHome, 'desk')
}

export async function hostDesk($: Host, option = ''): Promise<DeskHome> {
  const disk = hostDisk($)
  const [{ folders }, userHome, paths] = await Promise.all([
    findProject($),
    homeFolder($),
    hostPaths($),
  ])
  return { disk, home: await findHome(disk, { option, folders, userHome, paths }) }
}
