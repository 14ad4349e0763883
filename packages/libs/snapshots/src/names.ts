// File names to and from git, which quotes them as C does. A byte that is not UTF-8 is held as the
// lone surrogate U+DC00 + byte: the host cannot open such a name, but git can.
import { isExecutable, type Version } from './version.js'

const ESCAPES: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 }
const RAW_BYTE = 0xdc00

export function quoteName(name: string): string {
  const escaped = name.replace(/["\\\p{Cc}\p{Cs}]/gu, char => {
    const bytes = char.isWellFormed() ? new TextEncoder().encode(char) : [char.charCodeAt(0) & 0xff]
    return [...bytes].map(byte => `\\${byte.toString(8).padStart(3, '0')}`).join('')
  })
  return `"${escaped}"`
}

export function unquoteName(quoted: string): string {
  if (!quoted.startsWith('"')) return quoted
  return quoted.slice(1, -1).replace(/(?:\\[0-7]{3})+|\\(.)/g, (run, letter?: string) => {
    if (letter) return String.fromCharCode(ESCAPES[letter] ?? letter.charCodeAt(0))
    const bytes = run
      .split('\\')
      .slice(1)
      .map(octal => Number.parseInt(octal, 8))
    try {
      return decodeURIComponent(
        bytes.map(byte => `%${byte.toString(16).padStart(2, '0')}`).join(''),
      )
    } catch {
      return String.fromCharCode(...bytes.map(byte => (byte < 128 ? byte : RAW_BYTE + byte)))
    }
  })
}

/** Two paths that a case-folding disk takes for one have the same fold. */
export function foldOf(path: string): string {
  return path.normalize('NFC').toLowerCase()
}

/** The path itself, then each folder above it, short of the root. */
export function upFrom(path: string): string[] {
  const steps = [path]
  for (let end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
    if (end !== 2 || path[1] !== ':') steps.push(path.slice(0, end))
  }
  return steps
}

/** `/`, a drive or a share, with its last slash. */
export function rootOf(path: string): string {
  return /^(?:\/\/[^/]+\/[^/]+|[A-Z]:)?\//.exec(path)?.[0] ?? '/'
}

/** A line for `git update-index --index-info`. Without an id, it takes the name out. */
export function indexLine(name: string, version: Version | undefined): string {
  if (!version?.id) return `0 ${'0'.repeat(40)}\t${quoteName(name)}\n`
  const mode = version.isLink ? '120000' : isExecutable(version) ? '100755' : '100644'
  return `${mode} ${version.id}\t${quoteName(name)}\n`
}
