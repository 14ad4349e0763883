// What a copy to another machine, a container or a bucket does to the files there.
import { nameOf } from '@modyard/kit'
import { type Invocation, type Line, type Options, parseOptions, resolvePath } from '@modyard/shell'

import { isCache, isDatabase, isOutput, isPrecious } from './disposable.js'
import { type IsKeptThere, remoteLineOf } from './remote-line.js'
import { BLANK, FOLDER, HOME, isDisposable, isRemote, TEMPORARY } from './remote-names.js'

export const RSYNC_VALUED =
  '-e --rsh -f --filter --exclude --include --exclude-from --include-from --files-from -T --temp-dir --chmod --chown --rsync-path --max-size --min-size --port --bwlimit --timeout --link-dest --backup-dir --log-file --partial-dir --compare-dest --copy-dest --suffix --password-file --iconv'
export const RSYNC_IDLE = '-n --dry-run --list-only'
export const RSYNC_KEEPING = '-b --backup --ignore-existing'
export const RECURSIVE = '-r -a --recursive --archive'
export const SCP_VALUED = '-c -F -i -J -l -o -P -S'

/** `verbs` come before the files. With an `idle` option, nothing is sent. */
const SENDERS: { programs: string; valued: string; verbs?: string[]; idle?: string }[] = [
  { programs: 'rsync', valued: RSYNC_VALUED, idle: RSYNC_IDLE },
  { programs: 'scp', valued: SCP_VALUED },
  {
    programs: 'docker docker-compose podman kubectl oc',
    valued: '-c -f -n -p --container --context --index --namespace',
    verbs: ['cp'],
  },
  {
    programs: 'rclone aws gsutil gcloud',
    valued: `${RSYNC_VALUED} --profile --region --acl --cache-control --zone --project`,
    verbs: ['sync', 'rsync', 'scp'],
    idle: '-n',
  },
]
const TAR_VALUED = '-f --file -C --directory -I -T --files-from -X --exclude-from --exclude'
const MOST_STEPS_TO_UNPACK = 20
/** The settings of the machine that they are on. One for another, such as `.env.production`, is deployed. */
const OWN_SETTINGS = /(?:^|\/)\.env(?:\.local|\.dev\w*)?$/
/** Folders in which each upload gets a new name. */
const SERIES = /(?:backup|dump|snapshot)s?(?:[/:]|$|[-_]\d)|\breleases\/./i
const SITE = /(?:^|\/)(?:public|site)\/?$/
const THERE = 'on another machine or in a container'
const OVER_DATABASE = `overwrites a database ${THERE}, if one is there`
const OVER_SETTINGS = `overwrites the settings and secrets ${THERE}, if any are there`
const OVER_BOTH = `overwrites the secrets and a database ${THERE}, if they are there`

/** A mirror of build output is a deploy, unless it takes the place of a home or a top folder. */
function isMirrorHarmless(sources: readonly string[], target: string): boolean {
  const path = pathThere(target)
  const isTop = !target.includes('://') && /^(?:\/home|\/Users)?\/[^/]*$/.test(path)
  const isBuilt = (source: string): boolean =>
    SITE.test(source) || source.split('/').slice(-3).some(isOutputOnly)
  return isDisposable(path) || (sources.every(isBuilt) && !(isTop && sources.some(isContents)))
}

const pathThere = (target: string): string =>
  resolvePath(HOME, target.replace(/^[^/]*:/, '').replace(/^~\/?/, ''))
const isContents = (source: string): boolean => /\/\.?$/.test(source)
const isOutputOnly = (name: string): boolean =>
  (isOutput(name) || isCache(name)) && !/te?mp|log/.test(name)

const holdsNoWork = (target: string): boolean => TEMPORARY.test(`${target}/`) || SERIES.test(target)

export type UploadAct = { kind: 'upload'; invocation: Invocation; unpacker?: Invocation }

/** A copy to another machine, a container or a bucket. */
type Upload = {
  options: Options
  sources: string[]
  target: string
  /** It goes to a machine or a container, and not to a bucket. */
  isCopy: boolean
  isRecursive: boolean
  /** What it overwrites is kept, or is no one's work. */
  isSafe: boolean
}

/** `isThere`: it runs there too. */
export function uploadOf({ program, args }: Invocation, isThere = false): Upload | undefined {
  const sender = SENDERS.find(({ programs }) => programs.split(' ').includes(program))
  if (!sender) return undefined
  const options = parseOptions(args, sender.valued)
  const { operands, has } = options
  const verb = operands.findIndex(word => sender.verbs?.includes(word))
  const [last = '', ...sources] = operands.slice(verb + 1).toReversed()
  // A pod may have its namespace before it, as in `shop/web:/data`.
  const target = /^(?:kubectl|oc)$/.test(program) ? last.replace(/^[^/:]+\/(?=[^/]+:)/, '') : last
  const isCarried = operands.slice(0, verb).some(word => word === 'exec' || word === 'run')
  if (sender.verbs && (verb < 0 || isCarried)) return undefined
  if (!(isThere || isRemote(target)) || has(`--dry-run --dryrun ${sender.idle ?? ''}`))
    return undefined
  return {
    options,
    sources,
    target,
    isCopy: !/sync/.test(operands[verb] ?? ''),
    isRecursive: operands[verb] === 'cp' || has(`${RECURSIVE} --recurse`),
    isSafe: holdsNoWork(target) || (program === 'rsync' && has(RSYNC_KEEPING)),
  }
}

