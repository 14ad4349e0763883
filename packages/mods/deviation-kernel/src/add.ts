import { isExempt, outlineOf, parseKernel, type Refusal } from './kernel.js'
import type { Block } from './markdown.js'

function markAfter(line = ''): string {
  const [, indent = '', mark = '-', number, stop] =
    /^([\s>]*)(?:([-*+]|#+)|(\d+)([.)]))\s/.exec(line) ?? []
  return indent + (number ? `${Number(number) + 1}${stop}` : mark)
}

/** The first block past what belongs to the last refusal or, with none, to the section that is for them. */
function blockAfter(blocks: Block[], last: Refusal | undefined): Block | undefined {
  const start = blocks.find(({ kind, line, text }) =>
    last ? line === last.line : kind === 'heading' && /refus|rules?\b|assumption/i.test(text),
  )
  const { kind, line = 0, depth = 0 } = start ?? blocks[0] ?? {}
  return blocks.find(block => {
    if (block.line <= line) return !start && isExempt(block)
    const isLevel = block.depth <= depth && block.kind !== 'code' && block.kind !== 'row'
    if (last && kind !== 'heading') return block.kind === 'heading' || isLevel
    return isExempt(block) || (block.kind === 'heading' && (!last || isLevel))
  })
}

/**
 * The kernel file with one more refusal after its last, in the file's own bullets and line ends.
 * Throws for a refusal that cannot be read.
 */
export function withRefusal(file: string, typed: string): { text: string; id: string } {
  const { refusals } = parseKernel(file)
  const id = `R${Math.max(0, ...refusals.map(each => Number(/\d+/.exec(each.id)?.[0]))) + 1}`
  const entry = `${id}: ${typed.replace(/^(?:- )?R\d+:\s*/, '').replace(/\s*\n\s*/g, ' ')}`
  const [problem] = parseKernel(`- ${entry}`).problems
  if (problem) throw new Error(problem.text)

  const end = /\r\n?|\n/.exec(file)?.[0] ?? '\n'
  const lines = file.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? []
  const last = refusals.at(-1)
  const next = blockAfter(outlineOf(file), last)?.line ?? Infinity
  const at = lines.findLastIndex((line, index) => index + 1 < next && line.trim()) + 1
  const opening = last && lines[last.line - 1]
  const gap = /^[\s>]*(?:[-*+]|\d+[.)])\s/.test(opening ?? '') ? '' : end
  const head = lines
    .slice(0, at)
    .join('')
    .replace(/[^\r\n]$/, `$&${end}`)
  const added = `${head && gap}${markAfter(opening)} ${entry}${end}${lines[at]?.trim() ? gap : ''}`
  return { id, text: head + added + lines.slice(at).join('') }
}
