import { homeFolder, type Host } from '@modyard/kit'

const known: { home?: string | undefined } = {}

export async function homeOf($: Host): Promise<string | undefined> {
  return (known.home ??= await homeFolder($).catch(() => undefined))
}

export function join(folder: string, name: string): string {
  return folder.endsWith('/') ? folder + name : `${folder}/${name}`
}

/** The path itself, then each folder above it. A bare drive is left out: `C:` means its current folder. */
export function upFrom(path: string): string[] {
  const steps = [path]
  for (let end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
    if (end !== 2 || path[1] !== ':') steps.push(path.slice(0, end))
  }
  return steps
}

export { realPathOf } from '@modyard/kit'

/** The top of the git working tree that holds `folder`, found without a process. */
export async function repoRootOf($: Host, folder: string): Promise<string | undefined> {
  for (const root of upFrom(folder)) {
    if (await $.fs.exists(join(root, '.git')).catch(() => false)) return root
  }
  return undefined
}
