// Which files are nobody's work, by their names.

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

  '__pycache__',
  '.venv',
  '.tox',
  '.nox',
  '.pytest_cache',
  '.mypy_cache',
  '.ruff_cache',
  '.hypothesis',

  '.gradle',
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

/** Folders that tools fill as a rule, but that some projects keep source in. */
const OUTPUTS = new Set([
  'dist',
  'build',
  '_build',
  '.build',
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
  'playwright-report',
  'storybook-static',
  'generated',
  'vendor',
  'venv',
  'Pods',
  'deps',
  'tmp',
  '.tmp',
  'temp',
  'log',
  'logs',
  'cache',
])

const LEFTOVER =
  /\.(?:log|tmp|temp|bak|orig|rej|swp|pid|lock|pyc|o|a|so|dylib|class|tsbuildinfo|map|prof|test|out)$|~$|^(?:\.DS_Store|Thumbs\.db|\.coverage|\.eslintcache|package-lock\.json|pnpm-lock\.yaml|bun\.lockb|go\.sum)$/
const PRECIOUS =
  /^\.env(?:\.|rc$|$)|\.(?:env|db|sqlite3?|duckdb|pem|key|p12|jks|keystore|tfstate|tfvars)$|^id_[a-z\d]+$/

const TEST_DATABASE =
  /(?:^|[._-])(?:test|tmp|e2e)(?:[._-].*)?\.(?:db|sqlite3?)(?:-wal|-shm|-journal)?$/

export const isCache = (name: string): boolean => CACHES.has(name) || name.endsWith('.egg-info')
export const isOutput = (name: string): boolean =>
  OUTPUTS.has(name) || name.startsWith('cmake-build-')
/** Output folders in which people also put things by hand. */
export const isScratch = (name: string): boolean => /^(?:\.?tmp|temp)$/.test(name)
export const isDatabase = (name: string): boolean => /\.(?:db|sqlite3?|duckdb)$/.test(name)
export const isLeftover = (name: string): boolean => LEFTOVER.test(name) || TEST_DATABASE.test(name)
/** Secrets and databases, which no rule of thumb makes disposable. */
export const isPrecious = (name: string): boolean => PRECIOUS.test(name) && !isLeftover(name)

/** By a path from the project's top. */
export function mayBeWork(name: string): boolean {
  const names = name.split('/').filter(Boolean)
  const last = names.at(-1) ?? ''
  return isPrecious(last) || !(isLeftover(last) || names.some(each => isCache(each)))
}
