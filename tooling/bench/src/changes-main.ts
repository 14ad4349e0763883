// The wait that diff-review, or with `--ignored` wipe-guard, adds to a command that may write, in each kind of project.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, truncateSync, utimesSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'

import { bash, Project, Session } from '@modyard/testing/core'

import { markdownOf } from './report.ts'

type Setting = {
  name: string
  make: (project: Project) => void
  /** Runs before each call. */
  disturb?: (project: Project) => void
  command?: string
  cwd?: string
}

const MODS = `${import.meta.dirname}/../../../packages/mods`
const MODEL_MS = 1000
const CALLS = 5

function fill(project: Project, folder: string, files: number, kinds = 100): void {
  for (let n = 0; n < files; n++) {
    const inner = project.path(`${folder}/p${Math.floor(n / 1000)}/d${Math.floor(n / 20)}`)
    if (n % 20 === 0) mkdirSync(inner, { recursive: true })
    writeFileSync(`${inner}/f${n % 20}.txt`, `text ${n % kinds}\n`)
  }
}

function repository(project: Project, files: number, folder = '.'): void {
  fill(project, `${folder}/src`, files)
  project.git('-C', folder, 'init', '-q')
  project.git('-C', folder, '-c', 'advice.addEmbeddedRepo=false', 'add', '.')
  project.git('-C', folder, 'commit', '-qm', 'Start')
}

function touch(project: Project, folder: string): void {
  for (const name of readdirSync(project.path(folder), { recursive: true, encoding: 'utf8' }))
    utimesSync(project.path(`${folder}/${name}`), new Date(), new Date())
}

const SETTINGS: Setting[] = [
  { name: '60,000 files', make: project => repository(project, 60_000) },
  {
    name: 'With 20,000 untracked files more',
    make(project) {
      repository(project, 60_000)
      fill(project, 'loose', 20_000)
    },
  },
  { name: '30,000 files and no git', make: project => fill(project, 'src', 30_000) },
  { name: '5,000 files', make: project => repository(project, 5000) },
  {
    name: '100,000 files, from a subfolder',
    make: project => repository(project, 100_000),
    cwd: 'src/p0/d0',
  },
  {
    name: '100,000 files, times touched',
    make: project => repository(project, 100_000),
    disturb: project => touch(project, 'src'),
  },
  { name: '100,000 files and no git', make: project => fill(project, 'src', 100_000) },
  {
    name: 'A folder of 60 repositories',
    make(project) {
      for (let n = 0; n < 60; n++) repository(project, 100, `r${n}`)
    },
  },
  {
    name: '20 submodules',
    make(project) {
      for (let n = 0; n < 20; n++) repository(project, 100, `r${n}`)
      repository(project, 100)
    },
  },
  {
    name: 'One touched file of 300 MB',
    make(project) {
      project.write('data/large', '')
      truncateSync(project.path('data/large'), 300_000_000)
      repository(project, 100)
    },
    disturb: project => touch(project, 'data'),
  },
  {
    name: 'rm -rf node_modules of 30,000 files',
    make: project => repository(project, 100),
    disturb: project => fill(project, 'node_modules', 30_000),
    command: 'rm -rf node_modules',
  },
  {
    name: 'git status takes 9 s',
    make(project) {
      repository(project, 100)
      const git = project.exec('sh', '-c', 'command -v git').trim()
      project.stub('git', `case "$*" in *--porcelain=v2*) sleep 9;; esac; exec ${git} "$@"`)
    },
  },
]

function ignoring(files: number): Setting['make'] {
  return project => {
    project.write('.gitignore', 'data/\n')
    repository(project, 100)
    fill(project, 'data', files, files)
  }
}

const IGNORED: Setting[] = [
  ...[500, 5000, 20_000, 90_000].map(files => ({
    name: `${files.toLocaleString('en')} ignored files`,
    make: ignoring(files),
  })),
  {
    name: '20,000, of which a server changes one',
    make: ignoring(20_000),
    disturb: project => project.write('data/state.json', `${Date.now()}`),
  },
  {
    name: '5,000, which each command writes anew',
    make: ignoring(5000),
    command: 'find data -type f | xargs truncate -s +1',
  },
]

function medianOf(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0
}

/** For each call, the time from the model's reply to its next request. */
async function waitsOf(project: Project, setting: Setting, plugins: string[]): Promise<number[]> {
  const session = await Session.start({ project, plugins, cwd: setting.cwd, timeoutMs: 600_000 })
  const waits: number[] = []
  let repliedAt: number | undefined
  const steps = Array.from({ length: CALLS + 2 }, (_, n) => async () => {
    if (repliedAt) waits.push(performance.now() - repliedAt)
    if (n > CALLS) return 'Done.'
    await new Promise(done => setTimeout(done, MODEL_MS))
    setting.disturb?.(project)
    repliedAt = performance.now()
    return bash(setting.command ?? `sh ${project.path('run.sh')}`)
  })
  await session.prompt('Go', steps)
  await session.close()
  return waits
}

function statusMsOf(project: Project): number {
  const times = Array.from({ length: 7 }, () => {
    const start = performance.now()
    execFileSync('git', ['status'], { cwd: project.dir, env: project.env })
    return performance.now() - start
  })
  return medianOf(times)
}

process.on('SIGINT', () => process.exit(130))

const { values } = parseArgs({
  options: { first: { type: 'string', default: '99' }, ignored: { type: 'boolean' } },
})
const plugins = [`${MODS}/${values.ignored ? 'wipe-guard' : 'diff-review'}`]
const rows: string[][] = []
let statusMs: number | undefined
for (const setting of (values.ignored ? IGNORED : SETTINGS).slice(0, Number(values.first))) {
  const project = new Project({ files: { 'run.sh': 'echo x >> out.txt\n' } })
  setting.make(project)
  statusMs ??= statusMsOf(project)
  const bare = medianOf((await waitsOf(project, setting, [])).slice(1))
  const added = async (): Promise<number[]> =>
    (await waitsOf(project, setting, plugins)).map(ms => ms - bare)
  const [first = 0, ...later] = await added()
  const [again = 0] = await added()
  const figures = [first, again, medianOf(later), Math.max(...later)].map(ms => ms.toFixed(0))
  rows.push([setting.name, ...figures, (medianOf(later) / statusMs).toFixed(2)])
  project.remove()
}
console.log(
  markdownOf(
    [
      'Project',
      'First call, ms',
      'First of the next session, ms',
      'Later, ms',
      'Worst later, ms',
      'In runs of git status',
    ],
    rows,
  ),
)
console.log(`\nOne git status of the first project: ${statusMs?.toFixed(0)} ms.`)
