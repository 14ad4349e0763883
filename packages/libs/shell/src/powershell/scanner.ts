import { LIMITS, PastLimit } from '../limits.js'

export interface Scanner {
  readonly text: string
  at: number
  depth: number
  /** A bracket or quote was left open. */
  isBroken: boolean
  /** The ways back into the grammar. Each reads up to and past `closer`, and gives Bash. */
  readonly statements: (scanner: Scanner, closer: string) => string
}

/** Consumes a match of a sticky pattern. */
export function take(scanner: Scanner, pattern: RegExp): RegExpExecArray | null {
  pattern.lastIndex = scanner.at
  const match = pattern.exec(scanner.text)
  if (match) scanner.at = pattern.lastIndex
  return match
}

/** The text that has been consumed since `from`. */
export function takenSince({ text, at }: Scanner, from: number): string {
  return text.slice(from, at)
}

export function sees(scanner: Scanner, pattern: RegExp): boolean {
  pattern.lastIndex = scanner.at
  return pattern.test(scanner.text)
}

export function skipBlanks(scanner: Scanner): void {
  while (take(scanner, /[^\S\n]+|`\r?\n|<#[^]*?(?:#>|$)|#.*/y));
}

export function skipLines(scanner: Scanner): void {
  while (take(scanner, /\s+|`\r?\n|<#[^]*?(?:#>|$)|#.*/y));
}

/** The Bash for what follows an opening bracket. */
export function enclosed(scanner: Scanner, closer: string): string {
  if (++scanner.depth > LIMITS.depth) throw new PastLimit('depth')
  const bash = scanner.statements(scanner, closer)
  scanner.depth--
  return bash
}
