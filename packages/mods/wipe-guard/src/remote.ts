// Files on another machine or in a container. They cannot be looked at or copied, so their names decide.
import {
  afterOptions,
  type Invocation,
  isKnown,
  type Line,
  parseOptions,
  quoted,
  readLine,
  resolvePath,
  writesOf,
} from '@modyard/shell'

import type { Act } from './acts.js'
import { discardOf } from './discards.js'
import { alone, isReadBefore } from './earlier-files.js'
import { isCache, isDatabase, isLeftover, isOutput, isPrecious } from './disposable.js'

/** Stands for the home folder there. */
const HOME = '/home/user'
const SSH_VALUED = '-B -b -c -D -E -e -F -I -i -J -L -l -m -O -o -P -p -R -S -W -w'
const EXEC_VALUED =
  '-c -e -n -p -u -v -w --container --entrypoint --env --env-file --index --name --namespace --network --platform --user --volume --workdir'
export const RSYNC_VALUED =
  '-e --rsh -f --filter --exclude --include --exclude-from --include-from --files-from -T --temp-dir --chmod --chown'
const VOLUMES = /^\w+[ -]compose | (?:-v |--volume[ =])\w[\w.-]+:/
const SHELL = /^(?:sudo )?(?:\S*\/)?(?:ba|z|da)?sh(?: -[^c ]+)*$/
/** What a deploy or a restart clears away: its upload, a lock, a link to the release, a package list. */
const PASSING =
  /\.(?:tar|tar\.\w+|tgz|zip|deb|rpm|whl|jar|lock|sock|log\.[\w.*]+)$|\/(?:current|sites-enabled\/[^/]+)$|^\/(?:var\/)?run\/|^\/var\/lib\/apt\//
const TEMPORARY = /(?:^|:)\/(?:var\/)?tmp\//
const BLANK = /[.-](?:example|sample|template|dist|defaults?)\b[^/]*$|^\/dev\/null$/
/** The settings of the machine that they are on. One for another, such as `.env.production`, is deployed. */
const OWN_SETTINGS = /(?:^|\/)\.env(?:\.local|\.dev\w*)?$/
const BACKUPS = /(?:backup|dump)s?(?:[/:]|$)/i
/** A last name with no ending, or with a domain's, is taken for a folder. */
const FOLDER = /^[^.]*$|^\.+$|.\.(?:com|org|net|app|[a-z]{2})$/
const SITE = /(?:^|\/)(?:public|site)\/?$/

export const isRemote = (word: string): boolean => /^(?![a-z]:)[^/]+:/i.test(word)

/** By a path, or a pattern. `/var/lib/app/cache` is, and `/usr/bin/app` and `/srv/backups/*.tar` are not. */
function isDisposable(path: string): boolean {
  if (TEMPORARY.test(path)) return true
  const isMade = (name: string): boolean => isCache(name) || (isOutput(name) && name !== 'bin')
  return (
    !isPrecious(path) &&
    !/backup|dump|upload|photo|\.bak$/i.test(path) &&
    (path
      .replace(/^\/home\/[^/]+/, '')
      .split('/')
      .some(isMade) ||
      isCache(path) ||
      isLeftover(path) ||
      PASSING.test(path))
  )
}

function textOf({ program, args, stdin = '' }: Invocation): string | undefined {
  let text: string | undefined
  // ssh reads options on both sides of the host, and joins the rest for the shell there.
  if (program === 'ssh')
    text = afterOptions(afterOptions(args, SSH_VALUED).slice(1), SSH_VALUED).join(' ') || 'sh'
  else if (/^(?:gcloud|fly|flyctl|vagrant)$/.test(program) && args.includes('ssh'))
    text = parseOptions(args, '--command -C -c').value('--command -C -c')
  else if (/^(?:docker|podman|docker-compose|kubectl|oc)$/.test(program)) {
    const at = args.findIndex(arg => arg === 'exec' || arg === 'run')
    // A new container has nothing to lose but its volumes.
    const hasFiles = args[at] === 'exec' || VOLUMES.test([program, ...args].join(' '))
    if (at < 0 || !hasFiles) return undefined
    const { operands, value } = parseOptions(args.slice(at + 1), EXEC_VALUED, true)
    const folder = value('-w --workdir')
    const words = afterOptions(operands.slice(1), EXEC_VALUED).map(quoted).join(' ')
    text = folder ? `cd ${quoted(folder)}; ${words}` : words
  }
  return text && SHELL.test(text) ? stdin : text
}

/** What ssh, or an `exec` or `run` in a container, runs there. */
export function remoteLineOf(invocation: Invocation): Line | undefined {
  const text = textOf(invocation)?.replace(/\$\(mktemp[^()]*\)/g, '/tmp/new')
  if (!text) return undefined
  const line = readLine(text, { cwd: HOME, home: HOME })
  const invocations = line.invocations.map(each => ({
    ...each,
    stdin: each.stdin ?? invocation.stdin,
  }))
  return { ...line, invocations }
}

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

