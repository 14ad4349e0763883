// Permission bits, which the host neither tells nor sets. Windows has none.
import { chunks, type Host } from '@modyard/kit'

const FILES_PER_RUN = 500

export async function modesOf($: Host, files: readonly string[]): Promise<Map<string, number>> {
  const modes = new Map<string, number>()
  const platform = files.length > 0 && (await $.session.info()).platform
  if (platform === 'windows') return modes
  // A slash ends each record, as no file's name can end in one.
  const command =
    platform === 'macos' ? ['/usr/bin/stat', '-f', '%Lp %N/'] : ['stat', '-c', '%a %n/']
  for (const batch of chunks(files, FILES_PER_RUN)) {
    const { stdout } = await $.process.run([...command, ...batch])
    for (const record of stdout.split('/\n').slice(0, -1)) {
      modes.set(record.slice(record.indexOf(' ') + 1), Number.parseInt(record, 8))
    }
  }
  return modes
}

export async function setModes(
  $: Host,
  modes: readonly (readonly [path: string, mode: number])[],
): Promise<void> {
  if (modes.length === 0 || (await $.session.info()).platform === 'windows') return
  for (const [mode, entries] of Map.groupBy(modes, ([, bits]) => bits)) {
    for (const batch of chunks(entries, FILES_PER_RUN)) {
      const files = batch.map(([path]) => path)
      const { exitCode, stderr } = await $.process.run(['chmod', mode.toString(8), ...files])
      if (exitCode !== 0) throw new Error(stderr.trim())
    }
  }
}
