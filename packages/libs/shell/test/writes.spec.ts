import { expect, it } from 'vitest'

import {
  expandGlob,
  isReadOnly,
  pathsNamed,
  readLine,
  writesNoFile,
  writesOf,
} from '../src/index.js'

const read = command => readLine(command, { cwd: '/r' })

it.each([
  'ls -la | grep x > /dev/null 2>&1',
  '((i > 3)); [[ a > b ]]',
  'git -C a status && git log --oneline -5; git branch -a',
  "sed -n '1,20p;/w x/p' f",
  'sed -n "${N},5p" f',
  "awk '$1 > 3 { print $2 }' f",
  'find . -name "*.js" -exec grep -l x {} +',
  'for f in *.js; do wc -l "$f"; done',
  'cat f | xargs grep x',
  'node --version',
  'go doc strings.Cut',
  'curl -sG -d q=1 https://example.com | jq .',
  `gh api repos/a/b/pulls; gh api -X GET search/issues -f q=a; gh api graphql -f query='{ a }'`,
])('%s is read-only', command => expect(isReadOnly(read(command))).toBe(true))

it.each([
  'echo > f',
  'cat f > /dev/sdzz9',
  'sed -ni p f',
  "sed 's/a/b/w out' f",
  `awk '{ print > "out" }' f`,
  'find . -delete',
  'find . -exec rm {} +',
  'sort -o f f',
  'git branch new',
  'git grep -Oeditor a',
  'date -s now',
  'hostname new',
  'git diff --output=f',
  'echo $(rm f)',
  './test',
  'eval "$X"',
  'constructor',
])('%s may write', command => expect(isReadOnly(read(command))).toBe(false))

it.each([
  ['cd a; cat > "f.js" <<E\nx \\$y\nE', [{ path: '/r/a/f.js', kind: 'write', text: 'x $y\n' }]],
  ['{ echo a; echo b; } >> f', [{ path: '/r/f', kind: 'append', text: 'a\nb\n' }]],
  ['echo a | sudo tee -a /f', [{ path: '/f', kind: 'append', text: 'a\n' }]],
  ['echo a | sponge -a f', [{ path: '/r/f', kind: 'append', text: 'a\n' }]],
  ['sed -i s/a/b/ *.js', [{ glob: '/r/*.js', kind: 'edit', text: 'b' }]],
  ['sed -i "s/a\\.b[(]/x/;/c/a y" f', [{ path: '/r/f', text: 'x\ny', replaced: 'a.b(' }]],
  ["sed -i '' -e s/a/b/ '*.js'", [{ path: '/r/*.js', glob: undefined }]],
  ['for f in *.js; do sed -i s/a/b/ "$f"; done', [{ glob: '/r/*.js' }]],
  ['echo a b | xargs sed -i s/a/b/', [{ path: '/r/a' }, { path: '/r/b' }]],
  ["perl -pi -e 's/a/b/g' f", [{ path: '/r/f', kind: 'edit', text: 'b', replaced: 'a' }]],
  ['rm -rf a', [{ path: '/r/a', kind: 'remove', isTree: true }]],
  ['cp a/b c', [{ path: '/r/c', from: '/r/a/b', inside: 'b' }]],
  ['git -C d mv a b/', [{ path: '/r/d/b/a' }, { path: '/r/d/a', kind: 'remove' }]],
  ['mkdir -p a && git add .', []],
])('lists all that %s writes', (command, writes) =>
  expect(writesOf(read(command))).toMatchObject({ writes, isComplete: true }),
)

it.each([
  'make > log',
  'rm "$F"',
  'cp *.js d',
  'ls | xargs rm',
  'for f in *.js; do cp "$f" "$f.bak"; done',
  'git restore --pathspec-from-file=list.txt',
  'git rm --pathspec-from-file list.txt',
  'git checkout main --',
  'perl -pi -e s/a/b/ src/**/*.ts',
  'shopt -s dotglob; rm *',
  'mv $BOTH',
  'cp -b a b',
  'ln -s ../a',
  'chmod $ALL',
  'curl -o a -D b https://example.com',
  './mkdir a',
  'gh pr checkout 7',
  'gh pr merge 7 --delete-branch',
  'gh run download 7',
  'gh my-extension',
  'ssh localhost make',
])('says that %s may write more', command => expect(writesOf(read(command)).isComplete).toBe(false))

it('expands a glob as the shell does', async () => {
  const folders = { '/r': ['a', 'b', '.c'], '/r/a': ['x.js', 'y.ts'], '/r/.c': ['z.js'] }
  expect(await expandGlob('/r/*/[x-z].js', async folder => folders[folder] ?? [])).toEqual([
    '/r/a/x.js',
  ])
})

it('lists the paths that a line names', () => {
  expect(pathsNamed(read('echo /no; cat ../a/*.js --file=/b < /c/$X'))).toEqual([
    '/r',
    '/a',
    '/b',
    '/c',
  ])
})

it.each([
  'gh pr comment 7 --body thanks',
  'gh api -X PUT repos/a/b/contents/a',
  'gh api repos/a/b/issues -f title=a',
  `gh api graphql -f query='mutation { a }'`,
  'gh api graphql -f query="$QUERY"',
  'curl -d a=1 https://example.com',
  'curl -X DELETE -o /dev/null https://example.com',
  'ssh build-box uptime',
  'kubectl -n a delete pod b',
  'git add . && git push',
  'kill 7',
])('%s writes no file, yet changes something', command => {
  expect([writesNoFile(read(command)), isReadOnly(read(command))]).toEqual([true, false])
})

it('follows ** through folders', async () => {
  const folders = {
    '/r': ['a', 'x.ts', '.c'],
    '/r/a': ['b'],
    '/r/a/b': ['y.ts'],
    '/r/.c': ['z.ts'],
  }
  expect(await expandGlob('/r/**/*.ts', async folder => folders[folder] ?? [])).toEqual([
    '/r/a/b/y.ts',
    '/r/x.ts',
  ])
  expect((await expandGlob('/r/**/loop', async () => ['loop', 'on'])).length).toBeLessThan(4000)
})
