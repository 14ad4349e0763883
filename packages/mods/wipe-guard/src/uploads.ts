// What a copy to another machine or a bucket does to the files there.
import { type Invocation, type Line, type Options, parseOptions, resolvePath } from '@modyard/shell'

import { isCache, isDatabase, isOutput, isPrecious } from './disposable.js'
import { remoteLineOf } from './remote-line.js'
import { BLANK, FOLDER, HOME, isDisposable, isRemote, TEMPORARY } from './remote-names.js'

export const RSYNC_VALUED =
  '-e --rsh -f --filter --exclude --include --exclude-from --include-from --files-from -T --temp-dir --chmod --chown --rsync-path --max-size --min-size --port --bwlimit --timeout --link-dest --backup-dir --log-file'
const TAR_VALUED = '-f --file -C --directory -I -T --files-from -X --exclude-from --exclude'
const MOST_STEPS_TO_UNPACK = 20
/** The settings of the machine that they are on. One for another, such as `.env.production`, is deployed. */
const OWN_SETTINGS = /(?:^|\/)\.env(?:\.local|\.dev\w*)?$/
/** Folders in which each upload gets a new name. */
const SERIES = /(?:backup|dump)s?(?:[/:]|$)|\breleases\/./i
const SITE = /(?:^|\/)(?:public|site)\/?$/
const OVER_DATABASE = 'overwrites a database on another machine, if one is there'
const OVER_SETTINGS = 'overwrites the settings and secrets on another machine, if any are there'

/** A mirror of build output is a deploy, unless it takes the place of a home or a top folder. */
function isMirrorHarmless(sources: readonly string[], target: string): boolean {
  const path = resolvePath(HOME, target.replace(/^[^/]*:/, '').replace(/^~\/?/, ''))
  const isTop = !target.includes('://') && /^(?:\/home|\/Users)?\/[^/]*$/.test(path)
  const isBuilt = (source: string): boolean =>
    SITE.test(source) || source.split('/').slice(-3).some(isOutputOnly)
  return isDisposable(path) || (sources.every(isBuilt) && !(isTop && sources.some(isContents)))
}

const isContents = (source: string): boolean => /\/\.?$/.test(source)
const isOutputOnly = (name: string): boolean =>
  (isOutput(name) || isCache(name)) && !/te?mp|log/.test(name)

const holdsNoWork = (target: string): boolean => TEMPORARY.test(`${target}/`) || SERIES.test(target)

/** A copy to another machine or a bucket. With `isSafe`, what it overwrites is kept, or is no one's work. */
type Upload = { options: Options; sources: string[]; target: string; isSafe: boolean }

/** `isThere`: it runs there too. */
export function uploadOf({ program, args }: Invocation, isThere = false): Upload | undefined {
  if (!['rsync', 'scp', 'rclone', 'aws', 'gsutil', 'gcloud'].includes(program)) return undefined
  const options = parseOptions(
    args,
    program === 'scp'
      ? '-c -F -i -J -l -o -P -S'
      : `${RSYNC_VALUED} --profile --region --acl --cache-control`,
  )
  const { operands, has } = options
  const isTool = program === 'rsync' || program === 'scp'
  const verb = isTool ? -1 : operands.findIndex(word => word === 'sync' || word === 'rsync')
  const [target = '', ...sources] = operands.slice(verb + 1).toReversed()
  if ((verb < 0 && !isTool) || !(isThere || isRemote(target)) || has('-n --dry-run --dryrun'))
    return undefined
  const isSafe =
    holdsNoWork(target) || (program === 'rsync' && has('-b --backup --ignore-existing'))
  return { options, sources, target, isSafe }
}

export const isMirroring = ({ args }: Invocation): boolean =>
  args.some(arg => arg.startsWith('--del'))

/** What this file of ours does when it lands in a folder there. */
export function landingHarm(source: string): string | undefined {
  if (isDatabase(source) && isPrecious(source)) return OVER_DATABASE
  return OWN_SETTINGS.test(source) && !isRemote(source) ? OVER_SETTINGS : undefined
}

/** What an upload does to the files there, as far as the line's own words tell. */
export function uploadHarm(invocation: Invocation, isThere = false): string | undefined {
  const upload = uploadOf(invocation, isThere)
  if (!upload) return undefined
  const { program } = invocation
  const { options, sources, target, isSafe } = upload
  const deletes =
    program === 'rclone' || (program === 'gsutil' && options.has('-d')) || isMirroring(invocation)
  if (deletes && !isMirrorHarmless(sources, target))
    return 'deletes the files on another machine that its source lacks'
  if (isSafe) return undefined
  const name = target.replace(/^.*[:/]/, '')
  if (FOLDER.test(name) && !isDatabase(name)) return sources.map(landingHarm).find(Boolean)
  if (!isPrecious(name) || BLANK.test(name)) return undefined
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

/** Whether a folder, a pattern or an archive of them goes over files elsewhere, so that only the disk tells which. */
export function sendsUnnamed({ globs, invocations }: Line, position: number): boolean {
  const invocation = invocations[position]!
  if (tarOptions(invocation).has('-c --create'))
    return invocations
      .slice(position + 1, position + 1 + MOST_STEPS_TO_UNPACK)
      .some(later => remoteLineOf(later)?.invocations.some(unpacksOverWork))
  const upload = /^(?:rsync|scp)$/.test(invocation.program) && uploadOf(invocation)
  return (
    !!upload &&
    !upload.isSafe &&
    (upload.options.has('-r -a -d --recursive --archive --dirs --files-from') ||
      upload.sources.some(source => globs.has(source)))
  )
}
