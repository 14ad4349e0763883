import { styleText } from 'node:util'

import { oneLine } from '@modyard/kit'

type Style = Parameters<typeof styleText>[0]

/** Outside text as one styled line. Escape codes are removed first, so only ours reach the screen. */
export function paint(style: Style, text: string): string {
  const hasColour = process.stdout.isTTY && process.stdout.hasColors()
  return hasColour ? styleText(style, oneLine(text)) : oneLine(text)
}

/** `text` on lines that fit the terminal, the first behind `label`. A pipe gets one line. */
export function hanging(label: string, text: string): string {
  const room = Math.max(20, (process.stdout.columns || Infinity) - label.length)
  const lines: string[] = []
  for (const word of oneLine(text).split(' ')) {
    const last = lines.at(-1)
    if (last !== undefined && last.length + word.length < room)
      lines.splice(-1, 1, `${last} ${word}`)
    else lines.push(word)
  }
  return label + lines.join(`\n${' '.repeat(label.length)}`)
}

/** JSON that is safe to print: `JSON.stringify` leaves C1 controls and direction overrides raw. */
export function toSafeJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(
    /[\u007F-\u009F\u202A-\u202E\u2066-\u2069]/g,
    char => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

export function warn(text: string): void {
  console.error(oneLine(text))
}

/** Rewrites one line of stderr, in a terminal only. No text clears it. */
export function progress(text = ''): void {
  if (!process.stderr.isTTY) return
  process.stderr.write(`\r\u001B[K${oneLine(text).slice(0, (process.stderr.columns || 80) - 1)}`)
}
