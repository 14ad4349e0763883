// The line that ssh or a container's tool runs elsewhere.
import {
  afterOptions,
  type Invocation,
  isKnown,
  type Line,
  parseOptions,
  quoted,
  readLine,
  resolvePath,
} from '@modyard/shell'

import { holds } from './earlier-files.js'
import { HOME } from './remote-names.js'

const SSH_VALUED = '-B -b -c -D -E -e -F -I -i -J -L -l -m -O -o -P -p -R -S -W -w'
const EXEC_VALUED =
  '-c -e -n -p -u -v -w --container --entrypoint --env --env-file --index --name --namespace --network --platform --user --volume --workdir'
const VOLUMES = /^\w+[ -]compose | (?:-v |--volume[ =])\w[\w.-]+:/
const MOST_STEPS_FROM_BACKUP = 20
const SHELL = /^(?:sudo )?(?:\S*\/)?(?:ba|z|da)?sh(?: -[^c ]+)*$/

function textOf({ program, args, stdin = '' }: Invocation): string | undefined {
  let text: string | undefined
  // ssh reads options on both sides of the host, and joins the rest for the shell there.
  if (program === 'ssh')
    text = afterOptions(afterOptions(args, SSH_VALUED).slice(1), SSH_VALUED).join(' ') || 'sh'
  else if (/^(?:gcloud|fly|flyctl|vagrant)$/.test(program) && args.includes('ssh'))
    text = parseOptions(args, '--command -C -c').value('--command -C -c')
  else if (/^(?:docker|podman|docker-compose|kubectl|oc)$/.test(program)) {
    const at = args.findIndex(arg => arg === 'exec' || arg === 'run')
    // A new container has nothing to lose but its volumes.
    const hasFiles = args[at] === 'exec' || VOLUMES.test([program, ...args].join(' '))
    if (at < 0 || !hasFiles) return undefined
    const { operands, value } = parseOptions(args.slice(at + 1), EXEC_VALUED, true)
    const folder = value('-w --workdir')
    const words = afterOptions(operands.slice(1), EXEC_VALUED).map(quoted).join(' ')
    text = folder ? `cd ${quoted(folder)}; ${words}` : words
  }
  return text && SHELL.test(text) ? stdin : text
}

/** What ssh, or an `exec` or `run` in a container, runs there. */
export function remoteLineOf(invocation: Invocation): Line | undefined {
  const text = textOf(invocation)?.replace(/\$\(mktemp[^()]*\)/g, '/tmp/new')
  if (!text) return undefined
  const line = readLine(text, { cwd: HOME, home: HOME })
  const invocations = line.invocations.map(each => ({
    ...each,
    stdin: each.stdin ?? invocation.stdin,
  }))
  return { ...line, invocations }
}

export const sshHostOf = ({ program, args }: Invocation): string | undefined =>
  program === 'ssh' ? afterOptions(args, SSH_VALUED)[0] : undefined

/** Unlike `copiesIn`, this counts a copy whose name only running tells, as a backup's with its date. */
function copiedBy({ program, args, cwd }: Invocation): string[] {
  const sources = ['cp', 'mv'].includes(program) ? parseOptions(args).operands.slice(0, -1) : []
  return sources.map(source => resolvePath(cwd, source))
}

/** Whether an earlier `ssh` of the line has made a copy of this file on that host. */
export type IsKeptThere = (host: string | undefined, path: string) => boolean

export function keptBefore({ invocations }: Line, position: number): IsKeptThere {
  return (host, path) =>
    host !== undefined &&
    isKnown(host + path) &&
    invocations.slice(Math.max(0, position - MOST_STEPS_FROM_BACKUP), position).some(each => {
      const line = sshHostOf(each) === host ? remoteLineOf(each) : undefined
      return line?.invocations.flatMap(copiedBy).some(from => holds(from, path))
    })
}