export const isMirroring = ({ args }: Invocation): boolean =>
  args.some(arg => /^--del(?:$|ete)/.test(arg))

/** What these files of ours do when they land in a folder there. */
export function harmOfAll(sources: readonly string[]): string | undefined {
  const harms = new Set(sources.flatMap(source => landingHarm(source) ?? []))
  return harms.size > 1 ? OVER_BOTH : [...harms][0]
}

/** What this file of ours does when it lands in a folder there. */
export function landingHarm(source: string): string | undefined {
  if (isDatabase(source) && isPrecious(source)) return OVER_DATABASE
  return OWN_SETTINGS.test(source) && !isRemote(source) ? OVER_SETTINGS : undefined
}

/** What an upload does to the files there, as far as the line's own words tell. */
export function uploadHarm(
  invocation: Invocation,
  { isThere, isKept }: { isThere?: boolean; isKept?: IsKeptThere },
): string | undefined {
  const upload = uploadOf(invocation, isThere)
  if (!upload) return undefined
  const { program } = invocation
  const { options, sources, target, isSafe } = upload
  const deletes =
    program === 'rclone' || (program === 'gsutil' && options.has('-d')) || isMirroring(invocation)
  const isBackedUp = program === 'rsync' && options.has('-b --backup')
  if (deletes && !isBackedUp && !isMirrorHarmless(sources, target))
    return 'deletes the files on another machine that its source lacks'
  if (isSafe) return undefined
  const name = target.replace(/^.*[:/]/, '')
  const hasCopy = (path: string): boolean | undefined => isKept?.(target.split(':')[0], path)
  if (FOLDER.test(name) && !isDatabase(name))
    return harmOfAll(
      sources.filter(
        each => landingHarm(each) && !hasCopy(resolvePath(pathThere(target), nameOf(each))),
      ),
    )
  if (!isPrecious(name) || BLANK.test(name) || hasCopy(pathThere(target))) return undefined
  if (isDatabase(name)) return OVER_DATABASE
  const isLost = sources.some(each => landingHarm(each) === OVER_SETTINGS || BLANK.test(each))
  return isLost ? OVER_SETTINGS : undefined
}

/** Its first word may be options with no dash, as in `tar czf`. */
export function tarOptions({ program, args: [first = '', ...rest] }: Invocation): Options {
  return parseOptions(program === 'tar' ? [first.replace(/^-?/, '-'), ...rest] : [], TAR_VALUED)
}

function unpacksOverWork(invocation: Invocation): boolean {
  const { has, value } = tarOptions(invocation)
  return (
    has('-x --extract') &&
    !has('-k --keep-old-files --skip-old-files --backup -O') &&
    !holdsNoWork(resolvePath(invocation.cwd, value('-C --directory') ?? '.'))
  )
}

/** The `tar` that unpacks, elsewhere, what this one packs, and that gets it by a pipe or in a file that is sent. */
function unpackerOf({ invocations, redirects }: Line, position: number): Invocation | undefined {
  const { has, value } = tarOptions(invocations[position]!)
  if (!has('-c --create')) return undefined
  const steps = invocations.slice(position, position + 1 + MOST_STEPS_TO_UNPACK)
  const unpackerIn = (some: Invocation[]): Invocation | undefined =>
    some.flatMap(each => remoteLineOf(each)?.invocations ?? []).find(unpacksOverWork)
  const end = steps.findIndex(({ isCaptured }, at) => !isCaptured || at === steps.length - 1)
  const file = value('-f --file') ?? '-'
  const piped = file === '-' && unpackerIn(steps.slice(1, end + 1))
  if (piped) return piped
  const outputs = redirects.filter(
    each => each.kind === 'write' && each.position === position + end,
  )
  const archives = (file === '-' ? outputs.map(({ word }) => word) : [file]).map(nameOf)
  const later = steps.slice(1)
  const sent = [
    ...later.flatMap(each => (each.isCaptured ? each.args : (uploadOf(each)?.sources ?? []))),
    ...redirects.flatMap(({ kind, word }) => (kind === 'read' ? word : [])),
  ]
  const named = [...sent, ...later.flatMap(each => (remoteLineOf(each) ? each.args : []))]
  const isSent = archives.some(
    archive => named.some(word => word.includes(archive)) || sent.some(word => word.includes('*')),
  )
  return isSent ? unpackerIn(later) : undefined
}

/** A folder, a pattern or an archive of them that goes over files elsewhere, so that only the disk tells which. */
export function unnamedUpload(line: Line, position: number): UploadAct | undefined {
  const invocation = line.invocations[position]!
  const unpacker = unpackerOf(line, position)
  if (unpacker) return { kind: 'upload', invocation, unpacker }
  const upload = uploadOf(invocation)
  const isUnnamed =
    upload?.isCopy &&
    !upload.isSafe &&
    (upload.isRecursive ||
      upload.options.has('-d --dirs --files-from') ||
      upload.sources.some(source => line.globs.has(source)))
  return isUnnamed ? { kind: 'upload', invocation } : undefined
}

/** Whether `cat` or `<` feeds it this machine's own settings. */
export function isFedOwnSettings({ invocations, redirects }: Line, position: number): boolean {
  const { program, args = [], isCaptured } = invocations[position - 1] ?? {}
  return [
    ...(program === 'cat' && isCaptured ? args : []),
    ...redirects.flatMap(each =>
      each.kind === 'read' && each.position === position ? each.word : [],
    ),
  ].some(word => OWN_SETTINGS.test(word))
}
