import { messageOf, printable } from '@modyard/kit'
import { Command, CommanderError } from 'commander'

import { progress, toSafeJson } from './terminal.js'

export type CommonOptions = { json?: boolean; claude: string }

const EXIT_CODES = '\nExit codes: 0 clean, 1 a finding, 2 could not run.'

export function createProgram(version: string): Command {
  return new Command('modyard')
    .description('Build, audit and find Claude Code mods and plugins')
    .version(version)
    .option('--json', 'print JSON')
    .option('--claude <program>', 'the Claude Code to use', 'claude')
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Add --help for the usage.')
    .addHelpText('afterAll', EXIT_CODES)
    .exitOverride()
}

/** Prints a command's result: the data under `--json`, else its lines. */
export function show(options: CommonOptions, data: unknown, lines: () => string[]): void {
  progress()
  console.log(options.json ? toSafeJson(data) : lines().join('\n'))
}

/** Runs the command line. A command sets exit code 1 itself; whatever throws is 2. */
export async function run(program: Command): Promise<void> {
  // A reader such as `head` may leave early.
  process.stdout.on('error', () => process.exit())
  try {
    await program.parseAsync()
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2
      return
    }
    progress()
    if (program.opts<CommonOptions>().json) console.log(toSafeJson({ error: messageOf(error) }))
    console.error(`modyard: ${printable(messageOf(error))}`)
    process.exitCode = 2
  }
}
