import { askGit, gitOutput } from '@modyard/git'
import {
  type CommandCall,
  counted,
  type GuardedCall,
  type Host,
  messageOf,
  nameOf,
  oneLine,
  type Question,
  realPathOf,
  type Verdict,
} from '@modyard/kit'
import { isKnown, isReadOnly, type Line, readLine, writesOf } from '@modyard/shell'

import { carriedBy, type Finding, type Repository } from './carried.js'
import { MAX_FILE_MIB, readAnyText, statFile } from './disk.js'
import { type Step, stepsIn } from './git-steps.js'
import type { SecretTracker, ProjectSecrets } from './tracker.js'
import { unseenPushIn, wholeLineOf } from './lines.js'
import { ENVIRONMENT, PASTED, SHAPE } from './vault.js'

const MAX_NAMED = 4

function isLeaving({ kind }: Step): boolean {
  return kind === 'commit' || kind === 'push'
}

export function keyOf({ secret, path, commit }: Finding, withCommit = false): string {
  return `${secret ? `${secret.name}#${secret.tag}` : 'anything'} in ${path}${withCommit ? ` at ${commit}` : ''}`
}

/** Where a line starts with `git init`, an empty repository of ours stands in for the one to come. */
export async function repositoryAt(
  $: Host,
  known: ProjectSecrets,
  cwd: string,
  isNew = false,
): Promise<Repository | undefined> {
  const around = (await askGit($, cwd, ['rev-parse', '--show-toplevel']))?.replace(/\n$/, '')
  const top = isNew && around !== cwd ? undefined : around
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
    committed: async blob => (await askGit($, root, ['cat-file', 'blob', blob])) ?? '',
    read: async path => ((await statFile($, path))?.isLink === false ? readAnyText($, path) : ''),
    sizeOf: async path => (await statFile($, path))?.size ?? 0,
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
  known: ProjectSecrets,
  line: Line,
  cwd: string,
): Promise<Finding[]> {
  const { paths } = known.places
  // git spells its folders with links resolved.
  const real = (path: string): Promise<string> => realPathOf($, paths, paths.normalize(path))
  const writes = await Promise.all(
    writesOf(line).writes.map(async write => ({ ...write, path: await real(write.path) })),
  )
  const byRoot = new Map<string, { repository: Repository; own: Step[] }>()
  const byFolder = new Map<string, Repository | undefined>()
  for (const step of stepsIn(line)) {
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
  return findings
}

export function placesNamed(findings: Finding[]): string {
  // A key is found line by line, and is named once.
  const places = [
    ...Map.groupBy(findings, ({ secret, path }) => `${secret?.name} ${path}`).values(),
  ].flatMap(own => own.slice(0, 1))
  const named = places
    .slice(0, MAX_NAMED)
    .map(({ secret, path, line, commit }) =>
      secret
        ? `${secret.name} in ${oneLine(path)}:${line}${commit ? ` (commit ${commit})` : ''}`
        : `${oneLine(path)} (over ${MAX_FILE_MIB} MiB, so not checked for secrets)`,
    )
  const rest =
    places.length > MAX_NAMED ? ` and ${counted(places.length - MAX_NAMED, 'other')}` : ''
  return named.join(', ') + rest
}

function fixOf(findings: Finding[], carried: string): string {
  const name = findings.find(({ secret }) => secret)?.secret?.name
  if (!name) return `leave the large file out, or ask the user to run this. ${carried}`
  const mend = findings.some(({ commit }) => commit)
    ? 'rewrite the unpushed commits without the secret, then push in a call of its own; a later commit that deletes it is not enough.'
    : 'read the secret from the environment, or unstage and ignore its file, then commit again.'
  return `${mend} ${carried} If it is a test fixture, the user can run /secrets ignore ${name}.`
}

/** A build puts keys into its output, and a push cannot be taken back. */
function unseenVerdict({ vault, ignored }: ProjectSecrets, line: Line): Verdict {
  const hasFiles = vault
    .secrets()
    .some(({ source, tag }) => ![ENVIRONMENT, PASTED, SHAPE].includes(source) && !ignored.has(tag))
  const push = unseenPushIn(line, hasFiles)
  if (!push) return undefined
  const fix =
    'commit in one call and push in the next. This line may write files before it commits them, and they can be checked for secrets only once they exist.'
  if (push.file === undefined) return fix
  const script = oneLine(nameOf(push.file))
  return {
    ask: {
      text: `${script} may write files, then commits and pushes them before they can be checked for secrets. Run it?`,
      fix: `ask the user to run this, or take the script's steps yourself: ${fix}`,
      covers: `unchecked pushes by ${script}`,
    },
  }
}

/**
 * The judge of commits and pushes. `heard` has the keys of what the user let through, since a yes
 * to a commit holds for its push, and of the commits that they were told of.
 */
export function wayOutJudge(
  $: Host,
  tracker: SecretTracker,
  heard: Set<string>,
): (call: CommandCall & GuardedCall) => Promise<Verdict> {
  return async call => {
    if (isReadOnly(readLine(call.command, { dialect: call.dialect }))) return undefined
    const [cwd, { places }] = await Promise.all([call.cwd(), tracker.known()])
    const options = { cwd, home: places.home, dialect: call.dialect }
    try {
      const { line, isGuessed } = await wholeLineOf($, call.command, options)
      const steps = stepsIn(line)
      if (!steps.some(isLeaving)) return undefined
      const known = await tracker.current()
      const findings = await findingsOf($, known, line, cwd)
      const fresh = findings.filter(finding => !heard.has(keyOf(finding)))
      const unseen = unseenVerdict(known, line)
      if (fresh.length === 0) return unseen
      for (const finding of fresh) heard.add(keyOf(finding, true))
      const step = steps.some(({ kind }) => kind === 'push') ? 'push' : 'commit'
      const carried = `This ${isGuessed ? `command may ${step}` : `${step} would carry`} ${placesNamed(fresh)}.`
      const fix = fixOf(fresh, carried)
      const keys = new Set(fresh.map(finding => keyOf(finding)))
      const onAnswer: Question['onAnswer'] = ({ kind }) => {
        if (kind !== 'yes') return kind === 'no' ? `the user said no, so ${fix}` : undefined
        for (const key of keys) heard.add(key)
        // The yes is to what was found, and not to what the line has yet to write.
        return typeof unseen === 'string' ? unseen : undefined
      }
      const covers = [...keys].toSorted().join(', ').slice(0, 2000)
      return { ask: { text: `${carried} Let it through?`, fix, covers, onAnswer } }
    } catch (error) {
      const { mask } = await tracker.known()
      const reason = `could not be checked for secrets: ${mask(oneLine(messageOf(error)))}`
      return {
        ask: {
          text: `This command ${reason}. Run it anyway?`,
          fix: `stage, commit and push in separate calls, or ask the user to run this. It ${reason}.`,
        },
      }
    }
  }
}
