import {
  counted,
  createFile,
  type Host,
  maskSecrets,
  hostPaths,
  isFromPerson,
  oneLine,
  printable,
  realPathOf,
  type Reply,
  shortDuration,
  type Subcommand,
  type Subcommands,
  updateFile,
} from '@modyard/kit'

import { withRefusal } from './add.js'
import type { Context } from './context.js'
import { problemLines, readingOf, ruleLine, summaryOf } from './messages.js'
import { restoreKernel } from './protect.js'
import type { Mode } from './records.js'
import { type Found, MAX_BYTES } from './source.js'

const NO_KERNEL =
  'This project has no KERNEL.md, the list of what Claude must never use here. /kernel init makes an empty one, and /kernel offer now has Claude help you write it.'

const MODES: Record<Mode, string> = {
  ask: 'a change that adds a tell waits for your answer',
  warn: 'a change that adds a tell is made, and Claude is told with your next prompt',
  block: 'a change that adds a tell is denied',
}

export function readAsset($: Host, name: string): Promise<string> {
  return $.fs.read(`${$.plugin.root}/assets/deviation-kernel/${name}`)
}

async function logLines({ records }: Context, root: string, most: number): Promise<string[]> {
  const now = Date.now()
  return (await records.logOf(root))
    .slice(-most)
    .map(
      ({ at, outcome, id, place, quote }) =>
        `${shortDuration(now - at)} ago · ${id} ${outcome} · ${place}${quote && `: ${quote}`}`,
    )
}

export async function overview(context: Context): Promise<string> {
  const found = await context.source.refresh()
  if (!found) return NO_KERNEL
  const trips = await logLines(context, found.root, 5)
  const lines = [
    `${summaryOf(found)}, mode ${await context.records.modeOf(found.root)}`,
    ...found.refusals.flatMap(readingOf),
    found.exempt.length > 0 && `Exempt: ${found.exempt.join(', ')}`,
    ...problemLines(found),
    trips.length > 0 ? 'Recent trips:' : 'No trips yet.',
    ...trips,
  ]
  return lines.flatMap(line => (line ? oneLine(line) : [])).join('\n')
}

/** Where the kernel is, or else where a new one goes. */
export async function pathFor({ mod, source }: Context): Promise<string> {
  const found = await source.refresh()
  return found ? `${found.root}/${found.name}` : `${(await mod.project()).root}/KERNEL.md`
}

/** The user's own change is not that of a command which happens to be running. */
async function disown($: Host, { mod }: Context, path: string): Promise<void> {
  await mod.changes.disown([await realPathOf($, await hostPaths($), path)])
}

async function init($: Host, context: Context): Promise<string> {
  const path = await pathFor(context)
  if (!(await createFile($, path, await readAsset($, 'template.md'))))
    return `${path} is there already, and was left as it is.`
  await disown($, context, path)
  return `Made ${path}. Add a refusal there, or with /kernel add <text> | tells: … | instead: …`
}

async function add($: Host, context: Context, typed: string): Promise<string> {
  const path = await pathFor(context)
  let added = { id: '', text: '' }
  await updateFile(
    $,
    path,
    file => (added = withRefusal(file ?? '# Kernel\n', typed)).text,
    MAX_BYTES,
  )
  await disown($, context, path)
  const { name, refusals = [] } = (await context.source.refresh(true)) ?? {}
  const reading = refusals.filter(({ id }) => id === added.id).flatMap(readingOf)
  return [`Added ${added.id} to ${name}. Claude gets it with your next prompt.`, ...reading].join(
    '\n',
  )
}

async function audit($: Host, { mod }: Context, { refusals, mayQuote }: Found): Promise<Reply> {
  if (!mayQuote) return 'A Read rule keeps the kernel from Claude, so it cannot check against it.'
  if (refusals.length === 0) return 'The kernel has no refusals to check against.'
  const task = await readAsset($, 'audit.md')
  const rules = await maskSecrets(mod, refusals.map(ruleLine).join('\n'))
  const reply = await $.model.fork({ prompt: `${task}\n${rules}` })
  await mod.log('model', 'Audited the conversation against the kernel.')
  if (reply.isAnswered) return { text: printable(reply.text) }
  return reply.reason === 'nothing-to-fork'
    ? 'There is no conversation to check yet.'
    : `The check got no answer (${reply.reason}). Try again.`
}

function byUser(run: (rest: string) => Promise<Reply>): Subcommand['run'] {
  return (rest, e) => (isFromPerson(e.origin) ? run(rest) : 'Only the user can do that.')
}

export function kernelCommands($: Host, context: Context): Subcommands {
  const { source, records, findings } = context
  function withKernel(
    run: (found: Found, rest: string) => Reply | Promise<Reply>,
    isForced = false,
  ) {
    return async (rest: string): Promise<Reply> => {
      const found = await source.refresh(isForced)
      return found ? run(found, rest) : NO_KERNEL
    }
  }
  return {
    init: { does: 'make an empty KERNEL.md', run: () => init($, context) },
    'add <text>': {
      does: 'add a refusal: text | tells: … | instead: …',
      run: byUser(text => add($, context, text)),
    },
    'mode ask|warn|block': {
      does: 'what a tell does in this project',
      run: byUser(
        withKernel(async ({ root }, mode) => {
          await records.setMode(root, mode as Mode)
          return `Mode ${mode} in this project: ${MODES[mode as Mode]}.`
        }),
      ),
    },
    check: { does: 'audit the conversation', run: withKernel(found => audit($, context, found)) },
    log: {
      does: 'the latest trips in this project',
      run: withKernel(
        async ({ root }) => (await logLines(context, root, 50)).join('\n') || 'No trips yet.',
      ),
    },
    reload: {
      does: 'read the file again',
      run: withKernel(found => [summaryOf(found), ...problemLines(found)].join('\n'), true),
    },
    restore: {
      does: 'undo a change to the kernel that was made during a command',
      run: byUser(() => restoreKernel($, context)),
    },
    drop: {
      does: 'drop what waits for the next prompt',
      run: () => `Dropped ${counted(findings.drop(), 'finding')}.`,
    },
  }
}
