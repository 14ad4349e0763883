import { type Disk, expandHome, hostDesk, homeNamed, LAYOUT } from '@modyard/desk-home'
import { runGit } from '@modyard/git'
import {
  configFolder,
  createFile,
  homeFolder,
  type Host,
  hostPaths,
  mayQuote,
  messageOf,
  type Paths,
  unlessMissing,
  updateFile,
} from '@modyard/kit'

import { readInBulk } from './bulk-read.js'
import type { Surroundings } from './sync/job.js'
import {
  type Caches,
  GIT_TIMEOUT_MS,
  type Hands,
  MAX_FILE_BYTES,
  type Workplace,
} from './workplace.js'

function hostHands($: Host): Hands {
  return {
    create: (path, text) =>
      createFile($, path, text).catch((error: unknown) => {
        // Another writer has its hands on this name, or has just removed it.
        if (/\bE(?:LOCKED|BUSY)\b/.test(messageOf(error))) return false
        throw error
      }),
    update: (path, change) => updateFile($, path, change, MAX_FILE_BYTES),
    move: (from, to) => $.fs.rename(from, to),
    remove: path => unlessMissing($.fs.remove(path)),
    git: (folder, args, stdin) => runGit($, folder, args, { stdin, timeoutMs: GIT_TIMEOUT_MS }),
    now: () => $.clock.now(),
    sleep: ms => $.clock.sleep(ms),
  }
}

/** `cat` is named in full, so that no folder can choose it. Windows has none. */
function withBulkReads($: Host, disk: Disk): Disk {
  return {
    ...disk,
    readMany: (cwd, files) =>
      readInBulk(
        cwd.startsWith('/') ? files : [],
        async names => (await $.process.run(['/bin/cat', '--', ...names], { cwd })).stdout,
      ),
  }
}

export async function hostWorkplace($: Host, option: string, caches: Caches): Promise<Workplace> {
  const [{ home, disk }, paths] = await Promise.all([hostDesk($, option), hostPaths($)])
  return { home, disk: withBulkReads($, disk), ...caches, paths, hands: hostHands($) }
}

/** What a typed path is resolved against: the session's folder, the user's home and the platform. */
function basesOf($: Host): Promise<[string, string, Paths]> {
  return Promise.all([$.session.root(), homeFolder($), hostPaths($)])
}

/** What is wrong with the option `home`, and the mend. */
async function homeProblem($: Host, option: string): Promise<string | undefined> {
  const bases = await basesOf($)
  const [home, inProject] = [homeNamed(option, ...bases), expandHome(option, ...bases)]
  const kindOf = async (path: string): Promise<string | undefined> =>
    (await unlessMissing($.fs.stat(path)))?.kind
  if (/\$\{?\w|%\w+%/.test(home) || (await kindOf(home)) === 'file')
    return `The option home is "${option}", which names no folder. Write one such as ~/notes.`
  for (const mark of inProject === home ? [] : [LAYOUT.raw, LAYOUT.local]) {
    if ((await kindOf(`${inProject}/${mark}`)) === 'dir')
      return `The option home, "${option}", means ${home}. To use the desk in this project, write ${inProject}.`
  }
  return undefined
}

async function checkoutsNamed($: Host, option: string): Promise<string[]> {
  const bases = await basesOf($)
  return option.split(',').flatMap(folder => (folder.trim() ? expandHome(folder, ...bases) : []))
}

/** What is wrong with the options, each with a right example. */
export async function optionProblems(
  $: Host,
  { home, checkouts }: { home: string; checkouts: string },
): Promise<string[]> {
  const problem = home.trim() && (await homeProblem($, home))
  const problems = problem ? [problem] : []
  for (const folder of await checkoutsNamed($, checkouts)) {
    if (await unlessMissing($.fs.stat(folder))) continue
    problems.push(
      `The option checkouts names ${folder}, which is not there. Write folders with commas between, such as ~/code, ~/work/api.`,
    )
  }
  return problems
}

/** A project's shared settings come with a clone, so they cannot choose what is fetched. */
async function foldersGrantedByUser($: Host): Promise<string[]> {
  const { value } = await $.state.get({ plugin: 'engine', key: 'rules' })
  const granted = value?.directories ?? []
  return granted.filter(({ source }) => !/^(?:project|engine)/.test(source)).map(({ path }) => path)
}

export async function hostSurroundings($: Host, option: string): Promise<Surroundings> {
  const named = await checkoutsNamed($, option)
  return {
    checkouts: named.length > 0 ? named : await foldersGrantedByUser($),
    configFolder: await configFolder($),
    mayQuote: path => mayQuote($, path),
  }
}
