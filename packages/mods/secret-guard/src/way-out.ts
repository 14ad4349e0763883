import { askGit, gitCallOf, gitOutput, mayBeAlias } from '@modyard/git'
import {
  type CommandCall,
  counted,
  type GuardedCall,
  type Host,
  messageOf,
  oneLine,
  type Question,
  realPathOf,
} from '@modyard/kit'
import { followLine, isKnown, readLine, writesOf } from '@modyard/shell'

import { carriedBy, type Finding, type Repository } from './carried.js'
import { readAnyText, statFile } from './disk.js'
import { type Step, stepsOf } from './git-steps.js'
import type { Keeper, Known } from './keeper.js'

const MAX_NAMED = 4

function isLeaving({ kind }: Step): boolean {
  return kind === 'commit' || kind === 'push'
}

function keyOf({ secret, path }: Finding): string {
  return `${secret.name}#${secret.tag} in ${path}`
}

/** Where a line starts with `git init`, an empty repository of ours stands in for the one to come. */
async function repositoryAt(
  $: Host,
  known: Known,
  cwd: string,
  isNew: boolean,
): Promise<Repository | undefined> {
  const top = (await askGit($, cwd, ['rev-parse', '--show-toplevel']))?.replace(/\n$/, '')
  if (!top && !(isNew && (await $.fs.exists(cwd)))) return undefined
  const root = top ?? cwd
  const options = ['-c', 'core.quotePath=false']
  if (!top) {
    const empty = `${(await $.process.hookEnv()).CLAUDE_PLUGIN_DATA}/empty.git`
    await gitOutput($, root, ['init', '--quiet', '--bare', empty])
    options.push(`--git-dir=${empty}`, `--work-tree=${root}`)
  }
  return {
    root,
    git: (folder, args) => gitOutput($, folder, [...options, ...args]),
    committed: async path => (await askGit($, root, ['cat-file', 'blob', `HEAD:${path}`])) ?? '',
    read: async path => ((await statFile($, path))?.isLink === false ? readAnyText($, path) : ''),
    touch: known.sources.touch,
    spansIn: text =>
      known.vault
        .spansIn(text)
        .filter(
          ({ secret, isWhole }) => isWhole && secret.isCertain && !known.ignored.has(secret.tag),
        ),
  }
}

async function findingsOf(
  $: Host,
  known: Known,
  call: CommandCall,
  cwd: string,
): Promise<{ findings: Finding[]; pushes: boolean }> {
  const { paths, home } = known.places
  const line = await followLine(
    call.command,
    { cwd, home, dialect: call.dialect },
    async invocation => {
      const git = gitCallOf(invocation)
      if (!git || !mayBeAlias(git) || !isKnown(git.subcommand + git.cwd)) return undefined
      const alias = (await askGit($, git.cwd, ['config', `alias.${git.subcommand}`]))?.trim()
      if (!alias) return undefined
      const text = alias.startsWith('!') ? alias.slice(1) : `git ${alias}`
      return { runs: { text: `${text} "$@"`, args: git.args, cwd: git.cwd } }
    },
  )
  const steps = line.invocations.flatMap(stepsOf)
  const pushes = steps.some(({ kind }) => kind === 'push')
  if (!steps.some(isLeaving)) return { findings: [], pushes }

  // git spells its folders with links resolved.
  const real = (path: string): Promise<string> => realPathOf($, paths, paths.normalize(path))
  const writes = await Promise.all(
    writesOf(line).writes.map(async write => ({ ...write, path: await real(write.path) })),
  )
  const byRoot = new Map<string, { repository: Repository; own: Step[] }>()
  const byFolder = new Map<string, Repository | undefined>()
  for (const step of steps) {
    // A folder that only running would tell is most often the session's own.
    const folder = await real(isKnown(step.cwd) ? step.cwd : cwd)
    if (!byFolder.has(folder))
      byFolder.set(folder, await repositoryAt($, known, folder, step.kind === 'init'))
    const repository = byFolder.get(folder)
    if (!repository) continue
    const group = byRoot.get(repository.root) ?? { repository, own: [] }
    byRoot.set(repository.root, group)
    group.own.push({ ...step, cwd: folder })
  }
  const findings: Finding[] = []
  for (const { repository, own } of byRoot.values())
    findings.push(...(await carriedBy(repository, own, writes)))
  return { findings, pushes }
}

function questionOf(findings: Finding[], pushes: boolean): Question {
  // A key is found line by line, and is named once.
  const places = [
    ...Map.groupBy(findings, ({ secret, path }) => `${secret.name} ${path}`).values(),
  ].flatMap(own => own.slice(0, 1))
  const named = places
    .slice(0, MAX_NAMED)
    .map(
      ({ secret, path, line, commit }) =>
        `${secret.name} in ${oneLine(path)}:${line}${commit ? ` (commit ${commit})` : ''}`,
    )
  const rest =
    places.length > MAX_NAMED ? ` and ${counted(places.length - MAX_NAMED, 'other')}` : ''
  const carried = `This ${pushes ? 'push' : 'commit'} would carry ${named.join(', ')}${rest}.`
  const mend = findings.some(({ commit }) => commit)
    ? 'rewrite the unpushed commits without the secret, then push in a call of its own; a later commit that deletes it is not enough.'
    : 'read the secret from the environment, or unstage and ignore its file, then commit again.'
  const fix = `${mend} ${carried} If it is a test fixture, the user can run /secrets ignore ${findings[0]?.secret.name}.`
  return {
    text: `${carried} Let it through?`,
    fix,
    covers: [...new Set(findings.map(keyOf))].toSorted().join(', ').slice(0, 2000),
    onAnswer: ({ kind }) => (kind === 'no' ? `the user said no, so ${fix}` : undefined),
  }
}

/** The judge of commits and pushes. */
export function wayOutJudge(
  $: Host,
  keeper: Keeper,
): (call: CommandCall & GuardedCall) => Promise<{ ask: Question } | undefined> {
  /** A yes to a commit holds for its push. */
  const approved = new Set<string>()

  return async call => {
    const cwd = await call.cwd()
    const { home } = (await keeper.known()).places
    const mayLeave = readLine(call.command, { cwd, home, dialect: call.dialect }).invocations.some(
      invocation => {
        const git = gitCallOf(invocation)
        return (git && mayBeAlias(git)) || stepsOf(invocation).some(isLeaving)
      },
    )
    if (!mayLeave) return undefined

    const known = await keeper.current()
    try {
      const { findings, pushes } = await findingsOf($, known, call, cwd)
      const fresh = findings.filter(finding => !approved.has(keyOf(finding)))
      if (fresh.length === 0) return undefined
      const question = questionOf(fresh, pushes)
      const onAnswer: Question['onAnswer'] = answer => {
        if (answer.kind === 'yes') for (const finding of fresh) approved.add(keyOf(finding))
        return question.onAnswer?.(answer)
      }
      return { ask: { ...question, onAnswer } }
    } catch (error) {
      const reason = `could not be checked for secrets: ${known.mask(oneLine(messageOf(error)))}`
      return {
        ask: {
          text: `This command ${reason}. Run it anyway?`,
          fix: `stage, commit and push in separate calls, or ask the user to run this. It ${reason}.`,
        },
      }
    }
  }
}
