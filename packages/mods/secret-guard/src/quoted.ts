// Secrets in a result that are in no file on this disk: an old revision's, another machine's, or decrypted ones.
import { gitCallOf } from '@modyard/git'
import { nameOf } from '@modyard/kit'
import { isSecretName, isSecretValue } from '@modyard/redact'
import type { Invocation, Line } from '@modyard/shell'

import { kindOf } from './file-kinds.js'
import { isDistinct, type Named, secretsIn, SURELY_SECRET } from './values.js'

/** A whole line as `env` prints it, here or on another machine. */
const VARIABLE_LINE = /^([A-Z][A-Z\d_]{0,100})(?:=|: +)["']?([^\s"'`(){}<>]{6,200})["']?\r?$/gm
const FOR_TESTS = /test|local|dev|demo|mock/i
/** `path:text`, also with a revision before the path and a line's number behind it. */
const GREP_ROW =
  /^(?:[^\s:]{1,300}:(?=[^\s:]{0,300}[./][^\s:]{1,300}:))?([^\s:]{3,300}):(?:\d+:)?(.*)/gm

/** Commands that print the files they name, in a form that the disk does not hold. */
const PRINTS =
  /^(?:git (?:show|cat-file|blame|grep)|sops|ansible-vault|gpg2?|age|unzip -p|tar (?:\S+ )*(?:-?[a-z]*O[a-z]*|--to-stdout)) /
const RUNS_ELSEWHERE = /^(?:ssh|docker(?:-compose)?|podman|kubectl|oc|fly(?:ctl)?|gcloud|vagrant)$/
const READING = /\b(?:cat|head|tail|e?grep|sed|awk) [^;&|>\n]*/g
const ENCRYPTED = /\.(?:gpg|asc|age|enc)$/
const MAX_FILES = 5

function holdsSecrets(path: string): boolean {
  const kind = kindOf(`/${path}`)
  return kind === 'env' || kind === 'credentials'
}

const secretsAs = (path: string, text: string): Named[] =>
  secretsIn(text, nameOf(path), kindOf(`/${path}`) === 'env')

function wordsPrintedBy(invocation: Invocation): string[] {
  const { program, args, stdin = '' } = invocation
  const git = gitCallOf(invocation)
  const text = (git ? ['git', git.subcommand, ...git.args] : [program, ...args]).join(' ')
  const readings = RUNS_ELSEWHERE.test(program) ? `${text}\n${stdin}`.match(READING) : undefined
  return (PRINTS.test(text) ? [text] : (readings ?? [])).flatMap(part => part.split(/[\s:"']+/))
}

/** What a line printed of the env and credential files that it names, where those are not on this disk. */
export function secretsPrintedBy({ invocations }: Line, output: string): Named[] {
  const words = invocations.flatMap(wordsPrintedBy).map(word => word.replace(ENCRYPTED, ''))
  const paths = [...new Set(words)].filter(holdsSecrets).slice(0, MAX_FILES)
  return paths.flatMap(path => secretsAs(path, output))
}

/** The secrets in a diff or a search of env and credential files, and the passwords in a listing of variables. */
export function* secretsQuotedIn(text: string): Generator<Named> {
  for (const diff of text.split(/^diff --git .* b(?=\/)/m).slice(1)) {
    const path = diff.slice(0, diff.indexOf('\n'))
    if (!holdsSecrets(path)) continue
    const [hunks = ''] = /^@@.*(?:\n[-+ @\\].*\r?)*/m.exec(diff) ?? []
    yield* secretsAs(path, hunks.replace(/^[-+ ]/gm, ''))
  }
  for (const [path = '', rows] of Map.groupBy(text.matchAll(GREP_ROW), row => row[1])) {
    // A bare `token:` or `secret:` is a setting's name.
    if (!/[./]/.test(path) || !holdsSecrets(path)) continue
    const found = secretsAs(path, rows.map(row => row[2]).join('\n'))
    yield* found.filter(({ value }) => isDistinct(value))
  }
  for (const [, name = '', value = ''] of text.matchAll(VARIABLE_LINE)) {
    const isMadeUp = /\d/.test(value) && !FOR_TESTS.test(value) && isSecretValue(value)
    if (isMadeUp && SURELY_SECRET.test(name) && isSecretName(name)) yield { name, value }
  }
}
