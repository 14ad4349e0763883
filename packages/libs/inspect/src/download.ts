import { progress } from './terminal.js'

const STALL_MS = 15_000

/** Gives up on silence, not on a slow line. `what` names it in the progress line. */
export async function download(url: string, what: string, maxMb: number): Promise<Buffer> {
  const stop = new AbortController()
  const stall = setTimeout(
    () => stop.abort(new Error(`no answer for ${STALL_MS / 1000} s`)),
    STALL_MS,
  )
  try {
    progress(`Fetching ${what}`)
    const response = await fetch(url, { signal: stop.signal })
    if (!response.ok) throw new Error(`HTTP ${response.status}`)
    const chunks: Uint8Array[] = []
    let megabytes = 0
    for await (const chunk of response.body ?? []) {
      stall.refresh()
      chunks.push(chunk as Uint8Array)
      megabytes += (chunk as Uint8Array).length / 2 ** 20
      if (megabytes > maxMb) throw new Error(`larger than ${maxMb} MB`)
      progress(`Fetching ${what}: ${Math.round(megabytes)} MB`)
    }
    return Buffer.concat(chunks)
  } catch (error) {
    // fetch says only "fetch failed", and keeps the reason behind it.
    throw error instanceof TypeError ? (error.cause ?? error) : error
  } finally {
    clearTimeout(stall)
    stop.abort()
    progress()
  }
}
