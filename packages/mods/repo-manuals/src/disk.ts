import { type Host, type Paths, readText } from '@modyard/kit'

import type { Disk } from './folder.js'

const MAX_MANUAL_BYTES = 200_000

export async function locate($: Host, paths: Paths, path: string): ReturnType<Disk['locate']> {
  const stat = await $.fs.stat(path, { resolve: true }).catch(() => undefined)
  return stat?.realPath === undefined
    ? undefined
    : { real: paths.normalize(stat.realPath), isFolder: stat.kind === 'dir' }
}

/** `granted` holds real paths. */
export function hostDisk(
  $: Host,
  paths: Paths,
  granted: readonly string[],
  { complain, rules }: Pick<Disk, 'complain' | 'rules'>,
): Disk {
  return {
    rules,
    list: folder => $.fs.list(folder).catch(() => []),
    locate: path => locate($, paths, path),
    isGranted: real => granted.some(folder => paths.beneath(folder, real) !== undefined),
    read: real => readText($, real, MAX_MANUAL_BYTES),
    complain,
  }
}
