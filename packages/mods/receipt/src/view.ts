import { type Invocation, parseOptions } from '@modyard/shell'

/** How much of a command's output its filters let through. */
export type View = {
  /** `faults` is a search for words such as "fail" and "error", which keeps what would refute a pass. */
  lines: 'all' | 'faults' | 'some'
  first?: number
  last?: number
}

const PASSES_ALL = /^(?:cat|tee|sort|uniq|tr|cut|less|more|wc|out-string|out-host|tee-object)$/
const SEARCHES = /^(?:[ef]?grep|rg|select-string|findstr)$/

function countIn(args: readonly string[]): number {
  return Number(/(?:^| )(?:-n ?|-|--lines[= ]|-(?:first|last) )(\d+)/i.exec(args.join(' '))?.[1] ?? 10)
}

function narrowed(view: View, { program, args }: Invocation): View {
  const option = args.join(' ').toLowerCase()
  const selects = (end: string): boolean => program === 'select-object' && option.includes(end)
  if (program === 'head' || selects('-first')) return { ...view, first: countIn(args) }
  if (program === 'tail' || selects('-last')) return { ...view, last: countIn(args) }
  if (PASSES_ALL.test(program)) return view
  const isInverted = program.endsWith('grep') && parseOptions(args).has('-v')
  const keepsFaults = SEARCHES.test(program) && !isInverted && /fail|error(?! ts\d)/.test(option)
  return { ...view, lines: keepsFaults && view.lines !== 'some' ? 'faults' : 'some' }
}

export function viewThrough(filters: readonly Invocation[]): View {
  return filters.reduce(narrowed, { lines: 'all' })
}

/** The host trims the output, so a cut one can be a few blank lines short of its count. */
const TRIMMED_LINES = 2

/** Whether a limit of so many lines may have cut this output. */
export function isCut(limit: number | undefined, output: string): boolean {
  const text = output.trim()
  return limit !== undefined && text !== '' && text.split('\n').length + TRIMMED_LINES >= limit
}
