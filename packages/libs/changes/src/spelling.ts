import { type Host, hostPaths, tickOf } from '@modyard/kit'
import { foldOf } from '@modyard/snapshots'

/** A folder's names by their fold, while the folder has this time. */
type Listing = { mtimeMs: number; names: Promise<Map<string, string[]>> }

const MAX_LISTINGS = 200

const disk: { mayFold?: boolean; listings: Map<string, Listing> } = { listings: new Map() }

export async function namesIn($: Host, folder: string): Promise<string[]> {
  return (await $.fs.list(folder).catch(() => [])).map(entry => entry.name)
}

function opens($: Host, path: string): Promise<boolean> {
  return $.fs.stat(path).then(Boolean, () => false)
}

/** Under Linux a session may be on a disk of Windows, as in WSL, where its folder opens in both cases. */
async function mayFold($: Host): Promise<boolean> {
  if ((await $.session.info()).platform !== 'linux') return true
  const cwd = await $.session.cwd()
  const inCase = (name: string): string =>
    name === name.toUpperCase() ? name.toLowerCase() : name.toUpperCase()
  return opens($, cwd.replace(/[^/]+$/, inCase))
}

async function spellingsIn($: Host, folder: string, name: string): Promise<string[]> {
  const { mtimeMs = 0 } = (await $.fs.stat(folder).catch(() => undefined)) ?? {}
  let listing = disk.listings.get(folder)
  if (listing?.mtimeMs !== mtimeMs) {
    listing = { mtimeMs, names: namesIn($, folder).then(names => Map.groupBy(names, foldOf)) }
    if (disk.listings.size >= MAX_LISTINGS) disk.listings.clear()
    if (Date.now() - mtimeMs >= tickOf(mtimeMs)) disk.listings.set(folder, listing)
  }
  return (await listing.names).get(foldOf(name)) ?? []
}

/**
 * A real path in the letter case that the disk has. The host keeps the case that was typed, which
 * on macOS and Windows would make `readme.md` and `README.md` two files.
 */
export async function asOnDisk($: Host, path: string): Promise<string> {
  if (!(disk.mayFold ??= await mayFold($))) return path
  const [{ basename, beneath, dirname, resolve }, cwd] = await Promise.all([
    hostPaths($),
    $.session.cwd(),
  ])
  async function spelt(typed: string): Promise<string> {
    const [parent, name] = [dirname(typed), basename(typed)]
    if (parent === typed || beneath(typed, cwd) !== undefined) return typed
    const [folder, names] = await Promise.all([spelt(parent), spellingsIn($, parent, name)])
    // A disk that tells the cases apart lists another file there, and does not open this one.
    const isOther = names[0] && !names.includes(name) && (await opens($, typed))
    return resolve(folder, `./${isOther ? names[0] : name}`)
  }
  return spelt(path)
}
