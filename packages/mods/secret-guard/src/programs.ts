import { nameOf } from '@modyard/kit'
import {
  type Invocation,
  parseOptions,
  quoted,
  type ReadFile,
  resolvePath,
  rowsByName,
  type Script,
} from '@modyard/shell'
import type { ToolCallInput } from 'claude-code'

const COMMITS = 'git commit'
const PUSHES = 'git commit; git push'

function publishes(folder: string): string {
  return `git add -f -- ${folder}; git commit -- ${folder}; git push origin gh-pages`
}

/** What release tools have git do, by `program` or `program/subcommand`. */
const RELEASERS = rowsByName({
  'npm/version pnpm/version yarn/version standard-version commit-and-tag-version': COMMITS,
  'bumpversion bump2version bump-my-version/bump cz/bump cz/commit': COMMITS,
  'release-it np semantic-release bumpp tbump lerna/version lerna/publish auto/shipit': PUSHES,
  'cargo/release mvn/release:prepare rake/release': PUSHES,
  'gt/submit gt/ss git-town/sync git-town/ship git-town/propose hub/push': 'git push',
  'gt/create gt/modify hub/commit': COMMITS,
  'gh-pages': publishes('"$1"'),
  'mkdocs/gh-deploy': publishes('site'),
  'docusaurus/deploy': publishes('build'),
})

const INTERPRETER = /^(?:python[\d.]*|py|uv|node|deno|bun|tsx|ts-node|zx|ruby|perl|php|go)$/
const SOURCE = /\.(?:py|[cm]?[jt]s|rb|pl|php|go)$/
/** With one of these before it, a file is checked or built, or is another program's argument. */
const NOT_RUN = /^(?:-[mcl]|--check|build|check|fmt|install|lint|test|vet)$/
/** Code on the command line that has none of these starts no program, whatever it quotes. */
const STARTS_PROGRAMS = /process|system|exec|popen|spawn|Command|(?:import|from) git|`git/
/** As in `run(["git", "push"])`, `exec('git push')`, `git("push")` and `repo.git.push()`. */
const GIT_STEP =
  /(?:[([$]\s*f?["'`]git|&& git|\bgit(?=[(.])|\.index(?=\.commit)|\.origin(?=\.push))(?:\W{1,8}-[Cc]\W{1,8}\S{1,100}){0,3}\W{1,8}(add|commit\W{1,4}-a|commit|push)/g

/** The git commands that a release tool, or code in another language, may run. */
export async function guessedGitOf(
  { program, path, args, stdin = '', cwd }: Invocation,
  read: ReadFile,
): Promise<Script | undefined> {
  const { has, operands, values } = parseOptions(args, '-d --dist')
  if (has('--dry-run --help --version')) return undefined
  const known = RELEASERS.get(program) ?? RELEASERS.get(`${program}/${operands[0]}`)
  if (known) {
    const text = has('-a --all -u --update') ? `git add -A; ${known}` : known
    return { text, args: [...values('-d --dist'), 'dist'], file: program }
  }

  const isInterpreter = INTERPRETER.test(program)
  const file = [path, ...(isInterpreter ? args : [])].find(word => SOURCE.test(word))
  // A test works on repositories of its own.
  if (file ? /test|spec/.test(nameOf(file)) : !isInterpreter) return undefined
  if (file && args.slice(0, args.indexOf(file) + 1).some(word => NOT_RUN.test(word)))
    return undefined
  const code = file ? await read(resolvePath(cwd, file)) : `${args.join(' ')} ${stdin}`
  if (!file && !STARTS_PROGRAMS.test(code ?? '')) return undefined
  const steps = new Set(code?.matchAll(GIT_STEP).map(([, step = '']) => step.replace(/\W+-/, ' -')))
  const text = ['add', 'commit -a', 'commit', 'push']
    .flatMap(step => (steps.has(step) ? `git ${step}` : []))
    .join('; ')
  return text ? { text, file: file ?? program } : undefined
}

/** The command that a call of a git server's tool, such as `git_commit`, stands for. */
export function gitCommandOf(call: ToolCallInput): string | undefined {
  const step = /^mcp__.*git_+(?:add_or_)?(commit|push)$/.exec(call.tool)?.[1]
  const { repo_path, directory, path, message, action } = call as Record<string, unknown>
  if (!step || action === 'add') return undefined
  const folder = [repo_path, directory, path].find(each => typeof each === 'string') ?? '.'
  return `git -C ${quoted(folder)} ${step}${typeof message === 'string' ? ` -m ${quoted(message)}` : ''}`
}
