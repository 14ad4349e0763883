/* oxlint-disable no-control-regex -- these are the characters to remove */
const ESCAPES = /\u001B\[[0-?]*[ -/]*[@-~]|\u001B\][^\u0007\u001B]*(?:\u0007|\u001B\\)/g
const CONTROLS = /[\u0000-\u0008\u000B-\u001F\u007F-\u009F\u202A-\u202E\u2066-\u2069\uFDD0-\uFDEF]/g

/** Text without escape codes, control characters and direction overrides; lines and tabs stay. */
export function printable(text: string): string {
  return text.replace(ESCAPES, '').replace(CONTROLS, '').toWellFormed()
}

/** `printable`, on one line. */
export function oneLine(text: string): string {
  return printable(text).replace(/[\n\t\u2028\u2029]+/g, ' ')
}

const MARKUP = /(https?:\/\/[^\s<]+|\b[\w.+-]{1,64}@\w[\w.-]*)|[\\`*_~|[\]<>]/g

/** Text that the terminal's Markdown draws as it is written. It links addresses, escapes and all. */
export function asMarkdown(text: string): string {
  const escaped = text
    .replace(MARKUP, (mark, address?: string) => address ?? `\\${mark}`)
    .replace(/^( *)([#+=-])/gm, '$1\\$2')
    .replace(/^( *\d+)([.)])(?= |$)/gm, '$1\\$2')
    .replace(/\n\n /g, '\n\n\u00A0')
  // With none of these marks the host parses nothing, and would draw the escapes. An empty link is one.
  return escaped === text || /[`*_~|[>#]/.test(text) ? escaped : `[]()${escaped}`
}

/** `1 file`, `2 files`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`
}

/** A span of time in its two largest units, rounded down: `42s`, `4m 5s`, `2h`, `3d 4h`. */
export function shortDuration(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000))
  const units: [number, string][] = [
    [Math.floor(seconds / 86_400), 'd'],
    [Math.floor(seconds / 3600) % 24, 'h'],
    [Math.floor(seconds / 60) % 60, 'm'],
    [seconds % 60, 's'],
  ]
  const first = units.findIndex(([count]) => count > 0)
  if (first < 0) return '0s'
  return units
    .slice(first, first + 2)
    .filter(([count]) => count > 0)
    .map(([count, unit]) => `${count}${unit}`)
    .join(' ')
}

/** The user's local day at that moment, as `2027-01-02`. */
export function dayOf(ms: number): string {
  return new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}
