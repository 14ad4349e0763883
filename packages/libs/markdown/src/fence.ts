const FENCE = /^(?:(`{3,})(?!`)([^`]*)|(~{3,})(?!~)(.*))$/s

/** The backticks or tildes of a line that is a fence, and what follows them. The line has no indent. */
export function fenceOf(line: string): { mark: string; info: string } | undefined {
  const [, ticks, tickInfo, tildes, tildeInfo] = FENCE.exec(line) ?? []
  const mark = ticks ?? tildes
  return mark === undefined ? undefined : { mark, info: (tickInfo ?? tildeInfo ?? '').trim() }
}
