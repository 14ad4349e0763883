import type { CommandRunInput, CommandRunResult, PluginOptions } from 'claude-code'

import type { Subcommands } from '../commands.js'
import type { ConversationChange } from './conversation.js'
import type { BaseMod } from './mod.js'
import type { Message } from './peers.js'
import type { Switch, SwitchScope } from './switch.js'

/** One `$.state` value. The build writes these, because the validator wants literal names. */
export type StatePort = {
  get: (id?: string) => Promise<{ value?: unknown }>
  set: (value: unknown, id?: string) => Promise<unknown>
}

/** A plugin's ports, by key. */
export type StatePorts = Record<string, StatePort | undefined>

/** How long a kept value lasts: until the conversation is left, or in its transcript. */
export type Lifetime = 'session' | 'transcript' | 'transcript-map'

/** What the build reads from a mod's package.json. */
export type Declaration = {
  name: string
  description: string
  /** False when the mod's option in a suite is off. */
  isWanted: boolean
  options: PluginOptions
  commands: string[]
  services: string[]
  guards: string[]
  kept: Record<string, Lifetime>
  /** What a bare `on` or `off` covers. */
  switchScope: SwitchScope
}

/** A mod that runs in this plugin, as the runtime and its services see it. */
export type Member = {
  declared: Declaration
  mod: BaseMod
  switch: Switch
  /** What services add to the mod's first command. */
  subcommands: Subcommands
  /** Run in order once the conversation has changed. */
  followers: ((change: ConversationChange) => unknown)[]
  /** Reads the mod's kept values again. */
  restore: () => Promise<void>
  /** What it has warned of, and what has failed. */
  problems: Set<string>
  /** What its `start` threw. */
  failure?: string
}

/** One plugin: a suite, or a lone mod as a suite of one. */
export type Plugin = {
  name: string
  isSuite: boolean
  declared: Declaration[]
  /** The mods that run here, from the session's start on. */
  members: Member[]
  /** Other plugins that carry a mod of this one, and so share its data. */
  twins: Set<string>
  /** The commands that the host gave to this plugin. */
  commands: Map<string, (e: CommandRunInput) => Promise<CommandRunResult>>
  answerers: Map<string, ((body: never) => unknown)[]>
  /** Puts a message to the other Modyard plugins, and gives their replies. */
  send: (message: Omit<Message, 'replies'>) => Promise<unknown[]>
  /** Resolves once every mod has started. After a reload, the host does not wait for that. */
  started: Promise<void>
  markStarted: () => void
  /** Why it did not start, where no one mod is to blame. Its guards then refuse. */
  failure?: string
}

export function createPlugin(name: string, isSuite: boolean, declared: Declaration[]): Plugin {
  const { promise: started, resolve: markStarted } = Promise.withResolvers<void>()
  return {
    name,
    isSuite,
    declared,
    members: [],
    twins: new Set(),
    commands: new Map(),
    answerers: new Map(),
    send: async () => [],
    started,
    markStarted,
  }
}

/** The running mods that declare a service. */
export function membersUsing(plugin: Plugin, service: string): Member[] {
  return plugin.members.filter(member => member.declared.services.includes(service))
}

/** Runs a mod's callback. A throw is shown as that mod's fault, and stops no other. */
export async function attempt<T>(
  mod: Pick<BaseMod, 'fault'>,
  job: () => T | Promise<T>,
): Promise<T | undefined> {
  try {
    return await job()
  } catch (error) {
    mod.fault(error)
    return undefined
  }
}
