/** Folders that tools fill. What is in them is no one's work, unless git tracks it. */
export const GENERATED = new Set([
  '.cache',
  '.gradle',
  '.hg',
  '.hypothesis',
  '.jj',
  '.mypy_cache',
  '.next',
  '.nuxt',
  '.nyc_output',
  '.pytest_cache',
  '.ruff_cache',
  '.svn',
  '.terraform',
  '.tox',
  '.turbo',
  '.venv',
  '__pycache__',
  'node_modules',
])

/** What istanbul and c8 write, for the packages of a monorepo. */
const COVERAGE_REPORTS = [
  'lcov-report/',
  'lcov.info',
  'clover.xml',
  'coverage-*.json',
  '*.[jt]s.html',
  '*.[jt]sx.html',
  'index.html',
  'base.css',
  'block-navigation.js',
  'favicon.png',
  'prettify.*',
  'sort-arrow-sprite.png',
  'sorter.js',
]

/** What a scan leaves out besides, as `.gitignore` lines. A source folder further down may have one of these names. */
export const NEVER_SCANNED = [
  ...[...GENERATED].map(name => `${name}/`),
  '/coverage/',
  ...COVERAGE_REPORTS.map(name => `**/coverage/**/${name}`),
  'htmlcov/',
  '/target/',
  '/venv/',
  '.coverage',
  '.coverage.*',
  '.DS_Store',
  '.modyard-*',
  '**/.claude/worktrees/',
]
