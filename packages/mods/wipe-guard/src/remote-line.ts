// The line that ssh or a container's tool runs elsewhere.
import {
  afterOptions,
  type Invocation,
  type Line,
  parseOptions,
  quoted,
  readLine,
} from '@modyard/shell'

import { HOME } from './remote-names.js'

const SSH_VALUED = '-B -b -c -D -E -e -F -I -i -J -L -l -m -O -o -P -p -R -S -W -w'
const EXEC_VALUED =
  '-c -e -n -p -u -v -w --container --entrypoint --env --env-file --index --name --namespace --network --platform --user --volume --workdir'
const VOLUMES = /^\w+[ -]compose | (?:-v |--volume[ =])\w[\w.-]+:/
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
