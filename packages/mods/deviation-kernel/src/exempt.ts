import ignore from 'ignore'

const BRACES = /\{([^{}]*)\}/

function expanded(glob: string, groupsLeft = 2): string[] {
  const choices = groupsLeft > 0 && BRACES.exec(glob)?.[1]?.split(',')
  if (!choices) return [glob]
  return choices.flatMap(choice =>
    expanded(
      glob.replace(BRACES, () => choice.trim()),
      groupsLeft - 1,
    ),
  )
}

/** `docs/** tests/**` and `docs/ and tests/` are two each, and `My Docs/` is one. */
function pathsIn(text: string): string[] {
  const words = text.trim().split(/\s+(?:(?:and|or|&)\s+)?(?![^{]*\})/)
  return words.every(word => /[/*]|\.\w/.test(word)) ? words : [text]
}

const QUOTED = /`[^`]+`|(?<!\w)(?:"[^"]+"|'[^']+')/g
/** The first quoted glob, and those that are listed with it. Any after them are part of a remark. */
const QUOTED_LIST = new RegExp(`(?:(?:${QUOTED.source})(?:[\\s,;&|]|and\\b|or\\b)*)+`)
const EXCEPTION = /[\s(](?:not|except|excluding|but|apart from|other than)\s[^)]*[/*`]/i
const NO_GLOB = /^[^/*.]*\s[^/*.]*$|^[^/*]*\s[^/*]*\s|\s(?:and|or|in|under)\s|[/*]\s|\*\S*\s[^/]*$/
const NOT_IN_PROJECT = /^(?:~|[a-z]:|\/(?:home|Users)\/\w+)\/|^\/.*[$^|+].*\/\w*$/i

function globsOfLine(line: string, isItem: boolean): string[] {
  if (isItem && EXCEPTION.test(line))
    throw new Error('this exempts nothing, as it has an exception. List only what is exempt.')
  const list = QUOTED_LIST.exec(line)
  if (list && !isItem && /\p{L}/u.test(line.slice(0, list.index)))
    throw new Error('a sentence exempts nothing. Put each exempt path in a bullet of its own.')
  if (list) return list[0].match(QUOTED)?.map(glob => glob.slice(1, -1)) ?? []
  const bare = line.replace(/(?:\s[(#—–]|\s- |:\s).*/, '').match(/(?:\{[^{}]*\}|[^,;|])+/g) ?? []
  const globs = bare
    .flatMap(text => pathsIn(text.replace(/(?<=[/*]\S*) (?:files|folder|directory)\.?\s*$/, '')))
    .map(glob => glob.trim().replace(/\\(?=[*_])(?<!\w\\)/g, ''))
  if (!isItem && globs.some(glob => /\s/.test(glob))) return []
  if (globs.some(glob => NO_GLOB.test(glob)) || NOT_IN_PROJECT.test(line))
    throw new Error(
      "this exempts nothing. Write a path or a glob from the project's root, such as docs/**",
    )
  return globs.map(glob => glob.replace(/(?<=\/)\.{3}$/, '**').replace(/(?<=[^.])\.$/, ''))
}

/** The globs of a list item or a line under `## Exempt`, without the remarks beside them. Throws where it is in doubt. */
export function globsIn(text: string, isItem: boolean): string[] {
  return text
    .split('\n')
    .map(row => row.replace(/^\|([^|]*).*|^\[(.*,.*)\]$|^\[[^\]]*\]\(([^)]*)\)/, '$1$2$3'))
    .flatMap(line => globsOfLine(line, isItem))
    .map(glob => glob.replaceAll('\\', '/').replace(/^\.\//, '/'))
    .filter(Boolean)
}

/** Whether a path beneath the project's root is exempt. Globs are read as `.gitignore` reads them. */
export function exemption(globs: string[]): (path: string) => boolean {
  // `app/[id]/` is a folder's name as well.
  const spellings = globs.flatMap(glob => [glob, glob.replace(/[[\]]/g, '\\$&')])
  const rules = ignore({ allowRelativePaths: true }).add(spellings.flatMap(glob => expanded(glob)))
  return path => rules.ignores(path)
}
