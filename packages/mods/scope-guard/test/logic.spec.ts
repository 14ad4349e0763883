import { readLine, writesOf } from '@modyard/shell'
import { expect, test } from 'vitest'

import { isOutput } from '../src/build-output.js'
import { rulingIn, rulingInWords } from '../src/judge.js'
import { editsUnnamedFiles, scriptsOf, seemsToChangeFiles } from '../src/scripts.js'
import { coverageOf, planAfter, planOf } from '../src/plan.js'
import { mayChange } from '../src/untouched.js'

test.each([
  ['yes', ['YES', 'Yes.', '**yes** it does', ' yes, no doubt']],
  ['no', ['NO', 'No. Yes is wrong here.']],
  ['none', ['', 'UNSURE', 'Not yes', 'Yesterday', 'YES or NO', 'no/yes', 'OK.']],
])("the judge's ruling is %s in %j", (ruling, answers) => {
  expect(answers.map(rulingIn)).toEqual(answers.map(() => ruling))
})

test.each([
  ['yes', ['yes, go ahead', 'OK', 'sure, thanks!']],
  ['no', ['no, stop', 'Stop.', "don't"]],
  [
    'none',
    [
      'yes, but only the tests',
      'ok, don’t touch the theme',
      'ja, mach weiter',
      'no problem',
      'ok why?',
      'ok, leave the other files alone',
      "don't stop",
      'no need to ask, go ahead',
    ],
  ],
])('typed words are %s in %j', (ruling, answers) => {
  expect(answers.map(rulingInWords)).toEqual(answers.map(() => ruling))
})

test('a plan does not cover what it says to leave alone', () => {
  const covers = coverageOf(
    planOf('Edit src/a.ts. Do not touch src/legacy/.\n## Out of scope\n- b.ts\n## Tests\n- c.ts'),
  )
  const files = ['src/a.ts', 'src/legacy/x.ts', 'b.ts', 'c.ts']
  expect(files.filter(name => covers(`/p/${name}`))).toEqual(['src/a.ts', 'c.ts'])
})

test('a plan covers the files that it names, for one turn each', () => {
  const plan = planOf(
    '1. **src/a.ts**: see `lib\\b.py:12` and (c.rs).\n| ./web/{d,e}.tsx | Makefile |\n[x](app/(shop)/[id]/page.tsx), `docs/guide/`, `db/**/*.sql`',
  )
  const named = [
    'src/a.ts',
    'lib/b.py',
    'x/c.rs',
    'web/e.tsx',
    'Makefile',
    'app/(shop)/[id]/page.tsx',
  ]
  const matched = ['docs/guide/one.md', 'db/a/b.sql']
  const others = ['lib/a.ts', 'src/xa.ts', 'docs/guide/deep/two.md', 'db/a.ts', 'src/z.ts']
  const coveredBy = now =>
    [...named, ...matched, ...others].filter(name => coverageOf(now)(`/p/${name}`))
  expect(coveredBy(plan)).toEqual([...named, ...matched])
  expect(coveredBy(planAfter(plan, ['/p/src/a.ts']))).toEqual(named.slice(1))
})

test.each([
  ['sed -i s/oldName/x/g f', true],
  ['sed -i s/other/x/ f', false],
  ["sed -i 's/\\bother\\b/x/; s/OLDNAME/y/I' f", true],
  ["sed -E -i 's/(other|old)Names?/x/' f", true],
  ["sed -i 's/from other.* import/x/' f", false],
  ["sed -i 's/^/# /' f", true],
  ["sed -i '1i # Licence' f", true],
  ["perl -pi -e 's/other/x/' f", false],
  ["echo 'oldName = 1' > f", false],
])('whether %s may change a file is %s', (command, expected) => {
  expect(mayChange(writesOf(readLine(command)).writes[0], 'oldName = 1\n')).toBe(expected)
})

test('a build folder is free outside git, and an installed one anywhere', () => {
  expect(['target/a.o', 'src/target.rs'].map(name => isOutput(name, false))).toEqual([true, false])
  expect(['build/a.ts', 'web/node_modules/a'].map(name => isOutput(name, true))).toEqual([
    false,
    true,
  ])
})

test('an in-place editor with open arguments is a change, and a build is not', () => {
  const edits = [
    'git ls-files | xargs sed -i s/a/b/',
    'find . -exec perl -pi -e s/a/b/ {} +',
    'sed -i s/a/b/ $(grep -l a *)',
    'git ls-files | xargs sed -i /debug/d',
  ]
  const others = [
    'make test',
    'git ls-files | xargs chmod +x',
    'ls | xargs sed s/a/b/',
    'sed -i "s/a/$B/" a.js',
    'make > "$LOG"',
    'find . -name "*.pyc" -delete',
  ]
  expect(
    [...edits, ...others].filter(command => editsUnnamedFiles({ tool: 'Bash', command })),
  ).toEqual(edits)
})

test('a script is known by its program and job', () => {
  const command = 'mkdir x && npm run gen -- --all | tail; node gen.js a > out.txt'
  expect(scriptsOf({ tool: 'Bash', command })).toEqual(['npm run gen', 'node gen.js'])
})

test('a patch or a script seems to change files, and a check or a commit does not', () => {
  const changes = [
    'git apply fix.patch',
    'patch -p1 < fix.patch',
    'ls | xargs rm',
    'echo x > "$(date +%s).txt"',
    './gen.sh',
    'python3 - <<E\nopen("a", "w")\nE',
    `node -e "fs.writeFileSync('a.test.js', '')"`,
  ]
  const others = [
    'npm test',
    'make',
    'node --test',
    'python3 -m pytest -q',
    './gradlew build',
    'sh run-tests.sh',
    'git commit -am "apply patch"',
  ]
  expect(
    [...changes, ...others].filter(command => seemsToChangeFiles({ tool: 'Bash', command })),
  ).toEqual(changes)
})
