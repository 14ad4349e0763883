/** Folders that tools fill. What is in them is no one's work, unless git tracks it. */
export const GENERATED = new Set([
  '.cache',
  '.gradle',
  '.hg',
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

/** What a scan leaves out besides, as `.gitignore` lines. A source folder further down may have one of these names. */
export const NEVER_SCANNED = [
  ...[...GENERATED].map(name => `${name}/`),
  '/coverage/',
  '/htmlcov/',
  '/target/',
  '/venv/',
  '.coverage',
  '.DS_Store',
  '.modyard-*',
  '**/.claude/worktrees/',
]
