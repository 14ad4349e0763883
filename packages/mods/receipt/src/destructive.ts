import { commandOf } from '@modyard/kit'
import { GIT_VALUED, type Invocation, type Line, parseOptions, readLine } from '@modyard/shell'
import type { ToolCallInput, ToolGroupCall } from 'claude-code'

/** Matched against the program and its arguments, with a space behind each. */
const DESTRUCTIVE: readonly RegExp[] = [
  /^(?:rm|rmdir|unlink|shred|truncate|rimraf|trash|del|erase|rd|ri|remove-item|clear-content) /,
  /^(?:mkfs\S*|wipefs|dropdb|kill|pkill|killall|stop-process) /,
  /^dd .*\bof=|^find .*-delete |^rsync .*--(?:delete|remove-source-files)/,
  /^git (?:rm|clean|restore|filter-branch|filter-repo|prune|stash (?:drop|clear)|reflog expire) /,
  /^git (?:reset .*--(?:hard|merge)|worktree remove|update-ref -d) /,
  /^git (?:checkout|switch) (?:\S+ )*(?:--|\.|-f|--force|--discard-changes) /,
  /^git push (?:\S+ )*(?:-[a-z]*[fd]|--force\S*|--delete|--mirror|--prune|[+:]\S+) /,
  /^git (?:branch|tag) (?:\S+ )*(?:-[a-z]*[dD]\w?|--delete) /,
  /^(?:docker|podman)(?:-compose)? (?:\S+ ){0,4}(?:rm|rmi|prune|down) /,
  /^(?:kubectl|helm|terraform|tofu|pulumi|gh|gcloud|az|aws|fly|flyctl|wrangler) (?:\S+ ){0,6}(?:delete|destroy|uninstall|rm|rb|terminate)[ -]/,
  /^redis-cli .*\bflush(?:all|db) |^prisma migrate reset |^(?:rails|rake) db:(?:drop|reset) /i,
]

const DATABASE_CLIENT = /^(?:psql|mysql|mariadb|sqlite3|duckdb|sqlcmd)$/
const DESTRUCTIVE_SQL = /\b(?:drop\s+(?:table|database|schema|column)|truncate|delete\s+from)\b/i
const TELLING_CHARACTERS = 2000

function destroys({ program, args, stdin = '' }: Invocation): boolean {
  if (DATABASE_CLIENT.test(program)) return DESTRUCTIVE_SQL.test(`${args.join(' ')} ${stdin}`)
  const words = program === 'git' ? parseOptions(args, GIT_VALUED, true).operands : args
  const text = `${[program, ...words].join(' ').slice(0, TELLING_CHARACTERS)} `
  return DESTRUCTIVE.some(pattern => pattern.test(text))
}

/** Whether the line deletes or discards something. One that cannot be read in full may. */
export function isDestructive(line: Line): boolean {
  return line.unknowns.length > 0 || line.invocations.some(destroys)
}

export function isDestructiveCall({ tool, input }: ToolGroupCall): boolean {
  const typed = commandOf({ ...(input as object), tool } as ToolCallInput)
  return typed !== undefined && isDestructive(readLine(typed.command, { dialect: typed.dialect }))
}
