// Secrets in a result that are in no file on this disk: an old revision's, another machine's, or decrypted ones.
import { gitCallOf } from '@modyard/git'
import { nameOf } from '@modyard/kit'
import { isSecretName, isSecretValue } from '@modyard/redact'
import { type Invocation, type Line, parseOptions, quoted, readLine } from '@modyard/shell'

import { kindOf } from './file-kinds.js'
import { isDistinct, type Named, secretsIn, SURELY_SECRET } from './values.js'
import { UNSEEN } from './vault.js'

/** A whole line as `env` prints it, here or on another machine. */
const VARIABLE_LINE = /^([A-Z][A-Z\d_]{0,100})(?:=|: +)["']?([^\s"'`(){}<>]{6,200})["']?\r?$/gm
const FOR_TESTS = /test|local|dev|demo|mock/i
/** The start of `path:text` or `revision:path:text`. */
const GREP_ROW = /^([^\s:]{1,300}):(?:([^\s:]{3,300}):)?/
/** Beside such a line, `token: refreshToken` is code too. */
const CODE_LINE = /^[ \t]*(?:import|const|let|def|func|function|class|return) /m

/** Commands that print the files they name, in a form that the disk does not hold. */
const PRINTS =
  /^(?:git (?:show|cat-file|blame|grep)|sops|ansible-vault|gpg2?|age|unzip -p|tar (?:\S+ )*(?:-?[a-z]*O[a-z]*|--to-stdout)) /
const RUNS_ELSEWHERE = /^(?:ssh|docker(?:-compose)?|podman|kubectl|oc|fly(?:ctl)?|gcloud|vagrant)$/
const READER = /^(?:cat|head|tail|less|more|nl|sort|[ef]?grep|rg|sed|awk|[jy]q)$/
/** Their first operand is a pattern or a script, as in `grep token`. */
const SEARCHER = /^(?:[ef]?grep|rg|sed|awk|[jy]q)$/
const MAX_HOPS = 3
/** What `.env.gpg` and `.env*` add to a name. */
const ENDING = /\.(?:gpg|asc|age|enc)$|\*$/
/** What the host, ssh and kubectl say around a file, which may be one bare value. */
const FRAME =
  /^(?:Exit code \d+|\[(?:exited with code \d+|killed)\]|Warning: Permanently added .*|Connection to \S+ closed\.|Defaulted container .*)$|^\[stderr\] /gm
/** Each of them takes a pass over the whole output. */
const MAX_FILES = 5

function holdsSecrets(path: string): boolean {
  const kind = kindOf(`/${path}`)
  return kind === 'env' || kind === 'credentials'
}

const secretsAs = (path: string, text: string): Named[] =>
  secretsIn(text, nameOf(path), kindOf(`/${path}`) === 'env')

/** The lines that ssh or a container may run: its input, a quoted argument, or its last words. */
function linesRunBy({ args, stdin = '' }: Invocation): string[] {
  const at = args.findIndex(arg => READER.test(nameOf(arg)))
  return [
    stdin,
    ...args.filter(arg => /\s/.test(arg)).map(arg => arg.replace(/^--\w+=/, '')),
    at < 0 ? '' : args.slice(at).map(quoted).join(' '),
  ]
}

function filesPrintedBy(invocation: Invocation, hops = 0): string[] {
  const { program, cwd } = invocation
  if (RUNS_ELSEWHERE.test(program) && hops < MAX_HOPS) {
    return linesRunBy(invocation)
      .flatMap(text => readLine(text, { cwd: '/' }).invocations)
      .flatMap(each => filesPrintedBy(each, hops + 1))
  }
  const git = gitCallOf(invocation)
  const { args } = git ?? invocation
  const text = [program, git?.subcommand ?? [], args].flat().join(' ')
  if (!PRINTS.test(text) && !(hops > 0 && READER.test(program))) return []
  const searches = SEARCHER.test(git?.subcommand ?? program)
  const { operands, has } = parseOptions(args, searches ? '-A -B -C -e -m' : '')
  return operands
    .slice(searches && !has('-e') ? 1 : 0)
    .filter(word => !/^:[!^(]/.test(word))
    .map(word => `${hops > 0 ? cwd : ''}/${word.replace(':', '/')}`)
}

/** The env and credential files that a line prints, where those are not on this disk. */
export function secretFilesPrintedBy({ invocations }: Line): string[] {
  const files = invocations.flatMap(each => filesPrintedBy(each))
  const paths = [...new Set(files.map(file => file.replace(ENDING, '')))]
  return paths.filter(holdsSecrets).slice(0, MAX_FILES)
}

/** The secrets in an output that shows these files. */
export function secretsShownOf(files: readonly string[], output: string): Named[] {
  const found = files.flatMap(path => secretsAs(path, output.replace(FRAME, '')))
  const hasCode = found.length > 0 && CODE_LINE.test(output)
  return found.filter(({ name, value }) => !hasCode || isDistinct(value) || !/[a-z]/.test(name))
}

/** What a search puts before this row, if the row is of an env or credential file. */
function leadOf(row: string, isFile: (word: string) => boolean): string | undefined {
  const [, first = '', second = ''] = GREP_ROW.exec(row) ?? []
  if (isFile(first)) return first
  return isFile(second) ? `${first}:${second}` : undefined
}

function* secretsSearchedIn(text: string): Generator<Named> {
  const all = text.match(/.+/g) ?? []
  const judged = new Map<string, boolean>()
  function isFile(word: string): boolean {
    // A bare `token:` or `secret:` is a setting's name.
    if (!judged.has(word)) judged.set(word, /[./]/.test(word) && holdsSecrets(word))
    return judged.get(word)!
  }
  let files = 0
  for (const [lead, hits] of Map.groupBy(all, row => leadOf(row, isFile))) {
    if (!lead) continue
    // The rows around a hit have `-` for `:`.
    const rows = files++ < MAX_FILES ? all.filter(row => row.startsWith(lead)) : hits
    const shown = rows.map(row => row.slice(lead.length).replace(/^[:-](?:\d+[:-])?/, ''))
    yield* secretsAs(lead.replace(':', '/'), shown.join('\n')).filter(({ value }) =>
      isDistinct(value),
    )
  }
}

/** The secrets in a diff or a search of env and credential files, and the passwords in a listing of variables. */
export function* secretsQuotedIn(output: string): Generator<Named> {
  const text = output.replace(UNSEEN, '')
  for (const diff of text.split(/^diff --git .* b(?=\/)/m).slice(1)) {
    const path = diff.slice(0, diff.indexOf('\n'))
    if (!holdsSecrets(path)) continue
    const [hunks = ''] = /^@@.*(?:\n[-+ @\\].*\r?)*/m.exec(diff) ?? []
    yield* secretsAs(path, hunks.replace(/^[-+ ]/gm, ''))
  }
  yield* secretsSearchedIn(text)
  for (const [, name = '', value = ''] of text.matchAll(VARIABLE_LINE)) {
    const isMadeUp = /\d/.test(value) && !FOR_TESTS.test(value) && isSecretValue(value)
    if (isMadeUp && SURELY_SECRET.test(name) && isSecretName(name)) yield { name, value }
  }
}
