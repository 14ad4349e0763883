import { type Host, noteNow } from '@modyard/kit'

import type { Found } from './pushes.js'
import { noteForModel } from './verdict.js'

const FORMAT = 1

export type Latest = {
  line: string
  /** What the last push or merge shipped. */
  commit?: string | undefined
}

/** The mod's state in one conversation. */
export type Board = {
  latest?: Latest
  /** The check that may still speak. A newer one takes its place, and so silences it. */
  current?: object
  /** Deploys that still run, by the id of their call. */
  inBackground: Map<string, Found>
}

export function post($: Host, board: Board, latest: Latest): void {
  if (latest.line === board.latest?.line && latest.commit === board.latest.commit) return
  board.latest = latest
  const saved = { version: FORMAT, ...latest }
  void $.state.set({ plugin: 'deploy-verify', key: 'deploy-verify.latest' }, saved, {
    lasts: 'transcript',
  })
}

/** Takes up the verdict that this conversation was saved with. No check outlives its conversation. */
export async function restore($: Host, board: Board): Promise<void> {
  const { value } = await $.state.get({ plugin: 'deploy-verify', key: 'deploy-verify.latest' })
  board.current = undefined
  board.latest =
    value?.version === FORMAT
      ? { ...value, line: value.line.replace('still checking:', 'checking was cut short:') }
      : undefined
}

/** A summary may drop or garble the verdict, so the model gets it again. */
export async function remind($: Host, board: Board): Promise<void> {
  if (board.latest) await noteNow($, noteForModel(board.latest.line))
}
