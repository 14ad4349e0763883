import { wrapAnsi } from 'fast-wrap-ansi'

const HANG = '    '

/** Breaks lines between words where a terminal would break them in mid-word. */
export function wrapped(lines: string[], columns = process.stdout.columns): string[] {
  if (!columns) return lines
  return lines.map(line => {
    const indent = line.startsWith(' ') ? '  ' : ''
    const rows = wrapAnsi(line, columns - HANG.length).split('\n')
    return indent + rows.join(indent ? `\n${HANG}` : '\n')
  })
}
