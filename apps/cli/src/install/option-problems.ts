// What the host makes of `pluginConfigs`. Each rule here has a row in the tests, against the real host.
import { isRecord } from '@modyard/kit'

import type { Installed } from './host.js'

export type Configured = { file: string; pluginConfigs?: unknown }
export type Field = { type: string; default?: unknown; options?: string[] }

/** Gives what is wrong at `path`, with what belongs there. */
type Shape = (value: unknown, path: string) => string[]

function misfit(value: unknown, path: string, right: string): string[] {
  return [`${path} is ${JSON.stringify(value)}. Remove it, or write ${right}.`]
}

function objectOf(example: string, shapeAt: (key: string) => Shape | undefined): Shape {
  return (value, path) =>
    isRecord(value)
      ? Object.entries(value).flatMap(
          ([key, each]) => shapeAt(key)?.(each, `${path} > "${key}"`) ?? [],
        )
      : misfit(value, path, `an object, as in ${example}`)
}

const OPTION: Shape = (value, path) =>
  (Array.isArray(value) ? value.every(each => typeof each === 'string') : typeof value !== 'object')
    ? []
    : misfit(value, path, 'a string, a number or a boolean, as in "main", 8 or false')
const OPTIONS = objectOf('{ "NAME": "VALUE" }', () => OPTION)
const SERVERS = objectOf('{ "SERVER": { "NAME": "VALUE" } }', () => OPTIONS)
const CONFIG = objectOf('{ "options": {} }', key =>
  key === 'options' ? OPTIONS : key === 'mcpServers' ? SERVERS : undefined,
)
const CONFIGS = objectOf('{ "essentials@modyard": { "options": {} } }', () => CONFIG)

/** One misfit, under any plugin's name, has the host pass over the whole file. */
export function voidFileProblems({ file, pluginConfigs = {} }: Configured): string[] {
  return CONFIGS(pluginConfigs, '"pluginConfigs"').map(
    fault => `Claude Code ignores all of ${file}, as ${fault}`,
  )
}

/** What the user most likely meant, in the right type; failing that, the default. */
function exampleFor(value: unknown, wanted: string, field: Field): unknown {
  const typed = String(value).trim()
  if (wanted === 'string') return typed
  if (wanted === 'number') {
    const plain = typed.replace(/(?<=\d)[, _](?=\d{3}\b)/g, '')
    return /^\d*\.?\d+$/.test(plain) ? Number(plain) : field.default
  }
  if (/^(?:false|off|no?|0)$/i.test(typed)) return false
  return /^(?:true|on|y(?:es)?|1)$/i.test(typed) || field.default
}

/** The host loads none of a plugin when an option has the wrong JSON type, but passes over an unlisted choice. */
function valueProblem(
  name: string,
  file: string,
  [key, value]: [string, unknown],
  field?: Field,
): string[] {
  if (!field || value === '' || field.options?.some(each => each === value)) return []
  if (field.options)
    return [
      `${name} ignores its option "${key}" in ${file}. Make it one of ${field.options.join(', ')}.`,
    ]
  const wanted = field.type === 'number' || field.type === 'boolean' ? field.type : 'string'
  if (typeof value === wanted) return []
  const example = `"${key}": ${JSON.stringify(exampleFor(value, wanted, field))}`
  return [
    `${name} does not load: its option "${key}" in ${file} must be a ${wanted}, as in ${example}.`,
  ]
}

/** What mods read from the settings themselves, so that a wrong JSON type does not stop them. */
const UNDECLARED = /^(?:money.band.efTarget|scope.guard.limit|usage.band.rate)$/

/** The host passes over an option that the plugin does not declare. */
function unknownProblem(name: string, file: string, key: string, known: string[]): string[] {
  if (known.includes(key) || UNDECLARED.test(key) || UNDECLARED.test(`${name}_${key}`)) return []
  const plain = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '')
  // In a suite, an option starts with its mod's name.
  const meant = known.filter(each => plain(each).endsWith(plain(key)))
  const mend =
    meant.length > 0
      ? `Write "${meant.join('" or "')}".`
      : `Remove it${known.length > 0 ? `, or write one of ${known.join(', ')}` : ''}.`
  return [`${name} has no option "${key}", which ${file} sets. ${mend}`]
}

function recordAt(parent: unknown, key: string): Record<string, unknown> {
  return isRecord(parent) && isRecord(parent[key]) ? parent[key] : {}
}

/** The options of one plugin that stop it from loading, or that it never gets. */
export function optionProblems(
  { id, name }: Installed,
  fields: Record<string, Field>,
  { file, pluginConfigs }: Configured,
): string[] {
  const config = recordAt(pluginConfigs, id)
  const options = recordAt(config, 'options')
  const bare = recordAt(pluginConfigs, name)
  const misplaced = Object.entries({ ...bare, ...recordAt(bare, 'options'), ...config })
    .filter(([key]) => Object.hasOwn(fields, key) && !Object.hasOwn(options, key))
    .map(
      ([key, value]) =>
        `${name} does not get its option "${key}" in ${file}. Write it as "${id}": { "options": { "${key}": ${JSON.stringify(value)} } }.`,
    )
  return [
    ...Object.entries(options).flatMap(entry => valueProblem(name, file, entry, fields[entry[0]])),
    ...Object.keys(options).flatMap(key => unknownProblem(name, file, key, Object.keys(fields))),
    ...misplaced,
  ]
}