/** What a copy to another machine or a bucket does to the files there. `isThere`: it runs there too. */
export function uploadHarm({ program, args }: Invocation, isThere = false): string | undefined {
  if (!['rsync', 'scp', 'rclone', 'aws', 'gsutil', 'gcloud'].includes(program)) return undefined
  const { operands, has, given } = parseOptions(
    args,
    program === 'scp'
      ? '-c -F -i -J -l -o -P -S'
      : `${RSYNC_VALUED} --profile --region --acl --cache-control`,
  )
  const isTool = program === 'rsync' || program === 'scp'
  const verb = isTool ? -1 : operands.findIndex(word => word === 'sync' || word === 'rsync')
  const [target = '', ...sources] = operands.slice(verb + 1).toReversed()
  if ((verb < 0 && !isTool) || !(isThere || isRemote(target)) || has('-n --dry-run --dryrun'))
    return undefined
  const deletes =
    program === 'rclone' ||
    (program === 'gsutil' && has('-d')) ||
    given.some(([name]) => name.startsWith('--del'))
  if (deletes && !isMirrorHarmless(sources, target))
    return 'deletes the files on another machine that its source lacks'
  if (TEMPORARY.test(`${target}/`) || BACKUPS.test(target)) return undefined
  if (program === 'rsync' && has('-b --backup --ignore-existing')) return undefined
  const name = target.replace(/^.*[:/]/, '')
  const isFolder = FOLDER.test(name) && !isDatabase(name)
  if ((isFolder ? sources : [name]).some(each => isDatabase(each) && isPrecious(each)))
    return 'overwrites a database on another machine, if one is there'
  const isOwn = (source: string): boolean => OWN_SETTINGS.test(source) && !isRemote(source)
  const isLost = isFolder
    ? sources.some(isOwn)
    : isPrecious(name) &&
      !BLANK.test(name) &&
      sources.some(source => isOwn(source) || BLANK.test(source))
  return isLost
    ? 'overwrites the settings and secrets on another machine, if any are there'
    : undefined
}

function isHarmless(act: Act): boolean {
  if (act.kind === 'file') {
    const { path, kind } = act.write
    // Writing a file there is how it is edited, how it is deployed, and how a backup is made.
    if (kind !== 'remove' && !act.isDatabase && (!isDatabase(path) || /backup/i.test(path)))
      return true
    return act.isEdit || isDisposable(act.entersLink ? `${path}/*` : path)
  }
  if (act.kind === 'find') {
    const { args, cwd } = act.invocation
    if (args.includes('-empty') && !args.some(arg => /^(?:!|-not|-or?)$/.test(arg))) return true
    const end = args.findIndex(arg => /^[-(!]/.test(arg))
    const names = args.filter((_, at) => /^-i?name$/.test(args[at - 1] ?? ''))
    const folders = end > 0 ? args.slice(0, end) : ['.']
    const isNarrowed = names.length > 0 && !args.some(arg => /^(?:!|-not)$/.test(arg))
    return folders.every(folder =>
      (isNarrowed ? names : ['*']).every(name =>
        isDisposable(resolvePath(cwd, `${folder}/${name}`)),
      ),
    )
  }
  if (act.kind === 'rsync') return !uploadHarm(act.invocation, true)
  if (act.kind !== 'git') return false
  // Putting a checkout on a remote's commit is a deploy, and `git checkout main` is a switch.
  const { changes, source = '', mayBeRevision, cleans, stash } = discardOf(act.call) ?? {}
  const isSwitch = mayBeRevision && changes?.length === 1 && !/^\.|\D\.[a-z]+$/.test(changes[0]!)
  const isDeploy = /\/|^FETCH_HEAD$|^@\{u/.test(source) || !isKnown(source)
  return (
    !cleans &&
    stash === undefined &&
    (!changes || isDeploy || isSwitch || changes.every(name => isLeftover(name, true)))
  )
}

/** What a remote line does if it puts a template, its own text or nothing in a secret's place without looking first. */
export function blankingHarm(line: Line): string | undefined {
  const { invocations } = line
  // Text that starts with an unknown part comes from a file or a program, as in a deploy.
  const isSpeltOut = (text: string | undefined): boolean =>
    text !== undefined && isKnown(text.slice(0, 1))
  const isEcho = (at: number): boolean => /^(?:echo|printf)$/.test(invocations[at]?.program ?? '')
  const isBlank = ({ program, args, stdin }: Invocation, at: number): boolean =>
    program === 'truncate' ||
    ((isSpeltOut(stdin) || (program === 'tee' && isEcho(at - 1))) &&
      (program === 'tee'
        ? !parseOptions(args).has('-a --append')
        : program === 'cat' && args.every(arg => arg.startsWith('-')))) ||
    (['cp', 'mv', 'cat'].includes(program) &&
      !parseOptions(args).has('-n --no-clobber -b --backup') &&
      args.some(arg => BLANK.test(arg)))
  const isLost = (path: string, position: number): boolean =>
    isPrecious(path) &&
    !(
      BLANK.test(path) ||
      TEMPORARY.test(path) ||
      /\.(?:new|tmp)$/.test(path) ||
      isReadBefore(line, position, path)
    ) &&
    !invocations
      .slice(0, position)
      .some(({ program, args, cwd }) =>
        ['test', '[', '[['].includes(program)
          ? args.some(arg => resolvePath(cwd, arg) === path)
          : program === 'git' && args[0] === 'clone',
      )
  const isBlanked =
    invocations.some(
      (each, at) =>
        isBlank(each, at) &&
        writesOf(alone(line, each)).writes.some(({ path }) => isLost(path, at)),
    ) ||
    line.redirects.some(
      ({ kind, text, cwd, word, position }) =>
        kind === 'write' &&
        (isSpeltOut(text) ||
          isEcho(position) ||
          invocations.slice(position, position + 1).some(each => isBlank(each, position))) &&
        isLost(resolvePath(cwd, word), position),
    )
  return isBlanked
    ? 'overwrites a file of secrets on another machine or in a container, if one is there'
    : undefined
}

/** What an act of a remote line does that cannot be taken back. */
export function remoteHarm(act: Act): string | undefined {
  if (act.kind === 'irreversible') return act.does
  return isHarmless(act) ? undefined : 'discards files on another machine or in a container'
}
