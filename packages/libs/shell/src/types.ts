export type Dialect = 'bash' | 'zsh' | 'powershell'

export interface ReadOptions {
  /** Default `bash`. */
  readonly dialect?: Dialect | undefined
  /** The folder in which the line starts. Default `.`, which keeps paths relative. */
  readonly cwd?: string | undefined
  /** What `~` and `$HOME` stand for. Default unknown. */
  readonly home?: string | undefined
  /** More programs to look for among the arguments of one that is not known; see `isGuessed`. */
  readonly guarded?: readonly string[] | undefined
}

/** One run of a program or builtin. Any string in it may hold `UNKNOWN` stretches. */
export interface Invocation {
  /** Lower case, without folder, `.exe` or npx's `@version`: `git` for `/usr/bin/git`. */
  readonly program: string
  /** The program as the line names it. */
  readonly path: string
  readonly args: readonly string[]
  readonly cwd: string
  /** Only what the line itself exports or sets for this run. */
  readonly env: Readonly<Record<string, string>>
  /** What a pipe, heredoc or `<` feeds it. */
  readonly stdin: string | undefined
  /** The programs that start it, outermost first: `['sudo', 'bash']`. */
  readonly wrappers: readonly string[]
  /** The undecided branches that it lies in; see `precedes`. */
  readonly branches: readonly Branch[]
  /** Its output goes to a pipe or a substitution. */
  readonly isCaptured: boolean
  /** It may run more often than it is listed: in an open loop, or under `find` or `xargs`. */
  readonly isRepeated: boolean
  /** The line can exit with 0 although this failed or never ran. */
  readonly isStatusHidden: boolean
  /** It stands among the arguments of a program that is not known, which may not run it. */
  readonly isGuessed: boolean
  /** The script, package.json or Makefile that holds it, where the line itself does not. */
  readonly file: string | undefined
}

export interface Branch {
  readonly fork: number
  readonly arm: number
  /** How many arms the fork has. */
  readonly arms: number
}

/** A file that the shell itself opens. */
export interface Redirect {
  readonly kind: 'read' | 'write' | 'append'
  readonly word: string
  readonly cwd: string
  /** What is written. */
  readonly text: string
  /** How many invocations come before it. */
  readonly position: number
}

export interface Unknown {
  /** `code` is text given to a shell, `program` a name; the others are about the line itself. */
  readonly kind: 'size' | 'depth' | 'steps' | 'syntax' | 'code' | 'program'
  /** A phrase for a message. */
  readonly reason: string
  /** The followed file that it is about, if not the line itself. */
  readonly file?: string | undefined
}

export interface Line {
  /** In the order in which they run. */
  readonly invocations: readonly Invocation[]
  readonly redirects: readonly Redirect[]
  /** The words that the shell matches against files, each with its pattern. */
  readonly globs: ReadonlyMap<string, string>
  /** Why the line may run more than is listed. */
  readonly unknowns: readonly Unknown[]
}

/** What a caller knows of an invocation that the line cannot tell. */
export interface Outcome {
  readonly output?: string | undefined
  readonly ok?: boolean | undefined
  /** Shell text that it runs, such as a script's content or a git alias. */
  readonly runs?: Script | undefined
}

export interface Script {
  readonly text: string
  readonly args?: readonly string[] | undefined
  readonly cwd?: string | undefined
  readonly dialect?: Dialect | undefined
  /** Where the text comes from. Its status and output are then left to the real run. */
  readonly file?: string | undefined
}
