import { counted } from '@modyard/kit'
import { redact } from '@modyard/redact'

const MAX_TEXT_CHARS = 500_000

/** What the user typed, fit to be stored, and what to tell them if secrets were taken out. */
export function cleaned(typed: string): { text: string; remark: string } {
  if (typed.length > MAX_TEXT_CHARS) {
    throw new Error(
      `the text has ${typed.length} characters, and the limit is ${MAX_TEXT_CHARS}. Copy the file into the inbox instead.`,
    )
  }
  const { text, count } = redact(typed.replace(/\r\n?/g, '\n').trim().toWellFormed())
  return { text, remark: count > 0 ? ` (${counted(count, 'secret')} redacted)` : '' }
}

/** Text that Markdown shows as it is. */
export function asText(text: string): string {
  return text.replace(/[\\`*_~[\]<>]/g, '\\$&')
}

/** The text with the line ends that `file` already has. */
export function inLineEndsOf(file: string, text: string): string {
  return file.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text
}

/** A list for the model: its start, and how much is left out. */
export function bullets(lines: readonly string[], most = 30): string {
  const more = lines.length > most ? [`and ${lines.length - most} more`] : []
  return [...lines.slice(0, most), ...more].map(line => `- ${line}`).join('\n')
}
