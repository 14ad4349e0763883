import { homeFolder, type Host, hostPaths, messageOf, oneLine } from '@modyard/kit'
import { quoted, quotedPath, runRemote } from '@modyard/ssh'

import type { Row } from './cells.js'

type Ran = { exitCode: number; stdout: string; stderr: string; isStdoutTruncated?: boolean }

const FLAGS = ['-readonly', '-batch', '-bail', '-json', '-cmd', '.timeout 2000']

/** `-init` keeps the user's `.sqliterc` from changing the output. */
function sqliteArgv(nowhere: string): string[] {
  return ['sqlite3', '-init', nowhere, ...FLAGS]
}

/** A relative path starts at the home folder, so that no project can supply the file. */
async function runHere($: Host, file: string, sql: string): Promise<Ran> {
  const paths = await hostPaths($)
  const path = paths.resolve(await homeFolder($), file.replace(/^~[/\\]/, ''))
  return $.process
    .run([...sqliteArgv(paths.isWindows ? 'NUL' : '/dev/null'), path, sql])
    .catch((error: unknown) => {
      throw new Error(`sqlite3 did not run (${messageOf(error)})`)
    })
}

function runThere($: Host, host: string, file: string, sql: string): Promise<Ran> {
  const path = quotedPath(/^[/~$]/.test(file) ? file : `~/${file}`)
  return runRemote($, host, [...sqliteArgv('/dev/null').map(quoted), path, quoted(sql)].join(' '))
}

function faultOf({ stderr }: Ran, file: string): string {
  if (/unable to open database/.test(stderr)) return `cannot open ${file}`
  const [first = ''] = stderr.trim().split('\n')
  return `${oneLine(first).replace(/^Error: (?:in prepare, |stepping, )?/, '')} (${file})`
}

export async function query($: Host, host: string, file: string, sql: string): Promise<Row[]> {
  // The space keeps SQL that starts with `--` or `.` from being read as an option or a command.
  const ran = await (host ? runThere($, host, file, ` ${sql}`) : runHere($, file, ` ${sql}`))
  if (ran.exitCode !== 0) throw new Error(faultOf(ran, host ? `${host}:${file}` : file))
  if (ran.isStdoutTruncated) throw new Error(`the query on ${file} gives more than 4 MiB`)
  return JSON.parse(ran.stdout.trim() || '[]') as Row[]
}
