const TOKEN = /\\[^]|\[[!^]?\]?(?:\[:[a-z]+:\]|[^\][]){0,200}\]|[^]/gu

const CLASSES: Readonly<Record<string, string>> = {
  alnum: 'a-zA-Z0-9',
  alpha: 'a-zA-Z',
  blank: ' \t',
  digit: '0-9',
  lower: 'a-z',
  space: ' \t-\r',
  upper: 'A-Z',
  xdigit: '0-9a-fA-F',
}

export function escapeGlob(text: string): string {
  return text.replace(/[*?[\]\\]/g, '\\$&')
}

function matchesOne(token: string, char: string): boolean {
  if (!/^\[[^]{2}/.test(token)) return token === '?' || char === token.replace(/^\\(?=[^])/, '')
  const ranges = token
    .replace(/^\[[!^]?|\]$/g, '')
    .replace(/\[:([a-z]+):\]/g, (_, name: string) => CLASSES[name] ?? '')
    .matchAll(/([^])(?:-([^]))?/gu)
  return (
    /^\[[!^]/.test(token) !== ranges.some(([, low, high = low]) => char >= low! && char <= high!)
  )
}

/** A shell pattern against a whole text, as in `case`: `*` also matches `/`. */
export function matchesGlob(pattern: string, text: string): boolean {
  const tokens = pattern.match(TOKEN) ?? []
  const chars = Array.from(text)
  let [token, char, afterStar, resume] = [0, 0, 0, 0]
  while (char < chars.length) {
    const wanted = tokens[token++]
    if (wanted === '*') [afterStar, resume] = [token, char]
    else if (wanted && matchesOne(wanted, chars[char]!)) char++
    else if (afterStar) [token, char] = [afterStar, ++resume]
    else return false
  }
  return tokens.slice(token).every(rest => rest === '*')
}

/** The paths that a pattern names. `list` gives a folder's names, and none for anything else. */
export async function expandGlob(
  pattern: string,
  list: (folder: string) => Promise<readonly string[]>,
): Promise<string[]> {
  let prefixes = ['']
  let isMatching = false
  for (const segment of pattern.split('/')) {
    isMatching ||= /[*?[]/.test(segment.replace(/\\./g, ''))
    const found = prefixes.map(async prefix => {
      if (!isMatching || segment === '..') return [`${prefix}${segment.replace(/\\(.)/g, '$1')}/`]
      return (await list(prefix.replace(/(?<=[^:])\/$/, '') || '.'))
        .filter(
          name => (segment.startsWith('.') || !name.startsWith('.')) && matchesGlob(segment, name),
        )
        .map(name => `${prefix}${name}/`)
    })
    prefixes = (await Promise.all(found)).flat()
  }
  return prefixes.map(prefix => prefix.slice(0, -1)).sort()
}
