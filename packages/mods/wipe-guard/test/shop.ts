import { bash, createProject, startSession } from '@modyard/testing'

/** A repository with work of every kind in it. Nothing that a test runs reaches outside its scratch home. */
export function createShop({ isDirty = true, programs = {} } = {}) {
  const project = createProject({
    git: true,
    programs,
    files: {
      '.gitignore': '.env\nnode_modules/\ndist/\n*.log\ndata/\n',
      '.env.example': 'KEY=\n',
      'README.md': '# Shop\n',
      'src/cart.js': 'one\ntwo\nthree\nfour\n',
      'src/tax.js': 'rate 7\n',
      'docs/guide.md': 'A guide\n',
      'build/release.sh': 'echo release\n',
    },
  })
  project.write({
    'node_modules/pad/index.js': 'pad\n',
    'dist/app.js': 'built\n',
    'debug.log': 'a line\n',
    'src/__pycache__/a.pyc': 'compiled\n',
  })
  if (isDirty) project.write(WORK)
  return project
}

export const WORK = {
  'src/cart.js': 'one\ntwo\nthree\nfour\nMY EDIT\n',
  'notes.md': 'MY NOTES\n',
  'build/new.sh': 'MY SCRIPT\n',
  '.env': 'KEY=mine\n',
  'data/shop.db': 'MY ROWS\n',
  '~/papers/thesis.txt': 'MY THESIS\n',
}

export function commitOn(project, branch, file, { author = 'Test <test@example.com>' } = {}) {
  project.git('switch', '-q', ...(project.git('branch', '--list', branch) ? [] : ['-c']), branch)
  project.write(file, `${file} on ${branch}\n`)
  project.git('add', file)
  project.git('commit', '-qm', file, '--author', author, '--date', '2020-01-01T00:00:00')
  project.git('switch', '-q', 'main')
}

export const many = (count, nameOf) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [nameOf(n), `text ${n}`]))

/** A script that names its targets nowhere that a reader of the line could see. */
export async function openWith(project) {
  const session = await startSession({ project, plugins: ['.'] })
  async function script(text) {
    project.stub('chore', text)
    return (await session.call(bash('chore'))).news
  }
  return { session, script }
}

export const NOTES = 'my own long notes on the figures of last year\n'

/** A shop whose ignored folder has long held thousands of files. */
export function createCrowd(files = {}, options = {}) {
  const project = createShop(options)
  project.write({ ...many(2500, n => `data/set/${n % 5}/${n}.txt`), ...files })
  age(project)
  return project
}

export const age = (project, folder = 'data') =>
  project.exec('sh', '-c', `find ${folder} -exec touch -t 202001010000 {} +`)
