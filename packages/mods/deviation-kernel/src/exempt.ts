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

/** The globs of a list item or a line under `## Exempt`, without the remarks beside them. */
export function globsIn(text: string, isItem: boolean): string[] {
  return text.split('\n').flatMap(row => {
    const line = row.replace(/^\|([^|]*).*|^\[(.*,.*)\]$/, '$1$2')
    const quoted = line.match(/`[^`]+`|(?<!\w)(?:"[^"]+"|'[^']+')/g)?.map(glob => glob.slice(1, -1))
    const bare = line.replace(/(?:\s[(#—–]|\s- |:\s).*/, '').match(/(?:\{[^{}]*\}|[^,;])+/g) ?? []
    const listed = bare
      .flatMap(pathsIn)
      .map(glob => glob.trim().replace(/\\(?=[*_])(?<!\w\\)/g, ''))
    const isSentence = !isItem && listed.some(glob => /\s/.test(glob))
    return (quoted ?? (isSentence ? [] : listed))
      .map(glob => glob.replaceAll('\\', '/').replace(/^\.\//, '/'))
      .filter(Boolean)
  })
}

/** Whether a path beneath the project's root is exempt. Globs are read as `.gitignore` reads them. */
export function exemption(globs: string[]): (path: string) => boolean {
  const rules = ignore({ allowRelativePaths: true }).add(globs.flatMap(glob => expanded(glob)))
  return path => rules.ignores(path)
}
