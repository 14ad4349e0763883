import type { Mod } from '@modyard/kit'

import type manifest from '../package.json'
import type { Findings } from './findings.js'
import type { Records } from './records.js'
import type { Found, Source } from './source.js'

export type OwnMod = Mod<typeof manifest>

/** The mod's state in one session. */
export type Context = {
  mod: OwnMod
  source: Source
  records: Records
  findings: Findings
  /** After a reload, a call may come before the kernel has been read. */
  firstLook: Promise<unknown>
  /** The kernel as it was before it changed during a command. It holds too, until the user's next prompt. */
  outgoing?: Found | undefined
  /** That file's exact content, for `/kernel restore`. */
  replaced?: { path: string; base64: string } | undefined
}
