import { messageOf } from '@modyard/kit'

import { globsIn } from './exempt.js'
import { fieldsAt, fieldsOf, NEAR_FIELD } from './fields.js'
import { type Block, blocksOf, withoutComments } from './markdown.js'
import { isCode } from './tell-list.js'
import { parseTells, type Tell } from './tells.js'

export type Refusal = {
  id: string
  text: string
  tells: Tell[]
  instead: string
  line: number
}

export type Problem = { line: number; text: string }

export type Kernel = {
  refusals: Refusal[]
  exempt: string[]
  problems: Problem[]
  /** Some refusal has a number or a field, as no other Markdown file has. */
  hasOwnForm: boolean
  /** What the model reads: the file without its comments. */
  text: string
}

const MAX_BLOCK_LENGTH = 4000

const ID =
  /^[*_`[(]*([a-z]{1,8}-?\d+(?:\.\d+)*[a-z]?)[*_`\])]*(?:\s*(?:[:：)]|\.(?![a-z]+\W*$)|\s[-–—])[*_`]*\s*|(?<=^\W*R\d+\W*)\s+)/i
const NEAR_MISS = /^[\s|*`-]*R\d+\b/
const REFUSING = /^\W*(?:we )?(?:no|never|not|don['’]t|do not|avoid|refuse|use no)\b/i
/** In a refusal's own text, what may be meant as its tells. */
const NAMES_CODE =
  /[`\t]|\[.*,.*\]|\s\/\S+\/|\b(?:tell-?tale|signal|sign|keyword|trigger|pattern|for)s?:/i
/** A heading over the refusals, and not one of them. */
const TITLE = /\b(?:kernel|refusals|rules)\b|\brefuses?\W*$/i
const CONFLICT = /^(?:<{7}|>{7}) /
const EXEMPT_HEADING =
  /^\W*(?:\d+\W+)?(?:exempt|exceptions?\W*$|(?:exclu[ds]|ignore|not checked|unchecked|skip|(?:allow|white) ?list)\w*(?:\W*$| (?:files|paths|folders|dir|globs|from))|allowed (?:files|paths|folders|in))|(?:files|paths|folders)\b.*\b(?:exempt|excluded|ignored)/i
/** Outside a heading: `Exempt:` or `**Exempt files:**`, alone or with its globs. */
const EXEMPT_LABEL =
  /^[*_]*exempt(?:ions?|ed|s)?\b[\w &/]{0,30}?(?:[*_ ]*[:：][*_]{0,2}(?=\s|$)|[*_]*$)\s*/i
/** An exemption from some refusals only: it has a number, `(… only)`, or `from` and no word for all. */
const PARTIAL =
  /(?<![\w/.-])(?:R|rules? |refusals? )\d+(?![\w/]|[.-]\w*[a-z])|\((?:only [^)]*|[^)]* only)\)|\b(?:rule|refusal|tell)s? only|\bonly (?:for|from) |exempt\w* from (?!(?:the |these |this )?(?:all|every|any|kernel|check|tells|rules|refusals|them|it\b|above))/i
const TAKEN_BACK =
  /\b(?:not|never|non)[ -]exempt|\b(?:still|always) (?:checked|appl)|\(no longer\)|^except(?: for)?(?::|$| \S*[/*])/i
const FORM = 'Write it as: - R1: what is refused | tells: word, /regex/ | instead: what to do'

function hasField({ text }: Pick<Block, 'text'>): boolean {
  return fieldsAt(text).length > 0
}

/** `R1` or `K2` is a refusal's number; `ES6` or `ADR-7` is one only where a field follows. */
function idOf(text: string): string | undefined {
  const id = ID.exec(text)?.[1]
  return id && (/^[A-Zr]-?\d/.test(id) || hasField({ text })) ? id : undefined
}

function startsWithField(text: string): boolean {
  return /^[\s|\\]*$/.test(text.slice(0, fieldsAt(text)[0]?.index))
}

function isStruckOut({ text }: Block): boolean {
  return /^~~[^~]+~~$/.test(text)
}

function isRefusal(block: Block): boolean {
  if (block.kind === 'code' || block.kind === 'row' || isStruckOut(block)) return false
  return idOf(block.text) !== undefined || (hasField(block) && !startsWithField(block.text))
}

export function isExempt(title: Block | undefined): boolean {
  if (!title || title.kind === 'code' || isRefusal(title)) return false
  return (title.kind === 'heading' ? EXEMPT_HEADING : EXEMPT_LABEL).test(title.text)
}

function startsAnew(text: string, above = ''): boolean {
  const endsInTells =
    fieldsAt(above).at(-1)?.[2]?.toLowerCase() === 'tell' && !/[,;:|]$/.test(above)
  const isSentence = /^\p{Lu}\p{Ll}+ \p{Ll}+ \p{Ll}/u.test(text)
  const hasTells = (part: string): boolean => fieldsOf(part).tells.length > 0
  if (
    !startsWithField(text) &&
    ((endsInTells && isSentence) || (hasTells(text) && hasTells(above)))
  )
    return true
  return idOf(text) !== undefined || EXEMPT_LABEL.test(text) || /^[|-] ?R\d/.test(text)
}

/** The headings with several lists of tells beneath them, each after a line of its own. */
function topicsIn(blocks: Block[]): Set<Block> {
  const topics = new Set<Block>()
  let [heading, lists]: [Block | undefined, number] = [undefined, 0]
  for (const [at, block] of blocks.entries()) {
    const above = blocks[at - 1]
    if (block.kind === 'heading') [heading, lists] = [block, 0]
    else if (/^\W*tells?\W*:/i.test(block.text) && above && !startsWithField(above.text)) lists++
    if (heading && lists > 1) topics.add(heading)
  }
  return topics
}

/**
 * Whose a field is, of the heading and the ever deeper blocks that lead to it: a known refusal's, or
 * the one's that it is nested in. Beside a line it is the heading's, unless that is a mere topic.
 */
function ownerOf(field: Block, path: Block[], topics: Set<Block>): Block | undefined {
  const heading = path.find(({ kind }) => kind === 'heading')
  const depth = field.kind === 'heading' ? 0 : field.depth
  const lines = path.filter(block => block !== heading)
  const outer = lines.filter((block, at) => at === 0 || block.depth <= depth)
  const known = outer.findLast(isRefusal) ?? (heading && isRefusal(heading) ? heading : undefined)
  const owner = known ?? outer.findLast(block => block.depth < depth)
  const beside = outer.at(-1)
  if (owner || !heading || !beside) return owner ?? heading ?? beside
  const isTopic =
    !REFUSING.test(heading.text) && (TITLE.test(heading.text) || /^\W*no /i.test(beside.text))
  return isTopic || topics.has(heading) ? beside : heading
}

/** Joins to a refusal the fields beneath it, and the list beneath a field that has no value of its own. */
function withFieldsJoined(blocks: Block[]): Block[] {
  const joined: Block[] = []
  const topics = topicsIn(blocks)
  let path: Block[] = []
  let owner: Block | undefined
  let open: { name: string; depth: number } | undefined
  for (const block of blocks) {
    block.text = block.text.replace(/^[*_]*(tells?|instead)[*_]*$/i, '$1:')
    const isField = block.kind !== 'code' && startsWithField(block.text)
    if (isField) owner = ownerOf(block, path, topics)
    const isListed =
      open &&
      !isField &&
      !idOf(block.text) &&
      (block.kind === 'code' ||
        (block.kind === 'item' && block.depth > open.depth) ||
        (block.kind === 'prose' && owner?.text.endsWith(':')))
    if (owner && (isField || isListed) && owner.text.length <= MAX_BLOCK_LENGTH) {
      owner.text += `\n${isField ? '' : `${open?.name}: `}${block.text}`
      if (isListed) continue
    } else {
      joined.push((owner = block))
      const outer = path.filter(({ kind, depth }) => kind === 'heading' || depth < block.depth)
      path = block.kind === 'heading' ? [block] : [...outer, block]
    }
    const last = fieldsAt(block.text).at(-1)
    const isOpen = last && !block.text.slice(last.index + last[0].length).trim()
    open = isOpen
      ? { name: last[2] ?? '', depth: block.kind === 'item' ? block.depth : -1 }
      : undefined
  }
  return joined
}

function sectionsOf(blocks: Block[]): Block[][] {
  const sections: Block[][] = [[]]
  for (const block of blocks) {
    const head = sections.at(-1)?.[0]
    const isBeneathExempt = head?.kind === 'heading' && isExempt(head) && block.depth > head.depth
    const endsLabel = head?.kind !== 'heading' && isExempt(head) && isRefusal(block)
    if (endsLabel || (block.kind === 'heading' ? !isBeneathExempt : isExempt(block)))
      sections.push([])
    sections.at(-1)?.push(block)
  }
  return sections
}

function readRefusal(block: Block, { refusals }: Kernel, report: (text: string) => void): void {
  const id = idOf(block.text) ?? ''
  const unbolded = block.text.replace(/^\*\*([^*]+)\*\*/, '$1')
  const { text, tells, instead, hasStray } = fieldsOf(id ? unbolded.replace(ID, '') : unbolded)
  const twin = id && refusals.find(each => each.id === id)
  if (twin) report(`${id} is also on line ${twin.line}. Give each refusal its own number.`)
  refusals.push({ id, text, tells: parseTells(tells, text, report), instead, line: block.line })
  if (hasStray) report(`a part of it is neither "| tells:" nor "| instead:". ${FORM}`)
  else if (tells.length > 0 ? !tells.some(Boolean) : NAMES_CODE.test(text))
    report(
      'it has no tells, so no edit is held. List them after "| tells:", or write "| tells: none".',
    )
  if (!text) report(`it does not say what it refuses. ${FORM}`)
}

/** Whether a block that follows a heading, a sentence or an item still belongs to it. */
function isUnder(block: Block, above: Block): boolean {
  if (above.kind === 'prose') return block.kind !== 'heading'
  if (above.kind === block.kind) return block.depth > above.depth
  return above.kind === 'heading'
}

/** Why the paths in a block, or beneath it, may not be meant as exempt from everything. */
function limitOn(block: Block, next: Block | undefined): string | undefined {
  const isRemarked = block.kind === 'item' && next && isUnder(next, block)
  if (PARTIAL.test(block.text) || (isRemarked && PARTIAL.test(next.text)))
    return 'a path is exempt from every refusal or from none. Take the limit out.'
  return TAKEN_BACK.test(block.text)
    ? 'it takes paths back. To have one checked, list it as !path.'
    : undefined
}

/** An item such as `- Concurrency`, which only has refusals beneath it. */
function isGroup(block: Block, next: Block | undefined): boolean {
  const isOuter = block.kind === 'item' && next?.kind === 'item' && next.depth > block.depth
  return isOuter && !REFUSING.test(block.text) && isRefusal(next)
}

/** `- src/` above an indented `- legacy/`. */
function isParent(block: Block, next: Block | undefined): boolean {
  const isNested = block.kind === 'item' && next?.kind === 'item' && next.depth > block.depth
  return isNested && /^\S+\/`?$/.test(block.text) && /^\S+$/.test(next.text)
}

function readExempt(block: Block, kernel: Kernel, report: (text: string) => void): void {
  if (block.kind === 'heading' && !/: .*[/*]/.test(block.text)) return
  try {
    kernel.exempt.push(...globsIn(block.text.replace(EXEMPT_LABEL, ''), block.kind === 'item'))
  } catch (error) {
    report(messageOf(error))
  }
}

/** A list beside the refusals is more of them, and one in a section of its own is prose. So is one that refuses nothing. */
function readSection(blocks: Block[], kernel: Kernel): void {
  const { hasOwnForm } = kernel
  const isAbout = (block: Block): boolean =>
    isRefusal(block) || (!hasOwnForm && REFUSING.test(block.text))
  const items = blocks.filter(block => block.kind === 'item')
  const listed =
    items.find(isAbout) ??
    (!hasOwnForm && /refus/i.test(blocks[0]?.text ?? '') ? items[0] : undefined)
  const isOfTells = listed ?? /^(?:forbidden|banned|keywords|signals)/i.test(blocks[0]?.text ?? '')
  let limited: Block | undefined
  for (const [at, block] of blocks.entries()) {
    const report = (text: string): void => void kernel.problems.push({ line: block.line, text })
    if (block.text.length > MAX_BLOCK_LENGTH) {
      report(`it has over ${MAX_BLOCK_LENGTH} characters and is not read. Split it.`)
    } else if (isRefusal(block)) readRefusal(block, kernel, report)
    else if (isExempt(blocks[0]) && !hasField(block)) {
      if (limited && !isUnder(block, limited)) limited = undefined
      if (limited) continue
      const limit = limitOn(block, blocks[at + 1])
      if (limit) {
        limited = block
        report(`this exempts nothing, as ${limit}`)
      } else if (isParent(block, blocks[at + 1]))
        report('this folder is not exempt, as it has paths beneath it. Write each one in full.')
      else readExempt(block, kernel, report)
    } else if ((block.kind === 'code' && hasOwnForm) || isStruckOut(block)) continue
    else if (
      hasField(block) ||
      NEAR_MISS.test(block.text) ||
      (listed && NEAR_FIELD.test(block.text)) ||
      (block.kind !== 'item' && /\| ?tells?\b/i.test(block.text))
    ) {
      report(`this is not a refusal. ${FORM}`)
    } else if (isGroup(block, blocks[at + 1])) continue
    else if (block.kind === 'item' && block.depth <= (listed?.depth ?? -1))
      readRefusal(block, kernel, report)
    else if (
      isOfTells &&
      block.kind !== 'heading' &&
      (isCode(block.text) || /^\w+$/.test(block.text))
    )
      report('this is no tell. If it is meant as one, write "tells:" before it.')
  }
}

/** A refusal with no number of its own gets the first that is free. */
function number(refusals: Refusal[]): void {
  const taken = new Set(refusals.map(({ id }) => id))
  let next = 0
  for (const refusal of refusals)
    while (!refusal.id) if (!taken.has(`R${++next}`)) refusal.id = `R${next}`
}

function linesOf(file: string): string[] {
  return withoutComments(
    file
      .replace(/^\uFEFF/, '')
      .replace(/\p{Zs}/gu, ' ')
      .normalize(),
  )
}

export function outlineOf(file: string): Block[] {
  return withFieldsJoined(blocksOf(linesOf(file), startsAnew))
}

export function parseKernel(file: string): Kernel {
  const lines = linesOf(file)
  const text = lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
  const blocks = outlineOf(file)
  const hasOwnForm = blocks.some(isRefusal)
  const kernel: Kernel = { refusals: [], exempt: [], problems: [], hasOwnForm, text }
  const conflict = lines.findIndex(line => CONFLICT.test(line))
  if (conflict >= 0)
    kernel.problems.push({ line: conflict + 1, text: 'a merge conflict is still open here.' })
  const sections = sectionsOf(blocks)
  for (const section of sections) readSection(section, kernel)
  number(kernel.refusals)
  const prose = sections
    .filter(([title]) => !isExempt(title))
    .flat()
    .find(({ kind }) => kind !== 'heading')
  if (prose && kernel.refusals.length + kernel.problems.length === 0) {
    kernel.problems.push({
      line: prose.line,
      text: `the file has no refusal, so nothing is checked. ${FORM}`,
    })
  }
  return kernel
}
