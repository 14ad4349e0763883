import { type Invocation, parseOptions } from '@modyard/shell'

/** How much of a command's output its filters let through. */
export type View = {
  /** `faults` is a search for words such as "fail" and "error", which keeps what would refute a pass. With `none`, all goes to a file. */
  lines: 'all' | 'faults' | 'some' | 'none'
  first?: number
  last?: number
}

const PASSES_ALL = /^(?:cat|tee|sort|uniq|tr|cut|less|more|wc|out-string|out-host|tee-object)$/
export const SEARCHES = /^(?:[ef]?grep|rg|select-string|findstr)$/
const NOISE = /pass|warn|info|debug|deprecat|no test|===|\^(?:\\s\*)?\$/

function countIn(args: readonly string[]): number {
  return Number(
    /(?:^| )(?:-n ?|-|--lines[= ]|-(?:first|last) )(\d+)/i.exec(args.join(' '))?.[1] ?? 10,
  )
}

function narrowed(view: View, { program, args }: Invocation): View {
  const option = args.join(' ').toLowerCase()
  const selects = (end: string): boolean => program === 'select-object' && option.includes(end)
  if (program === 'head' || selects('-first')) return { ...view, first: countIn(args) }
  if (program === 'tail' || selects('-last')) return { ...view, last: countIn(args) }
  if (PASSES_ALL.test(program)) return view
  const isInverted = program.endsWith('grep') && parseOptions(args).has('-v')
  if (isInverted && NOISE.test(option) && !/fail|error/.test(option)) return view
  const keepsFaults =
    SEARCHES.test(program) && !isInverted && /fail|error(?! ts\d)|[✗✖×]/.test(option)
  return { ...view, lines: keepsFaults && view.lines !== 'some' ? 'faults' : 'some' }
}

export function viewThrough(filters: readonly Invocation[]): View {
  return filters.reduce(narrowed, { lines: 'all' })
}

/** Whether a limit of so many lines may have cut this output, whose blank ends the host has trimmed. */
export function isCut(limit: number | undefined, output: string): boolean {
  const text = output.trim()
  if (limit === undefined || text === '') return false
  return text.split('\n').length + (limit > 5 ? 4 : 2) >= limit
}
