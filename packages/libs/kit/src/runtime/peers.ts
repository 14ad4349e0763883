import { attempt, type Plugin, type StatePort } from './plugin.js'

/** A question to the other plugins. Each one that has an answer adds it as the value passes. */
export type Message = { topic: string; body: unknown; replies: unknown[] }

/** How mods hear each other, in one plugin or in several. Bodies and replies are JSON. */
export type Peers = {
  /** The replies of every mod that answers this topic, this one included. */
  ask: <Reply>(topic: string, body?: unknown) => Promise<Reply[]>
  /** A reply of `undefined` is none. */
  answer: <Body>(topic: string, reply: (body: Body) => unknown) => void
}

/** Messages under way never share an id. Ids are used again, so the host holds few of them. */
export function senderOf(port: StatePort | undefined): Plugin['send'] {
  const free: string[] = []
  let made = 0
  return async message => {
    const id = free.pop() ?? String(made++)
    try {
      await port?.set({ ...message, replies: [] }, id)
      const replies = ((await port?.get(id))?.value as Message | undefined)?.replies
      return Array.isArray(replies) ? replies : []
    } finally {
      free.push(id)
    }
  }
}

/** The replies of this plugin's own mods and services. */
export async function localReplies(
  plugin: Plugin,
  topic: string,
  body: unknown,
): Promise<unknown[]> {
  const answerers = plugin.answerers.get(topic) ?? []
  const replies = await Promise.all(answerers.map(async reply => reply(body as never)))
  return replies.filter(reply => reply !== undefined)
}

export function addAnswerer(plugin: Plugin, topic: string, reply: (body: never) => unknown): void {
  plugin.answerers.set(topic, [...(plugin.answerers.get(topic) ?? []), reply])
}

export function peersOf(plugin: Plugin, fault: (error: unknown) => void): Peers {
  return {
    async ask<Reply>(topic: string, body: unknown = null) {
      const both = [localReplies(plugin, topic, body), plugin.send({ topic, body })]
      return (await Promise.all(both)).flat() as Reply[]
    },
    answer: (topic, reply) =>
      addAnswerer(plugin, topic, body => attempt({ fault }, () => reply(body))),
  }
}
