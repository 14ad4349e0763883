import { parseOptions } from '../options.js'
import { dialectOfScript } from '../programs/wrappers.js'
import { UNKNOWN } from '../words.js'
import type { Finder } from './follow.js'
import { nearest } from './nearest.js'
import { type Recipe, asCommand, inOrder } from './recipes.js'

/** A name, its parameters, what it needs, and its indented lines. */
const RECIPE = /^@?([\w-]+)([^:\n]*):(?!=)(.*)((?:\n(?:[ \t].*|(?=\n)))*)/gm
const ALIAS = /^alias +([\w-]+) *:= *([\w-]+)/gm

/** What `just` runs. Each `{{…}}` is unknown. */
export const justScript: Finder = async ({ args, cwd }, read) => {
  const { operands, given } = parseOptions(args, '', true)
  const found = given.length === 0 && (await nearest(read, cwd, ['justfile', 'Justfile']))
  if (!found) return undefined
  const recipes = new Map<string, Recipe>()
  for (const [, name = '', , needs = '', body = ''] of found.text.matchAll(RECIPE)) {
    const lines = body
      .replace(/\{\{.*?\}\}/g, UNKNOWN)
      .replace(/\\\n\s*/g, ' ')
      .split('\n')
    recipes.set(name, {
      needs: needs.replace(/#.*/, '').match(/[\w-]+/g) ?? [],
      lines: lines.map(line => line.trim()).filter(Boolean),
    })
  }
  for (const [, name = '', target = ''] of found.text.matchAll(ALIAS))
    recipes.set(name, { needs: [target], lines: [] })
  const goals = operands.length > 0 ? operands : [...recipes.keys()].slice(0, 1)
  const commands = inOrder(recipes, goals, (_, { lines }) => {
    if (!lines[0]?.startsWith('#!')) return lines.map(asCommand)
    return dialectOfScript(lines[0]) ? [asCommand(lines.join('\n'))] : []
  })
  return commands.length > 0 ? { ...found, text: commands.join('\n') } : undefined
}
