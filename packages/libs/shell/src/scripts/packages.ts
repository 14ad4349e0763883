import { matchesGlob } from '../globs.js'
import { parseOptions } from '../options.js'
import { resolvePath } from '../paths.js'
import { quoted } from '../programs/printf.js'
import { isIn, rowOf } from '../words.js'
import type { Finder } from './follow.js'
import { nearest } from './nearest.js'

const FOLDER = '-C --dir --prefix --cwd'
const WORKSPACES = '-F --filter -r --recursive --workspace --workspaces'
const VALUED = `${FOLDER} -F --filter --workspace --loglevel --reporter`

/** Commands of the managers' own, which a script of the same name does not replace. */
const OWN = 'add ci dlx exec i init install link ls list outdated pack remove up update why x audit'
/** npm's own commands that run a script of their name, with its `pre` and `post`. */
const LIFECYCLE = 'test start stop restart version publish'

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
  const isRun = isIn('run run-script', first) && program !== 'node'
  const stages = isRun ? [before, parseOptions(words, VALUED, true)] : [before]
  const [typed, ...rest] = stages.at(-1)!.operands
  const name = !isRun && typed === 't' ? 'test' : typed
  if (name === undefined || stages.some(({ has }) => has(WORKSPACES) || has('-w'))) return undefined
  const isOwn = isNpm
    ? !isIn(LIFECYCLE, name)
    : (program !== 'node' && isIn(OWN, name)) || (program === 'bun' && isIn('test build', name))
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

/** What `run-s build test:*` and its kin run. */
export const packageScripts: Finder = async ({ args, cwd }, read) => {
  const found = await nearest(read, cwd, ['package.json'])
  const names = Object.keys(scriptsIn(found?.text ?? '{}'))
  const steps = parseOptions(args).operands.flatMap(task => {
    const [pattern = '', ...words] = task.split(' ')
    const matched = names.filter(name => matchesGlob(pattern, name))
    return matched.map(name => ['npm run', quoted(name), ...words].join(' '))
  })
  return found && steps.length > 0 ? { ...found, text: steps.join(' && ') } : undefined
}
