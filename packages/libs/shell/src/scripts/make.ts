import { parseOptions } from '../options.js'
import { resolvePath } from '../paths.js'
import { UNKNOWN, splitPair } from '../words.js'
import type { Finder } from './follow.js'
import { nearest } from './nearest.js'
import { type Recipe, asCommand, inOrder } from './recipes.js'

const VALUED = '-C --directory -f --file --makefile -I -o -W -j? -l?'
const ASSIGNMENT = /^\s*(?:(?:export|override) +)?([\w.-]+)\s*(:{0,3}|[?+!])=\s*(.*)/
const RULE = /^([^\s#:=][^#:=]*)::?(?!=)([^#;]*)(?:;(.*))?/
const REFERENCE = /\$(?:\$|[({]((?:[^(){}]|[({][^(){}]*[)}])*)[)}]|(.))/g
const MOST_EXPANSIONS = 2000

type Variables = Map<string, string>

/** Functions but `shell`, and variables that the file does not set, are unknown. */
function expand(text: string, variables: Variables, budget = { left: MOST_EXPANSIONS }): string {
  return text.replace(REFERENCE, (whole, long?: string, short?: string) => {
    const name = long ?? short ?? ''
    if (whole === '$$') return '$'
    if (budget.left-- <= 0) return UNKNOWN
    if (name.startsWith('shell ')) return `$(${expand(name.slice(6), variables, budget)})`
    const value = variables.get(name)
    if (value === undefined) return UNKNOWN
    // A variable that names itself is unknown from there on.
    variables.delete(name)
    const expanded = expand(value, variables, budget)
    variables.set(name, value)
    return expanded
  })
}

/** Both arms of a conditional count: recipes get the lines of each, and variables become unknown. */
function readMakefile(text: string, variables: Variables): Map<string, Recipe> {
  const given = new Set(variables.keys())
  const recipes = new Map<string, Recipe>()
  const joined = text.replace(/^define\b[^]*?(?:^endef|(?![^]))/gm, '').replace(/\\\n\s*/g, ' ')
  let open: Recipe[] = []
  let conditionals = 0
  for (const line of joined.split('\n')) {
    const [, name, operator, value = ''] = ASSIGNMENT.exec(line) ?? []
    const [, targets, needs = '', inline] = RULE.exec(line) ?? []
    if (line.startsWith('\t')) for (const recipe of open) recipe.lines.push(line)
    else if (/^\s*(?:ifn?eq|ifn?def)\b/.test(line)) conditionals++
    else if (/^\s*endif\b/.test(line)) conditionals--
    else if (name) {
      if (given.has(name) || (operator === '?' && variables.has(name))) continue
      const before = operator === '+' ? `${variables.get(name) ?? ''} ` : ''
      const isOpen = conditionals > 0 || operator === '!'
      variables.set(name, isOpen ? UNKNOWN : before + value.replace(/#.*/, '').trim())
    } else if (targets && !needs.includes('=')) {
      const wordsOf = (list: string): string[] => expand(list, variables).match(/[^\s|]+/g) ?? []
      open = wordsOf(targets).map(target => {
        const recipe = recipes.get(target) ?? { needs: [], lines: [] }
        recipe.needs.push(...wordsOf(needs))
        if (inline) recipe.lines.push(inline)
        recipes.set(target, recipe)
        return recipe
      })
    }
  }
  return recipes
}

/** What `make` runs if every target is out of date. Included files and pattern rules are not read. */
export const makeScript: Finder = async ({ args, cwd }, read) => {
  const { operands, has, values } = parseOptions(args, VALUED)
  if (has('-n --dry-run --just-print --recon -q -t -v --version -h --help')) return undefined
  const folder = values('-C --directory').reduce(resolvePath, cwd)
  const names = [...values('-f --file --makefile'), 'GNUmakefile', 'Makefile', 'makefile']
  const found = await nearest(read, folder, names, 0)
  if (!found) return undefined

  const given = operands.filter(word => word.includes('=')).map(splitPair) as [string, string][]
  const variables: Variables = new Map([['MAKE', 'make'], ['CURDIR', folder], ...given])
  const recipes = readMakefile(found.text, variables)
  const goals = operands.filter(word => !/=|^\d+$/.test(word))
  const first =
    variables.get('.DEFAULT_GOAL') ?? [...recipes.keys()].find(name => !/^\.|%/.test(name))
  const lines = inOrder(recipes, goals.length > 0 ? goals : [first ?? ''], (name, recipe) =>
    recipe.lines.map(line => asCommand(expand(line, variables.set('@', name)))),
  )
  return lines.length > 0 ? { ...found, text: lines.join('\n') } : undefined
}
