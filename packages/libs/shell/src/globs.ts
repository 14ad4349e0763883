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
    /^\[[!^]/.test(token) !==
    [...ranges].some(([, low, high = low]) => char >= low! && char <= high!)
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

type List = (folder: string) => Promise<readonly string[]>

/** How many names a `**` is followed through. */
const MOST_WALKED = 3000

/** The folders themselves and all beneath them but hidden ones, nearest first. */
async function descend(prefixes: readonly string[], list: List): Promise<string[]> {
  const folders: string[] = []
  let budget = MOST_WALKED
  for (let level = prefixes; level.length > 0 && budget > 0;) {
    const listed = level.slice(0, budget).map(async prefix => {
      const names = await list(folderOf(prefix))
      if (names.length > 0) folders.push(prefix)
      return names.filter(name => !name.startsWith('.')).map(name => `${prefix}${name}/`)
    })
    budget -= level.length
    level = (await Promise.all(listed)).flat()
  }
  return folders
}

function folderOf(prefix: string): string {
  return prefix.replace(/(?<=[^:])\/$/, '') || '.'
}

/** The paths that a pattern names. `list` gives a folder's names, and none for anything else. */
export async function expandGlob(pattern: string, list: List): Promise<string[]> {
  const segments = pattern.split('/')
  let prefixes = ['']
  let isMatching = false
  for (const [at, segment] of segments.entries()) {
    isMatching ||= /[*?[]/.test(segment.replace(/\\./g, ''))
    if (segment === '**' && at < segments.length - 1) {
      prefixes = await descend(prefixes, list)
      continue
    }
    const found = prefixes.map(async prefix => {
      if (!isMatching || segment === '..') return [`${prefix}${segment.replace(/\\(.)/g, '$1')}/`]
      return (await list(folderOf(prefix)))
        .filter(
          name => (segment.startsWith('.') || !name.startsWith('.')) && matchesGlob(segment, name),
        )
        .map(name => `${prefix}${name}/`)
    })
    prefixes = (await Promise.all(found)).flat()
  }
  return [...new Set(prefixes)].map(prefix => prefix.slice(0, -1)).sort()
}
