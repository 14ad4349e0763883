import type { Host } from '@modyard/kit'

import { chunks } from '@modyard/kit'

/** Permission bits by file, which the host does not tell. Windows has none. */
export async function modesOf($: Host, files: readonly string[]): Promise<Map<string, number>> {
  const modes = new Map<string, number>()
  const platform = files.length > 0 && (await $.session.info()).platform
  if (platform === 'windows') return modes
  // A slash ends each record, as no file's name can end in one.
  const command =
    platform === 'macos' ? ['/usr/bin/stat', '-f', '%Lp %N/'] : ['stat', '-c', '%a %n/']
  for (const batch of chunks(files, 500)) {
    const ran = await $.process.run([...command, ...batch]).catch(() => undefined)
    for (const record of ran?.stdout.split('/\n').slice(0, -1) ?? []) {
      modes.set(record.slice(record.indexOf(' ') + 1), Number.parseInt(record, 8))
    }
  }
  return modes
}
