import { isMinor, isScript, isTestFile, TRIPLE_QUOTED } from './files.js'

/** How much an edit changed, as far as a check could tell. */
export type Size = {
  /** A minor file counts as one line, and a style sheet or a reworded message as none. */
  lines: number
  /** It goes beyond minor files, imports and logging. */
  hasCode: boolean
  /** It branches, loops or computes in a new way. */
  hasLogic: boolean
}

/** The most lines of a slight change. */
export const SLIGHT_LINES = 20
export const NO_SIZE: Size = { lines: 0, hasCode: false, hasLogic: false }
/** What a change counts for when its text is not known. */
export const UNKNOWN_SIZE: Size = { lines: 1000, hasCode: true, hasLogic: true }

const STRING = /"[^"]*"|'[^']*'/g
/** Go's raw strings and JavaScript's templates. */
const BACKTICKED = /`[^`]*`/g
const CODE_SYNTAX = /[{}=;]|\w\(/
/** Spaces that line up a column, or else a string, which keeps its own. */
const ALIGNMENT = /(["'`]).*?\1|(?<=\S) {2,}/g
const WORDS = /[a-z]{2} [a-z]{2}/
const STYLE_SHEET = /\.(?:s?css|sass|less)$/
/** Words that a database or Python's doctest reads. */
const INSTRUCTION =
  /^["'`\s]*(?:select|insert|update|delete|create|alter|drop|where|with \w+ as)\b|>>>/i
const SHELL_SYNTAX = /[=|]| -/
/** An import, a line of logging, or a bracket. */
const TRIFLE =
  /^(?:import |from \S+ import |use |"[\w./-]+"$|(?:console|s?log|logger|logging|tracing)[.:]|t\.Log|[\W_]*$)/
const LOGIC =
  /\b(?:if|else|elif|unless|for|while|switch|case|match|return|throw|raise|catch|except|await|defer|break|continue)\b|&&|\|\|| (?:[-+*/%<>?]|[-+=!<>]==?) /

const blanked = (text: string): string =>
  WORDS.test(text) && !INSTRUCTION.test(text) ? '""' : text

function withoutWording(lines: readonly string[]): string[] {
  const rows = lines
    .join('\n')
    .replace(TRIPLE_QUOTED, blanked)
    .replace(BACKTICKED, text => (CODE_SYNTAX.test(text) ? text : blanked(text)))
    .split('\n')
  return rows.map(row =>
    row.replace(STRING, text => (SHELL_SYNTAX.test(text) ? text : blanked(text))),
  )
}

const withoutAlignment = (lines: readonly string[]): string[] =>
  lines.map(line => line.replace(ALIGNMENT, (text, quote) => (quote ? text : ' ')))

function without(lines: readonly string[], others: readonly string[]): string[] {
  const left = Map.groupBy(others, line => line.trim())
  return lines.map(line => line.trim()).filter(line => left.get(line)?.pop() === undefined)
}

/** `versions` are a file's lines of code before and after. While a test fails, it may be over a message. */
export function sizeOf(file: string, versions: string[][] | undefined, isFailing: boolean): Size {
  if (STYLE_SHEET.test(file)) return NO_SIZE
  if (!isMinor(file)) return sizeOfCode(file, versions, isFailing)
  // Much new script calls for a check of its own, and leaves the tests' result nearly as it was.
  const hasLogic =
    isScript(file) && !!versions && sizeOfCode(file, versions, false).lines > SLIGHT_LINES
  return { lines: 1, hasCode: false, hasLogic }
}

function sizeOfCode(file: string, versions: string[][] | undefined, isFailing: boolean): Size {
  if (!versions) return UNKNOWN_SIZE
  const [old = [], now = []] = isFailing
    ? versions
    : versions.map(lines => withoutAlignment(isTestFile(file) ? lines : withoutWording(lines)))
  const [gone, come] = [without(old, now), without(now, old)]
  const lines = Math.max(gone.length, come.length)
  if (lines === 0) {
    const isMoved = old.join('\n') !== now.join('\n')
    return { lines: Number(isMoved), hasCode: isMoved, hasLogic: false }
  }
  const code = [...gone, ...come].filter(line => !TRIFLE.test(line))
  const hasLogic = code.some(line => LOGIC.test(line.replace(STRING, '""')))
  return { lines, hasCode: code.length > 0, hasLogic }
}

export function sumOf(one: Size | undefined, other: Size): Size {
  return {
    lines: (one?.lines ?? 0) + other.lines,
    hasCode: one?.hasCode || other.hasCode,
    hasLogic: one?.hasLogic || other.hasLogic,
  }
}
