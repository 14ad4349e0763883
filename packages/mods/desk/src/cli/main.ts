#!/usr/bin/env node
import { homedir } from 'node:os'
import { text as textOf } from 'node:stream/consumers'
import { parseArgs, styleText } from 'node:util'

import { expandHome, findHome } from '@modyard/desk-home'
import { messageOf, pathsFor, printable } from '@modyard/kit'

import { type Operation, OPERATIONS } from '../operations.js'
import { advanceSync } from '../sync/advance.js'
import { splitAtDueSync } from '../today.js'
import { emptyCaches, type Workplace } from '../workplace.js'
import { nodeDisk, nodeHands } from './node-desk.js'

const USAGE = [
  'Usage: desk [--home FOLDER] COMMAND',
  ...Object.entries(OPERATIONS).flatMap(([name, { usage, does }]) => [
    `  ${name} ${usage}`.trimEnd(),
    `      ${does}`,
  ]),
  '  sync [--checkout FOLDER]... [--done TICKET] [--skipped NAME]... [--close ID]... [--text TEXT]',
  '      Run the sync up to the next step that needs judgement, and say what to do there',
  'A text of - is read from standard input. The home is --home; else DESK_HOME; else this folder,',
  'if it has knowledge/raw/; else ~/desk.',
].join('\n')

const ONE = { type: 'string' } as const
const MANY = { type: 'string', multiple: true } as const
const OPTIONS = {
  home: ONE,
  project: ONE,
  due: ONE,
  priority: ONE,
  done: ONE,
  text: ONE,
  checkout: MANY,
  skipped: MANY,
  close: MANY,
  help: { type: 'boolean', short: 'h' },
} as const

const paths = pathsFor(process.platform === 'win32' ? 'windows' : 'linux')

const expanded = (typed: string): string => expandHome(typed, process.cwd(), homedir(), paths)

async function workplaceAt(option: string): Promise<Workplace> {
  const places = { option, folders: [process.cwd()], userHome: homedir(), paths }
  const home = await findHome(nodeDisk, places)
  return { home, disk: nodeDisk, hands: nodeHands, paths, ...emptyCaches() }
}

/** What to print, or `undefined` when the arguments fit no command. */
async function run(): Promise<string | undefined> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true })
  const [name = '', ...words] = positionals
  if (values.help || name === 'help') return USAGE
  const place = await workplaceAt(
    values.home ? expanded(values.home) : (process.env.DESK_HOME ?? ''),
  )
  if (name === 'sync' && words.length === 0) {
    const checkouts = (values.checkout ?? []).map(expanded)
    const configFolder = process.env.CLAUDE_CONFIG_DIR || `${homedir()}/.claude`
    const around = { checkouts, configFolder, mayQuote: async () => true }
    return advanceSync(place, around, values, async () => {})
  }
  const operation: Operation | undefined = Object.entries(OPERATIONS).find(
    ([each]) => each === name,
  )?.[1]
  const text = (words.join(' ') === '-' ? await textOf(process.stdin) : words.join(' ')).trim()
  const settings = (['project', 'due', 'priority'] as const).flatMap(key =>
    values[key] ? `${key}:"${values[key]}"` : [],
  )
  const fits = operation?.usage.startsWith('[') || !operation?.usage === !text
  if (!operation || !fits || (settings.length > 0 && name !== 'task')) return undefined
  return operation.run(place, [text, ...settings].join(' '), 'cli')
}

try {
  const reply = await run()
  if (reply === undefined) {
    console.error(USAGE)
    process.exitCode = 2
  } else {
    const [before, due] = (process.stdout.isTTY && splitAtDueSync(reply)) || [reply]
    console.log(printable(before) + (due ? `\n${styleText('yellow', due)}` : ''))
  }
} catch (error) {
  console.error(`desk: ${printable(messageOf(error))}`)
  process.exitCode = 1
}
