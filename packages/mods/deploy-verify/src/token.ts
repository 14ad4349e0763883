import { characterEntitiesHtml4 } from 'character-entities-html4'

const WORD = /[\p{L}\p{N}_]/u
/** A word character, alone or behind a mark that joins the parts of a version. */
const JOINED_BEFORE = /[\p{L}\p{N}_][.+-]?$/u
const JOINED_AFTER = /^[.+-]?[\p{L}\p{N}_]/u

const ESCAPE = /&#(\d{1,6});|&#x([\da-f]{1,5});|\\u([\da-f]{4})|&(\w{2,8});|\\\/|<!-- ?-->/gi

/** The page as it reads: without the escapes of HTML and JSON, or the comments that React puts in text. */
function unescaped(page: string): string {
  return page.replace(
    ESCAPE,
    (whole, decimal?: string, hex?: string, unit?: string, name?: string) => {
      if (name)
        return name === 'apos'
          ? "'"
          : Object.hasOwn(characterEntitiesHtml4, name)
            ? characterEntitiesHtml4[name]!
            : whole
      const code = decimal ? Number(decimal) : Number.parseInt(hex ?? unit ?? '', 16)
      return code >= 0 ? String.fromCodePoint(code) : whole === '\\/' ? '/' : ''
    },
  )
}

/** `hasToken`, for the page as it is written or as it reads. */
export function serves(page: string, text: string): boolean {
  return hasToken(unescaped(page), text) || (unescaped(text) !== text && hasToken(page, text))
}

/** Whether the page has the text on its own: `1.2.3` is in `v1.2.3.`, but not in `1.2.30` or `1.2.3-rc1`. */
export function hasToken(served: string, expected: string): boolean {
  const [page = '', text = ''] = [served, expected].map(each =>
    each.normalize().replace(/\s+/g, ' '),
  )
  const startsWord = WORD.test(text.at(0) ?? '')
  const endsWord = WORD.test(text.at(-1) ?? '')
  for (let at = page.indexOf(text); text && at >= 0; at = page.indexOf(text, at + 1)) {
    const before = page.slice(Math.max(0, at - 3), at)
    const after = page.slice(at + text.length, at + text.length + 2)
    const lead = /^\d+\.\d/.test(text) ? before.replace(/v$/i, '') : before
    if (!(startsWord && JOINED_BEFORE.test(lead)) && !(endsWord && JOINED_AFTER.test(after)))
      return true
  }
  return false
}
