import { type Host, messageOf, shortDuration } from '@modyard/kit'

import { type Checkout, filesOf, hasTree, inShadow, keepOnly, snapshot } from './checkout.js'
import type { Config } from './config.js'
import { connect, type Connection } from './connection.js'
import { gatherer } from './output.js'
import { isPlain, relocated } from './placement.js'
import {
  BUSY_SECONDS,
  openScript,
  type Place,
  RECEIVE_SCRIPT,
  runScript,
  syncScript,
} from './scripts.js'

export type Machine = { host: string; remotePath: string }

export type Offload = {
  command: string
  checkout: Checkout
  config: Config
  /** The folders beneath the root in which the line runs something. */
  folders: readonly string[]
  timeoutMs: number
}

export type RemoteRun = {
  exitCode: number
  output: string
  folder: string
  /** Why it did not run to its end. */
  cutShort?: string
}

const GREETING_MS = (BUSY_SECONDS + 15) * 1000
/** As `timeout` and `ssh` report these. */
const TIMED_OUT = 124
const DISCONNECTED = 255

/** One folder for each local checkout, so that worktrees and clones never share one. */
async function placeOf(
  { checkout: { root }, config }: Offload,
  { remotePath }: Machine,
): Promise<Place> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(root))
  const id = new DataView(digest).getBigUint64(0).toString(36)
  const name = (root.split('/').at(-1) ?? '').replace(/[^\w-]/g, '_') || 'tree'
  return { owned: `${config.folder}/mini-offload/${id}`, name, remotePath }
}

async function syncTree(
  $: Host,
  remote: Connection,
  offload: Offload,
  base: string,
): Promise<string> {
  const { checkout, config, folders } = offload
  const listed = await filesOf($, checkout.root)
  const absent = folders.find(
    folder => folder && !listed.files.some(file => file.startsWith(`${folder}/`)),
  )
  if (absent) throw new Error(`${absent} holds only ignored files, which are not sent`)

  const tree = await snapshot($, checkout, listed)
  if (tree !== base) {
    const known = /^[\da-f]+$/.test(base) && (await hasTree($, checkout, base)) ? `^${base}\n` : ''
    await remote.send(RECEIVE_SCRIPT)
    await remote.answer()
    const pack = ['git', ...inShadow(checkout, 'pack-objects --revs --stdout --quiet')]
    await remote.pipe(pack, checkout.root, `${tree}\n${known}`)
    await remote.answer()
  }
  await remote.send(syncScript(tree, config.keep))
  await remote.answer()
  return tree
}

async function runCommand(
  $: Host,
  remote: Connection,
  offload: Offload,
  folder: string,
): Promise<RemoteRun> {
  const { command, checkout, timeoutMs } = offload
  const gathered = gatherer()
  let isLate = false
  const timer = $.clock.after(timeoutMs, () => {
    isLate = true
    remote.close()
  })
  await remote.send(runScript(checkout.prefix, relocated(command, checkout.root, folder)))
  const ending = await remote.answer(gathered.add).then(
    status => ({ exitCode: Number(status) }),
    (error: unknown) =>
      isLate
        ? {
            exitCode: TIMED_OUT,
            cutShort: `It timed out after ${shortDuration(timeoutMs)} and was stopped.`,
          }
        : {
            exitCode: DISCONNECTED,
            cutShort: `The connection was lost before it ended (${messageOf(error)}).`,
          },
  )
  timer.cancel()
  return { ...ending, folder, output: relocated(gathered.text(), folder, checkout.root) }
}

/** Sends the working tree and runs the command on it. It throws only while the command has not begun. */
export async function runOn(
  $: Host,
  machine: Machine,
  offload: Offload,
  signal: AbortSignal,
): Promise<RemoteRun> {
  const remote = await connect($, machine.host)
  const silence = $.clock.after(GREETING_MS, remote.close)
  signal.addEventListener('abort', remote.close)
  try {
    signal.throwIfAborted()
    await remote.send(openScript(await placeOf(offload, machine)))
    const [base = '', ...words] = (await remote.answer()).split(' ')
    silence.cancel()
    const folder = words.join(' ')
    if (offload.command.includes(offload.checkout.root) && !isPlain(folder)) {
      throw new Error('it names a path of this machine')
    }
    const tree = await syncTree($, remote, offload, base)
    const tidying =
      tree === base ? undefined : keepOnly($, offload.checkout, tree).catch(() => undefined)
    const ran = await runCommand($, remote, offload, folder)
    await tidying
    return ran
  } finally {
    silence.cancel()
    signal.removeEventListener('abort', remote.close)
    remote.close()
  }
}
