import { isRandom } from './looks.js'

export type Match<T> = {
  start: number
  end: number
  entry: T
  /** False for a stretch of a random value, as where output was cut or wrapped. */
  isWhole: boolean
}

export type ValueIndex<T> = {
  /** A value has six characters or more. The first entry for a value stays. */
  add: (value: string, entry: T, options?: { isWholeOnly?: boolean }) => void
  /** Matches may overlap. The work follows the text's length, and not the number of values. */
  find: (text: string) => Match<T>[]
}

/** The shortest value, and the shortest stretch of one that is found. */
const SHORTEST = 6
const PIECE = 12
/** The text is sampled in grams. With this step, each value's first six characters hold one. */
const GRAM = 4
const STEP = SHORTEST - GRAM + 1
const PIECE_GRAM = 7
const PIECE_STEP = PIECE - PIECE_GRAM + 1

/** What an issuer puts before every token, and a signed token's header and claims. */
const COMMON_START = /^(?:eyJ[\w-]+\.[\w-]+\.|(?:[A-Za-z]{1,8}\d{0,2}[-_]){1,3})/
const WORD_CHARACTER = /[A-Za-z\d]/

/** A short value inside a longer word is a coincidence. */
function isInWord(text: string, start: number, end: number): boolean {
  const isGlued = (inside: number, outside: number): boolean =>
    WORD_CHARACTER.test(text.charAt(inside)) && WORD_CHARACTER.test(text.charAt(outside))
  // `-pVALUE` and `\nVALUE`
  const isAfterOption = /[-\\]/.test(text.charAt(start - 2))
  return (isGlued(start, start - 1) && !isAfterOption) || isGlued(end - 1, end)
}

export function createIndex<T>(): ValueIndex<T> {
  const values = new Map<string, T>()
  const lengthsByHead = new Map<string, Set<number>>()
  const headGrams = new Set<string>()
  const pieces = new Map<string, T>()
  const pieceGrams = new Set<string>()

  function addPieces(value: string, entry: T): void {
    for (const stretch of value.replace(COMMON_START, '').match(/[\w+/-]{16,}/g) ?? []) {
      if (!isRandom(stretch)) continue
      for (let at = 0; at + PIECE_GRAM <= stretch.length; at++) {
        pieceGrams.add(stretch.slice(at, at + PIECE_GRAM))
        const piece = stretch.slice(at, at + PIECE)
        // Padding and words are in other text too.
        if (piece.length < PIECE || /(.)\1{5}|[g-z_-]{3}[a-z_-]{9}/.test(piece)) continue
        if (!pieces.has(piece)) pieces.set(piece, entry)
      }
    }
  }

  function findWhole(text: string, found: Match<T>[]): void {
    for (let at = 0; at < text.length; at += STEP) {
      if (!headGrams.has(text.slice(at, at + GRAM))) continue
      for (let start = Math.max(0, at - STEP + 1); start <= at; start++) {
        for (const length of lengthsByHead.get(text.slice(start, start + SHORTEST)) ?? []) {
          const end = start + length
          // A value that repeats itself is not compared again inside its own match.
          const last = found.at(-1)
          if (last && start < last.end && last.end - last.start === length) continue
          const entry = end <= text.length ? values.get(text.slice(start, end)) : undefined
          if (entry === undefined || (length < PIECE && isInWord(text, start, end))) continue
          found.push({ start, end, entry, isWhole: true })
        }
      }
    }
  }

  function findPieces(text: string, found: Match<T>[]): void {
    let run: Match<T> | undefined
    for (let at = 0; at < text.length; at += PIECE_STEP) {
      if (!pieceGrams.has(text.slice(at, at + PIECE_GRAM))) continue
      for (let start = Math.max(0, at - PIECE_STEP + 1); start <= at; start++) {
        const entry = pieces.get(text.slice(start, start + PIECE))
        if (entry === undefined) continue
        if (run && start < run.end) run.end = start + PIECE
        else found.push((run = { start, end: start + PIECE, entry, isWhole: false }))
      }
    }
  }

  return {
    add(value, entry, { isWholeOnly = false } = {}) {
      if (value.length < SHORTEST || values.has(value)) return
      values.set(value, entry)
      const head = value.slice(0, SHORTEST)
      lengthsByHead.set(head, (lengthsByHead.get(head) ?? new Set<number>()).add(value.length))
      for (let at = 0; at < STEP; at++) headGrams.add(value.slice(at, at + GRAM))
      if (!isWholeOnly) addPieces(value, entry)
    },
    find(text) {
      const found: Match<T>[] = []
      if (values.size > 0) findWhole(text, found)
      if (pieces.size > 0) findPieces(text, found)
      return found
    },
  }
}
