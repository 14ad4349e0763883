import { type Host, messageOf } from '@modyard/kit'

export type GitOptions = {
  readonly stdin?: string | undefined
  /** Set over the host's environment, such as `GIT_INDEX_FILE`. */
  readonly env?: Readonly<Record<string, string>> | undefined
  /** 30 seconds by default. */
  readonly timeoutMs?: number | undefined
}

export type GitResult = {
  /** Undefined where git gave no answer: it is missing, or was killed or too slow. */
  readonly exitCode: number | undefined
  /** All of it, however long. */
  readonly stdout: string
  /** Without an exit code, the reason. */
  readonly stderr: string
}

/** No prompt for a password, messages in English, and a query never rewrites the user's index. */
export const GIT_ENV: Readonly<Record<string, string>> = {
  GIT_TERMINAL_PROMPT: '0',
  GCM_INTERACTIVE: 'never',
  GIT_OPTIONAL_LOCKS: '0',
  LANGUAGE: 'en',
}

/** Runs git in a folder, and never throws. It streams, as `$.process.run` cuts output at 4 MiB. */
export async function runGit(
  $: Host,
  folder: string,
  args: readonly string[],
  { stdin = '', env, timeoutMs = 30_000 }: GitOptions = {},
): Promise<GitResult> {
  // With `-C`, a missing folder is git's own failure, and not taken for a missing git.
  const argv = ['git', '-C', folder, ...args]
  const stream = $.process.spawn({ argv, input: stdin, env: { ...GIT_ENV, ...env } })
  const { promise, resolve } = Promise.withResolvers<GitResult>()
  const fail = (stderr: string): void => resolve({ exitCode: undefined, stdout: '', stderr })
  const timer = $.clock.after(timeoutMs, () => {
    fail(`git took more than ${timeoutMs / 1000} s`)
    void stream.return(undefined as never).catch(() => undefined)
  })

  async function collect(): Promise<void> {
    const output = { stdout: '', stderr: '' }
    for await (const piece of stream) output[piece.stream] += piece.text
    const { code, signal } = await stream.result
    if (code === null) fail(`git was ended by ${signal}`)
    else resolve({ exitCode: code, ...output })
  }

  collect().catch((error: unknown) => fail(`git could not be run: ${messageOf(error)}`))
  return promise.finally(() => timer.cancel())
}

/** The output, or undefined if git refuses, as outside a repository. Throws if git gave no answer. */
export async function askGit(
  $: Host,
  folder: string,
  args: readonly string[],
  options?: GitOptions,
): Promise<string | undefined> {
  const { exitCode, stdout, stderr } = await runGit($, folder, args, options)
  if (exitCode === undefined) throw new Error(stderr)
  return exitCode === 0 ? stdout : undefined
}

/** The output of a command that has to succeed. Throws with git's own reason. */
export async function gitOutput(
  $: Host,
  folder: string,
  args: readonly string[],
  options?: GitOptions,
): Promise<string> {
  const { exitCode, stdout, stderr } = await runGit($, folder, args, options)
  if (exitCode === 0) return stdout
  const reason = /^(?:fatal|error): (.+)/m.exec(stderr)?.[1] ?? stderr.trim().split('\n')[0]
  throw new Error(exitCode === undefined ? stderr : `git failed: ${reason || `exit ${exitCode}`}`)
}
