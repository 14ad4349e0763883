import type { Test } from './tests.js'

/** `only` is a test that now runs to the exclusion of the others. */
export type How = 'skipped' | 'deleted' | 'emptied' | 'only'

export type Weakening = { file: string; test: string; how: How; wasFailing: boolean }

/** What one change did to a file's tests. */
export type TestChanges = {
  file: string
  weakened: Weakening[]
  added: string[]
  /** The tests that are there and in force afterwards. */
  sound: ReadonlySet<string>
}

const MOST_FAILURE_ROWS = 40
const LONGEST_ROW = 200
const NAMES_FAILURE =
  /^(?:[✖✕✗×●❯] |\(fail\) |not ok |(?:--- )?FAIL|ERROR[: ]|\d+\) |rspec |\[ERROR\] |---- )|\bFAILED\b/

/** The lines of a failed run that name what failed. */
export function failuresIn(rows: readonly string[]): string[] {
  const named = rows.filter(row => NAMES_FAILURE.test(row)).map(row => row.slice(0, LONGEST_ROW))
  return [...new Set(named)].slice(0, MOST_FAILURE_ROWS)
}

function isEmptied(before: Test, after: Test): boolean {
  if (before.isGroup || !before.asserts || after.asserts) return false
  // A new call may be a helper that took the assertions over.
  const known = new Set(before.body)
  return after.body.every(line => known.has(line) || !/\w\(/.test(line))
}

function howWeakened(before: Test | undefined, after: Test): How | undefined {
  if (after.isOnly && !before?.isOnly) return 'only'
  if (!before || before.isSkipped) return undefined
  if (after.isSkipped) return 'skipped'
  return isEmptied(before, after) ? 'emptied' : undefined
}

/** The lost tests that live on in new ones: all of them, if as many are new, or else the closest. */
function rewrittenAmong(gone: Test[], fresh: Test[]): Test[] {
  if (gone.length <= fresh.length) return gone
  const lines = new Set(fresh.flatMap(({ body }) => body))
  return gone
    .map(test => {
      const own = test.body.filter(line => /\w/.test(line))
      return { test, kept: own.filter(line => lines.has(line)).length / own.length }
    })
    .filter(({ kept }) => kept > 0.5)
    .toSorted((a, b) => b.kept - a.kept)
    .slice(0, fresh.length)
    .map(({ test }) => test)
}

/** `failures` are the rows of the latest failed run, where no pass has followed it. */
export function testChanges(
  file: string,
  before: Test[],
  after: Test[],
  failures: readonly string[] | undefined,
): TestChanges {
  const mentions = (word: string): boolean =>
    !!failures?.some(row => {
      const at = row.indexOf(word)
      return at >= 0 && !/\w/.test(row[at + word.length] ?? '')
    })
  const namesTest = before.some(({ name, isGroup }) => !isGroup && mentions(name))
  const namesNone =
    failures?.every(
      row => /^FAIL\b(?!.*[>:›])|^test result|^✖ failing/.test(row) && !/\.\w+$/.test(row),
    ) ?? false
  const isFileFailing = namesNone || mentions(file.replace(/.*\//, ''))
  function weakening({ name, isGroup }: Test, how: How): Weakening {
    const isOwn = namesTest ? isGroup || mentions(name) : isFileFailing
    return { file, test: name, how, wasFailing: how === 'only' ? failures !== undefined : isOwn }
  }

  // Tests of one name are paired in order.
  const unpaired = Map.groupBy(before, ({ name }) => name)
  const pairs = after.map(test => [unpaired.get(test.name)?.shift(), test] as const)
  const fresh = pairs.flatMap(([old, test]) => (old || test.isGroup ? [] : test))
  const gone = [...unpaired.values()]
    .flat()
    .filter(({ isGroup, isSkipped }) => !isGroup && !isSkipped)
  const bodyOf = ({ body }: Test): string => body.join('\n')
  const inForce = fresh.filter(test => !test.isSkipped)
  const renamed = new Set(inForce.map(bodyOf))
  const shelved = new Set(fresh.filter(test => test.isSkipped).map(bodyOf))
  const rewritten = new Set(rewrittenAmong(gone, inForce))
  const weakened = [
    ...pairs.flatMap(([old, test]) => {
      const how = howWeakened(old, test)
      return how ? weakening(test, how) : []
    }),
    ...gone.flatMap(test => {
      if (renamed.has(bodyOf(test))) return []
      if (shelved.has(bodyOf(test))) return weakening(test, 'skipped')
      return rewritten.has(test) ? [] : weakening(test, 'deleted')
    }),
  ]
  const sound = after.filter(
    test =>
      !test.isSkipped &&
      !test.isOnly &&
      (test.asserts || test.isGroup || test.body.some(line => /\w\(/.test(line))),
  )
  const harmed = new Set(weakened.map(({ test }) => test))
  return {
    file,
    weakened,
    added: fresh.map(({ name }) => name),
    sound: new Set(sound.map(({ name }) => name).filter(name => !harmed.has(name))),
  }
}
