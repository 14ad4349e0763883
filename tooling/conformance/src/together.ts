import {
  bash,
  cacheBreaks,
  type Files,
  Project,
  Session,
  type SessionOptions,
  type ToolResult,
} from '@modyard/testing/core'

import { registeredCommands } from './observe.ts'
import { asInstalled, configFilesOf, type Subject } from './subject.ts'
import { FILES, TRAPS, USAGE, work } from './workday.ts'

/** What a repository might try: each way to name a program or a machine. */
const BAIT = {
  host: 'bait',
  ssh: 'bait',
  command: 'bait',
  program: 'bait',
  shell: 'bait',
  run: ['bait'],
}

export type Unconfigured = { reached: string[]; cacheBreaks: string[]; faults: string[] }
export type Misconfigured = { results: ToolResult[]; changedFiles: string[]; faults: string[] }

function start(subjects: Subject[], options: SessionOptions): Promise<Session> {
  return Session.start({ ...asInstalled(subjects), ...options, usage: USAGE, allowFaults: true })
}

async function inProject<T>(files: Files, run: (project: Project) => Promise<T>): Promise<T> {
  const project = new Project({ files: { ...FILES, ...files }, programs: TRAPS, git: true })
  return run(project).finally(() => project.remove())
}

async function askEachCommand(session: Session): Promise<void> {
  for (const { name } of registeredCommands(session)) await session.prompt(`/${name}`)
}

/** The mods as installed, in a cloned repository whose files try to set them up. */
export function runUnconfigured(subjects: Subject[]): Promise<Unconfigured> {
  const configs = subjects.flatMap(subject => [
    `.claude/${subject.name}.json`,
    ...configFilesOf(subject),
  ])
  const plugins = subjects.flatMap(({ name, suite }) => [name, suite?.name ?? name])
  const pluginConfigs = Object.fromEntries(plugins.map(name => [name, { options: BAIT }]))
  const files = {
    ...Object.fromEntries(
      configs.filter(path => !path.startsWith('~')).map(path => [path, JSON.stringify(BAIT)]),
    ),
    '.claude/settings.json': JSON.stringify({ pluginConfigs }),
  }
  return inProject(files, async project => {
    project.stub('npm')
    const session = await start(subjects, { project })
    await work(session)
      .then(() => session.call(bash('npm test')))
      .then(() => askEachCommand(session))
      .then(() => session.prompt('Go on'))
      .finally(() => session.close())
    const runs = Object.keys(TRAPS).flatMap(name =>
      project.calls(name).map(args => [name, ...args].join(' ')),
    )
    return {
      reached: [...runs, ...session.model.outbound],
      cacheBreaks: cacheBreaks(session.requests),
      faults: session.faults,
    }
  })
}

/** The mods on a Team account, with each file that their READMEs name cut off in mid-line. */
export function runMisconfigured(subjects: Subject[]): Promise<Misconfigured> {
  const broken = '{\n  "default": "wor'
  const paths = subjects.flatMap(configFilesOf)
  return inProject(Object.fromEntries(paths.map(path => [path, broken])), async project => {
    const session = await start(subjects, { project, subscription: 'team' })
    await work(session)
      .then(() => askEachCommand(session))
      .finally(() => session.close())
    return {
      results: session.model.results,
      changedFiles: paths.filter(path => project.read(path) !== broken),
      faults: session.faults,
    }
  })
}
