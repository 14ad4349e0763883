import { type Host, isRecord, oneLine } from '@modyard/kit'

/** Only `deviceId` is stable: the extension renames its browsers as they connect. */
export type Browser = { deviceId: string; name: string; isInUse?: boolean }

export type Extension = {
  list: () => Promise<Browser[]>
  select: (deviceId: string) => Promise<void>
}

function parseBrowsers(texts: string[]): Browser[] {
  const json = texts.find(text => /^\s*[[{]/.test(text))
  const data: unknown = json && JSON.parse(json)
  const rows = isRecord(data) ? data.browsers : data
  if (!Array.isArray(rows))
    throw new Error(`its browser list is not one: ${texts.join(' ').slice(0, 200)}`)
  return rows.filter(isRecord).map(({ deviceId, name, inUse }) => ({
    deviceId: String(deviceId),
    name: typeof name === 'string' ? oneLine(name) : 'Browser',
    isInUse: inUse === true,
  }))
}

/** Apps differ in how they spell the server's name. */
async function serverName($: Host): Promise<string> {
  for (const { name } of await $.tool.list()) {
    const [, server] = /^mcp__(claude[-_](?:in|for)[-_]chrome)__/i.exec(name) ?? []
    if (server) return server
  }
  throw new Error('Claude in Chrome is not connected to this session. Set it up with /chrome.')
}

export function extensionOf($: Host): Extension {
  async function call(tool: string, args?: Record<string, unknown>): Promise<string[]> {
    const { content, isError } = await $.mcp.call(await serverName($), tool, args)
    const texts = content.flatMap(block => (typeof block.text === 'string' ? [block.text] : []))
    if (isError) throw new Error(texts.join(' '))
    return texts
  }
  return {
    list: async () => parseBrowsers(await call('list_connected_browsers')),
    async select(deviceId) {
      await call('select_browser', { deviceId })
    },
  }
}
