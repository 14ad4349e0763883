const PROSE = /\.(?:md|mdx|markdown|rst|adoc|txt|org|png|jpe?g|gif|svg|ico|webp|pdf|log|out)$/i
const CODE_AS_TEXT = /(?:^|\/)(?:CMakeLists|requirements|constraints)[^/]*\.txt$/
/** Files about the repository, an editor or CI, which no check on this machine would run. */
const HOUSEKEEPING =
  /(?:^|\/)(?:LICEN[CS]E|COPYING|NOTICE|AUTHORS|README|CHANGELOG|CHANGES|CODEOWNERS|\.\w+ignore|\.git(?:attributes|keep)|\.editorconfig|\.mailmap|\.env\.(?:example|sample)|\.gitlab-ci\.yml)$|(?:^|\/)\.(?:github|claude|vscode|idea|changeset)\/.*\.(?:ya?ml|json|xml)$/
/** What a running program keeps. */
const RUNTIME_STATE = /\.(?:pid|(?:db|sqlite3?)(?:-wal|-shm)?)$/
const SETTINGS = /\.(?:ya?ml|jsonc?|toml|ini|conf|properties|csv|jsonl)$|(?:^|\/)\.[^/]*$/
/** Settings that say how the code is built. */
const MANIFEST = /(?:^|\/)(?:(?:package|composer|tsconfig)\.json|(?:Cargo|pyproject)\.toml)$/
const TEST_DATA = /(?:^|\/)(?:testdata|fixtures?|__fixtures__|__snapshots__|golden)\//
const TEST_FILE =
  /[._-](?:test|spec|cy)\.\w+$|(?:^|\/)(?:test_[^/]*\.\w+|tests?\.(?:py|[cm]?[jt]s))$|Tests?\.(?:java|kt|cs|php|swift)$|(?:^|\/)(?:tests?|specs?|__tests__)\/.*\.(?:[cm]?[jt]sx?|py|rb|rs|exs|bats)$/
const OUTPUT =
  /(?:^|\/)(?:dist|build|out|target|coverage|__snapshots__)\/|\.(?:snap|lock|tsbuildinfo)$/
const COMMENT_MARKS: readonly (readonly [file: RegExp, comment: RegExp])[] = [
  [
    /\.(?:[cm]?[jt]sx?|go|rs|java|kt|swift|cs|c|h|cc|[ch]pp|php|scala|dart|jsonc)$/,
    /^\/\/|^\/\*(?!.*\*\/.)/,
  ],
  [/\.(?:py|rb|sh|bash|zsh|ya?ml|toml|exs?|pl|r|tf)$|(?:Docker|Make)file$/i, /^#/],
  [/\.(?:sql|lua|hs)$/, /^--/],
]
/** Pages, lock files, and files with no extension that are not in `bin/`. */
const TRIMMINGS = /\.(?:html?|lock|sum)$|(?:^|(?<!\bbin)\/)[^./]+$/
/** Beneath `src/` and the like, a folder of such a name is the program's own. */
const HELPERS =
  /^(?:(?!(?:src|lib|app)\/)[^/]+\/)*?(?:scripts?|examples?|docs?|(?!.*worktrees\/)\.\w+)\//
/** A comment that a compiler or the system reads. */
const DIRECTIVE = /^#!|^\/\/go:|^\/\/\/ <|@ts-|@jsx|@(?:jest|vitest)-environment/

/** Whether a check could tell anything about a change to this file. */
export function isCode(path: string): boolean {
  if (TEST_DATA.test(path) || CODE_AS_TEXT.test(path)) return true
  return ![PROSE, HOUSEKEEPING, RUNTIME_STATE].some(kind => kind.test(path))
}

/** A change of settings, as in `compose.yaml` or `.env`, outdates a check and does not call for one. */
export function needsCheck(path: string): boolean {
  return isCode(path) && (!SETTINGS.test(path) || MANIFEST.test(path))
}

/** A program in `scripts/`, which the project's tests seldom run. */
export function isScript(path: string): boolean {
  return /^scripts?\//.test(path) && !SETTINGS.test(path)
}

/** Settings, pages and helper scripts, as against the program and its tests. */
export function isMinor(path: string): boolean {
  if (TEST_DATA.test(path) || TEST_FILE.test(path)) return false
  return SETTINGS.test(path) || TRIMMINGS.test(path) || HELPERS.test(path)
}

export function isTestFile(path: string): boolean {
  return TEST_FILE.test(path) && isCode(path)
}

/** What a build or a test run writes as a matter of course. */
export function isOutput(path: string): boolean {
  return OUTPUT.test(path)
}

/** What packing the project makes, as against a fixture. */
export function isArchive(path: string): boolean {
  return /\.(?:zip|tgz|tar(?:\.\w+)?|whl|gem)$/.test(path) && !TEST_DATA.test(path)
}

function commentIn(path: string): RegExp | undefined {
  return COMMENT_MARKS.find(([file]) => file.test(path))?.[1]
}

/** The lines of a source file that are neither blank nor a whole line of comment. */
export function codeLinesOf(path: string, text: string): string[] {
  const comment = commentIn(path)
  let isInBlock = false
  return text.split(/\r?\n/).filter(line => {
    const trimmed = line.trim()
    const wasInBlock = isInBlock
    const opens = !!comment?.test('/*') && trimmed.startsWith('/*')
    if (wasInBlock || opens) isInBlock = !trimmed.includes('*/')
    const isComment = (wasInBlock && !/\*\/./.test(trimmed)) || comment?.test(trimmed)
    return trimmed !== '' && (!isComment || DIRECTIVE.test(trimmed))
  })
}

export const TRIPLE_QUOTED = /"""[^]*?"""/g

/** One with an example in it may be a test. */
function withoutDocstrings(text: string): string {
  return text.replace(TRIPLE_QUOTED, (string, at: number) => {
    const opensBlock = /(?:^|:\r?\n)\s*$/.test(text.slice(Math.max(0, at - 100), at))
    return opensBlock && !string.includes('>>>') ? '' : string
  })
}

/** The lines of code, less docstrings and the remarks behind them. */
export function bareLinesOf(path: string, text: string): string[] {
  const mark = commentIn(path)
  return codeLinesOf(path, path.endsWith('.py') ? withoutDocstrings(text) : text).map(line => {
    const at = line.search(/ (?:\/\/|# )/)
    const remark = line.slice(at + 1)
    // With a quote in it, it may be the end of a string.
    const isRemark =
      at > 0 && mark?.test(remark) && !/['"`]/.test(remark) && !DIRECTIVE.test(remark)
    return (isRemark ? line.slice(0, at) : line).trimEnd()
  })
}
