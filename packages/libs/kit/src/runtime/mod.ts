import type { PluginOptions } from 'claude-code'

import type { Subcommands } from '../commands.js'
import type { Guards } from '../guards/types.js'
import type { Project } from '../project.js'
import type { Bands } from '../services/band.js'
import type { Compactions } from '../services/compactions.js'
import type { Footers } from '../services/footer.js'
import type { Turns } from '../services/turns.js'
import type { Stored, StoredSpec } from '../store.js'
import type { ConversationChange } from './conversation.js'
import type { Kept, KeptSpec } from './kept.js'
import type { KeptMap } from './kept-map.js'
import type { LogKind } from './log.js'
import type { Peers } from './peers.js'
import type { SwitchScope } from './switch.js'

/** What each service adds to a mod that names it. A library that is a service adds its own entry. */
export interface Services {
  band: Bands
  compactions: Compactions
  footer: Footers
  /** Each note, by topic, goes to the model once, with the next prompt. */
  notes: { notes: Map<string, string> }
  turns: Turns
}

/** What every mod has. */
export type BaseMod<
  Options = PluginOptions,
  Command extends string = string,
  KeptName extends string = string,
> = {
  name: string
  options: Options
  /** Whether a terminal's prompt is there, which it is not under `-p` or the SDK. */
  isInteractive: boolean
  isInSuite: boolean

  /** The subcommands of each declared command. The first also gets `on`, `off` and `status`. */
  commands: Partial<Record<Command, Subcommands>>
  /** The reply to `status`, `on` and `off`. */
  status: (isOn: boolean) => string | Promise<string>

  /** Services follow the switch by themselves. A hook of the mod's own asks here. */
  isOn: () => boolean
  /** `isOn`, read from the store now, for a hook that may run before a turn has begun. */
  checkIsOn: () => Promise<boolean>
  setOn: (isOn: boolean, scope?: SwitchScope) => Promise<void>
  onSwitch: (follow: (isOn: boolean) => unknown) => void

  project: () => Promise<Project>
  /** Kept values have followed the change by the time that `follow` hears of it. */
  onConversationChange: (follow: (change: ConversationChange) => unknown) => void

  /** A value that lasts across sessions, under the key `<mod>.<name>`. */
  stored: <T>(name: string, spec: Omit<StoredSpec<T>, 'key'>) => Stored<T>
  /** A declared value of this conversation. */
  keep: <T>(name: KeptName, spec: KeptSpec<T>) => Kept<T>
  /** A declared `transcript-map`, for what grows an entry at a time. */
  keepMap: <T>(name: KeptName, spec: { version: number }) => KeptMap<T>

  /** Adds to the record of what the mods did. It never rejects. */
  log: (kind: LogKind, text: string) => Promise<void>
  /** Tells the user, once, of something that only they can mend, such as a wrong option. */
  warn: (text: string) => void
  /** Tells the user, once, that the mod could not do its job. It fails a test in the harness. */
  fault: (error: unknown) => void
  peers: Peers
}

type Declared<Package, Field extends string> = Package extends { modyard: Record<Field, infer T> }
  ? T
  : Record<never, never>

type OptionsOf<Fields> = {
  [Key in keyof Fields]: Fields[Key] extends { default: infer T } ? T : PluginOptions[string]
}

type Every<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never

/** A mod's context, typed by its package.json: `Mod<typeof manifest>`. */
export type Mod<Package = unknown> = BaseMod<
  OptionsOf<Declared<Package, 'options'>>,
  keyof Declared<Package, 'commands'> & string,
  keyof Declared<Package, 'kept'> & string
> &
  Every<Services[keyof Declared<Package, 'services'> & keyof Services]> &
  (Package extends { modyard: { guards: unknown } } ? Guards : unknown)
