// Which files are nobody's work, by their names.
import { nameOf } from '@modyard/kit'

/** Folders that only tools fill. */
const CACHES = new Set([
  'node_modules',
  'bower_components',
  '.pnpm-store',
  '_cacache',
  '_npx',
  '.turbo',
  '.parcel-cache',
  '.vite',
  '.next',
  '.nuxt',
  '.svelte-kit',
  '.astro',
  '.angular',
  '.docusaurus',
  '.expo',
  '.nyc_output',
  '.nx',
  '.react-router',
  '.tanstack',
  '.vinxi',
  '.nitro',
  '.contentlayer',
  '.sass-cache',
  '.jekyll-cache',
  '.swc',
  '.serverless',
  '.aws-sam',
  '.direnv',

  '__pycache__',
  '.venv',
  '.tox',
  '.nox',
  '.pytest_cache',
  '.mypy_cache',
  '.ruff_cache',
  '.hypothesis',
  '.eggs',
  'flask_session',

  '.gradle',
  '.kotlin',
  '.cxx',
  '.elixir_ls',
  '.dart_tool',
  '.zig-cache',
  '.stack-work',
  '.terraform',
  'CMakeFiles',
  'DerivedData',
  '.cache',
  'Caches',
  'site-packages',
])

/** The same, where it takes two names to tell. */
const CACHE_PATH =
  /(?:^|\/)(?:storage\/framework|cypress\/(?:screenshots|videos|downloads)|\.wrangler\/(?:tmp|deploy)|\.yarn\/(?:unplugged|install-state\.gz)|\.vercel\/output|\.husky\/_)(?:\/|$)/

/** Folders that tools fill as a rule, but that some projects keep source in. */
const OUTPUTS = new Set([
  'dist',
  'build',
  '_build',

  'out',
  '.output',
  'target',
  'bin',
  'obj',
  'zig-out',
  '_site',
  'coverage',
  'htmlcov',
  'test-results',
  'TestResults',
  'allure-results',
  'blob-report',
  'playwright-report',
  'storybook-static',
  'generated',

  'tmp',
  '.tmp',
  'temp',
  'log',
  'logs',
])

/** The same, for what is fetched. Keys and databases in these are the dependencies' own. */
const FETCHED = new Set(['vendor', 'venv', 'Pods', 'deps', '.build', 'cache'])

const LEFTOVER =
  /\.(?:log|tmp|temp|bak|orig|rej|swp|pid|pyc|o|a|so|dylib|class|map|prof|test|out)$|(?:~|-shm)$|^(?:\.coverage|\.eslintcache)$/
/** Rotated logs, reports of test runs, and what code generators write. */
const GENERATED =
  /\.log\.[\d.-]+(?:gz)?$|^(?:junit.*\.xml|coverage\.xml|lcov\.info|\.phpunit\..*cache|\.pnp\..*js|next-env\.d\.ts)$|\.(?:gen|generated|pb)\.\w+$|\.g\.dart$|_pb2\.py$/
/** What a database server removes each time that it starts or stops. */
const SERVER_STATE = /^(?:pg_internal\.init|(?:pgstat|global|db_\d+)\.stat|ibtmp\d+)$/
const LOCK_FILE = /(?:\.lockb?|-lock\.(?:json|yaml)|\bgo\.sum|\.tsbuildinfo|\.DS_Store)$/
const PRECIOUS =
  /^\.env(?:\.|rc$|$)|\.(?:env|db|sqlite3?|duckdb|pem|key|p12|jks|keystore|tfstate|tfvars)$|^id_[a-z\d]+$/

const IN_PLACE =
  /(?:-wal|\.(?:wal|ibd|dblwr|wt|mdb|[mln]df|rdb|aof|vmdk|vhdx?|qcow2|img))$|\/(?:pg_wal|base\/\d+|journal|#innodb_\w+)\/[^/]+$|\/(?:ibdata|ib_logfile|undo_|binlog\.)\d+$/

const TEST_DATABASE =
  /^(?:build|Thumbs)\.db$|(?:^|[._-])(?:test|tmp|e2e)(?:[._-].*)?\.(?:db|sqlite3?)(?:-wal|-shm|-journal)?$/

// Each of these takes a path, or just its last name.
export const isCache = (path: string): boolean =>
  CACHES.has(nameOf(path)) || path.endsWith('.egg-info') || CACHE_PATH.test(path)
export const isFetched = (path: string): boolean => FETCHED.has(nameOf(path))
export const isOutput = (path: string): boolean =>
  OUTPUTS.has(nameOf(path)) || isFetched(path) || nameOf(path).startsWith('cmake-build-')
/** Output folders in which people also put things by hand. */
export const isTmpFolder = (path: string): boolean => /^(?:\.?tmp|temp)$/.test(nameOf(path))
export const isDatabase = (path: string): boolean => /\.(?:db|sqlite3?|duckdb)$/.test(path)
/** Databases and disks, which change whenever they are used. */
export const isWrittenInPlace = (path: string): boolean => isDatabase(path) || IN_PLACE.test(path)
/** Secrets and databases, and backups of them, which no rule of thumb makes disposable. */
export const isPrecious = (path: string): boolean =>
  PRECIOUS.test(nameOf(path).replace(/\.(?:bak|orig)$/, '')) && !TEST_DATABASE.test(nameOf(path))
/** Of a file that git tracks, only what a tool rewrites is a leftover. */
export const isLeftover = (path: string, isTracked?: boolean): boolean =>
  LOCK_FILE.test(path) ||
  (!isTracked &&
    !isPrecious(path) &&
    [LEFTOVER, GENERATED, SERVER_STATE, TEST_DATABASE].some(kind => kind.test(nameOf(path))))
/** A name that people also give to their work. It goes unasked only where it is copied. */
export const isDoubtful = (name: string): boolean =>
  /\.(?:bak|orig|out)$|(?:^|\/)(?:out|bin|logs?|\.?te?mp)\//.test(name) && !name.endsWith('.log')

/** The names of all folders that tools fill. */
export const toolFolders = (): string[] => [...CACHES, ...OUTPUTS, ...FETCHED]

/** By a path from the project's top. */
export function mayBeWork(name: string): boolean {
  return isPrecious(name) || !(isLeftover(name) || name.split('/').some(isCache))
}
