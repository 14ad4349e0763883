import type { Command } from './launchers.js'

export type CiResult = 'passed' | 'failed' | 'running'

const ASKS_CI =
  /^gh (?:\S+ ){0,2}(?:pr checks|run (?:view|watch|list)|pr (?:view|status) .*statusCheckRollup|api .*\/(?:check-runs|status)\b)|^glab ci (?:status|get)/

/** Whether it asks a forge how CI went. A job's log is no result. */
export function readsCi({ program, args }: Command): boolean {
  if (program !== 'gh' && program !== 'glab') return false
  return ASKS_CI.test([program, ...args].join(' ')) && !args.some(arg => arg.startsWith('--log'))
}

/** The first that matches decides. A state stands alone, in a column or as a JSON value. */
const STATES: readonly (readonly [CiResult, RegExp])[] = [
  [
    'failed',
    /(?:^|\t|: ?|["'])(?:fail|failed|failure|timed_out|startup_failure)(?:$|[\t"'])|^X .*(?: · | in \d)/im,
  ],
  ['running', /(?:^|\t|: ?|["'])(?:pending|queued|in_progress|running)(?:$|[\t"'])|^\* .* · /im],
  [
    'passed',
    /(?:^|\t|: ?|["'])(?:pass|success)(?:$|[\t"'])|^✓ .* · |^All checks were successful/im,
  ],
]

/** A bot that has yet to review a pull request holds up no verdict of CI. */
const AWAITS_REVIEW = /^[^\t]*(?:\breview|bugbot|coderabbit|greptile)[^\t]*\tpending\b/i

/** The table's last printing, where `--watch` has printed it again and again. */
function latestOf(output: string): string {
  const rounds = output.split(/^Refreshing .*$/m)
  const lastRows = new Map<string, string>()
  for (const row of rounds.at(-1)!.split('\n')) {
    const cells = row.trim().split('\t')
    // `gh run list` has the newest first, with the workflow in its fourth column.
    const isListing = /^(?:completed|in_progress|queued)$/.test(cells[0]!) && cells.length > 3
    const key = isListing ? cells[3]! : cells[0]!
    if (!isListing || !lastRows.has(key)) lastRows.set(key, row.trim())
  }
  return [...lastRows.values()].filter(row => !AWAITS_REVIEW.test(row)).join('\n')
}

/** How CI went, by the output of a command that `readsCi`. */
export function ciResultOf(output: string): CiResult | undefined {
  const latest = latestOf(output)
  return STATES.find(([, pattern]) => pattern.test(latest))?.[0]
}
