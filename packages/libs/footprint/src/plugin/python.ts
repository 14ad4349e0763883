import { isNetworkProgram } from '../network.js'
import { addressesIn, type Evidence, found } from './evidence.js'
import type { PluginFiles } from './files.js'

const NETWORK_MODULE =
  /^(?:urllib\.request|urllib[23]|xmlrpc|imaplib|grpc|redis|slack_sdk|sentry_sdk|posthog|http\.client|socket|smtplib|ftplib|requests|httpx|aiohttp|websockets?|paramiko|boto3|anthropic|openai)\b/
const IMPORT = /(?:^|;)[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+([\w., \t]+)?/gm
const STARTS =
  /\b(?:subprocess\.\w+|Popen|os\.(?:system|popen))\(\s*\[?\s*f?["']([\w./-]+)(?:["'],\s*["']| )?([\w-]*)/g

const PROSE = /"""[^]*?"""|'''[^]*?'''|^[ \t]*#.*/gm
const ADDRESS = /["']https?:[^\s"']+["']/g

function importsOf(text: string): string[] {
  return [...text.matchAll(IMPORT)].flatMap(([, from, names = '']) => {
    const each = names.split(',').map(name => name.trim().split(/\s/)[0] ?? '')
    return from === undefined ? each : [from, ...each.map(name => `${from}.${name}`)]
  })
}

/**
 * Python is not parsed, so what it runs always counts as unknown. This adds what it plainly spells:
 * its own modules, the programs that it starts, and the addresses in a file that has a client.
 */
export function pythonEvidence(text: string, files: PluginFiles, place: string): Evidence[] {
  const imports = importsOf(text)
  const ends = imports.map(name => `/${name.replace(/^\.+/, '').replaceAll('.', '/')}.py`)
  const programs = [...text.matchAll(STARTS)].map(([, path = '', next]) => {
    const program = path.replace(/.*\//, '')
    return !isNetworkProgram(program) && isNetworkProgram(`${program} ${next}`)
      ? `${program} ${next}`
      : program
  })
  const isClient =
    imports.some(name => NETWORK_MODULE.test(name)) || programs.some(isNetworkProgram)
  const addresses = text.replace(PROSE, '').match(ADDRESS) ?? []
  return [
    ...['?', ...programs].map(name => found('program', name, place)),
    ...files.paths
      .filter(path => path.endsWith('.py') && ends.some(end => `/${path}`.endsWith(end)))
      .map(path => found('script', path, place)),
    ...(isClient
      ? [found('host', '?', place), ...addresses.flatMap(each => addressesIn(each, place))]
      : []),
  ]
}
