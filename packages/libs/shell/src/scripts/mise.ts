import { parse } from 'smol-toml'

import { matchesGlob } from '../globs.js'
import { parseOptions } from '../options.js'
import { resolvePath } from '../paths.js'
import { quoted } from '../programs/printf.js'
import { UNKNOWN, rowOf } from '../words.js'
import type { Finder, ReadFile } from './follow.js'
import { nearest } from './nearest.js'

const CONFIGS = ['mise.toml', '.mise.toml', '.config/mise.toml', '.mise/config.toml']
const FOLDERS = ['mise-tasks', '.mise-tasks', '.mise/tasks', '.config/mise/tasks', 'mise/tasks']
const VALUED = '-C --cd -E --env -j --jobs -o --output -s --shell -t --tool'
/** Commands of mise's own, which a task of the same name does not replace. */
const OWN = [
  'config',
  'doctor',
  'env',
  'exec',
  'fmt',
  'generate',
  'install',
  'ls',
  'prune',
  'set',
  'sync',
  'tasks',
  'upgrade',
  'use',
  'watch',
]
const LEVELS = 4

type Table = Record<string, unknown>

function tableOf(value: unknown): Table {
  return typeof value === 'object' && value !== null ? (value as Table) : {}
}

function tomlIn(text: string): Table {
  try {
    return parse(text)
  } catch {
    // mise runs no task from it either.
    return {}
  }
}

/** A task may be given as just its `run`. */
function tasksIn(config: string): Record<string, Table> {
  return Object.fromEntries(
    Object.entries(tableOf(tomlIn(config).tasks)).map(([name, task]) => [
      name,
      typeof task === 'string' || Array.isArray(task) ? { run: task } : tableOf(task),
    ]),
  )
}

/** Runs each task that is named, as `"a arg"`, `["a", "arg"]`, `{ task }` or `{ tasks }`. */
function runsOf(names: unknown): string[] {
  return [names ?? []].flat().flatMap(each => {
    const { task, tasks, args = [] } = tableOf(each)
    const words = typeof each === 'string' ? each.split(' ') : task ? [task, args].flat() : each
    return Array.isArray(words)
      ? `mise run ${words.map(word => quoted(String(word))).join(' ')}`
      : runsOf(tasks)
  })
}

/** The arguments go to a task's last command. Each `{{…}}` but the project's folder is unknown. */
function textOf(task: Table, args: readonly string[], root: string): string {
  const filled = (text: string): string =>
    text.replace(/\{\{([^{}]*)\}\}/g, (_, name: string) =>
      name.trim() === 'config_root' ? root : UNKNOWN,
    )
  const folder = typeof task.dir === 'string' ? `cd ${quoted(filled(task.dir))}\n` : ''
  const own = [task.run ?? []].flat().flatMap((run, at, all) => {
    if (typeof run !== 'string') return runsOf(run)
    const passed = at === all.length - 1 ? args.map(quoted) : []
    return `( set -e\n${folder}${[filled(run).trim(), ...passed].join(' ')}\n)`
  })
  return [...runsOf(task.depends), ...own, ...runsOf(task.depends_post)].join(' && ')
}

async function taskIn(
  read: ReadFile,
  root: string,
  name: string,
): Promise<{ file: string; task: Table } | undefined> {
  const config = await nearest(read, root, CONFIGS, 0)
  const tasks = tasksIn(config?.text ?? '')
  if (name.includes('*')) {
    const depends = Object.keys(tasks).filter(each => each !== name && matchesGlob(name, each))
    // The pattern may match file tasks too, so an unknown one stands for those.
    return config && depends.length > 0
      ? { ...config, task: { depends: [...depends, UNKNOWN] } }
      : undefined
  }
  const task =
    rowOf(tasks, name) ?? Object.values(tasks).find(({ alias }) => [alias].flat().includes(name))
  const path = name.replaceAll(':', '/')
  const names = FOLDERS.flatMap(folder =>
    ['', '.sh', '/_default'].map(ending => `${folder}/${path}${ending}`),
  )
  const script = task?.run === undefined && (await nearest(read, root, names, 0))
  if (!script) return config && task && { ...config, task: { run: task.file, ...task } }
  const header = script.text.match(/(?<=^# ?(?:MISE|\[MISE\]) ).*/gm) ?? []
  return { ...script, task: { ...tomlIn(header.join('\n')), ...task, run: quoted(script.file) } }
}

/** What `mise run x` runs: a task of `mise.toml`, or a script in one of mise's own folders. */
export const miseScript: Finder = async ({ args, cwd }, read) => {
  const before = parseOptions(args, VALUED, true)
  const [first = 'tasks', ...words] = before.operands
  if (OWN.includes(first)) return undefined
  const stages = ['run', 'r'].includes(first)
    ? [before, parseOptions(words, VALUED, true)]
    : [before]
  if (stages.some(({ has }) => has('-n --dry-run -h --help'))) return undefined
  const [name = 'default', ...rest] = stages.at(-1)!.operands
  const end = [...rest, ':::'].indexOf(':::')
  const passed = rest.slice(0, end).filter((word, at) => at > 0 || word !== '--')
  const others = end < rest.length ? runsOf([rest.slice(end + 1)]) : []

  let root = stages.flatMap(({ values }) => values('-C --cd')).reduce(resolvePath, cwd)
  for (let level = 0; level <= LEVELS; level++, root = resolvePath(root, '..')) {
    const found = await taskIn(read, root, name)
    const text = found && textOf(found.task, passed, root)
    if (text) return { file: found.file, cwd: root, text: [text, ...others].join(' && ') }
  }
  return undefined
}
