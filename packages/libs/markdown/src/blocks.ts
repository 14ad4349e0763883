import {
  carryOn,
  CODE_INDENT,
  type Container,
  containerAt,
  isRule,
  unindented,
} from './containers.js'
import { fenceOf } from './fence.js'
import { isBlank, type Line, outdent } from './line.js'

export type Block = {
  kind: 'fenced' | 'indented' | 'quote'
  /** The first word after an opening fence, or `''`. */
  language: string
  /** What it holds, without fences, quote marks or the last line end. */
  text: string
  /** Its first and last line, fences included, counted from 1. */
  line: number
  lastLine: number
  /** The offsets of those whole lines. */
  start: number
  end: number
  /** False only for a fence that no other closes. */
  isClosed: boolean
}

type Draft = Omit<Block, 'text'> & { lines: string[] }
type Fence = { type: 'fence'; draft: Draft; mark: string; indent: string; depth: number }
type Leaf = Fence | { type: 'indented'; draft: Draft } | { type: 'paragraph' }

type Scan = {
  drafts: Draft[]
  /** The line being read. */
  at: Pick<Block, 'line' | 'start' | 'end'>
  containers: Container[]
  leaf?: Leaf
  /** The outermost open quote. */
  quote?: { container: Container; draft: Draft }
  /** Models put ``` fences inside a ```markdown one; they are paired if that leaves none open. */
  pairsFences: boolean
}

const MAX_DEPTH = 32

function fenceAt(line: Line): { mark: string; info: string; indent: string } | undefined {
  const bare = unindented(line)
  const fence = bare && fenceOf(bare.text)
  return fence && { ...fence, indent: line.text.slice(0, -bare.text.length) }
}

function begin(scan: Scan, kind: Block['kind'], language = ''): Draft {
  const isClosed = kind !== 'fenced'
  const draft = { ...scan.at, lastLine: scan.at.line, kind, language, isClosed, lines: [] }
  scan.drafts.push(draft)
  return draft
}

function extend({ at }: Scan, draft: Draft, text: string): void {
  draft.lines.push(text)
  if (draft.kind === 'indented' && text.trim() === '') return
  draft.lastLine = at.line
  draft.end = at.end
}

/** Takes off only what the line shares with its fence's indent, so a Makefile's tab stays a tab. */
function withoutIndent(text: string, indent: string): string {
  let shared = 0
  while (shared < indent.length && text[shared] === indent[shared]) shared++
  return text.slice(shared)
}

function readFenced(scan: Scan, fence: Fence, line: Line, end: string): void {
  const inner = fenceAt(line)
  if (inner?.mark.startsWith(fence.mark)) {
    if (inner.info === '') fence.depth--
    else if (scan.pairsFences && /^(?:md|markdown)$/i.test(fence.draft.language)) fence.depth++
  }
  fence.draft.isClosed = fence.depth === 0
  if (fence.draft.isClosed) scan.leaf = undefined
  extend(
    scan,
    fence.draft,
    fence.draft.isClosed ? '' : withoutIndent(line.text, fence.indent) + end,
  )
}

function endsParagraph(line: Line, canUnderline: boolean): boolean {
  const text = unindented(line)?.text ?? ''
  const isUnderline = canUnderline && /^(?:=+|-+)[ \t]*$/.test(text)
  return isBlank(line) || isUnderline || isRule(text) || /^#{1,6}(?:[ \t]|$)/.test(text)
}

function readLeaf(scan: Scan, line: Line, end: string): void {
  const { leaf } = scan
  const fence = fenceAt(line)
  const isCode = isBlank(line)
    ? leaf?.type === 'indented'
    : !unindented(line) && leaf?.type !== 'paragraph'
  if (fence) {
    const draft = begin(scan, 'fenced', /^[\p{L}\d+#-]{1,20}/u.exec(fence.info)?.[0])
    scan.leaf = { type: 'fence', draft, mark: fence.mark, indent: fence.indent, depth: 1 }
  } else if (isCode) {
    const draft = leaf?.type === 'indented' ? leaf.draft : begin(scan, 'indented')
    extend(scan, draft, outdent(line, CODE_INDENT).text + end)
    scan.leaf = { type: 'indented', draft }
  } else {
    scan.leaf = endsParagraph(line, leaf?.type === 'paragraph') ? undefined : { type: 'paragraph' }
  }
}

function readLine(scan: Scan, text: string, end: string): void {
  let line: Line = { text, column: 0 }
  let quoted: Line | undefined
  let depth = 0
  for (const container of scan.containers) {
    const rest = carryOn(container, line)
    if (!rest) break
    line = rest
    depth++
    if (container.kind === 'item') container.isEmpty = false
    if (container === scan.quote?.container) quoted = line
  }

  const isInside = depth === scan.containers.length
  const isInParagraph = scan.leaf?.type === 'paragraph'
  if (isInside && scan.leaf?.type === 'fence') readFenced(scan, scan.leaf, line, end)
  else {
    let opened = containerAt(line, isInside && isInParagraph)
    // A wrapped paragraph needs no marks on its later lines.
    if (!isInside && isInParagraph && !opened && !fenceAt(line) && !endsParagraph(line, false)) {
      if (scan.quote) extend(scan, scan.quote.draft, (quoted ?? line).text + end)
      return
    }
    if (!isInside || opened) scan.leaf = undefined
    if (!quoted) scan.quote = undefined
    scan.containers.length = depth
    for (; opened && scan.containers.length < MAX_DEPTH; opened = containerAt(line, false)) {
      const [container, rest] = opened
      scan.containers.push(container)
      line = rest
      if (container.kind !== 'quote' || scan.quote) continue
      scan.quote = { container, draft: begin(scan, 'quote') }
      quoted = line
    }
    readLeaf(scan, line, end)
  }
  if (quoted && scan.quote) extend(scan, scan.quote.draft, quoted.text + end)
}

function scanned(markdown: string, pairsFences: boolean): Scan {
  const scan: Scan = { drafts: [], containers: [], pairsFences, at: { line: 0, start: 0, end: 0 } }
  for (const [whole, text = '', end = ''] of markdown.matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)) {
    scan.at = { line: scan.at.line + 1, start: scan.at.end, end: scan.at.end + whole.length }
    if (whole !== '') readLine(scan, text, end)
  }
  return scan
}

function textOf(kind: Block['kind'], lines: string[]): string {
  const hasText = (line: string): boolean => line.trim() !== ''
  const kept =
    kind === 'fenced'
      ? lines
      : lines.slice(lines.findIndex(hasText), lines.findLastIndex(hasText) + 1)
  return kept.join('').replace(/\r?\n$|\r$/, '')
}

/**
 * The code blocks and outermost quotes of a text, in order, by CommonMark's rules for blocks.
 * Markdown libraries rewrite tabs and line ends, and here they stay as they are.
 */
export function blocksOf(markdown: string): Block[] {
  const paired = scanned(markdown, true)
  const { drafts } = paired.leaf?.type === 'fence' ? scanned(markdown, false) : paired
  return drafts.map(({ lines, ...block }) => ({ ...block, text: textOf(block.kind, lines) }))
}

/** The text with the whole lines of each code block replaced by what `change` gives for them. */
export function replaceCode(
  markdown: string,
  change: (lines: string, block: Block) => string,
): string {
  let result = ''
  let from = 0
  for (const block of blocksOf(markdown)) {
    if (block.kind === 'quote') continue
    result +=
      markdown.slice(from, block.start) + change(markdown.slice(block.start, block.end), block)
    from = block.end
  }
  return result + markdown.slice(from)
}
