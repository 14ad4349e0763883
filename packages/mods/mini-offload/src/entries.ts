import { startsWith } from '@modyard/runners'
import type { Invocation } from '@modyard/shell'

export type Matcher = (invocation: Invocation) => boolean

const REGEX_MARK = /^\^|\$$|\.[*+]|\\[\w.]|\(.*\|.*\)/
/** A repeated group, or many repeats or choices, could take a match hours. */
const SLOW = /\)[*+{]|\\[1-9k]|(?:[*+{][^*+{]*){4}|(?:[?(][^?(]*){9}/
const MATCHED_CHARS = 200

function sourceOf(entry: string, isAnywhere: boolean): string | undefined {
  if (REGEX_MARK.test(entry)) return entry.replaceAll(String.raw`\s+`, ' ')
  const escaped = entry.replace(/[.+?^${}()|[\]\\]/g, String.raw`\$&`)
  if (!entry.includes('*')) return isAnywhere ? entry : undefined
  // As in a permission rule, `npm *` and `npm:*` cover a bare `npm` too.
  return `${isAnywhere ? '' : '^'}${escaped.replace(/\*+/g, '.*').replace(/([ :])\.\*$/, '(?:$1| |$)')}`
}

/**
 * An entry of the settings: a command's first words, a pattern with `*`, or a regular expression.
 * With `isAnywhere`, plain words are an expression too. Throws for one that cannot be used.
 */
export function matcherOf(typed: string, isAnywhere = false): Matcher {
  const entry = typed.trim().replace(/^Bash\((.*)\)$/, '$1')
  if (/, | && |; /.test(entry)) throw new Error('an entry is one command')
  const source = entry && sourceOf(entry, isAnywhere)
  if (!source) return invocation => startsWith(invocation, entry)
  if (source.length > MATCHED_CHARS || SLOW.test(source)) throw new Error('it is too intricate')
  const pattern = new RegExp(source)
  return invocation => {
    const { program, path, args, wrappers } = invocation
    const starts = [[program], [path], [...wrappers, program]]
    return starts.some(start => pattern.test([...start, ...args].join(' ').slice(0, MATCHED_CHARS)))
  }
}
