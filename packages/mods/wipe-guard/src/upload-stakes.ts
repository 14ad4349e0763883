// Whether an upload of a folder or a pattern carries this machine's own settings or a database.
import { mapInBatches } from '@modyard/kit'
import {
  type Invocation,
  isKnown,
  matchesGlob,
  type Options,
  resolvePath,
  UNKNOWN,
} from '@modyard/shell'

import { toolFolders } from './disposable.js'
import { fileStakes, located } from './file-stakes.js'
import { spelt } from './irreversible.js'
import { listedFiles } from './messages.js'
import type { Ports } from './ports.js'
import { isRemote } from './remote-names.js'
import { linesOf } from './repository.js'
import { type Stakes, stakesOf } from './stakes.js'
import { rsyncBase } from './sync-stakes.js'
import { harmOfAll, landingHarm, tarOptions, type UploadAct, uploadOf } from './uploads.js'
import { entriesIn, isFilledByTools } from './walk.js'

/** The options that choose what is sent. No other goes to the dry run, so it writes and reaches nothing. */
const CHOOSING =
  /^-[adfrCFLRx0]$|^--(?:(?:ex|in)clude(?:-from)?|files-from|filter|archive|recursive|relative|dirs|cvs-exclude|copy-links|one-file-system|from0|m(?:ax|in)-size)$/
/** Where editors, agents and emulators keep their own state, which no server runs on. */
const TOOL_STATE = ['.git', '.claude', '.codegraph', '.idea', '.swarm', '.vs', '.wrangler']
const UNSEARCHED = [...toolFolders().filter(isFilledByTools), ...TOOL_STATE]
/** Rules that come after the line's own, so that the list is short. */
const NARROWING = [
  ...UNSEARCHED.map(name => `- ${name}/`),
  ...['*/', '.env*', '*.db', '*.sqlite*', '*.duckdb'].map(pattern => `+ ${pattern}`),
  '- *',
].map(rule => `--filter=${rule}`)

/** What rsync would send, by a dry run into a folder here that is never made. */
async function sentByRsync(
  ports: Ports,
  options: Options,
  source: string,
  cwd: string,
): Promise<string[] | undefined> {
  const rules = options.given.flatMap(([name, value]) => {
    if (!CHOOSING.test(name) || !isKnown(value ?? '')) return []
    return value === undefined ? name : [name, value]
  })
  const nowhere = `${ports.temporary[0]}/${crypto.randomUUID()}/`
  const dryRun = ['rsync', '--dry-run', '-8m', '--out-format=%n', ...rules, ...NARROWING]
  const plan = await ports.run([...dryRun, '--', source, nowhere], cwd)
  const base = rsyncBase(cwd, source, options)
  return plan === undefined ? undefined : linesOf(plan).map(name => `${base}/${name}`)
}

async function allIn(ports: Ports, top: string): Promise<string[]> {
  const files = [top]
  for (let level = [top]; level.length > 0;) {
    const inner = await mapInBatches(level, async folder =>
      (await entriesIn(ports, folder)).flatMap(({ name, kind }) => {
        if (kind !== 'dir') files.push(`${folder}/${name}`)
        return kind === 'dir' && !UNSEARCHED.includes(name) ? `${folder}/${name}` : []
      }),
    )
    level = inner.flat()
  }
  return files
}

async function sentByCopy(ports: Ports, invocation: Invocation): Promise<string[]> {
  const { program, cwd } = invocation
  const { options, sources, isRecursive } = uploadOf(invocation)!
  // A list that the line pipes in or makes cannot be read beforehand, and someone has chosen it.
  const lists = options.values('--files-from --exclude-from')
  const isReadable = async (list: string): Promise<unknown> =>
    isKnown(list) && ports.stat(resolvePath(cwd, list))
  if (!(await mapInBatches(lists, isReadable)).every(Boolean)) return []

  const sent = await mapInBatches(sources, async source => {
    const path = resolvePath(cwd, source)
    const stat = isKnown(path) && !isRemote(source) ? await ports.stat(path) : undefined
    if (!stat || (stat.kind !== 'dir' && !landingHarm(path))) return []
    const listed = program === 'rsync' && (await sentByRsync(ports, options, source, cwd))
    return listed || (isRecursive ? allIn(ports, path) : [path])
  })
  return sent.flat()
}

/** Tar leaves out a file if a pattern matches any run of the names in its path. */
async function sentByTar(
  ports: Ports,
  invocation: Invocation,
  unpacker: Invocation,
): Promise<string[]> {
  const { operands, has, values } = tarOptions(invocation)
  if (has('--exclude-vcs-ignores')) return []
  const lists = await mapInBatches(values('-X --exclude-from'), async list =>
    isKnown(list) ? ports.peek(resolvePath(invocation.cwd, list)) : undefined,
  )
  const patterns = [
    ...values('--exclude'),
    ...tarOptions(unpacker).values('--exclude'),
    ...lists.flatMap(list => linesOf(list ?? '*')),
  ]
  const isLeftOut = (name: string): boolean =>
    patterns.some(each => [`*/${each}`, `*/${each}/*`].some(glob => matchesGlob(glob, `/${name}`)))
  const { args, cwd } = invocation
  let at = 0
  const sources = operands.flatMap(source => {
    // Each `-C` holds for the names after it.
    at = args.indexOf(source, at) + 1
    while (/^-C$|^--directory$/.test(args[at - 2] ?? '')) at = args.indexOf(source, at) + 1
    const steps = tarOptions({ ...invocation, args: args.slice(0, at) }).values('-C --directory')
    const top = [...steps, source].reduce((folder, step) => resolvePath(folder, step), cwd)
    return isKnown(top) ? { source, top } : []
  })
  const sent = await mapInBatches(sources, async ({ source, top }) => {
    return (await allIn(ports, top)).filter(
      path => landingHarm(path) && !isLeftOut(source.replace(/\/$/, '') + path.slice(top.length)),
    )
  })
  return sent.flat()
}

/** Whether a word that only running would tell may leave files out. */
function mayExclude({ args }: Invocation): boolean {
  const isLoose = (arg: string): boolean => arg.startsWith(UNKNOWN) && !isRemote(arg)
  return args.some(
    (arg, at) => isLoose(arg) || (!isKnown(arg) && /--(?:exclude|filter)/.test(args[at - 1] + arg)),
  )
}

export async function uploadStakes(
  ports: Ports,
  { invocation, unpacker }: UploadAct,
): Promise<Stakes> {
  const sent = await (unpacker
    ? sentByTar(ports, invocation, unpacker)
    : sentByCopy(ports, invocation))
  // What git holds is deployed with the code, whichever way that goes.
  const { files } = await fileStakes(ports, await located(ports, sent.filter(landingHarm)), false)
  const own = files.flatMap(({ path, size, isTracked }) => (size > 0 && !isTracked ? path : []))
  if (own.length === 0) return stakesOf()
  const verb = mayExclude(invocation) ? 'may upload' : 'uploads'
  const does = `${verb} ${listedFiles(ports.places, own)}, which ${harmOfAll(own)}`
  const instead = 'Use --exclude of rsync or tar to leave such files out.'
  return stakesOf({ final: [{ does, instead, covers: spelt(invocation) }] })
}
