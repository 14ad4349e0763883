import { type Command, tasksOf } from '@modyard/runners'
import { parseOptions } from '@modyard/shell'

import type { Check } from './checks.js'
import { isTestFile } from './files.js'

/** What a test run is narrowed to. A `setting` left tests out, by its summary. */
export type Part = 'names' | 'files' | 'folder' | 'setting'

const NAME_FILTER =
  /^(?:-[tkg]|-{1,2}run|-skip|--(?:grep|testNamePattern|test-name-pattern|tests|example|onlyChanged|changed|changedSince|findRelatedTests|onlyFailures|only-(?:changed|failures)|(?:test-)?shard|lf|last-failed|deselect|ignore|ignore-glob|exclude|skip|grep-invert|testPathIgnorePatterns|test-skip-pattern)|-Dtest)(?:=|$)/
/** These pick a package, a project, or one sort of tests. */
const GROUP_FILTER =
  /^(?:--(?:package|project|selectProjects|testsuite|group|tag|lib|bins?|doc)|-p|-F|-pl|-short)(?:=|$)|^--(?:workspace=|filter\b)/
/** Matched against the whole command: what picks names or files for some tools only. */
const OWN_FILTERS = [
  /^(?!(?:pnpm|turbo|bun|vp) (?!.* -- .*--filter)).* --filter\b/,
  /\b(?:jest|npm|yarn|pnpm) (?:.* )?-o(?: |$)|\bvitest related /,
]
/** What follows these is a module, a Django app or a dotted name of tests. */
const TAKES_LABELS = /(?:\bunittest|(?:manage\.py|django-admin) test) (?!discover\b)(.*)/
const LABEL_OPTIONS = '--settings --parallel --verbosity --testrunner --pythonpath --durations'
/** These take a bare word as a filter on files or names. */
const TAKES_PATTERN =
  /^(?:.* )?(?:cargo test|bun test|vitest(?: run)?(?! run)|jest|playwright test) [^-\s]/

export function testFilesIn({ args }: Command): string[] {
  return args.filter(arg => !arg.startsWith('-') && !arg.includes('*') && isTestFile(arg))
}

/** Whether the command, as typed, picks a part of the suite. */
export function partOf(command: Command): Part | undefined {
  const { program, args } = command
  const isTaskOption = (arg: string): boolean =>
    arg === '--run' || (program === 'nx' && arg === '-t')
  const own = tasksOf(command) && /^g?make$/.test(program) ? [] : args
  if (own.some(arg => (NAME_FILTER.test(arg) && !isTaskOption(arg)) || arg.includes('::')))
    return 'names'
  if (testFilesIn(command).length > 0) return 'files'
  const line = [program, ...args].join(' ')
  const words = TAKES_LABELS.exec(line)?.[1]?.split(' ') ?? []
  const labels = parseOptions(words, LABEL_OPTIONS).operands
  if (OWN_FILTERS.some(one => one.test(line)) || labels.some(one => /^\w+\.\w/.test(one)))
    return 'names'
  if (labels.some(one => /^(?!tests?$)[a-z]\w*$/.test(one))) return 'folder'
  const paths = own.filter(arg => /^[^-].*\//.test(arg) || /^(?:tests?|specs?|src)$/.test(arg))
  const isNested = (path: string): boolean => /^(?:\.\/)?\w[^/]*\/\w[^*.]*$/.test(path)
  if (paths.some(isNested) || own.some(arg => GROUP_FILTER.test(arg))) return 'folder'
  if (program === 'cargo' && args.includes('--test')) return 'folder'
  return TAKES_PATTERN.test(line) && !/ (?:tests?|specs?|src|\.)\/?$|\.\.\./.test(line)
    ? 'names'
    : undefined
}

/** `pytest tests/a.py` runs a part of what `pytest` does, and `pytest -v` runs all of it. */
function narrows(later: Check, earlier: Check): boolean {
  const added = later.command.startsWith(`${earlier.command} `)
  return added && / [^-\s]/.test(later.command.slice(earlier.command.length))
}

/** The words that pick a part of a suite: files, folders, `test:unit`, and a filter's value. */
function selectorsOf({ command }: Check): string[] {
  const words = command.split(' ')
  return words
    .filter(
      (word, at) =>
        at > 0 &&
        !/^(?:-.*|\.|\.\/\.\.\.|manage\.py|[\d.]+|\w+:(?:ci|all|full))$/.test(word) &&
        (/[/.:]/.test(word) ||
          /^(?:-[ktgwCF]|-run|--grep|--filter|--prefix)$/.test(words[at - 1] ?? '')),
    )
    .map(word => word.replace(/\/(?:\.\.\.)?$/, ''))
}

/** Whether a later run takes in all that a failed one tried, and so overrules it. */
export function covers(later: Check, failed: Check): boolean {
  if (narrows(later, failed)) return false
  if (failed.isFalseStart) return true
  if (!later.kinds.some(kind => failed.kinds.includes(kind))) return false
  if (later.folder && !`${failed.folder}/`.startsWith(`${later.folder}/`)) return false
  if (later.part && !failed.part) return false
  const [picked, tried] = [selectorsOf(later), selectorsOf(failed)]
  const isPicked = (word: string): boolean => picked.some(part => word.startsWith(part))
  return picked.length === 0 || (tried.length > 0 && tried.every(isPicked))
}
