import { oneLine } from '@modyard/kit'
import { type Invocation, shown } from '@modyard/shell'

import { urlsIn } from './urls.js'

const INTERPRETER = /^(?:node|tsx|ts-node|bun|deno|python[\d.]*|py|ruby|perl|php|(?:ba|z)?sh|pwsh)$/
const LOCAL_ADDRESS = /^(?:https?:\/\/)?(?:localhost|127\.0\.0\.1)\b/
const BUILT_PROGRAM = /(?:^|\/)(?:target\/(?:debug|release)|dist|build)\/[\w-]+$/
const IMPORT = /(?:\b(?:from|import|require)\b|^-m\b)[^\n;]*/gm
const TELLING_CHARACTERS = 10_000

/** Whether the command tries out these edited files: it runs or imports one, runs the built program, or asks the local server. */
export function isTrial(invocation: Invocation, edited: readonly string[]): boolean {
  const { program, path, args, stdin = '' } = invocation
  if (/^(?:go|cargo|dotnet)$/.test(program)) return args[0] === 'run'
  if (BUILT_PROGRAM.test(path)) return true
  if (urlsIn([invocation]).some(url => LOCAL_ADDRESS.test(url))) return true
  const nameOf = (file: string): string => file.replace(/.*\//, '')
  const names = new Set(edited.map(nameOf))
  if (!INTERPRETER.test(program)) return names.has(nameOf(path))
  const script = args.find(arg => !arg.startsWith('-') && arg !== 'run') ?? ''
  const code = `${args.join(' ')}\n${stdin}`.slice(0, TELLING_CHARACTERS)
  const imported = new Set((code.match(IMPORT) ?? []).flatMap(line => line.split(/[^\w-]+/)))
  return (
    names.has(nameOf(script)) || [...names].some(name => imported.has(name.replace(/\.\w+$/, '')))
  )
}

/** Its other arguments may hold a token, or a page of code. */
export function trialName({ program, args }: Invocation): string {
  const first = /^(?:run|[\w./-]{1,60}\.\w+)$/.test(args[0] ?? '') ? ` ${args[0]}` : ''
  return oneLine(shown(program)) + first
}
