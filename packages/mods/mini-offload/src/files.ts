export type Listing = {
  files: string[]
  /** Submodules and other repositories inside this one, whose files git does not list. */
  nested: string[]
  /** The tracked files that git has as executable. */
  programs: string[]
}

const STAGED = /^(\d{6}) [\da-f]{40,64} \d\t/

function parentsOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))
}

/** Reads `git ls-files -z --stage --others`, less the tracked paths that an untracked one has replaced. */
export function parseListing(output: string): Listing {
  const tracked = new Set<string>()
  const untracked = new Set<string>()
  const nested = new Set<string>()
  const programs: string[] = []
  for (const entry of output.split('\0').filter(Boolean)) {
    const [head, mode] = STAGED.exec(entry) ?? ['']
    const path = entry.slice(head.length)
    if (mode === '100755') programs.push(path)
    if (mode === '160000' || path.endsWith('/')) nested.add(path.replace(/\/$/, ''))
    else (mode ? tracked : untracked).add(path)
  }
  const folders = new Set([...untracked].flatMap(parentsOf))
  const standing = [...tracked].filter(
    path => !folders.has(path) && !parentsOf(path).some(parent => untracked.has(parent)),
  )
  return { files: [...standing, ...untracked], nested: [...nested], programs }
}
