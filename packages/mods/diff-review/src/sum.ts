export function sumOf<T>(items: Iterable<T>, sizeOf: (item: T) => number): number {
  let sum = 0
  for (const item of items) sum += sizeOf(item)
  return sum
}
