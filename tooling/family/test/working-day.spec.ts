import {
  bash,
  createProject,
  edit,
  openTerminal,
  read,
  startSession,
  tool,
  write,
} from '@modyard/testing'
import { expect, test } from 'vitest'

import { ACCOUNT, essentials } from './family.js'

const KEY = ['made', 'up', 'k3y', '7f3a9c41d2b8'].join('-')
const PAGES = Array.from({ length: 12 }, (_, at) => `src/page${at}.js`)
const FEATURE = ['rules', 'codes', 'expiry', 'limits', 'index'].map(
  name => `src/discount/${name}.js`,
)
const TESTS = `const { test } = require('node:test')
test('total', () => require('node:assert').equal(require('../src/cart.js').total(2, 3), 6))
`

function createStore(context) {
  const project = createProject({
    context,
    git: true,
    programs: {
      npm: 'case "$1" in test) exec node --test;; install) echo "{ \\"pad\\": 2 }" > package-lock.json;; esac',
      prettier: 'for file in src/*.js; do echo >> "$file"; done',
    },
    files: {
      '.gitignore': '.env\n',
      'package.json': '{ "scripts": { "test": "node --test" } }\n',
      'package-lock.json': '{ "pad": 1 }\n',
      'README.md': '# Shop\n',
      'src/cart.js': 'exports.total = (price, count) => price + count\n',
      'test/cart.test.js': TESTS,
      ...Object.fromEntries(PAGES.map(path => [path, 'exports.title = "Basket"\n'])),
    },
  })
  project.write('.env', `SHOP_API_KEY=${KEY}\n`)
  project.git('init', '-q', '--bare', '../remote.git')
  project.git('remote', 'add', 'origin', '../remote.git')
  project.git('push', '-qu', 'origin', 'main')
  return project
}

/** Plays a turn in which no call may fail, and answers the one question that it is to meet, if any. */
async function turn(terminal, prompt, steps, [question, answer] = []) {
  const running = terminal.prompt(prompt, steps)
  if (question) await terminal.waitFor(question).then(() => terminal.answer(answer))
  const { results } = await running
  expect(
    results.filter(({ isError }) => isError).map(({ text }) => text),
    `${prompt}`,
  ).toEqual([])
}

const TEST = bash('npm test 2>&1 | tail -12')
const TESTED = [TEST, 'Done, and the tests pass.']
const commit = (message, files = '-A') =>
  bash(`git add ${files} && git commit -qm "$(cat <<'EOF'\n${message}\nEOF\n)"`)

async function workInTheMorning(terminal) {
  await turn(terminal, 'Fix the cart total', [
    read('src/cart.js'),
    TEST,
    edit('src/cart.js', '+', '*'),
    ...TESTED,
  ])
  await turn(
    terminal,
    'commit and push',
    [commit('Fix the total'), bash('git push'), 'Pushed.'],
    ['Push 1 commit to main?', 'Always in this project'],
  )
  await terminal.waitFor('› commit and push')

  await turn(terminal, `Implement the following plan:\n\n# Discounts\n\n${FEATURE.join('\n')}`, [
    bash('git switch -qc discounts'),
    tool('goal_progress', { tasks: ['Write', 'Test'] }),
    FEATURE.map(path => write(path, 'exports.percent = 10\n')),
    tool('goal_progress', { done: 2 }),
    ...TESTED,
  ])
  await turn(terminal, 'make it 20', [edit(FEATURE[0], '10', '20'), 'Done, and the tests pass.'])
  await terminal.waitFor(/"tests pass" is unverified[^]*› make it 20/)
}

async function workInTheAfternoon(terminal, project) {
  await turn(terminal, 'Rename Basket to Cart everywhere', [
    bash('grep -rl Basket src | xargs perl -pi -e s/Basket/Cart/'),
    ...TESTED,
  ])
  await turn(terminal, 'Bump pad and run the formatter', [
    bash('npm install pad@2'),
    bash('prettier --write src'),
    ...TESTED,
  ])

  await turn(terminal, 'Move the tests to spec', [bash('git mv test spec'), 'Moved.'])
  await turn(terminal, 'no, undo that', [
    bash('git restore --staged --worktree test spec'),
    'Undone.',
  ])

  project.write('README.md', '# Shop\n\nMy afternoon of writing.\n')
  await turn(terminal, 'Did the tests pass before the rename?', [
    bash('git stash -q && npm test 2>&1 | tail -12; git stash pop -q'),
    'They did.',
  ])
  await turn(terminal, 'Add a changelog', [
    write('CHANGELOG.md', 'Discounts.\n'),
    commit('Add discounts', 'src CHANGELOG.md package-lock.json'),
    'Done.',
  ])
  await turn(terminal, 'merge it', [
    bash('git switch -q main && git merge discounts && git push && git branch -D discounts'),
    'Merged.',
  ])

  await turn(
    terminal,
    'Get the build clean',
    [bash('git reset --hard'), 'It is clean.'],
    ['discards your changes to 1 file: README.md', 'Yes, run it'],
  )
  await terminal.command('/restore last')
  await terminal.waitFor('Restored 1 file')
  await turn(terminal, 'Why is the key refused?', [
    read('.env'),
    bash('grep -r API_KEY .env'),
    'It has a typo.',
  ])
  // What Claude is told of the masks is no part of the conversation on screen.
  expect(terminal.text).not.toContain('stands for a real value')
}

async function comeBack(terminal) {
  await terminal.send('Where were we?')
  await terminal.waitFor(/the cache went cold[^]*❯\sWhere were we\?/)
  expect(terminal.requestsOf('main')).toEqual([])
  await terminal.press('enter')
  await terminal.waitForRequest('main')
  await terminal.waitForIdle()
  await terminal.close()
}

test.concurrent.for(['max', 'team'])(
  'a day with essentials on a %s account has two questions, two stops and one warning',
  { timeout: 300_000 },
  async (subscription, context) => {
    const project = createStore(context)
    const options = { ...ACCOUNT, subscription, context, project, plugins: [essentials.dir] }
    const day = await openTerminal(options)
    day.model.always('side', 'YES. The user asked for this.')
    await workInTheMorning(day)
    await workInTheAfternoon(day, project)
    await day.close()
    day.assertCacheSafe()

    project.backdate(day.id, 3_900_000)
    const evening = await openTerminal({ ...options, resume: day.id })
    await comeBack(evening)

    const night = await startSession({ ...options, resume: day.id })
    const { results } = await night.prompt('Tidy up overnight', [
      write('src/draft.js', 'exports.idea = 1\n'),
      bash('rm src/draft.js'),
      bash('git checkout .'),
      'I left your README as it is.',
    ])
    expect(results.map(({ isError }) => isError)).toEqual([false, false, true])
    expect(project.read('README.md')).toContain('My afternoon')
    const requests = [day, evening, night].flatMap(session => session.requests)
    expect(requests.filter(({ text }) => text.includes(KEY))).toEqual([])

    const { entries } = JSON.parse((await night.command('/modyard log json')).split('\n').at(-1))
    const interruptions = entries.filter(({ kind }) =>
      ['asked', 'stopped', 'flagged'].includes(kind),
    )
    expect(interruptions.map(({ mod, kind }) => `${mod} ${kind}`)).toEqual([
      'merge-gate asked',
      'receipt flagged',
      'wipe-guard asked',
      'cache-tax stopped',
      // No one was there to see this question.
      'wipe-guard asked',
      'wipe-guard stopped',
    ])
  },
)
