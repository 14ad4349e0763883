import type { Script } from '../types.js'

/** A command that another program starts: its `words`, or a `script` for a shell. */
export interface Launch {
  readonly words?: readonly string[] | undefined
  readonly script?: Script | undefined
  readonly cwd?: string | undefined
  /** Variables that it sets, or unsets where there is no value. */
  readonly env?: readonly (readonly [name: string, value?: string])[] | undefined
  /** It runs in the calling shell, so a `cd` lasts. */
  readonly isInShell?: boolean | undefined
  /** The program is not known, and only has these words among its arguments. */
  readonly isGuessed?: boolean | undefined
  readonly isRepeated?: boolean | undefined
  /** The starting program has used up the input. */
  readonly takesInput?: boolean | undefined
}
