import { matchesGlob } from '@modyard/shell'

import { expanded } from './braces.js'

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
    .map(glob => glob.replaceAll('\\', '/').replace(/(?<=^!?)\.\//, '/'))
    .filter(Boolean)
}

/** Whether a glob, in `.gitignore`'s form, names the file or a folder above it. */
function covers(glob: string, names: string[]): boolean {
  const parts = (/\/./.test(glob) ? glob : `**/${glob}`).replace(/\/(?:\*\*)?$/, '/*').split('/')
  let depths = [0]
  for (const part of parts.filter(Boolean)) {
    const [least = Infinity] = depths
    depths =
      part === '**'
        ? [...names.keys()].slice(least)
        : depths.flatMap(at => {
            const name = names[at]
            // `app/[id]/` is a folder's name as well.
            return name && (name === part || matchesGlob(part, name)) ? at + 1 : []
          })
  }
  return depths.length > 0
}

/** Whether a path beneath the project's root is exempt, in any letter case. The last glob that covers it decides. */
export function exemption(globs: string[]): (path: string) => boolean {
  const all = globs.flatMap(glob => expanded(glob.toLowerCase()))
  return path => {
    const names = path.toLowerCase().split('/')
    return all.findLast(glob => covers(glob.replace(/^!/, ''), names))?.startsWith('!') === false
  }
}
