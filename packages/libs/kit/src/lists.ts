export function chunks<T>(items: readonly T[], size: number): T[][] {
  const count = Math.ceil(items.length / size)
  return Array.from({ length: count }, (_, n) => items.slice(n * size, (n + 1) * size))
}

/** Runs `job` on every item, few enough at once to stay within the limit on open files. */
export async function mapInBatches<T, R>(
  items: readonly T[],
  job: (item: T) => Promise<R>,
): Promise<R[]> {
  const results: R[] = []
  for (const batch of chunks(items, 64)) results.push(...(await Promise.all(batch.map(job))))
  return results
}
