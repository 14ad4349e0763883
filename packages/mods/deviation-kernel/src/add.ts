import { blocksOf as codeBlocksOf } from '@modyard/markdown'

import { isExempt, outlineOf, parseKernel, type Refusal } from './kernel.js'
import type { Block } from './markdown.js'

function markAfter(line = ''): string {
  const [, indent = '', mark = '-', number, stop] =
    /^([\s>]*)(?:([-*+]|#+)|(\d+)([.)]))\s/.exec(line) ?? []
  return indent + (number ? `${Number(number) + 1}${stop}` : mark)
}

/** The last line of what belongs to the last refusal or, where there is none, of the section that is for them. */
function lineToFollow(blocks: Block[], last: Refusal | undefined): number {
  const titles = blocks.filter(block => block.kind === 'heading' && !isExempt(block))
  const start = last
    ? blocks.find(block => block.line === last.line)
    : (titles.find(({ text }) => /refus|rules?\b|assumption/i.test(text)) ?? blocks[0])
  if (!start || isExempt(start)) return 0
  const ends = (block: Block): boolean => {
    if (isExempt(block)) return true
    if (last && start.kind !== 'heading')
      return block.kind === 'heading' || block.depth <= start.depth
    return block.kind === 'heading' && (!last || block.depth <= start.depth)
  }
  const from = blocks.indexOf(start)
  const end = blocks.findIndex((block, at) => at > from && ends(block))
  return Math.max(...blocks.slice(from, end < 0 ? undefined : end).map(block => block.lastLine))
}

/**
 * The kernel file with one more refusal after its last, in the file's own bullets and line ends.
 * Throws for a refusal that cannot be read.
 */
export function withRefusal(file: string, typed: string): { text: string; id: string } {
  const { refusals } = parseKernel(file)
  const numbers = refusals.map(({ id }) => Number(/\d+/.exec(id)?.[0]))
  const id = `R${Math.max(0, ...numbers) + 1}`
  const entry = `${id}: ${typed.replace(/^(?:- )?R\d+:\s*/, '').replace(/\s*\n\s*/g, ' ')}`
  const [problem] = parseKernel(`- ${entry}`).problems
  if (problem) throw new Error(problem.text)

  const end = /\r\n?|\n/.exec(file)?.[0] ?? '\n'
  const lines = file.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? []
  const last = refusals.at(-1)
  const blocks = outlineOf(file)
  let at = blocks.length > 0 ? lineToFollow(blocks, last) : lines.length
  // A fence's last line and a comment are in no block.
  const next = blocks.find(block => block.line > at)?.line ?? Infinity
  if (!last)
    at = Math.max(
      at,
      lines.findLastIndex((line, index) => index + 1 < next && /-->/.test(line)) + 1,
    )
  const fence = codeBlocksOf(file).find(
    ({ kind, isClosed, line, lastLine }) =>
      kind === 'fenced' && isClosed && line <= at && at < lastLine,
  )
  at = fence?.lastLine ?? at

  const opening = last && lines[last.line - 1]
  const isInList = /^[\s>]*(?:[-*+]|\d+[.)])\s/.test(opening ?? '')
  const head = lines.slice(0, at).join('')
  const lead =
    (head && !/[\r\n]$/.test(head) ? end : '') + (!isInList && lines[at - 1]?.trim() ? end : '')
  const gap = !isInList && lines[at]?.trim() ? end : ''
  return {
    id,
    text: `${head}${lead}${markAfter(opening)} ${entry}${end}${gap}${lines.slice(at).join('')}`,
  }
}
