import { afterOptions, readLine } from '@modyard/shell'

import type { Command } from './launchers.js'

const SHELL = /^(?:ba|z|da)?sh$/

/** `bash scripts/ship.sh` and `./scripts/ship.sh` are one command. */
function wordsOf({ program, args }: Command): readonly string[] {
  const [script, ...rest] = SHELL.test(program) ? afterOptions(args) : []
  return script ? [script.split('/').at(-1)!.toLowerCase(), ...rest] : [program, ...args]
}

/** A user's entries are few, and reading them for each call would push its line out of the reader's memory. */
const entries = new Map<string, Command | undefined>()

/** Whether a command begins with the whole words of `typed`, an entry in a user's list of commands. */
export function startsWith(command: Command, typed: string): boolean {
  const listed = entries.get(typed) ?? readLine(typed.replaceAll('\u00A0', ' ')).invocations.at(-1)
  entries.set(typed, listed)
  const words = wordsOf(command)
  return listed !== undefined && wordsOf(listed).every((word, at) => word === words[at])
}
