import { matchesGlob } from '../globs.js'
import { parseOptions } from '../options.js'
import { resolvePath } from '../paths.js'
import { quoted } from '../programs/printf.js'
import { rowOf } from '../words.js'
import type { Finder } from './follow.js'
import { nearest } from './nearest.js'

const FOLDER = '-C --dir --prefix --cwd'
const WORKSPACES = '-F --filter -r --recursive --workspace --workspaces'
const VALUED = `${FOLDER} -F --filter --workspace --loglevel --reporter`

/** Commands of the managers' own, which a script of the same name does not replace. */
const OWN = [
  'add',
  'ci',
  'dlx',
  'exec',
  'i',
  'init',
  'install',
  'link',
  'ls',
  'list',
  'outdated',
  'pack',
  'remove',
  'up',
  'update',
  'why',
  'x',
  'audit',
]
/** npm's own commands that run a script of their name, with its `pre` and `post`. */
const LIFECYCLE = ['test', 'start', 'stop', 'restart', 'version', 'publish']

function scriptsIn(text: string): Record<string, unknown> {
  try {
    return (JSON.parse(text) as { scripts?: Record<string, unknown> } | null)?.scripts ?? {}
  } catch {
    // The manager fails on it too, and runs nothing.
    return {}
  }
}

/** What `npm run x`, `pnpm x` and their kin run. A script of other workspaces is not followed. */
export const packageScript: Finder = async ({ program, args, cwd }, read) => {
  if (program === 'node' && args[0] !== '--run') return undefined
  const isNpm = program === 'npm'
  const before = parseOptions(args, isNpm ? `${VALUED} -w` : VALUED, !isNpm)
  const [first = '', ...words] = before.operands
  const isRun = ['run', 'run-script'].includes(first) && program !== 'node'
  const stages = isRun ? [before, parseOptions(words, VALUED, true)] : [before]
  const [typed, ...rest] = stages.at(-1)!.operands
  const name = !isRun && typed === 't' ? 'test' : typed
  if (name === undefined || stages.some(({ has }) => has(WORKSPACES) || has('-w'))) return undefined
  const isOwn = isNpm
    ? !LIFECYCLE.includes(name)
    : (program !== 'node' && OWN.includes(name)) ||
      (program === 'bun' && ['test', 'build'].includes(name))
  if (!isRun && isOwn) return undefined

  const folder = stages.flatMap(({ values }) => values(FOLDER)).reduce(resolvePath, cwd)
  const found = await nearest(read, folder, ['package.json'])
  const scripts = scriptsIn(found?.text ?? '{}')
  const passed = rest.filter((word, at) => at > 0 || word !== '--').map(quoted)
  const names = before.has('--ignore-scripts --run') ? [name] : [`pre${name}`, name, `post${name}`]
  const steps = names.flatMap(each => {
    const script = rowOf(scripts, each)
    if (typeof script !== 'string') return []
    return `( ${[script, ...(each === name ? passed : [])].join(' ')}\n)`
  })
  return found && steps.length > 0 ? { ...found, text: steps.join(' && ') } : undefined
}

/** How `concurrently` names a script. Its other operands are shell text. */
const SHORTHAND = /^(?:npm|pnpm|yarn|bun|node):/

const CONCURRENTLY_VALUED =
  '-n --names -c --prefix-colors -p --prefix -s --success -m --max-processes'

/** What `run-s build test:*`, `concurrently npm:build` and their kin run. */
export const packageScripts: Finder = async ({ program, args, cwd }, read) => {
  const found = await nearest(read, cwd, ['package.json'])
  const names = Object.keys(scriptsIn(found?.text ?? '{}'))
  const isConcurrently = program.startsWith('conc')
  const steps = parseOptions(args, isConcurrently ? CONCURRENTLY_VALUED : '').operands.flatMap(
    task => {
      if (isConcurrently && !SHORTHAND.test(task)) return `( ${task}\n)`
      const [pattern = '', ...words] = task.replace(SHORTHAND, '').split(' ')
      const matched = names.filter(name => matchesGlob(pattern, name))
      return matched.map(name => ['npm run', quoted(name), ...words].join(' '))
    },
  )
  // Text that stands on the line is the line's own, and no file's.
  const place = isConcurrently ? {} : found
  return steps.length > 0 ? { ...place, text: steps.join(' && ') } : undefined
}
