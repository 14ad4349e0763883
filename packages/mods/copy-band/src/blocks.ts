import { blocksOf } from '@modyard/markdown'

/** `kind` is a fence's language, `code` where it names none, or `quote`. */
export type Block = { kind: string; text: string }

export function copyableIn(answer: string): Block[] {
  return blocksOf(answer)
    .filter(({ text }) => text.trim() !== '')
    .map(({ kind, language, text }) => ({
      kind: kind === 'quote' ? kind : language || 'code',
      text,
    }))
}
