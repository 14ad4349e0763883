import type { FsStat } from 'claude-code'

/** Differs once a file has been written, unless that was within a tick of the write before. */
export function stampOf({ size, mtimeMs }: Pick<FsStat, 'size' | 'mtimeMs'>): string {
  return `${size}:${mtimeMs}`
}

/** How far a file's time may lag the clock. Some disks count in steps of one or two seconds. */
export function tickOf(mtimeMs: number): number {
  return mtimeMs % 1000 === 0 ? 2100 : 50
}
